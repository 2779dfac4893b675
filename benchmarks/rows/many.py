"""Scenes with many fields, scatters, props or objects."""

from collections.abc import Iterator

import bpy

import greensward as gs
from greensward.blender.actions import action

from ..clock import edit_seconds, evaluate, frame_seconds, timed
from ..contestants import add_walkers
from ..report import Figures, Line, Row, Run, as_time, faster
from ..stage import add_object, add_plane, empty_stage, fly

_KINDS = ("oak", "birch", "bush", "boulder", "fern")


def many_fields(count: int) -> Figures:
    """The same tufts as one field and as several, with one character."""
    figures = {}
    for name, parts in (("one", 1), ("many", count)):
        empty_stage(10.0)
        grounds = [add_plane(10.0) for _ in range(parts)]
        # As one action, since the upkeep after each of forty would take longer than all else.
        with action():
            for number, ground in enumerate(grounds):
                ground.scale.x, ground.location.x = count / parts, number * 10.0
            for ground in grounds:
                gs.add_grass(ground)
        add_walkers(1, 10.0)
        figures[name] = frame_seconds()
    return figures


def many_scatters(count: int) -> Figures:
    """A new height of the land, under a third of the scatters and under all."""
    empty_stage(200.0)
    land, figures = gs.add_terrain(size=200, height=8, resolution=129), {}
    for name, numbers in (("few", range(count // 3)), ("many", range(count // 3, count))):
        for number in numbers:
            gs.add_scatter(land, kind=_KINDS[number % len(_KINDS)], density=0.005, seed=number)
        figures[name] = edit_seconds(land, "height", lambda number: 8.1 + number / 10)
    return figures


def _among_plants(name: str, cube: bpy.types.Object) -> Figures:
    scene = bpy.context.scene
    figures = {"still": frame_seconds()}
    figures["cube"] = edit_seconds(cube, "location", lambda number: (number, 0, 9))
    fly(scene, 400.0)
    figures["flying"] = frame_seconds()
    scene.camera.animation_data_clear()
    return {f"{name} {figure}": seconds for figure, seconds in figures.items()}


def many_props(count: int) -> Figures:
    """The same oaks as a scatter and as props, and what as many empties add to a frame."""
    empty_stage(400.0)
    land = gs.add_terrain(size=400, height=8, resolution=129)
    wood = gs.add_scatter(land, kind="oak", density=count / 400**2, spacing=4)
    bpy.ops.mesh.primitive_cube_add()
    figures = _among_plants("scatter", cube := bpy.context.object)
    empties = [add_object("Empty") for _ in range(count)]
    figures["empties"] = frame_seconds()
    bpy.data.batch_remove(empties)
    evaluate()
    figures["convert"] = timed(wood.convert_to_props)
    return figures | _among_plants("props", cube)


def _many_fields(run: Run) -> Iterator[Line]:
    found = run(many_fields, 40)
    case = "Frame change with one character: 40 fields, against one of their total size"
    yield faster(case, found["many"], found["one"])


def _many_scatters(run: Run) -> Iterator[Line]:
    found = run(many_scatters, 15)
    case = "A new height of the land under 15 scatters, against three times that under 5"
    yield faster(case, found["many"], found["few"] * 3)


def _many_props(run: Run) -> Iterator[Line]:
    found = run(many_props, 3000)
    for figure, case in (
        ("still", "3,000 props, against a scatter of 3,000: frame change"),
        ("flying", "… with a moving camera"),
        ("cube", "… moving a cube among them"),
    ):
        yield faster(case, found[f"props {figure}"], found[f"scatter {figure}"])
    case = "… frame change, against that scatter with 3,000 empties beside it"
    yield faster(case, found["props still"], found["empties"])
    yield Line("Convert to Props, for 3,000 oaks", as_time(found["convert"]))


ROWS: dict[str, Row] = {"props": _many_props, "scatters": _many_scatters, "fields": _many_fields}
