"""A frame change in one field, under each thing that moves."""

from collections.abc import Iterator

import greensward as gs

from ..clock import frame_seconds
from ..contestants import add_field, add_walkers, baseline
from ..report import Figures, Line, Row, Run, faster
from ..stage import DENSITY, add_object, empty_stage, fly, side_for, travel


def playing(tufts: int) -> Figures:
    side = side_for(tufts)
    scene = empty_stage(side)
    grass = add_field(side, lod=True)
    fly(scene, side)
    figures = {"camera": frame_seconds()}
    grass.lod = False
    figures["wind"] = frame_seconds()
    add_walkers(8, side)
    figures["characters"] = frame_seconds()
    for character in gs.characters():
        character.remove()
    add_walkers(64, side, trail=2.0)
    return figures | {"trails": frame_seconds()}


def directed(tufts: int) -> Figures:
    """One effect at a time. The day has hills and a wood to cast its shadows."""
    side = side_for(tufts)
    scene = empty_stage(side)
    land = gs.add_terrain(size=side, height=8, resolution=128)
    gs.add_grass(land, density=DENSITY)
    rotor = add_object("Rotor")
    travel(rotor, (0, -side / 4, 2), (0, 0, 2))
    gust = gs.add_gust(rotor, radius=8)
    figures = {"gust": frame_seconds()}
    gust.remove()
    mower = gs.add_character(rotor, cut=True, drop=20)
    figures["cut"] = frame_seconds()
    mower.remove()
    rain = gs.add_drift(land, "rain")
    figures["rain"] = frame_seconds()
    rain.remove()
    gs.add_scatter(land, kind="oak")
    weather = gs.weather()
    weather.day_cycle = True
    for name, ends in (("time_of_day", (14, 22)), ("season", (2, 3.5))):
        for frame, value in zip((scene.frame_start, scene.frame_end), ends, strict=True):
            weather.update(**{name: value})
            weather.keyframe(name, frame)
        figures[name] = frame_seconds()
    return figures


def _frame_change(figure: str, case: str) -> Row:
    def row(run: Run) -> Iterator[Line]:
        yield faster(case, run(playing)[figure], run(baseline)["frame"])

    return row


def _directed(run: Run) -> Iterator[Line]:
    for figure, case in (
        ("time_of_day", "With a keyed day, over hills and a wood"),
        ("season", "… and a keyed season"),
        ("gust", "With a gust of 8 m"),
        ("cut", "With a mower"),
        ("rain", "With rain"),
    ):
        yield faster(case, run(directed)[figure], run(baseline)["frame"])


ROWS: dict[str, Row] = {
    "wind": _frame_change("wind", "Frame change, wind and clouds, LOD off"),
    "characters": _frame_change("characters", "With 8 walking characters"),
    "trails": _frame_change("trails", "With 64 characters and trails"),
    "camera": _frame_change("camera", "With a moving camera and LOD"),
    "weather": _directed,
}
