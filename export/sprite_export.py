"""A plant or a patch of grass as a looping sprite sheet, and a ground as a tile that repeats."""

import math
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from bpy.types import Object, Scene
from mathutils import Euler, Vector

from ..core.errors import GreenswardError
from ..core.jobs import Job, finish
from ..features.ground.handle import Ground
from ..features.handle import Handle
from ..features.layers.handle import Layer
from ..features.pixel_art.output import copy_pixel_art, pixel_art_settings
from ..features.regions.handle import Region
from ..features.weather.handle import loop_frames_of
from ..formats.sprite_sheets import tiled, write_sheet
from ..settings.output import MAX_SIDE, SPRITES
from .files import atomic_file, output_path
from .frames import rendered_pixels
from .jobs import options_of
from .sprite_stage import Stage, checked_subject, scene_of_subject, staged

# The length of a loop if the weather has none, and the longest that Blender's frame rate allows.
_SECONDS, _MOST_SECONDS = 2.0, 120.0
# A tile is rendered this much wider, and its rim is folded over to hide the seam.
_TILE_RIM = 0.5
# The room for the wind around a plant, as a share of its size.
_SWAY_ROOM = 0.2
_PROBE_SIDE, _PROBE_TRIES = 96, 5


def _add_camera(stage: Stage, source: Scene, pitch: float) -> None:
    """It looks the same way as the scene's camera, so that the light falls as it does there."""
    lens = bpy.data.cameras.new("Camera")
    lens.type = "ORTHO"
    camera = stage.scene.camera = bpy.data.objects.new("Camera", lens)
    right = source.camera.matrix_world.col[0] if source.camera else Vector((1, 0))
    camera.rotation_euler = Euler((math.radians(90 - pitch), 0, math.atan2(right[1], right[0])))
    stage.scene.collection.objects.link(camera)


def _aim(stage: Stage, low: np.ndarray, high: np.ndarray, scale: float) -> None:
    """Frame a box of whole pixels around the root, whose Y is up. `scale` is pixels to a meter."""
    render, camera = stage.scene.render, stage.scene.camera
    render.resolution_x, render.resolution_y = (high - low).tolist()
    width = camera.data.ortho_scale = float((high - low).max() / scale)
    distance = width * 10 + stage.extent * 3
    camera.data.clip_start, camera.data.clip_end = distance * 0.01, distance * 2
    camera.location = camera.rotation_euler.to_matrix() @ Vector(
        [*(low + high) / 2 / scale, distance]
    )


def _render(stage: Stage, turn: float, frame: int) -> np.ndarray:
    """`turn` is a share of a full turn."""
    if stage.turntable.rotation_euler.z != np.float32(turn * math.tau):
        stage.turntable.rotation_euler.z = turn * math.tau
    stage.scene.frame_current = frame
    return rendered_pixels(stage.scene)


def _covered(frames: np.ndarray) -> tuple[slice, slice]:
    """The rows and columns in which any of some frames shows something."""
    rows, columns = np.nonzero(frames[..., 3].reshape(-1, *frames.shape[-3:-1]).any(axis=0))
    if not len(rows):
        raise GreenswardError("There is nothing to draw: raise the density or the width")
    return slice(rows.min(), rows.max() + 1), slice(columns.min(), columns.max() + 1)


def _measure(stage: Stage, turns: list[float]) -> tuple[np.ndarray, np.ndarray]:
    """The corners, in meters from the root, of what the camera sees from all directions."""
    half, scale = np.full(2, _PROBE_SIDE // 2), _PROBE_SIDE / (stage.extent * 3)
    for tries in range(_PROBE_TRIES, 0, -1):
        _aim(stage, -half, half, scale)
        rows, columns = _covered(np.array([_render(stage, turn, 1) for turn in turns]))
        low, high = (
            (columns.start, _PROBE_SIDE - rows.stop),
            (columns.stop, _PROBE_SIDE - rows.start),
        )
        if tries == 1 or (min(low) > 0 and max(high) < _PROBE_SIDE):
            return (low - half) / scale, (high - half) / scale
        scale /= 2
    raise AssertionError


def _check_size(cell: np.ndarray, values: dict[str, Any]) -> None:
    width, height = cell * (values["frame_count"], values["directions"])
    if max(width, height) > MAX_SIDE:
        raise GreenswardError(
            f"A sheet of {width:.0f} × {height:.0f} is over the limit of {MAX_SIDE} a side: "
            "lower the size, the frame count or the directions"
        )


def exporting_sprites(
    subject: Object | Handle, path: str | Path, **options: Any
) -> Job[list[Path]]:
    values, chosen = options_of(SPRITES, options, "sprite"), checked_subject(subject)
    source, is_tile = scene_of_subject(chosen), isinstance(chosen, Ground | Layer | Region)
    count, width, size = values["frame_count"], values["width"], values["size"]
    turns = [number / values["directions"] for number in range(values["directions"])]
    seconds = loop_frames_of(source) * source.render.fps_base / source.render.fps or _SECONDS
    seconds, scale = min(seconds, _MOST_SECONDS), values["pixels_per_meter"]
    size = max(round(width * scale), SPRITES["size"].low) if scale and is_tile else size
    _check_size(np.full(2, size if is_tile or not scale else 1), values)
    # A tile's land reaches past the corners of a view that is foreshortened.
    reach = (1 + _TILE_RIM) * math.hypot(1, 1 / math.sin(math.radians(values["pitch"])))
    radius = width / 2 * reach + 2 if is_tile else width / 2
    with atomic_file(path, (".png",)) as draft, staged(chosen, radius, count, seconds) as stage:
        yield 0.0
        _add_camera(stage, source, values["pitch"])
        if is_tile:
            scale, high = size / width, np.full(2, int(size * (1 + _TILE_RIM) / 2))
            low = -high
        else:
            low, high = _measure(stage, turns)
            scale = scale or size / (high - low).max()
            _check_size((high - low) * scale, values)
            room = (high - low).max() * _SWAY_ROOM + 2 / scale
            low, high = (np.rint(x * scale).astype(int) for x in (low - room, high + room))
        _aim(stage, low, high, scale)
        copy_pixel_art(source, stage.scene)
        rendered = []
        for number in range(len(turns) * count):
            rendered.append(_render(stage, turns[number // count], 1 + number % count))
            yield (number + 1) / (len(turns) * count)
        frames, pivot = np.reshape(rendered, (len(turns), count, *rendered[0].shape)), (0, 0)
        if pixel_art_settings(source):
            frames[..., 3] = np.where(frames[..., 3] > 127, 255, 0)
        if is_tile:
            frames = np.array([tiled(direction, int(size)) for direction in frames])
        else:
            rows, columns = _covered(frames)
            # A clear pixel all around keeps an engine's filter from reading the next frame.
            frames = np.pad(frames[:, :, rows, columns], [(0, 0), (0, 0), (1, 1), (1, 1), (0, 0)])
            pivot = int(1 - low[0] - columns.start), int(1 + high[1] - rows.start)
        write_sheet(draft, frames, seconds, pivot, float(scale))
    return [output_path(path), output_path(path).with_suffix(".json")]


def export_sprites(subject: Object | Handle, path: str | Path, **options: Any) -> list[Path]:
    """Write a looping sprite sheet and Aseprite's JSON, and return both. The scene stays as it was.

    A prop or a scatter gives one plant, grass a round patch, and a ground, layer or region a tile.
    """
    return finish(exporting_sprites(subject, path, **options))
