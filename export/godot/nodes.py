"""Lamps, characters and the camera, and a project's window."""

import math
from typing import Any

import numpy as np
from bpy.types import Object

from ...features.records import CharacterRecord, PixelArtRecord
from ...settings.actors import CHARACTER
from ..description import Description
from ..level.pixel_art import pixel_art_of
from ..level.shot import OF_LENS, OF_LIGHT, Camera, Light, camera_of, light_of, place_of
from ..timeline import Timeline
from .keys import animate
from .values import Built, Node, color, vector

CHARACTERS, LAMPS = "greensward_characters", "greensward_lamps"
# A lamp's range ends where this much of its light is left.
_FAINT = 0.004
_WIDEST_SPOT = 89.0
_PERSPECTIVE, _ORTHOGONAL, _FRUSTUM = 0, 1, 2
_KEEP_WIDTH, _KEEP_HEIGHT = 0, 1
_CHARACTER_SETTINGS = [name for name in CHARACTER if name != "step_rate"]


def _lamp_properties(lamp: Light, has_shadows: bool) -> dict[str, Any]:
    kind = "omni" if lamp.kind == "POINT" else "spot"
    properties = {
        "light_color": color(lamp.color),
        "light_energy": lamp.energy,
        "shadow_enabled": has_shadows and lamp.casts_shadows,
        f"{kind}_range": math.sqrt(max(abs(lamp.energy), _FAINT) / _FAINT),
        f"{kind}_attenuation": 2.0,
    }
    if kind == "spot":
        properties["spot_angle"] = min(lamp.spot_angle, _WIDEST_SPOT)
        is_area = lamp.kind == "AREA"
        properties |= {"metadata/area": True} if is_area else {"metadata/blend": lamp.spot_blend}
    return properties


def lamp_node(obj: Object, timeline: Timeline, has_shadows: bool) -> Node:
    """A lamp's node. Only scene shading has the shadows of lamps."""
    lamp = light_of(obj, timeline.scene)
    kind = "OmniLight3D" if lamp.kind == "POINT" else "SpotLight3D"
    node = Node(lamp.name, kind, _lamp_properties(lamp, has_shadows), lamp.matrix, LAMPS)
    frames = timeline.stepped(obj, light_of, *OF_LIGHT)
    return animate(
        node, [_lamp_properties(x._replace(kind=lamp.kind), has_shadows) for x in frames]
    )


def character_node(character: CharacterRecord, timeline: Timeline) -> Node:
    properties, *frames = (
        {f"metadata/{name}": state.settings[name] for name in _CHARACTER_SETTINGS}
        for state in (character, *timeline.records(character, CHARACTER, _CHARACTER_SETTINGS))
    )
    matrix = np.identity(4)
    matrix[:3, 3] = place_of(character, timeline.scene)
    node = Node(character.bone or "Character", "Marker3D", properties, matrix, CHARACTERS)
    return animate(node, frames)


def _slide(camera: Camera) -> np.ndarray:
    """How far a camera moves across and up to shift its picture, as an orthographic one does."""
    return camera.shift * camera.size * camera.is_orthographic


def _lens_properties(camera: Camera) -> dict[str, Any]:
    """The properties of all three projections, since keyframes may pass from one to another."""
    size = camera.size * (1 if camera.is_orthographic else camera.near)
    unless_parallel = _FRUSTUM if camera.shift.any() else _PERSPECTIVE
    return {
        "keep_aspect": _KEEP_WIDTH if camera.fits_width else _KEEP_HEIGHT,
        "near": camera.near,
        "far": camera.far,
        "projection": _ORTHOGONAL if camera.is_orthographic else unless_parallel,
        "fov": float(np.clip(math.degrees(2 * math.atan(camera.size / 2)), 1, 179)),
        "size": size,
        "frustum_offset": vector(camera.shift * size),
    }


def camera_node(camera: Camera) -> Node:
    matrix = camera.matrix.copy()
    matrix[:, 3] += matrix[:, :2] @ _slide(camera)
    return Node(camera.name, "Camera3D", _lens_properties(camera), matrix)


def keyed_camera_node(description: Description, timeline: Timeline) -> Node:
    """The scene's camera, which plays the keyframes of its lens."""
    now, frames = camera_of(description.scene.camera, description.scene), []
    for camera in timeline.stepped(description.scene.camera, camera_of, *OF_LENS):
        # Pixel art drives the shift, to snap the picture to Blender's pixels.
        camera = camera._replace(shift=now.shift) if description.all(PixelArtRecord) else camera
        across, up = (_slide(camera) - _slide(now)).tolist()
        frames.append(_lens_properties(camera) | {"h_offset": across, "v_offset": up})
    return animate(camera_node(now), frames)


def project_settings(description: Description, main_scene: str) -> dict[str, dict[str, Any]]:
    scene, render = description.scene, description.scene.render
    art = pixel_art_of(description)
    sides = {"width": render.resolution_x, "height": render.resolution_y}
    sides = {name: side * render.resolution_percentage // 100 for name, side in sides.items()}
    display: dict[str, Any] = {
        f"window/size/viewport_{name}": side // (art.upscale if art else 1)
        for name, side in sides.items()
    }
    if art:
        # The window has all the screen's pixels, so that the picture can glide between art pixels.
        display |= {f"window/size/window_{name}_override": side for name, side in sides.items()}
        display |= {"window/stretch/mode": "canvas_items", "window/stretch/scale_mode": "integer"}
    return {
        "application": {
            "config/name": scene.name,
            "run/main_scene": f"res://{main_scene}",
            "config/features": Built("PackedStringArray", ("4.4", "Forward Plus")),
        },
        "display": display,
        "rendering": {"anti_aliasing/quality/msaa_3d": 0 if art else 2},
    }
