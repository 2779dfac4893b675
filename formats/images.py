"""Reads sprites and masks, and writes baked maps."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ..core.errors import GreenswardError
from .colors import linear_to_srgb
from .files import reading
from .holes import fill_holes
from .pixels import Pixels, open_image_io, read_pixels, to_unit_range
from .tiff import is_tiff, read_tiff

MAX_SPRITE_SIDE = 8192

_WRITABLE_TYPES = {".png": ("uint8", "uint16"), ".exr": ("float32",)}
_CHANNEL_NAMES = {1: "Y", 3: "RGB", 4: "RGBA"}


def read_picture(path: str | Path) -> NDArray[np.float32]:
    """sRGB color and straight alpha from 0 to 1, as (rows, columns, 4), top row first.

    Transparent pixels take the color around them, so that filtering leaves no dark fringe.
    """
    path = Path(path)
    with reading(path):
        return _as_picture(_read(path))


def read_mask(path: str | Path) -> NDArray[np.float32]:
    """Like `read_picture`, but a color file is a splat map, whose channels stay as stored."""
    path = Path(path)
    with reading(path):
        pixels = _read(path)
        if (pixels.color == pixels.color[..., :1]).all():
            return _as_picture(pixels)
    alpha = (
        np.ones(pixels.color.shape[:2]) if pixels.alpha is None else _level(pixels.alpha, pixels)
    )
    return np.dstack([_level(pixels.color, pixels), alpha.astype(np.float32)])


def _read(path: Path) -> Pixels:
    if is_tiff(path):
        return read_tiff(path, MAX_SPRITE_SIDE).pixels
    return read_pixels(path, MAX_SPRITE_SIDE)


def _level(stored: NDArray, pixels: Pixels) -> NDArray[np.float32]:
    with np.errstate(over="ignore", invalid="ignore"):
        return np.nan_to_num(stored.astype(np.float32) / pixels.full_scale).clip(0, 1)


def _as_picture(pixels: Pixels) -> NDArray[np.float32]:
    sprite = np.ones((*pixels.color.shape[:2], 4), np.float32)
    color, alpha = sprite[..., :3], sprite[..., 3]
    if pixels.alpha is not None:
        alpha[:] = _level(pixels.alpha, pixels)
    transparent = alpha == 0
    if transparent.all():
        raise GreenswardError("every pixel is transparent: check the image's alpha channel")
    for index in range(pixels.color.shape[2]):
        channel = _level(pixels.color[..., index], pixels)
        if pixels.is_premultiplied:
            np.divide(np.minimum(channel, alpha), alpha, out=channel, where=~transparent)
        if pixels.color.dtype.kind == "f":
            channel = linear_to_srgb(channel).astype(np.float32)
        color[..., index] = fill_holes(channel, transparent)
    if pixels.color.shape[2] == 1:
        color[..., 1:] = color[..., :1]
    return sprite


def write_image(path: str | Path, array: ArrayLike, dtype: DTypeLike) -> None:
    """Write 1, 3 or 4 channels, top row first, with no color conversion or premultiplication.

    An array that already has `dtype` is stored bit for bit. Otherwise 0 to 1 is full scale.
    """
    path, dtype, array = Path(path), np.dtype(dtype), np.atleast_3d(array)
    if dtype.name not in _WRITABLE_TYPES.get(path.suffix.lower(), ()):
        raise GreenswardError(
            f"Cannot write {dtype.name} to {path.name}: "
            "use .png for uint8 and uint16, or .exr for float32"
        )
    if array.ndim != 3 or array.shape[2] not in _CHANNEL_NAMES or array.size == 0:
        raise GreenswardError(
            f"Cannot write an array of shape {array.shape}: give rows, columns "
            "and 1, 3 or 4 channels"
        )
    oiio = open_image_io()
    rows, columns, channels = array.shape
    spec = oiio.ImageSpec(columns, rows, channels, "float" if dtype.kind == "f" else dtype.name)
    spec.channelnames = tuple(_CHANNEL_NAMES[channels])
    spec["oiio:UnassociatedAlpha"] = 1
    spec["oiio:ColorSpace"] = "data"  # Otherwise PNGs are tagged as sRGB.
    output = oiio.ImageOutput.create(str(path))
    stored = np.ascontiguousarray(_convert(array, dtype))
    if not (output.open(str(path), spec) and output.write_image(stored) and output.close()):
        output.geterror()  # An unread error is printed when Blender quits.
        raise GreenswardError(
            f"Cannot write {path}: check that the folder exists, is writable and has free space"
        )


def _convert(array: NDArray, dtype: np.dtype) -> NDArray:
    if array.dtype == dtype:
        return array
    unit = to_unit_range(array) if array.dtype.kind == "u" else array.astype(np.float64)
    if dtype.kind == "f":
        return unit.astype(dtype)
    return np.rint(np.nan_to_num(unit).clip(0, 1) * np.iinfo(dtype).max).astype(dtype)
