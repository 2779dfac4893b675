"""Ready-made parts of a scene: lands, and a sun and sky."""

from bpy.types import Object, Scene

from ..blender.actions import action, request_purge
from ..blender.lights import lights_of, sun_of
from ..blender.render_settings import FOR_CUT_OUTS, show_true_colors
from ..blender.transactions import assign_paths
from ..core.setting import choice, with_defaults
from ..features.sections import Target
from ..features.weather.handle import has_weather, weather
from ..formats.colors import parse_hex
from ..settings.shot import SUN
from .plans import BUILT_IN, SECTIONS, read_plan
from .shot import add_sun

LAND = choice("land", "hills foothills mountains island meadow", "The kind of land")
_FINE_DAY = {
    "own_sky_color": True, "sky_color": "#4596e4", "fog_color": "#cfe8f2", "sky_clouds": 0.35,
    "fog": 0.8, "cloud_cover": 0.15, "cloud_size": 60, "shadow_tint": "#86aecf",
}  # fmt: skip


@action()
def add_land(scene: Scene, land: str) -> Object:
    plan, target = read_plan(BUILT_IN / "lands" / f"{LAND.checked(land)}.toml", 1), Target(scene)
    if not has_weather(scene):
        # Stepped wind makes the blades of the mixes stutter.
        weather(scene).step_rate = 0
    for key in ("terrain", "ground", "layers"):
        SECTIONS[key].build(target, plan.tables[key])
    request_purge()
    return target.ground


@action()
def add_fine_day(scene: Scene, span: float, clear: float = 0.0) -> None:
    """Give a scene a fair sky and a sun.

    The fog is fitted to `span`, the width of the land, and starts no nearer than `clear`.
    """
    sky = weather(scene)
    # Fog that starts too near takes the color out of the middle ground.
    start, depth = min(max(span * 0.35, 20), 80), min(max(span**1.3, 300), 1e6)
    sky.update(**_FINE_DAY, fog_start=max(start, min(clear, 1e5)), fog_distance=depth)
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
