"""Edits of the manual's first shot, each timed until all has settled."""

import time
from collections.abc import Callable, Iterator
from functools import partial

import bpy
from bpy.types import Object

import greensward as gs
from greensward.features.paths.handle import add_path_through
from greensward.features.streams.handle import add_stream_through

from ..clock import medians_in_turn
from ..contestants import baseline
from ..first_shot import PATH, STREAM, add_first_shot, settle, stroke
from ..report import Figures, Line, Row, Run, in_frames

_CASES = {
    "add path": "Add a path",
    "add stream": "Add a stream",
    "path": "Move a point of the path",
    "stream": "Move a point of the stream",
    "height": "Change the land's height",
    "cube": "Move a cube that is 1 km away",
}


def _move_point(curve: Object, number: int) -> None:
    curve.data.splines[0].bezier_points[3].co.x += (-1) ** number


def _settled(edit: Callable[[int], object]) -> Callable[[int], None]:
    def step(number: int) -> None:
        edit(number)
        settle()

    return step


def _edits(camera: bool) -> Figures:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    shot, figures, edits = add_first_shot(camera, curves=False), {}, {}
    for name, add, places in (
        ("path", add_path_through, PATH),
        ("stream", add_stream_through, STREAM),
    ):
        points, start = stroke(shot.land, places), time.perf_counter()
        edits[name] = partial(_move_point, add(shot.land, points).object)
        settle()
        figures[f"add {name}"] = time.perf_counter() - start
    edits["height"] = lambda number: gs.find(shot.land).update(height=18.1 + number / 10)
    edits["cube"] = lambda number: setattr(shot.cube.location, "y", number + 1)
    return figures | medians_in_turn({name: _settled(x) for name, x in edits.items()}, 3)


def edits_with_camera(_: int) -> Figures:
    return _edits(camera=True)


def edits_without_camera(_: int) -> Figures:
    return _edits(camera=False)


def _composing(run: Run) -> Iterator[Line]:
    frame = run(baseline)["frame"]
    for measure, view in ((edits_with_camera, "a camera"), (edits_without_camera, "no camera")):
        for figure, case in _CASES.items():
            yield in_frames(f"{case}, with {view}", run(measure)[figure], frame)


ROWS: dict[str, Row] = {"composing": _composing}
