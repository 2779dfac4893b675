"""The scene's weather, as shaders read it."""

from typing import Any

from ..core.nodebpy import s

from ..core.setting import Setting
from ..core.trees import Builder, Socket, shader_group
from ..formulas.basics import mix, mix_vectors
from ..formulas.drift import Clock, clock
from ..settings import weather as declared


def scene_property(name: str) -> Any:
    return s.Attribute(attribute_type="VIEW_LAYER", attribute_name=name).o


def as_number(setting: Setting, value: Any) -> Any:
    """A setting's value as a scene property holds it."""
    if setting.kind == "choice":
        return setting.choices.index(value)
    return value if setting.kind == "color" else setting.stored(value)


def _with_fallback(name: str, default: Any, has_weather: Socket) -> Socket:
    """The Mix node is named after the property, so that its fallback can be kept up to date."""
    if isinstance(default, tuple):
        value = mix_vectors(default, scene_property(name).vector, has_weather)
    else:
        value = mix(float(default), scene_property(name).factor, has_weather)
    value.node.name = name
    return value


@shader_group("Weather")
def weather_group(tree: Builder) -> None:
    """The scene's weather. In a scene that has none, the weather that the file was saved with."""
    has_weather = scene_property(declared.HAS_WEATHER).factor
    for name, setting in declared.WEATHER.items():
        default = as_number(setting, setting.default)
        output = tree.outputs.vector if setting.kind == "color" else tree.outputs.float
        value = _with_fallback(declared.property_name(name), default, has_weather)
        value >> output(setting.label, description=setting.tip)
    sun = _with_fallback(declared.SUN_DIRECTION, declared.DEFAULT_SUN, has_weather)
    sun.normalize() >> tree.outputs.vector("Sun Direction", description="Toward the sun")
    light = _with_fallback(declared.SUN_LIGHT, (1.0, 1.0, 1.0), has_weather)
    light >> tree.outputs.vector("Sun Light", description="White at a strength of pi")
    shadows = scene_property(declared.SUN_SHADOWS).factor
    shadows >> tree.outputs.float("Sun Shadows", description="1 if there is a sun that casts them")


def read_weather() -> Any:
    """The weather's sockets, as attributes named like its settings."""
    return weather_group().o


def scene_clock(weather: Any) -> Clock:
    fps = scene_property("render.fps").factor / scene_property("render.fps_base").factor
    return clock(s.SceneTime().o.frame, fps, weather.loop_frames)
