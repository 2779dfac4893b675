"""Ready-made parts of a scene: lands, mixes of grass, and a sun and sky."""

from pathlib import Path

import numpy as np
from bpy.types import Object, Scene

from ..blender.actions import action, request_purge
from ..blender.evaluation import world_corners
from ..blender.lights import lights_of, sun_of
from ..blender.lists import real_objects
from ..blender.objects import scene_of
from ..blender.render_settings import FOR_CUT_OUTS, show_true_colors
from ..blender.transactions import assign_paths, set_property
from ..core.setting import choice, with_defaults
from ..features.field.handle import Field
from ..features.finding import handle_of
from ..features.ground.handle import checked_ground, ground
from ..features.ground_groups import GROUND_KEY
from ..features.handle import ObjectHandle
from ..features.sections import Target
from ..features.weather.handle import has_weather, weather
from ..formats.colors import parse_hex
from ..settings.ground import GROUND, PATCHES
from ..settings.shot import SUN
from .plans import BUILT_IN, SECTIONS, read_plan
from .shot import add_sun

LAND = choice("land", "hills mountains island", "The kind of land")
MIX = choice("mix", "wildflower_meadow lawn wheat dry_steppe marsh woodland_floor", "What grows")
# Custom property of a scatter that a mix added. The next mix removes such scatters.
_OF_MIX = "gs_of_mix"
# A field that would have more tufts than this is made endless.
_MOST_TUFTS = 400_000
_FINE_DAY = {
    "own_sky_color": True, "sky_color": "#4596e4", "fog_color": "#cfe8f2", "sky_clouds": 0.35,
    "fog": 0.8, "fog_start": 20, "cloud_cover": 0.15, "cloud_size": 60, "shadow_tint": "#86aecf",
}  # fmt: skip


def start_path(name: str) -> Path:
    return BUILT_IN / ("lands" if name in LAND.choices else "mixes") / f"{name}.toml"


@action()
def add_land(scene: Scene, land: str) -> Object:
    plan, target = read_plan(start_path(LAND.checked(land)), 1), Target(scene)
    if not has_weather(scene):
        # Stepped wind makes the blades of the mixes stutter.
        weather(scene).step_rate = 0
    for key in ("terrain", "ground", "layers"):
        SECTIONS[key].build(target, plan.tables[key])
    request_purge()
    return target.ground


@action()
def apply_mix(obj: Object | ObjectHandle, mix: str) -> list[Field]:
    """Replace a ground's grass and its colors by a ready mix. The weather is left alone."""
    obj, tables = checked_ground(obj), read_plan(start_path(MIX.checked(mix)), 1).tables
    is_new = not has_weather(scene_of(obj))
    land, target = ground(obj), Target(scene_of(obj), obj)
    if is_new:
        weather(target.scene).step_rate = 0
    colors = [x.name for x in PATCHES if not x.name.endswith(("size", "seed"))]
    values = with_defaults(GROUND, tables["ground"])
    land.update(**{name: values[name] for name in (*colors, "soil_brightness")})
    for layer in [layer for layer in land.layers if layer.grass > 0.5][:1]:
        layer.color = values["color"]
    if not any(slot.material for slot in obj.material_slots):
        land.apply_material()
    for other in real_objects(target.scene):
        if _OF_MIX in other and other.get(GROUND_KEY) == obj and (scatter := handle_of(other)):
            scatter.remove()
    SECTIONS["scatters"].build(target, tables["scatters"])
    for scatter in target.scatters.values():
        set_property(getattr(scatter, "object", scatter), _OF_MIX, True)
    width, length, _ = np.ptp(world_corners(obj), axis=0)
    for table in tables["grass"]:
        table |= {
            "endless": bool(width * length * table["density"] > _MOST_TUFTS),
            "reach": table["detail_distance"] * 4,
        }
    SECTIONS["grass"].apply(target, tables["grass"])  # pyright: ignore[reportOptionalCall]
    request_purge()
    return target.fields


@action()
def add_fine_day(scene: Scene, span: float) -> None:
    """Give a scene a fair sky and a sun. The fog is fitted to `span`, the width of the land."""
    sky = weather(scene)
    sky.update(**_FINE_DAY, fog_distance=min(max(span**1.3, 300), 1e6))
    sky.apply_sky()
    if not sun_of(lights_of(scene)):
        add_sun(
            scene,
            with_defaults(
                SUN,
                {"azimuth": 215, "elevation": 42, "color": parse_hex("#fff6de"), "strength": 3.5},
            ),
        )
    show_true_colors(scene)
    assign_paths(scene, FOR_CUT_OUTS)
