"""The sun, the moon and the sky, and what runtime/weather.gd needs to run the day."""

from typing import Any

import numpy as np
from bpy.types import Object, Scene
from mathutils import Vector

from ...core.color_spaces import from_working_space, rec_709
from ...core.stamps import role_of
from ...formats.colors import linear_to_srgb
from ...settings import weather as declared
from ..description import Description
from ..level.axes import aimed_matrix
from ..level.paging import as_bytes
from ..level.shot import OF_LIGHT, Light, light_of
from ..level.worlds import panorama, plain_background
from ..shading.inputs import ZERO, Inputs, absent_air
from ..shading.weather import weather_state
from ..timeline import Timeline
from ..translation.values import Rate, Source, given
from .formulas import weather_script
from .keys import animate
from .library import Library
from .materials import Materials
from .values import Node, Resource, color

_COLOR, _SKY = 1, 2
_NO_REFLECTIONS, _SKY_REFLECTIONS = 1, 2
_ONE_MAP, _FOUR_SPLITS = 0, 2
# The first split of the sun's shadows reaches at least this far, in meters.
_NEAREST_SPLIT = 12.0
# Godot's tone mappers, by the view transforms that they resemble.
_TONE_MAPPERS = {"Filmic": 2, "AgX": 4}
_IS_FANNED = "AT_CUBEMAP_PASS || parallel_ray == vec3(0.0)"
_RAY = f"{_IS_FANNED} ? normalize(pointed(to_land, EYEDIR)) : parallel_ray"
# A sky shader knows only where the camera is, which is all that our sky asks of it.
_EYE = "mat4(vec4(0.0), vec4(0.0), vec4(0.0), vec4(moved(to_land, POSITION), 1.0))"


def _shine(light: Light) -> dict[str, Any]:
    return {
        "light_color": color(light.color),
        "light_energy": light.energy,
        "shadow_enabled": light.casts_shadows,
    }


def _light_node(obj: Object, timeline: Timeline, reach: float, is_parallel: bool) -> Node:
    light = light_of(obj, timeline.scene)
    # The splits' distances grow by a constant factor.
    first = min(max(_NEAREST_SPLIT / reach, 0.015), 0.1)
    properties = _shine(light) | {
        "shadow_blur": 0.25,
        "directional_shadow_mode": _ONE_MAP if is_parallel else _FOUR_SPLITS,
        **{f"directional_shadow_split_{n}": first ** ((4 - n) / 3) for n in (1, 2, 3)},
        "directional_shadow_fade_start": 1.0,
        "directional_shadow_max_distance": reach,
    }
    frames = list(map(_shine, timeline.stepped(obj, light_of, *OF_LIGHT)))
    return animate(Node(light.name, "DirectionalLight3D", properties, light.matrix), frames)


def light_nodes(
    description: Description, timeline: Timeline, reach: float, follows_from_behind: bool
) -> dict[str, Node]:
    """The nodes of the sun and the moon, by the root's properties that point at them."""
    scene, weather = description.scene, description.weather
    if weather.sun is None:
        if weather.settings["follow_world"] or weather.settings["shading"] == "scene":
            return {}
        # With no sun lamp, the shaders get a white sun that casts no shadows.
        turn = Vector(declared.DEFAULT_SUN).to_track_quat("Z").to_matrix().to_4x4()
        return {"sun": Node("Sun", "DirectionalLight3D", matrix=aimed_matrix(turn))}
    is_parallel = scene.camera and getattr(scene.camera.data, "type", "") == "ORTHO"
    return {
        name: _light_node(light, timeline, reach, is_parallel and not follows_from_behind)
        for name, light in (("sun", weather.sun), ("moon", weather.moon))
        if light
    }


def weather_data(description: Description, timeline: Timeline, library: Library) -> dict[str, Any]:
    """The weather's data for the root node. This also writes the script that reads that data."""
    text, defaults = weather_script(absent_air(description.weather))
    (library.folder / "weather_formulas.gd").write_text(text, "utf-8", newline="\n")
    return weather_state(description, timeline, defaults)


def _panorama_material(levels: np.ndarray, library: Library) -> Resource:
    return Resource("PanoramaSkyMaterial", {"panorama": library.texture(levels)})


def sky_node(scene: Scene, library: Library, materials: Materials) -> Node:
    """The WorldEnvironment. The script sets its ambient light, and its fog under scene shading."""
    local = {"resource_local_to_scene": True}
    properties: dict[str, Any] = local | {"ambient_light_source": 2}
    inputs = Inputs(materials.is_scene_shaded)
    inputs.incoming, inputs.is_shadow = (
        given("incoming", "vec3", Source(None, f"-({_RAY})"), Rate.PIXEL),
        ZERO,
    )
    inputs.camera = given("camera", "mat4", Source(None, _EYE))
    painted = role_of(scene.world) == "world" and materials.sky(scene.world, inputs)
    if not painted and (plain := plain_background(scene.world)) is not None:
        properties |= {
            "background_mode": _COLOR,
            "background_color": color(from_working_space(plain)),
        }
        if materials.is_scene_shaded and plain[:3].any():
            # Glossy surfaces mirror only a sky, and not a background color.
            levels = as_bytes(linear_to_srgb(rec_709(plain).clip(0, 1)))
            painted = _panorama_material(np.tile(levels, (2, 4, 1)), library)
    else:
        painted = painted or _panorama_material(panorama(scene), library)
        properties["background_mode"] = _SKY
    if painted:
        properties["sky"] = Resource("Sky", local | {"sky_material": painted, "radiance_size": 0})
    is_mirrored = painted and materials.is_scene_shaded
    properties["reflected_light_source"] = _SKY_REFLECTIONS if is_mirrored else _NO_REFLECTIONS
    view = scene.view_settings
    properties["tonemap_mode"] = _TONE_MAPPERS.get(view.view_transform, 0)
    properties["tonemap_exposure"] = 2**view.exposure
    if materials.is_scene_shaded:
        # This is depth fog, on the curve that is nearest to ours, and it leaves the sky clear.
        properties |= {"fog_mode": 1, "fog_depth_curve": 0.4, "fog_sky_affect": 0.0}
    properties["metadata/follows_weather"] = True
    return Node("Sky", "WorldEnvironment", {"environment": Resource("Environment", properties)})
