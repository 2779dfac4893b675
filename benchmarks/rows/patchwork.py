"""A patchwork of regions, against the same tufts as one field."""

from collections.abc import Iterator

from bpy.types import Object

import greensward as gs
from greensward.blender.actions import action
from greensward.features.curve_points import sharpen
from greensward.features.field.regions import REGIONS
from greensward.features.terrain.handle import Terrain

from ..clock import edit_seconds, evaluate, frame_seconds, timed
from ..report import Figures, Line, Row, Run, as_time, faster
from ..stage import empty_stage

# The side of a region, and the distance between the middles of two.
_SIDE, _PITCH = 18.0, 20.0
_COLUMNS, _DENSITY = 8, 30
_SIZE = _COLUMNS * _PITCH


def _new_land() -> Terrain:
    empty_stage(_SIZE)
    return gs.add_terrain(size=_SIZE, height=8, resolution=257)


def _add_region(land: Terrain, number: int) -> Object:
    x, y = ((part + 0.05) * _PITCH - _SIZE / 2 for part in divmod(number, _COLUMNS))
    corners = [(x + u * _SIDE, y + v * _SIDE, 9) for u, v in ((0, 0), (1, 0), (1, 1), (0, 1))]
    sharpen(curve := REGIONS.new_curve(land.object, corners, is_closed=True))
    gs.add_grass(gs.add_region(land, curve), density=_DENSITY)
    return curve


def _on_land(name: str, land: Terrain) -> Figures:
    height = edit_seconds(land, "height", lambda number: 8.1 + number / 10)
    return {f"{name} height": height, f"{name} frame": frame_seconds()}


def patchwork(count: int) -> Figures:
    gs.add_grass(land := _new_land(), density=_DENSITY * count * _SIDE**2 / _SIZE**2)
    figures, land = _on_land("one", land), _new_land()
    with action():
        curves = [_add_region(land, number) for number in range(count - 1)]
    evaluate()
    figures["add"] = timed(lambda: _add_region(land, count - 1))
    start = (point := curves[count // 2].data.splines[0].bezier_points[0].co).x
    figures["drag"] = edit_seconds(point, "x", lambda number: start + (number + 1) / 10)
    return figures | _on_land("many", land)


def _patchwork(run: Run) -> Iterator[Line]:
    found = run(patchwork, 40)
    case = "40 regions, against one field of as many tufts: a new height of the land"
    yield faster(case, found["many height"], found["one height"])
    yield faster("… moving a point of one region", found["drag"], found["one height"])
    yield faster("… frame change", found["many frame"], found["one frame"])
    yield Line("Adding the 40th region and its grass", as_time(found["add"]))


ROWS: dict[str, Row] = {"regions": _patchwork}
