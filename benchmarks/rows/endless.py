"""An endless field under a flying camera."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import bpy

import greensward as gs

from ..clock import edit_seconds, frame_seconds, medians_in_turn, peak_megabytes
from ..contestants import baseline, reseed
from ..report import Figures, Line, Row, Run, as_size, as_time, faster
from ..stage import empty_stage, fly


def _endless_flight(size: int) -> Any:
    fly(empty_stage(size), 200.0, height=4.0)
    return gs.add_grass(gs.add_terrain(size=size, height=3).object, endless=True)


def endless(size: int) -> Figures:
    _endless_flight(size)
    figures = {
        "frame": frame_seconds(),
        "edit": edit_seconds(gs.weather(), "wind_strength", lambda number: 0.3 + number * 0.01),
    }
    for name, aside in (("astray", 2.0), ("lost", 100.0)):
        bpy.context.scene.camera.delta_location.x = aside
        figures[name] = frame_seconds(7)
    return figures | {"memory": peak_megabytes()}


def two_lands(size: int) -> Figures:
    """The same flight in two scenes, the second on a land a tenth as wide."""
    large = _endless_flight(size)
    bpy.ops.scene.new(type="FULL_COPY")
    gs.grounds()[0].size = size / 10
    frames, seeds = {}, {}
    for name, grass in (("large", large), ("small", gs.fields()[0])):
        frames[f"{name} frame"] = grass.object.users_scene[0].frame_set
        seeds[f"{name} seed"] = partial(reseed, grass)
    return medians_in_turn(frames, 100) | medians_in_turn(seeds, 5)


def _endless(run: Run) -> Iterator[Line]:
    large, small = run(endless, 4000), run(endless, 400)
    frame = run(baseline)["frame"]
    yield faster("Endless: frame change in flight", large["frame"], frame)
    yield faster("… 2 m off its route", large["astray"], frame)
    yield faster("… 100 m off its route", large["lost"], frame)
    yield Line("Endless: edit of a wind value", as_time(large["edit"]))
    case = "Endless on 4 km against 400 m"
    times = run(two_lands, 4000)
    for edit, what in (("frame", "frame change"), ("seed", "rebuild")):
        pair = times[f"large {edit}"], times[f"small {edit}"]
        yield faster(f"{case}: {what}", *pair)
    yield faster(f"{case}: memory", large["memory"], small["memory"], as_size)


ROWS: dict[str, Row] = {"endless": _endless}
