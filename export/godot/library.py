"""The folder of binary resources that a scene refers to."""

import hashlib
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from ...blender.images import linear_pixels, pixels_of
from ...formats.colors import linear_to_srgb
from ...formulas.noise import noise_image
from .binary import resource_bytes
from .values import File, Resource

DATA = "data"
_LARGEST_HEIGHTMAP = 2049
_FORMATS = {
    "uint8": ("Red8", "RedGreen", "RGB8", "RGBA8"),
    "float16": ("RHalf", "RGHalf", "RGBHalf", "RGBAHalf"),
}


def _halved(pixels: np.ndarray) -> np.ndarray:
    for axis in (0, 1):
        if pairs := pixels.shape[axis] // 2:
            firsts = np.arange(pairs) * pixels.shape[axis] // pairs
            pixels = (pixels.take(firsts, axis) + pixels.take(firsts + 1, axis)) / 2
    return pixels


def as_bytes(shares: np.ndarray) -> np.ndarray:
    return np.rint(np.clip(shares, 0, 1) * 255).astype(np.uint8)


def image_of(*levels: np.ndarray) -> Resource:
    """From bytes or half floats by row, column and channel. Further levels are its mipmaps."""
    height, width, channels = levels[0].shape
    data = {
        "data": b"".join(level.tobytes() for level in levels),
        "format": _FORMATS[levels[0].dtype.name][channels - 1],
        "height": height,
        "mipmaps": len(levels) > 1,
        "width": width,
    }
    return Resource("Image", {"data": data})


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        (folder / DATA).mkdir()
        self._counts: Counter[str] = Counter()
        self._images: dict[Any, File] = {}
        self._files: dict[bytes, File] = {}
        self.noise = self.texture((pixels_of(noise_image()) - 0.5).astype(np.float16))

    def add(self, kind: str, resource: Resource) -> File:
        """Files are numbered, so that no name of the user's ends up in a path."""
        # Random numbers would not get smaller.
        content = resource_bytes(resource, is_compressed=kind not in ("tufts", "plants"))
        if (key := hashlib.sha256(content).digest()) not in self._files:
            self._counts[kind] += 1
            self._files[key] = File(resource.type, f"{DATA}/{kind}_{self._counts[kind]}.res")
            (self.folder / self._files[key].path).write_bytes(content)
        return self._files[key]

    def texture(self, *levels: np.ndarray) -> File:
        return self.add("image", Resource("ImageTexture", {"image": image_of(*levels)}))

    def heights(self, image: Any) -> File:
        """As a half float and what that leaves over, since phones filter no 32-bit floats."""
        heights = np.nan_to_num(pixels_of(image)[..., :1])
        while max(heights.shape) > _LARGEST_HEIGHTMAP:
            heights = _halved(heights)
        rough = heights.astype(np.float16)
        return self.texture(np.dstack([rough, (heights - rough).astype(np.float16)]))

    def image(self, image: Any, is_color: bool = True) -> File | None:
        """In 8 bits with mipmaps, and a color in sRGB. None for one that has no pixels."""
        if image is None or not all(image.size):
            return None
        if (key := (image.session_uid, is_color)) not in self._images:
            is_linear = is_color and (image.is_float or image.colorspace_settings.is_data)
            levels = [np.nan_to_num((linear_pixels if is_linear else pixels_of)(image)).clip(0, 1)]
            if is_linear:
                levels[0][..., :3] = linear_to_srgb(levels[0][..., :3])
            while max(levels[-1].shape[:2]) > 1:
                levels.append(_halved(levels[-1]))
            self._images[key] = self.texture(*map(as_bytes, levels))
        return self._images[key]
