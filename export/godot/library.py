"""The folder of binary resources that a scene refers to."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from ...blender.images import linear_pixels, pixels_of
from ...formats.colors import linear_to_srgb
from ...formulas.noise import noise_image
from ...shaders.clouds import cloud_image
from .binary import resource_bytes
from .values import File, Resource

DATA = "data"
FILE_NAME = re.compile(r"(image|mesh|shape|tufts)_\d+\.res")


def _halved(pixels: np.ndarray) -> np.ndarray:
    for axis in (0, 1):
        if pairs := pixels.shape[axis] // 2:
            firsts = np.arange(pairs) * pixels.shape[axis] // pairs
            pixels = (pixels.take(firsts, axis) + pixels.take(firsts + 1, axis)) / 2
    return pixels


def _texture(levels: list[np.ndarray], pixel_format: str) -> Resource:
    height, width, _ = levels[0].shape
    data = {
        "data": b"".join(level.tobytes() for level in levels),
        "format": pixel_format,
        "height": height,
        "mipmaps": len(levels) > 1,
        "width": width,
    }
    return Resource("ImageTexture", {"image": Resource("Image", {"data": data})})


class Library:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / DATA
        self._folder.mkdir()
        self._counts: Counter[str] = Counter()
        self._images: dict[Any, File] = {}
        noise = pixels_of(noise_image()).astype("<f4")
        self.noise = self.add("image", _texture([noise], "RGBAFloat"))

    def add(self, kind: str, resource: Resource) -> File:
        """Files are numbered, so that no name of the user's ends up in a path."""
        self._counts[kind] += 1
        name = f"{kind}_{self._counts[kind]}.res"
        (self._folder / name).write_bytes(resource_bytes(resource))
        return File(resource.type, f"{DATA}/{name}")

    def clouds(self) -> File:
        levels = np.rint(pixels_of(cloud_image()) * 255).astype(np.uint8)
        return self.add("image", _texture([levels], "RGBA8"))

    def image(self, image: Any) -> File | None:
        """In 8-bit sRGB with mipmaps. None for a missing image, or one with no pixels."""
        if image is None or not all(image.size):
            return None
        if image.session_uid not in self._images:
            is_linear = image.is_float or image.colorspace_settings.is_data
            levels = [np.nan_to_num((linear_pixels if is_linear else pixels_of)(image)).clip(0, 1)]
            if is_linear:
                levels[0][..., :3] = linear_to_srgb(levels[0][..., :3])
            while max(levels[-1].shape[:2]) > 1:
                levels.append(_halved(levels[-1]))
            levels = [np.rint(level * 255).astype(np.uint8) for level in levels]
            self._images[image.session_uid] = self.add("image", _texture(levels, "RGBA8"))
        return self._images[image.session_uid]
