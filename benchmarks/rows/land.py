"""Terrains, their erosion, and curves on bare land."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import bpy

import greensward as gs
from greensward.features.paths.handle import add_path_through
from greensward.features.streams.handle import add_stream_through

from ..clock import edit_seconds, evaluate, medians_in_turn, timed
from ..contestants import add_noisy_grid
from ..report import Figures, Line, Row, Run, as_time, faster
from ..stage import empty_stage


def terrain(resolution: int) -> Figures:
    empty_stage(100.0)
    scale = add_noisy_grid(resolution)
    bare = edit_seconds(scale, "default_value", lambda number: 0.06 + number * 0.01)
    empty_stage(100.0)
    land = gs.add_terrain(size=100, resolution=resolution)
    return {"bare": bare, "ours": edit_seconds(land, "seed", lambda number: number + 2)}


def erosion(resolution: int) -> Figures:
    empty_stage(100.0)
    land = gs.add_terrain(shape="mountains", size=400, height=80, scale=200, resolution=resolution)
    evaluate()
    return {"seconds": timed(land.erode)}


def curve_edits(_tufts: int) -> Figures:
    """A curve of 200 m on a bare terrain of 512², as a path and as a stream."""
    empty_stage(220)
    points = [(x, x % 40 - 20, 30) for x in range(-100, 101, 25)]
    adders = {"path": add_path_through, "stream": add_stream_through}
    curves = {
        name: add(gs.add_terrain(size=220, height=15, scale=90, resolution=512), points).object
        for name, add in adders.items()
    }

    def move(curve: Any, number: int) -> None:
        curve.data.splines[0].bezier_points[4].co.y = number
        evaluate()

    return medians_in_turn({name: partial(move, curve) for name, curve in curves.items()}, 7)


def dressed_terrain(resolution: int) -> Figures:
    empty_stage(400.0)
    land = gs.add_terrain(size=400, resolution=resolution)
    evaluate()
    bare = timed(lambda: land.update(seed=2))
    bpy.ops.curve.primitive_bezier_circle_add(radius=100)
    gs.add_path(land, bpy.context.object)
    gs.add_grass(land, density=2)
    evaluate()
    return {"bare": bare, "dressed": timed(lambda: land.update(seed=3))}


def _terrain(run: Run) -> Iterator[Line]:
    found = run(terrain, 1024)
    case = "Terrain of 1024², against a grid with one noise"
    yield faster(case, found["ours"], found["bare"])


def _erosion(run: Run) -> Iterator[Line]:
    yield Line("Erosion at 512²", as_time(run(erosion, 512)["seconds"]))


def _stream(run: Run) -> Iterator[Line]:
    times = run(curve_edits)
    yield faster(
        "Moving a point of a 200 m stream, against a path's", times["stream"], times["path"]
    )


def _dressed_terrain(run: Run) -> Iterator[Line]:
    found = run(dressed_terrain, 2049)
    case = "Terrain of 2049² with a path and grass, against a bare one"
    yield faster(case, found["dressed"], found["bare"])


ROWS: dict[str, Row] = {
    "terrain": _terrain,
    "erosion": _erosion,
    "stream": _stream,
    "dressed": _dressed_terrain,
}
