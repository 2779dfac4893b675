"""A world of the user's own, as one color or as a panorama."""

import math

import bpy
import numpy as np

from ...blender.materials import feeder, output_of
from ..baking import new_bake_scene
from ..frames import rendered_pixels

_PANORAMA = (2048, 1024)


def plain_background(world: bpy.types.World | None) -> np.ndarray | None:
    """The color of a plain world, or None for a world that may have more than one color."""
    output = world and output_of(world)
    if not (shader := output and feeder(output.inputs["Surface"])):
        return np.zeros(3)
    if shader.type != "BACKGROUND" or any(socket.is_linked for socket in shader.inputs):
        return None
    return np.multiply(
        shader.inputs["Color"].default_value, shader.inputs["Strength"].default_value
    )


def panorama(scene: bpy.types.Scene) -> np.ndarray:
    """A render of the world all around. This adds a scene, so call it in a scratch."""
    baker, lens = new_bake_scene(scene), bpy.data.cameras.new("Panorama")
    lens.type, lens.panorama_type = "PANO", "EQUIRECTANGULAR"
    baker.world, baker.camera = scene.world, bpy.data.objects.new("Panorama", lens)
    baker.collection.objects.link(baker.camera)
    # The south lies in the picture's middle.
    baker.camera.rotation_euler = (math.pi / 2, 0, math.pi)
    baker.render.resolution_x, baker.render.resolution_y = _PANORAMA
    return rendered_pixels(baker)[..., :3]
