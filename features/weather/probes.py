"""What the exports read of the weather: the scene's properties that the shaders use."""

from typing import Any

import numpy as np
from bpy.types import Object, Scene

from ...blender.evaluation import depsgraph_of
from ...blender.lights import MOON, lights_of, sun_of
from ...blender.sampling import sampled_values
from ...blender.transactions import plain
from ...core.color_spaces import from_working_space, rec_709
from ...core.stamps import with_role
from ...settings import weather as declared
from ..records import WeatherRecord
from .course import is_on_course
from .day import NOON_COLOR
from .handle import Weather, has_weather, is_animated, loop_frames_of

_MOST_FRAMES = 20_000
# These settings cannot be animated in a game. The shading decides how the game's shaders are
# written, and the loop decides how long its animation is.
_NOT_PLAYED = ("shading", "loop_frames")
_KEYS = {declared.property_name(setting.key): setting for setting in declared.WEATHER.values()}
_COLORS = [key for key, setting in _KEYS.items() if setting.kind == "color"]


def _state(scene: Scene) -> dict[str, Any]:
    now = {key: plain(value) for key, value in scene.evaluated_get(depsgraph_of(scene)).items()}
    colors = [key for key in (*_COLORS, declared.WORLD_COLOR) if key in now]
    return now | {key: from_working_space(now[key]) for key in colors}


def played_frames(scene: Scene) -> range:
    """The frames that a game repeats: one loop, or else the scene's range."""
    count = loop_frames_of(scene) or scene.frame_end - scene.frame_start + 1
    return range(scene.frame_start, scene.frame_start + min(count, _MOST_FRAMES))


def _keyed(scene: Scene) -> dict[str, np.ndarray]:
    frames, tracks = np.array(played_frames(scene)), {}
    for key, setting in _KEYS.items() if has_weather(scene) else ():
        if setting.name in _NOT_PLAYED or not is_animated(scene, setting.name):
            continue
        if key in _COLORS:
            tracks[key] = rec_709(
                sampled_values(scene, [f'["{key}"][{n}]' for n in range(3)], frames).T
            )
        else:
            (values,) = sampled_values(scene, [f'["{key}"]'], frames)
            tracks[key] = values.astype(float if setting.kind == "float" else int)
    return tracks


def _course(sun: Object | None) -> list[str]:
    drivers = sun.animation_data.drivers if sun and sun.animation_data else ()
    own = [curve for curve in drivers if is_on_course(curve)]
    angles = {curve.data_path.rpartition(".")[2]: curve.driver.expression for curve in own}
    course = [angles.get(f"min_{axis}", "") for axis in "xz"]
    return course if all("hour" in angle for angle in course) else []


def weather_record(scene: Scene) -> WeatherRecord:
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
