"""The scene's weather, as shaders read it."""

from typing import Any

from ..core.nodebpy import s
from ..core.setting import Setting
from ..core.trees import Builder, Socket, framed, shader_group
from ..formulas.basics import above, mix, mix_vectors, scaled
from ..formulas.drift import Clock, clock
from ..formulas.switches import ALWAYS_ON
from ..settings import weather as declared

# A driver reads it as a number, and EEVEE is 0.
ENGINE = "render.engine"
# How much of our sky's light on level ground has the horizon's color.
HORIZON_SHARE = 0.07


def _follow_scene(socket: Any, path: str, fallback: float) -> None:
    curve = socket.driver_add("default_value")
    # A new driver's keyframes would snap values near 0 and 1.
    curve.keyframe_points.clear()
    curve.driver.type = "AVERAGE"
    variable = curve.driver.variables.new()
    variable.type = "CONTEXT_PROP"
    target = variable.targets[0]
    target.context_property, target.data_path = "ACTIVE_SCENE", path
    target.use_fallback_value, target.fallback_value = True, fallback


def scene_value(path: str, fallback: Any) -> Socket:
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


def scene_property(name: str, fallback: Any) -> Socket:
    return scene_value(f'["{name}"]', fallback)


def as_number(setting: Setting, value: Any) -> Any:
    """A setting's value as a scene property holds it."""
    if setting.kind == "choice":
        return setting.choices.index(value)
    return setting.stored(value)[:3] if setting.kind == "color" else setting.stored(value)


@shader_group("Weather")
def weather_group(tree: Builder) -> None:
    """The scene's weather. In a scene that has none, the weather that the file was saved with."""
    own: dict[str, Socket] = {}
    for setting in declared.WEATHER.values():
        output = tree.outputs.vector if setting.kind == "color" else tree.outputs.float
        default = as_number(setting, setting.default)
        own[setting.name] = scene_property(declared.property_name(setting.key), default)
        own[setting.name] >> output(setting.key, description=setting.tip)
    with framed("Sun"):
        sun = scene_property(declared.SUN_DIRECTION, declared.DEFAULT_SUN)
        sun.normalize() >> tree.outputs.vector("Sun Direction", description="Toward the sun")
        is_real = own["follow_world"].max(own["shading"])
        has_sun = mix(1.0, scene_property(declared.HAS_SUN, 1.0), is_real)
        light = scaled(scene_property(declared.SUN_LIGHT, (1.0, 1.0, 1.0)), has_sun)
        light >> tree.outputs.vector("Sun Light", description="White at a strength of pi")
    with framed("World"):
        has_sky = scene_property(declared.HAS_SKY, 0.0)
        overhead = mix_vectors(
            scaled(own["fog_color"], 0.5), own["sky_color"], own["own_sky_color"]
        )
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
    shadows = scene_property(declared.SUN_SHADOWS, 0.0)
    shadows >> tree.outputs.float("Sun Shadows", description="1 if there is a sun that casts them")
    top = scene_property(declared.GRASS_TOP, 1.0)
    top >> tree.outputs.float("Grass Top", description="A height that no tuft reaches")
    scene_property(declared.HAS_LEAVES, 0.0) >> tree.outputs.float("Has Leaves")
    is_keyed = scene_property(declared.IS_KEYED, 1.0)
    is_keyed >> tree.outputs.float(ALWAYS_ON, description="1 keeps in the shader what is at 0")
    fps = scene_value("render.fps", 24) / scene_value("render.fps_base", 1)
    fps >> tree.outputs.float("FPS")
    scene_value("render.use_motion_blur", 0.0) >> tree.outputs.float("Motion Blur")
    above(scene_value(ENGINE, 0.0), 0.5) >> tree.outputs.float("Path Traced")


def read_weather() -> Any:
    """The weather's sockets, as attributes named like its settings."""
    return weather_group().o


def scene_clock(weather: Any) -> Clock:
    return clock(s.SceneTime().o.frame, weather.fps, weather.loop_frames, weather.motion_blur)
