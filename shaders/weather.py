"""The scene's weather, as shaders read it."""

import itertools
import math
from typing import Any

from bpy.types import NodeSocket

from ..art.daylight import GLOOM, MOONRISE, OWN_SHARE, USUAL, Light
from ..core.color_spaces import to_working_space
from ..core.nodebpy import s
from ..core.setting import Setting, title
from ..core.socket_types import Builder, Outputs, Socket
from ..core.trees import framed, shader_group
from ..formats.colors import parse_hex
from ..formulas.basics import LUMINANCE, above, mix, mix_vectors, scaled, smoothstep, times
from ..formulas.drift import Clock, Travel, clock
from ..formulas.seasons import year
from ..formulas.switches import ALWAYS_ON, switch_vectors
from ..settings import weather as declared

# A driver reads this property as a number, which is 0 for EEVEE.
ENGINE = "render.engine"
# How much of our sky's light on level ground has the horizon's color.
HORIZON_SHARE = 0.07
_ZERO = (0.0, 0.0, 0.0)
_PAINTED = {"shadow_tint": "shade", "fog_color": "horizon", "overhead": "overhead"}


def _follow_scene(socket: NodeSocket, path: str, fallback: float) -> None:
    curve = socket.driver_add("default_value")
    # A new driver's keyframes would snap values near 0 and 1.
    curve.keyframe_points.clear()
    curve.driver.type = "AVERAGE"
    variable = curve.driver.variables.new()
    variable.type = "CONTEXT_PROP"
    target = variable.targets[0]
    target.context_property, target.data_path = "ACTIVE_SCENE", path
    target.use_fallback_value, target.fallback_value = True, fallback


def scene_value(path: str, fallback: float | tuple[float, ...]) -> Socket:
    """A number or vector of whichever scene is being drawn, or the fallback if it has none.

    These are drivers and not View Layer attributes: each of those is a loop in the shader, and
    software OpenGL takes minutes to compile a dozen loops.
    """
    if isinstance(fallback, tuple):
        node = s.CombineXYZ(*fallback)
        for axis, socket in enumerate(node.node.inputs):
            _follow_scene(socket, f"{path}[{axis}]", fallback[axis])
    else:
        node = s.Value(float(fallback))
        _follow_scene(node.node.outputs[0], path, fallback)
    node.node.label = path.strip('["]')
    return node.o[0]


def scene_property(name: str, fallback: float | tuple[float, ...]) -> Socket:
    return scene_value(f'["{name}"]', fallback)


def as_number(setting: Setting, value: Any) -> float | tuple[float, ...]:
    """A setting's value as a scene property holds it."""
    if setting.kind == "choice":
        return setting.choices.index(value)
    return setting.stored(value)[:3] if setting.kind == "color" else setting.stored(value)


def _in_daylight(
    tree: Builder, own: dict[str, Socket], sun: Socket, light: Socket
) -> dict[str, Socket]:
    """The settings as the time of day changes them. Also adds the outputs for the sun and moon."""
    with framed("Sun or moon"):
        is_on = scene_property(declared.HAS_DAYLIGHT, 0.0)
        is_on >> tree.outputs.float("Has Daylight")
        is_night = above(math.sin(math.radians(MOONRISE)), sun.z) * is_on
        moon = scene_property(declared.MOON_DIRECTION, _ZERO).normalize()
        key = mix_vectors(sun, moon, is_night)
        key >> tree.outputs.vector("Sun Direction", description="Toward the sun, or the moon")
        light = mix_vectors(light, scene_property(declared.MOON_LIGHT, _ZERO), is_night)
        light >> tree.outputs.vector("Sun Light", description="White at a strength of pi")
        sun >> tree.outputs.vector("Day Sun", description="Toward the sun, even at night")
        moon >> tree.outputs.vector("Moon")
    with framed("Painted light"):
        parts = [part for part in Light._fields if part not in ("sun", "moon")]
        painted = {x: scene_property(declared.daylight_property(x), _ZERO) for x in parts}
        amounts = scaled(painted["amounts"], is_on)
        amounts.x >> tree.outputs.float("Twilight", description="How much the painted light counts")
        amounts.z >> tree.outputs.float("Wash", description="How much color the land loses")
        low = smoothstep(0.45, 0.12, sun.z) * amounts.x
        low >> tree.outputs.float("Low Sun", description="1 from the golden hour until morning")
        night = smoothstep(-0.08, -0.26, sun.z) * is_on
        night >> tree.outputs.float("Night", description="1 once the afterglow is gone")
        for part in ("glow", "cloud_lit", "cloud_shade"):
            painted[part] >> tree.outputs.vector(title(part))
    with framed("Over the scene's own colors"):
        usual = {part: working_color(color) for part, color in USUAL.items()}
        plain = scaled(usual["horizon"], 0.5)
        usual["overhead"] = mix_vectors(plain, usual["overhead"], own["own_sky_color"])
        changed = {"light_wrap": own["light_wrap"] + amounts.y}
        for name, part in _PAINTED.items():
            ratio = s.VectorMath.divide(own[name], usual[part])
            tinted = times(painted[part], s.VectorMath.power(ratio, (OWN_SHARE,) * 3))
            changed[name] = switch_vectors(
                is_on, own[name], mix_vectors(own[name], tinted, amounts.x)
            )
    return changed


