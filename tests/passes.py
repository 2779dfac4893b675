"""Render passes as arrays of linear values."""

import tempfile
from pathlib import Path

import bpy
import numpy as np

bpy.utils.expose_bundled_modules()
import OpenImageIO  # noqa: E402


def read_passes(path):
    """By the pass's name, each as (rows, columns, channels) with the top row first."""
    file, part, found = OpenImageIO.ImageInput.open(str(path)), 0, {}
    while file.seek_subimage(part, 0):
        names = file.spec().channelnames
        pixels = file.read_image(part, 0, 0, len(names), "float")
        for number, name in enumerate(names):
            found.setdefault(name.split(".")[1], []).append(pixels[..., number])
        part += 1
    file.close()
    return {name: np.dstack(channels) for name, channels in found.items()}


def render_passes(engine):
    scene = bpy.context.scene
    scene.render.engine = {"eevee": "BLENDER_EEVEE", "cycles": "CYCLES"}[engine]
    settings = scene.render.image_settings
    settings.media_type, settings.color_depth = "MULTI_LAYER_IMAGE", "32"
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder, "passes.exr"))
        bpy.ops.render.render(write_still=True)
        found = read_passes(scene.render.filepath)
    settings.media_type = "IMAGE"
    settings.file_format, settings.color_depth = "PNG", "8"
    return found
