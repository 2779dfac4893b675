"""What both contestants share: the plane, the sun and the wide shot."""

import math
from typing import Any

import bpy

from greensward.blender.animation import keyframe_curves

# A million tufts on 144 m.
DENSITY = 1_000_000 / 144**2


def side_for(tufts: int) -> float:
    return math.sqrt(tufts / DENSITY)


def add_object(name: str, data: Any = None) -> Any:
    obj: Any = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(obj)
    return obj


def add_plane(side: float) -> Any:
    bpy.ops.mesh.primitive_plane_add(size=side)
    return bpy.context.object


def empty_stage(side: float) -> Any:
    """A sun, and a 24 mm camera that looks over the whole plane from its southern edge."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene: Any = bpy.context.scene
    add_object("Sun", bpy.data.lights.new("Sun", "SUN")).rotation_euler = (0.7, 0.0, 0.6)
    scene.camera = add_object("Camera", bpy.data.cameras.new("Camera"))
    scene.camera.data.lens = 24
    scene.camera.location = (0.0, -side / 2, 6.0)
    scene.camera.rotation_euler.x = math.radians(75)
    scene.render.engine = "BLENDER_EEVEE"
    scene.render.resolution_x, scene.render.resolution_y = 640, 360
    scene.eevee.taa_render_samples = 1
    return scene


def travel(obj: Any, *stops: Any) -> None:
    """Key an even motion through places, over the scene's 250 frames."""
    for number, stop in enumerate(stops):
        obj.location = stop
        obj.keyframe_insert("location", frame=1 + 249 * number / (len(stops) - 1))
    for curve in keyframe_curves(obj):
        for key in curve.keyframe_points:
            key.interpolation = "LINEAR"


def fly(scene: Any, side: float, height: float = 6.0) -> None:
    travel(scene.camera, (0, -side / 2, height), (0, 0, height))
