"""Blender's images as an engine's textures."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Hashable

import bpy
import numpy as np
from bpy.types import Image

from ...blender.images import pixels_of, srgb_pixels
from ...formats.resampling import halved, resized_tile
from ...formulas.noise import noise_image
from ..level.paging import as_bytes
from ..optics import Channel, packed_maps

_LARGEST_HEIGHTMAP = 2049


def digest(content: bytes) -> str:
    """A part of a file's name that stays the same as long as the content does."""
    return hashlib.sha256(content).hexdigest()[:12]


def as_halves(heights: np.ndarray) -> np.ndarray:
    """Heights as a half float and its remainder, since phones cannot filter 32-bit floats."""
    rough = heights.astype(np.float16)
    return np.dstack([rough, (heights - rough).astype(np.float16)])


def _with_mipmaps(pixels: np.ndarray) -> list[np.ndarray]:
    levels = [pixels]
    while max(levels[-1].shape[:2]) > 1:
        levels.append(halved(levels[-1]))
    return list(map(as_bytes, levels))


class Images[T](ABC):
    """Writes each image once. `T` is how an engine refers to a texture."""

    def __init__(self) -> None:
        self._images: dict[Hashable, T] = {}
        self.noise = self.texture((pixels_of(noise_image()) - 0.5).astype(np.float16))

    @abstractmethod
    def texture(self, *levels: np.ndarray) -> T:
        """Write bytes or half floats, by row, column and channel. More levels are mipmaps."""

    @abstractmethod
    def texture_array(self, layers: list[list[np.ndarray]]) -> T:
        """Write an array, from the levels of each layer."""

    def heights(self, image: bpy.types.Image) -> T:
        heights = np.nan_to_num(pixels_of(image)[..., :1])
        while max(heights.shape) > _LARGEST_HEIGHTMAP:
            heights = halved(heights)
        return self.texture(as_halves(heights))

    def image(self, image: Image | None, is_color: bool = True) -> T | None:
        """An 8-bit texture with mipmaps, in sRGB if it is a color. None if it has no pixels."""
        if image is None or not all(image.size):
            return None
        if (key := (image.session_uid, is_color)) not in self._images:
            pixels = srgb_pixels(image) if is_color else np.nan_to_num(pixels_of(image)).clip(0, 1)
            self._images[key] = self.texture(*_with_mipmaps(pixels))
        return self._images[key]

    def maps(self, maps: tuple[Channel | None, ...]) -> T | None:
        """One texture for the four maps of some optics, or None if they have no maps."""
        if not any(maps):
            return None
        if (key := tuple(x and (x.image.session_uid, x.number) for x in maps)) not in self._images:
            self._images[key] = self.texture(*_with_mipmaps(packed_maps(maps)))
        return self._images[key]

    def stack(self, images: list[bpy.types.Image], is_sharp: bool) -> T:
        """Color images as a texture array. A smaller one is stretched, or padded if sharp."""
        columns, rows = np.max([image.size[:] for image in images], axis=0).tolist()

        def layer(image: bpy.types.Image) -> list[np.ndarray]:
            pixels = srgb_pixels(image)
            if not is_sharp:
                return _with_mipmaps(resized_tile(pixels, rows, columns))
            margins = [(0, rows - len(pixels)), (0, columns - pixels.shape[1]), (0, 0)]
            return [as_bytes(np.pad(pixels, margins))]

        if (key := (tuple(image.session_uid for image in images), is_sharp)) not in self._images:
            self._images[key] = self.texture_array(list(map(layer, images)))
        return self._images[key]
