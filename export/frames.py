"""Which frames to export, and rendering one of them to an array."""

import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from bpy.types import Scene

from ..blender.transactions import borrowed
from ..core.errors import GreenswardError
from ..core.found import Found
from ..features.weather.handle import loop_frames_of
from ..formats.pixels import read_pixels
from ..settings.output import MAX_SIDE, RENDERING

# One frame, or the first and the last.
type Frames = int | tuple[int, int] | list[int]


def checked_frames(frames: Frames | None, scene: Found[Scene]) -> range:
    """The range for one frame or for (first, last).

    None stands for one loop of the weather, or for the scene's range if it has no loop.
    """
    if frames is None:
        loop = loop_frames_of(scene)
        return range(scene.frame_start, scene.frame_start + loop if loop else scene.frame_end + 1)
    ends = frames if isinstance(frames, tuple | list) and len(frames) == 2 else (frames, frames)
    first, last = (RENDERING["frame"].checked(end) for end in ends)
    if last < first:
        raise GreenswardError(f"The frames {first} to {last} run backward: give the first, first")
    return range(first, last + 1)


def read_picture(path: Path) -> np.ndarray:
    """RGB or RGBA as it is stored, top row first."""
    pixels = read_pixels(path, MAX_SIDE)
    return pixels.color if pixels.alpha is None else np.dstack([pixels.color, pixels.alpha])


def write_render(scene: Scene, path: Path, **file_settings: str) -> None:
    """Render the current frame to a file.

    The path must be a temporary one, since Blender would expand # and {} in a user's path.
    """
    with (
        borrowed(scene.render, filepath=str(path), save_output=True),
        borrowed(scene.render.image_settings, **file_settings),
    ):
        run_render(scene, write_still=True)
    if not path.exists():
        raise GreenswardError("Blender made no picture: try Render > Render Image to see why")


def render_frame(scene: Scene, path: Path) -> None:
    """Render the current frame to an 8-bit PNG."""
    mode = "RGBA" if scene.render.film_transparent else "RGB"
    write_render(
        scene, path, media_type="IMAGE", file_format="PNG", color_mode=mode, color_depth="8"
    )


def run_render(scene: Scene, **options: Any) -> None:
    try:
        # The context is overridden, since a scene given by name would be set to the current scene's
        # frame.
        with bpy.context.temp_override(scene=scene, view_layer=scene.view_layers[0]):
            bpy.ops.render.render(**options)
    except RuntimeError as error:
        cause = " ".join(str(error).removeprefix("Error: ").split())
        raise GreenswardError(f"Blender could not render: {cause}") from error


def rendered_pixels(scene: Scene) -> np.ndarray:
    with tempfile.TemporaryDirectory() as folder:
        render_frame(scene, Path(folder, "frame.png"))
        return read_picture(Path(folder, "frame.png"))
