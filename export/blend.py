"""A copy of the open file."""

from pathlib import Path

import bpy

from ..core.errors import GreenswardError
from .files import atomic_file, output_path


def save_blend(path: str | Path) -> Path:
    """Save a copy of the open file that needs no other file."""
    with atomic_file(path, (".blend",)) as draft:
        try:
            bpy.ops.file.pack_all()
            bpy.ops.wm.save_as_mainfile(
                filepath=str(draft), copy=True, compress=True, relative_remap=False
            )
        except RuntimeError as error:
            raise GreenswardError(f"Blender could not save: {error}") from error
    return output_path(path)
