"""Scenes with many fields, scatters, props or objects."""

from collections.abc import Iterator

import greensward as gs

from ..clock import frame_seconds
from ..contestants import add_walkers
from ..report import Figures, Line, Row, Run, faster
from ..stage import add_plane, empty_stage


def many_fields(count: int) -> Figures:
    """The same tufts as one field and as several, with one character."""
    figures = {}
    for name, parts in (("one", 1), ("many", count)):
        empty_stage(10.0)
        for number in range(parts):
            ground = add_plane(10.0)
            ground.scale.x, ground.location.x = count / parts, number * 10.0
            gs.add_grass(ground)
        add_walkers(1, 10.0)
        figures[name] = frame_seconds()
    return figures


def _many_fields(run: Run) -> Iterator[Line]:
    found = run(many_fields, 40)
    case = "Frame change with one character: 40 fields against one of their size"
    yield faster(case, found["many"], found["one"])


ROWS: dict[str, Row] = {"fields": _many_fields}
