"""The rows of the report. Each module holds one subject's measurements, and its `ROWS`."""

from . import (
    building,
    composing,
    dragging,
    endless,
    first_use,
    frames,
    godot,
    land,
    many,
    patchwork,
    renders,
    species,
    viewport,
    water,
    woods,
)

_SUBJECTS = (
    frames,
    building,
    renders,
    woods,
    species,
    godot,
    water,
    endless,
    land,
    composing,
    dragging,
    many,
    patchwork,
    first_use,
    viewport,
)
ROWS = {name: row for subject in _SUBJECTS for name, row in subject.ROWS.items()}
