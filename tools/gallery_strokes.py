"""The animation in which the strokes of the Tuscan board turn into the shot."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import bpy
import numpy as np
from bpy_extras.object_utils import world_to_camera_view
from mathutils import Vector
from PIL import Image, ImageDraw, ImageFont

import greensward as gs
from greensward.blender.actions import action
from greensward.blender.evaluation import ground_height
from greensward.blender.lines import lines_of
from greensward.features.props.handle import Prop

# Each step's caption, and a word from the names of its curves.
_STEPS = (
    ("Hill", "Hill"),
    ("Skyline", "Skyline"),
    ("Road, cypresses and a house", "Road"),
    ("Wheat", "Wheat"),
    ("Vineyard", "Vineyard"),
    ("Olives", "Olives"),
)
_INK, _EDGE = (255, 255, 255), (56, 40, 72)
# The pixels around the house, in a picture of 640 by 360.
_HOUSE = (398, 110, 502, 172)
_FRAMES_OF_A_STROKE = 9
# In milliseconds: a frame of drawing, the rest before and after each change, and the last picture.
_DRAWING, _REST, _END = 50, 450, 3500


class Step(NamedTuple):
    caption: str
    # The picture before the step, and the pixels of each stroke on it.
    picture: Image.Image
    strokes: list[np.ndarray]


def _pixels(points: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Pixels at even distances along a line of world points."""
    scene = bpy.context.scene
    seen = np.array([world_to_camera_view(scene, scene.camera, Vector(p))[:2] for p in points])
    pixels = (seen * (1, -1) + (0, 1)) * size
    along = np.append(0, np.linalg.norm(np.diff(pixels, axis=0), axis=1).cumsum())
    even = np.linspace(0, along[-1], 200)
    return np.column_stack([np.interp(even, along, axis) for axis in pixels.T])


def taken_apart(shot: Callable[[], Image.Image]) -> Iterator[Step]:
    """The steps that made the current scene, from the last to the first. This removes them."""
    land = gs.grounds()[0].object
    for caption, word in reversed(_STEPS):
        curves = [x for x in bpy.context.scene.objects if x.type == "CURVE" and word in x.name]
        lines = [lines_of(curve)[0].points for curve in curves]
        with action():
            if word == "Road":
                gs.find("Cypress Avenue").remove()
                Prop(bpy.data.objects["House"]).remove()
            for curve in curves:
                gs.find(curve).remove()
        if word != "Skyline":
            # A stroke is drawn on the land as it was before.
            lines = [np.array([(x, y, ground_height(land, x, y)) for x, y, _ in p]) for p in lines]
        picture = shot()
        yield Step(caption, picture, [_pixels(line, picture.size) for line in lines])


def _paletted(picture: Image.Image) -> Image.Image:
    """A picture whose last two colors are free for the ink and its edge."""
    # The house gets colors of its own, or its small roof would lose its red.
    parts = (picture.quantize(204), picture.crop(_HOUSE).quantize(50))
    levels = [level for part in parts for level in part.getpalette() or []]
    (swatches := Image.new("P", (1, 1))).putpalette(levels)
    result = picture.quantize(palette=swatches, dither=Image.Dither.NONE)
    result.putpalette([*levels, *_INK, *_EDGE])
    return result


def _drawing(step: Step) -> Iterator[tuple[Image.Image, int]]:
    base = _paletted(step.picture)
    yield base.copy(), _REST
    pen = ImageDraw.Draw(base)
    pen.fontmode = "1"
    font = ImageFont.load_default(20)
    pen.text((16, 12), step.caption, 254, font, stroke_width=2, stroke_fill=255)
    for stroke in step.strokes:
        for share in np.linspace(0, 1, _FRAMES_OF_A_STROKE + 1)[1:]:
            drawn = stroke[: round(len(stroke) * share)].ravel().tolist()
            for color, width in ((255, 6), (254, 3)):
                pen.line(drawn, color, width, "curve")
            yield base.copy(), _DRAWING
    yield base, _REST


def write_animation(path: Path, steps: list[Step], last: Image.Image) -> None:
    frames = [frame for step in steps for frame in _drawing(step)] + [(_paletted(last), _END)]
    (first, *others), durations = zip(*frames, strict=True)
    first.save(path, save_all=True, append_images=others, duration=list(durations), loop=0)
