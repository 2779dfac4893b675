"""The colors of a palette file, a painting or a film still, and where they lie in the picture."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from . import palettes
from .colors import srgb_to_linear
from .images import read_picture
from .quantize import fit_palette, nearest

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".bmp", ".tga", ".exr")
SUFFIXES = tuple(dict.fromkeys((*palettes.SUFFIXES, *PICTURES)))
# A picture is reduced to this many colors, from about this many of its pixels.
_COLORS, _SAMPLES = 40, 40_000
# The bars of a letterbox are darker than this level.
_BLACK = 20


class Swatches(NamedTuple):
    colors: np.ndarray  # linear RGB, as (N, 3)
    areas: np.ndarray  # each color's share of the picture
    # Each color's mean place, from 0 at the top to 1. A palette is no picture, and has None.
    heights: np.ndarray | None = None


def even_swatches(colors: np.ndarray) -> Swatches:
    return Swatches(colors, np.full(len(colors), 1 / len(colors)))


def _picture_swatches(path: Path) -> Swatches:
    picture = read_picture(path)
    step = max(int((picture[..., 0].size / _SAMPLES) ** 0.5), 1)
    picture = picture[::step, ::step] if picture[::step, ::step, 3].any() else picture
    levels, is_shown = np.rint(picture[..., :3] * 255), picture[..., 3] > 0
    is_lit = is_shown & (levels.max(axis=2) > _BLACK)
    is_inside = is_shown & is_lit.any(axis=0) & is_lit.any(axis=1)[:, None]
    rows, columns = np.nonzero(is_inside if is_inside.any() else is_shown)
    pixels = levels[rows, columns]
    colors, counts = np.unique(pixels, axis=0, return_counts=True)
    # The swatches of a palette are few, and most are of one size.
    if len(colors) <= palettes.MAX_COLORS and np.ptp(np.log(np.percentile(counts, (25, 75)))) < 0.4:
        return even_swatches(srgb_to_linear(colors / 255))
    if len(colors) > _COLORS:
        colors = fit_palette(colors, counts, _COLORS)
    members = nearest(pixels, colors)
    sizes = np.bincount(members, minlength=len(colors))
    heights = np.bincount(members, (rows - rows.min()) / max(np.ptp(rows), 1), len(colors))
    used = sizes > 0
    return Swatches(
        srgb_to_linear(colors[used] / 255), sizes[used] / len(pixels), heights[used] / sizes[used]
    )


def read_swatches(path: Path) -> Swatches:
    if path.suffix.lower() in PICTURES:
        return _picture_swatches(path)
    return even_swatches(np.array(palettes.read_palette(path)))
