"""One step of a drag, and what the add-on adds to edits among many objects of the user's."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from unittest.mock import patch

import bpy
from bpy.types import Object

import greensward as gs
from greensward.features.handle import Handle, write_quietly
from greensward.features.landforms.handle import add_landform_through
from greensward.upkeep import drafts, mouse, watcher

from ..clock import evaluate, median_seconds, medians_in_turn
from ..contestants import baseline
from ..first_shot import add_first_shot, settle
from ..report import Figures, Line, Row, Run, as_time, in_frames
from ..stage import add_object, add_plane, empty_stage

_CASES = {
    "path": "a point of the path",
    "stream": "a point of the stream",
    "height": "the land's height",
    "prop": "a prop",
    "landform": "one of 30 landforms",
    "gizmo": "the height of one of 30 landforms",
}


def add_landforms(land: Object, count: int) -> list[Object]:
    """Landforms of all kinds, about 20 m across, in rows over 200 m of land."""
    kinds, curves = ("hill", "ridge", "hollow", "valley", "pad", "cliff"), []
    for number in range(count):
        kind, x, y = kinds[number % 6], number % 6 * 30 - 75, number // 6 * 36 - 72
        turns = [step * math.tau / 8 for step in range(4 if number % 2 else 8)]
        points = [(x + 10 * math.cos(turn), y + 10 * math.sin(turn), 0) for turn in turns]
        curves.append(add_landform_through(land, points, kind=kind, height=3).object)
    return curves


def _drafted(edit: Callable[[int], object]) -> float:
    """The time of a step as the application evaluates it, with nothing drawn."""

    def step(number: int) -> None:
        edit(number)
        drafts.begin_step(bpy.context.scene, bpy.context.view_layer.depsgraph)
        evaluate()

    settle()
    # Without windows there is no drag to detect.
    with patch.object(mouse, "is_transforming", lambda: True):
        seconds = median_seconds(step, 7)
    drafts.end_draft()
    return seconds


def _move_point(curve: Object, number: int) -> None:
    curve.data.splines[0].bezier_points[3].co.x += (-1) ** number


def _move(obj: Object, number: int) -> None:
    obj.location.x += (-1) ** number


def _slide(handle: Handle, start: float, number: int) -> None:
    write_quietly(handle, "height", start + number / 10)


def drag_steps(resolution: int) -> Figures:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    shot = add_first_shot(resolution=resolution)
    figures = {
        "path": _drafted(partial(_move_point, shot.path)),
        "stream": _drafted(partial(_move_point, shot.stream)),
        "height": _drafted(partial(_slide, gs.find(shot.land), 18)),
        "prop": _drafted(partial(_move, gs.add_prop(shot.land, "oak").object)),
    }
    # The landforms are added to coarse land, which saves a minute.
    gs.find(shot.land).resolution = 129
    hill = add_landforms(shot.land, 30)[12]
    gs.find(shot.land).resolution = resolution
    figures["landform"] = _drafted(partial(_move, hill))
    return figures | {"gizmo": _drafted(partial(_slide, gs.find(hill), 3))}


def _dragging(run: Run) -> Iterator[Line]:
    for figure, case in _CASES.items():
        found = run(drag_steps, 513)[figure]
        yield in_frames(f"A step of dragging {case}, on 513²", found, run(baseline)["frame"])


def among_objects(count: int) -> Figures:
    """Edits of one of many cubes beside a lawn, with the add-on's handlers and without them."""
    empty_stage(10.0)
    gs.add_grass(add_plane(10.0), density=10)
    bpy.ops.mesh.primitive_cube_add(location=(1000, 0, 0))
    cube = bpy.context.object
    for number in range(1, count):
        add_object("Cube", cube.data).location = (1000 + number % 50 * 3, number // 50 * 3, 0)

    def select(_: int) -> None:
        cube.select_set(not cube.select_get())

    def step(edit: Callable[[int], None], switch: Callable[[], None], _: int) -> None:
        switch()
        # The second edit takes back the first, so the handlers miss nothing while they are off.
        for number in range(2):
            edit(number)
            evaluate()

    figures: Figures = {}
    for name, edit in (("move", partial(_move, cube)), ("select", select)):
        sides = {"with": watcher.watch, "without": watcher.stop_watching}
        steps = {f"{name} {side}": partial(step, edit, switch) for side, switch in sides.items()}
        figures |= {key: seconds / 2 for key, seconds in medians_in_turn(steps, 101).items()}
    return figures


def _among_objects(run: Run) -> Iterator[Line]:
    found = run(among_objects, 2000)
    for name, case in (("move", "Moving"), ("select", "Selecting")):
        ours, plain = found[f"{name} with"], found[f"{name} without"]
        case = f"{case} one of 2,000 objects, against the same without the add-on"
        yield Line(case, as_time(ours), as_time(plain), f"{ours / plain - 1:+.0%}")


ROWS: dict[str, Row] = {"dragging": _dragging, "objects": _among_objects}
