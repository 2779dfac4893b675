"""The scene's weather, as shaders read it."""

from typing import Any

from ..core.nodebpy import s
from ..core.setting import Setting
from ..core.trees import Builder, Socket, shader_group
from ..formulas.drift import Clock, clock
from ..settings import weather as declared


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
    for setting in declared.WEATHER.values():
        output = tree.outputs.vector if setting.kind == "color" else tree.outputs.float
        default = as_number(setting, setting.default)
        value = scene_property(declared.property_name(setting.key), default)
        value >> output(setting.key, description=setting.tip)
    sun = scene_property(declared.SUN_DIRECTION, declared.DEFAULT_SUN)
    sun.normalize() >> tree.outputs.vector("Sun Direction", description="Toward the sun")
    light = scene_property(declared.SUN_LIGHT, (1.0, 1.0, 1.0))
    light >> tree.outputs.vector("Sun Light", description="White at a strength of pi")
    shadows = scene_property(declared.SUN_SHADOWS, 0.0)
    shadows >> tree.outputs.float("Sun Shadows", description="1 if there is a sun that casts them")
    top = scene_property(declared.GRASS_TOP, 1.0)
    top >> tree.outputs.float("Grass Top", description="A height that no tuft reaches")
    fps = scene_value("render.fps", 24) / scene_value("render.fps_base", 1)
    fps >> tree.outputs.float("FPS")


def read_weather() -> Any:
    """The weather's sockets, as attributes named like its settings."""
    return weather_group().o


def scene_clock(weather: Any) -> Clock:
    return clock(s.SceneTime().o.frame, weather.fps, weather.loop_frames)
