"""Rendering a scene to PNG or EXR pictures, slices, an MP4 or a looping GIF."""

import re
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
from bpy.types import Scene

from ..blender.objects import checked_scene
from ..blender.transactions import borrowed
from ..core.errors import GreenswardError
from ..core.jobs import Job, finish, part_of
from ..core.setting import integer
from ..features.pixel_art.output import upscale_of
from ..formats.gif import writing_gif
from ..formats.images import write_image
from ..settings.output import MAX_SIDE, RENDERING
from .files import atomic_file, output_path
from .frames import Frames, checked_frames, read_picture, render_frame, rendered_pixels
from .jobs import keeping_frame
from .movies import enlarged, writing_mp4
from .passes import render_passes, with_passes
from .slices import checked_cuts, slice_names, slicing

STILLS = (".png", ".exr")
SUFFIXES = (*STILLS, ".mp4", ".gif")
_ENGINES = {"eevee": "BLENDER_EEVEE", "cycles": "CYCLES"}
_SMALLEST = 4
_SIDE = integer("size", 640, _SMALLEST, MAX_SIDE, "px", "")
# The share of the progress that rendering takes. Encoding has the rest.
_RENDERING_SHARE = 0.95


def render_values(size: Sequence[int] | None, engine: str | None) -> dict[str, Any]:
    """The render properties that a size and an engine stand for. None changes nothing."""
    values: dict[str, Any] = {}
    if size is not None:
        if not (isinstance(size, tuple | list) and len(size) == 2):
            raise _SIDE.refusal(size, "a width and a height, as in (640, 360)")
        width, height = map(_SIDE.checked, size)
        values |= {"resolution_x": width, "resolution_y": height, "resolution_percentage": 100}
    if engine is not None:
        values["engine"] = _ENGINES[RENDERING["engine"].checked(engine)]
    return values


def _numbered(path: Path, frame: int) -> Path:
    """The last run of # becomes the frame's number, as in Blender."""
    parts = re.fullmatch(r"(.*?)(#+)([^#]*)", path.stem, re.DOTALL)
    before, hashes, after = parts.groups() if parts else (f"{path.stem}_", "####", "")
    return path.with_name(f"{before}{frame:0{len(hashes)}}{after}{path.suffix}")


def _at_art_size(scene: Scene, stack: ExitStack) -> int:
    """Render pixel art at its own low resolution. Returns how much to enlarge it afterward."""
    render, scale = scene.render, upscale_of(scene)
    sides = [
        side * render.resolution_percentage // 100
        for side in (render.resolution_x, render.resolution_y)
    ]
    if scale == 1 or any(side % scale or side < _SMALLEST * scale for side in sides):
        return 1
    stack.enter_context(borrowed(render, **render_values([s // scale for s in sides], None)))
    return scale


def checked_slices(slices: Sequence[float] | float | None, path: Path) -> list[float]:
    if slices is not None and path.suffix.lower() != ".png":
        raise GreenswardError(f"Slices cannot be written as {path.name!r}: end it in .png")
    return [] if slices is None else checked_cuts(slices)


def _stills_of(path: Path, cuts: list[float], frame: int | None) -> list[Path]:
    """The files of one frame, nearest slice first. A frame of a range has its number in them."""
    paths = (
        [path.with_stem(f"{path.stem}_{name}") for name in slice_names(cuts)] if cuts else [path]
    )
    return paths if frame is None else [_numbered(each, frame) for each in paths]


def rendering(
    path: str | Path,
    *,
    frames: Frames | None = None,
    size: Sequence[int] | None = None,
    engine: str | None = None,
    slices: Sequence[float] | float | None = None,
    scene: Scene | None = None,
) -> Job[list[Path]]:
    scene, path = checked_scene(scene), output_path(path, SUFFIXES)
    kind, is_range = path.suffix.lower(), isinstance(frames, tuple | list)
    is_current = frames is None and kind in STILLS
    now = scene.frame_current
    numbers = range(now, now + 1) if is_current else checked_frames(frames, scene)
    values, cuts = render_values(size, engine), checked_slices(slices, path)
    if scene.camera is None:
        raise GreenswardError(f"The scene {scene.name!r} has no camera: add one")

    with atomic_file(path) as draft, ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(keeping_frame(scene))
        stack.enter_context(borrowed(scene.render, **values))
        if kind == ".exr":
            stack.enter_context(with_passes(scene))
        scale = 1 if kind == ".exr" else _at_art_size(scene, stack)
        render_slices = stack.enter_context(slicing(scene, cuts)) if cuts else None
        stills = [folder / f"{count:07}.png" for count in range(len(numbers))]
        yield 0.0
        for done, (number, still) in enumerate(zip(numbers, stills, strict=True), 1):
            scene.frame_set(number)
            targets = _stills_of(draft, cuts, number if is_range else None)
            if kind == ".exr":
                render_passes(scene, folder / "passes.exr", targets[0])
            elif kind == ".png":
                pictures = render_slices() if render_slices else [rendered_pixels(scene)]
                for target, picture in zip(targets, pictures, strict=True):
                    write_image(target, enlarged(picture, scale), np.uint8)
            else:
                render_frame(scene, still)
            yield _RENDERING_SHARE * done / len(numbers)
        if kind == ".gif":
            fps = scene.render.fps / scene.render.fps_base
            writing = writing_gif(draft, lambda n: read_picture(stills[n]), len(stills), fps, scale)
            yield from part_of(writing, _RENDERING_SHARE, 1.0)
        elif kind == ".mp4":
            writing = writing_mp4(draft, stills, scene.render, scale)
            yield from part_of(writing, _RENDERING_SHARE, 1.0)
        yield 1.0
    if kind not in STILLS:
        return [path]
    return [file for n in numbers for file in _stills_of(path, cuts, n if is_range else None)]


def render(
    path: str | Path,
    *,
    frames: Frames | None = None,
    size: Sequence[int] | None = None,
    engine: str | None = None,
    slices: Sequence[float] | float | None = None,
    scene: Scene | None = None,
) -> list[Path]:
    """Render to a .png, multilayer .exr, .mp4 or looping .gif, and return the files.

    `frames` is one frame or (first, last), which numbers the pictures. Without it, a picture shows
    the current frame, and a movie one loop of the weather or else the scene's range. `slices` cuts
    a PNG at those distances into pictures with alpha, nearest first. The scene stays as it was.
    """
    job = rendering(path, frames=frames, size=size, engine=engine, slices=slices, scene=scene)
    return finish(job)
