"""What the exports read of the weather: the scene's properties, from which the shaders paint it."""

from typing import Any

import numpy as np

from ...blender.evaluation import depsgraph_of
from ...blender.lights import MOON, lights_of, sun_of
from ...blender.sampling import sampled_values
from ...blender.transactions import plain
from ...core.color_spaces import from_working_space
from ...core.stamps import with_role
from ...settings import weather as declared
from ..records import WeatherRecord
from .course import is_on_course
from .day import NOON_COLOR
from .handle import Weather, has_weather, is_animated, loop_frames_of

_MOST_FRAMES = 20_000
_KEYS = {declared.property_name(setting.key): setting for setting in declared.WEATHER.values()}
_COLORS = [key for key, setting in _KEYS.items() if setting.kind == "color"]


def _state(scene: Any) -> dict[str, Any]:
    now = {key: plain(value) for key, value in scene.evaluated_get(depsgraph_of(scene)).items()}
    colors = [key for key in (*_COLORS, declared.WORLD_COLOR) if key in now]
    return now | {key: from_working_space(now[key]) for key in colors}


def _keyed(scene: Any) -> dict[str, np.ndarray]:
    numbers = {key: x for key, x in _KEYS.items() if x.kind == "float" and has_weather(scene)}
    keys = [key for key, setting in numbers.items() if is_animated(scene, setting.name)]
    if not keys:
        return {}
    count = loop_frames_of(scene) or scene.frame_end - scene.frame_start + 1
    frames = scene.frame_start + np.arange(min(count, _MOST_FRAMES))
    return dict(zip(keys, sampled_values(scene, [f'["{x}"]' for x in keys], frames), strict=True))


def _course(sun: Any) -> list[str]:
    drivers = sun.animation_data.drivers if sun and sun.animation_data else ()
    own = [curve for curve in drivers if is_on_course(curve)]
    angles = {curve.data_path.rpartition(".")[2]: curve.driver.expression for curve in own}
    course = [angles.get(f"min_{axis}", "") for axis in "xz"]
    return course if all("hour" in angle for angle in course) else []


def weather_record(scene: Any) -> WeatherRecord:
    sun = sun_of(lights_of(scene))
    return WeatherRecord(
        None,
        Weather(scene).settings(),
        sun,
        next(iter(with_role(scene.objects, MOON)), None),
        from_working_space(sun.data.get(NOON_COLOR, sun.data.color)) if sun else (1, 1, 1),
        _course(sun),
        lambda: _state(scene),
        lambda: _keyed(scene),
    )
