"""Image files decoded to their stored numbers, with no color management."""

import functools
import importlib
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.errors import GreenswardError
from .files import check_size


@dataclass(frozen=True)
class Pixels:
    """Arrays in the file's own number type, top row first."""

    color: NDArray  # (rows, columns, 1 or 3)
    alpha: NDArray | None
    is_premultiplied: bool
    white: int | None = None  # the value of white, if samples have fewer bits than their type

    @property
    def full_scale(self) -> int:
        dtype = self.color.dtype
        return self.white or (1 if dtype.kind == "f" else int(np.iinfo(dtype).max))


@functools.cache
def open_image_io() -> Any:
    """Blender's own copy of OpenImageIO."""
    import bpy

    bpy.utils.expose_bundled_modules()  # pyright: ignore[reportAttributeAccessIssue]
    return importlib.import_module("OpenImageIO")


@contextmanager
def _muted() -> Iterator[None]:
    """Silence standard error, to which libpng and other codecs write their complaints."""
    try:
        kept = os.dup(2)
    except OSError:  # A windowed program may have no standard error.
        yield
        return
    with Path(os.devnull).open("w") as sink:
        os.dup2(sink.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)


@_muted()
def read_pixels(
    path: Path, max_side: int, max_pixels: float = math.inf, *, is_lean: bool = False
) -> Pixels:
    """Decode an image file.

    `is_lean` leaves out the alpha of float RGBA, which may take a quarter of a gigabyte.
    """
    oiio = open_image_io()
    config = oiio.ImageSpec()
    config["oiio:UnassociatedAlpha"] = 1
    image = oiio.ImageInput.open(str(path), config)
    if image is None:
        oiio.geterror()  # An unread error is printed when Blender quits.
        raise GreenswardError(
            "the file is truncated, damaged or not an image: save it again as PNG, TIFF or EXR"
        )
    try:
        if (count := image.spec().width * image.spec().height) > max_pixels:
            raise GreenswardError(f"{count:,} pixels are over the limit of {max_pixels:,}: crop it")
        return _decode(image, max_side, is_lean)
    finally:
        image.close()


def to_unit_range(values: NDArray) -> NDArray[np.float32]:
    """Divide integers by their type's largest value, and leave floats as they are."""
    with np.errstate(over="ignore", invalid="ignore"):
        floats = values.astype(np.float32)
    if values.dtype.kind != "f":
        floats /= np.float32(np.iinfo(values.dtype).max)
    return floats


def _decode(image: Any, max_side: int, is_lean: bool) -> Pixels:
    spec, file_format = image.spec(), image.format_name()
    check_size(spec.width, spec.height, max_side)
    if spec.deep or spec.depth > 1:
        raise GreenswardError("this is a deep or volume image: save it as a flat one")
    color, alpha = _choose_channels(spec, file_format)
    if is_lean and len(color) == 3 and spec.format == "float":
        alpha = None
    channel_count = max(*color, alpha or 0) + 1
    if spec.width * spec.height * channel_count > 4 * max_side**2:
        raise GreenswardError("the image has too many layers: save only the one that is needed")
    stored = _read_channels(image, channel_count)
    # A slice makes no copy, which matters for an image of a gigabyte.
    is_in_order = color == list(range(color[0], color[-1] + 1))
    is_straight = spec.get_int_attribute("oiio:UnassociatedAlpha")
    return Pixels(
        color=stored[..., color[0] : color[-1] + 1] if is_in_order else stored[..., color],
        alpha=None if alpha is None else stored[..., alpha],
        is_premultiplied=file_format == "openexr" or (file_format == "tiff" and not is_straight),
    )


def _read_channels(image: Any, count: int) -> NDArray:
    spec = image.spec()
    stored = image.read_image(0, 0, 0, count, spec.format)
    # A failed read can still return an array, of zeros.
    if not image.geterror() and stored is not None:
        return stored
    raise GreenswardError("the image is truncated or damaged: save or download it again")


def _choose_channels(spec: Any, file_format: str) -> tuple[list[int], int | None]:
    """The indices of the color channels, and of the alpha channel."""
    # Multilayer EXR channels have names like "ViewLayer.Combined.R".
    names = [name.rpartition(".")[2].upper() for name in spec.channelnames]
    if file_format != "openexr" and len(names) == 2:
        return [0], 1
    alpha = names.index("A") if "A" in names and len(names) > 1 else None
    if {"R", "G", "B"} <= set(names):
        return [names.index(name) for name in "RGB"], alpha
    if "Y" in names:
        return [names.index("Y")], alpha
    return [1 if alpha == 0 else 0], alpha
