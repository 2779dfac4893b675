"""MP4 files, encoded by Blender's own FFmpeg."""

import shutil
from pathlib import Path

import bpy
import numpy as np
from bpy.types import RenderSettings

from ..blender.render_settings import show_true_colors
from ..core.color_spaces import srgb_name
from ..core.jobs import Job
from ..formats.images import write_image
from .frames import read_picture, run_render


def enlarged(pixels: np.ndarray, scale: int) -> np.ndarray:
    return pixels.repeat(scale, axis=0).repeat(scale, axis=1)


def writing_mp4(path: Path, stills: list[Path], timing: RenderSettings, scale: int) -> Job[None]:
    """Encode the PNGs of one temporary folder. `timing` gives the frame rate."""
    height = width = 0
    for number, still in enumerate(stills, 1):
        pixels = enlarged(read_picture(still), scale)
        # H.264 needs even sides.
        pixels = np.pad(pixels, [(0, side % 2) for side in pixels.shape[:2]] + [(0, 0)], "edge")
        height, width = pixels.shape[:2]
        write_image(still, pixels, np.uint8)
        yield 0.5 * number / len(stills)
    scene = bpy.data.scenes.new("Movie")
    try:
        strip = scene.sequence_editor_create().strips.new_image("Frames", str(stills[0]), 1, 1)
        for still in stills[1:]:
            strip.elements.append(still.name)
        strip.colorspace_settings.name = srgb_name()
        scene.frame_start, scene.frame_end = 1, len(stills)
        show_true_colors(scene)
        render, movie = scene.render, stills[0].with_name("movie.mp4")
        render.resolution_x, render.resolution_y = width, height
        render.fps, render.fps_base = timing.fps, timing.fps_base
        render.image_settings.media_type = "VIDEO"
        render.ffmpeg.format, render.ffmpeg.codec = "MPEG4", "H264"
        render.ffmpeg.constant_rate_factor = "PERC_LOSSLESS"
        render.filepath = str(movie)
        run_render(scene, animation=True)
        # The movie is copied, since a moved file would keep the temporary folder's permissions.
        shutil.copyfile(movie, path)
    finally:
        bpy.data.scenes.remove(scene)
