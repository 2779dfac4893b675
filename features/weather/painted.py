"""The weather as the Weather group paints it at this frame, for the exports."""

from typing import Any

import numpy as np

from ...art.daylight import AUTUMN_SHADE, GLOOM, MOONRISE, OWN_SHARE, USUAL, Light
from ...blender.evaluation import depsgraph_of
from ...blender.lights import MOON, lights_of, sun_of
from ...core.color_spaces import from_working_space
from ...core.stamps import with_role
from ...formats.colors import parse_hex
from ...formulas.basics import LUMINANCE
from ...settings import weather as declared

_PAINTED = {"shadow_tint": "shade", "fog_color": "horizon", "sky_color": "overhead"}


def _daylight(scene: Any) -> Any:
    """The scene's properties at this frame, or none if it has no time of day."""
    now = scene.evaluated_get(depsgraph_of(scene))
    return now if now.get(declared.HAS_DAYLIGHT) else {}


def key_light(scene: Any) -> Any:
    """The sun, or at night the moon."""
    moons, phase = with_role(scene.objects, MOON), _daylight(scene).get(declared.SUN_PHASE, 90)
    return moons[0] if moons and abs(phase - 90) > 90 - MOONRISE else sun_of(lights_of(scene))


def _eased(start: float, end: float, value: float) -> float:
    share = min(max((value - start) / (end - start), 0.0), 1.0)
    return share * share * (3 - 2 * share)


def _mixed(one: Any, other: Any, share: float) -> np.ndarray:
    return np.multiply(one, 1 - share) + np.multiply(other, share)


def painted_weather(scene: Any, weather: dict[str, Any]) -> dict[str, Any]:
    now, values = _daylight(scene), dict(weather)
    parts = {x: now.get(declared.daylight_property(x), (0, 0, 0))[:] for x in Light._fields}
    parts |= {x: from_working_space(value) for x, value in parts.items() if x != "amounts"}
    weight, wrap, _ = parts["amounts"]
    values |= {f"daylight_{part}": value for part, value in parts.items()}
    values |= {"light_wrap": weather["light_wrap"] + wrap, "has_daylight": bool(now)}
    for name, key in (("day_sun", declared.SUN_DIRECTION), ("moon", declared.MOON_DIRECTION)):
        values[name] = (way := np.array(now.get(key, (0, 0, 1)))) / np.linalg.norm(way)
    autumn = _eased(1.36, 1.66, weather["season"]) - _eased(2.36, 2.66, weather["season"])
    values["shadow_tint"] = _mixed(1, AUTUMN_SHADE, autumn) * weather["shadow_tint"]
    values["gloom"] = gloom = _eased(0.6, 1, weather["sky_clouds"]) * (
        weather["sky_style"] == "cumulus"
    )
    if not (weight or gloom):
        return values
    usual = {part: np.array(parse_hex(color)) for part, color in USUAL.items()}
    if not weather["own_sky_color"]:
        values["sky_color"] = np.multiply(weather["fog_color"], 0.5)
        usual["overhead"] = usual["horizon"] * 0.5
    for name, part in _PAINTED.items():
        tinted = (values[name] / usual[part]) ** OWN_SHARE * parts[part]
        values[name] = _mixed(values[name], tinted, weight)
    fog = values["fog_color"]
    gray = _mixed(np.multiply(GLOOM, fog @ LUMINANCE), fog * 0.5, 0.3)
    values["fog_color"] = _mixed(fog, gray, gloom)
    values["sky_color"] = _mixed(values["sky_color"], gray * 0.5, gloom)
    return values | {"own_sky_color": True}