def _overcast(tree: Builder, own: dict[str, Socket]) -> dict[str, Socket]:
    """Turn the sky gray down to the horizon when it is overcast, and the fog with it."""
    with framed("Overcast"):
        gloom = smoothstep(0.6, 1.0, own["sky_clouds"])
        gloom >> tree.outputs.float("Gloom", description="1 under a closed sky")
        fog = own["fog_color"]
        gray = mix_vectors(scaled(GLOOM, fog.dot(LUMINANCE)), scaled(fog, 0.5), 0.3)
        return {
            "fog_color": mix_vectors(fog, gray, gloom),
            "overhead": mix_vectors(own["overhead"], scaled(gray, 0.5), gloom),
        }


def _air_outputs(tree: Builder, own: dict[str, Socket]) -> None:
    with framed("Mist and shafts"):
        for name, key in declared.OF_THE_AIR.items():
            is_on = own[name].max(scene_property(key, 0.0))
            is_on >> tree.outputs.float(title(key.removeprefix("gs_")))
        for key in (declared.FLOOR_PLACE, declared.FLOOR_HEIGHTS):
            scene_property(key, _ZERO) >> tree.outputs.vector(title(key.removeprefix("gs_")))


def working_color(text: str) -> Socket:
    """A hex color as a Color node, so that Blender converts it when the working space changes."""
    swatch = s.Color().o.color
    swatch.socket.default_value = (*to_working_space(parse_hex(text)), 1)
    return scaled(swatch, 1.0)


@shader_group("Weather")
def weather_group(tree: Builder) -> None:
    """The scene's weather. In a scene that has none, the weather that the file was saved with."""
    own: dict[str, Socket] = {}
    for setting in declared.WEATHER.values():
        default = as_number(setting, setting.default)
        with framed(setting.panel):
            own[setting.name] = scene_property(declared.property_name(setting.key), default)
    with framed("Sun"):
        sun = scene_property(declared.SUN_DIRECTION, declared.DEFAULT_SUN).normalize()
        is_real = own["follow_world"].max(own["shading"])
        has_sun = mix(1.0, scene_property(declared.HAS_SUN, 1.0), is_real)
        light = scaled(scene_property(declared.SUN_LIGHT, (1.0, 1.0, 1.0)), has_sun)
    own["overhead"] = mix_vectors(
        scaled(own["fog_color"], 0.5), own["sky_color"], own["own_sky_color"]
    )
    with framed("Autumn"):
        now = year(own["season"], 0.5)
        (now.turned - now.withered) >> tree.outputs.float("Autumn", description="1 at its height")
    own |= _in_daylight(tree, own, sun, light)
    own |= _overcast(tree, own)
    for setting in declared.WEATHER.values():
        output = tree.outputs.vector if setting.kind == "color" else tree.outputs.float
        own[setting.name] >> output(setting.key, description=setting.tip)
    with framed("Sampled travel"):
        for name, part in itertools.product(declared.TRAVELS, Travel._fields):
            travel = scene_property(declared.travel_property(name, part), _ZERO)
            travel >> tree.outputs.vector(title(f"{name}_{part}"))
    with framed("World"):
        has_sky, overhead = scene_property(declared.HAS_SKY, 0.0), own["overhead"]
        overhead >> tree.outputs.vector("Overhead", description="The sky's color high up")
        world = scaled(
            scene_property(declared.WORLD_COLOR, (0.0, 0.0, 0.0)),
            scene_property(declared.WORLD_STRENGTH, 1.0),
        )
        world = mix_vectors(world, mix_vectors(overhead, own["fog_color"], HORIZON_SHARE), has_sky)
        ambient = mix_vectors(own["shadow_tint"], world, is_real)
        ambient >> tree.outputs.vector("Ambient", description="The light where no sun reaches")
        is_real >> tree.outputs.float("Takes World", description="1 if that is the world's")
        in_world = is_real * (1.0 - has_sky)
        in_world >> tree.outputs.float("Fog In World", description="1 if fog has that color too")
    _air_outputs(tree, own)
    shadows = scene_property(declared.SUN_SHADOWS, 0.0)
    shadows >> tree.outputs.float("Sun Shadows", description="1 if there is a sun that casts them")
    top = scene_property(declared.GRASS_TOP, 1.0)
    top >> tree.outputs.float("Grass Top", description="A height that no tuft reaches")
    scene_property(declared.HAS_LEAVES, 0.0) >> tree.outputs.float("Has Leaves")
    scene_property(declared.RAIN, 0.0) >> tree.outputs.float("Rain")
    scene_property(declared.HAS_RAIN, 0.0) >> tree.outputs.float("Has Rain")
    scene_property(declared.HAS_SEASONS, 0.0) >> tree.outputs.float("Has Seasons")
    is_keyed = scene_property(declared.IS_KEYED, 1.0)
    is_keyed >> tree.outputs.float(ALWAYS_ON, description="1 keeps in the shader what is at 0")
    fps = scene_value("render.fps", 24) / scene_value("render.fps_base", 1)
    fps >> tree.outputs.float("FPS")
    scene_value("render.use_motion_blur", 0.0) >> tree.outputs.float("Motion Blur")
    above(scene_value(ENGINE, 0.0), 0.5) >> tree.outputs.float("Path Traced")


def read_weather() -> Outputs:
    """The weather's sockets, as attributes named like its settings."""
    return weather_group().o


def scene_clock(weather: Outputs) -> Clock:
    return clock(s.SceneTime().o.frame, weather.fps, weather.loop_frames, weather.motion_blur)
