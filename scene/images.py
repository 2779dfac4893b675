"""Images of ours and of the user's, packed into the file."""

from pathlib import Path
from typing import Any

import bpy
import numpy as np

from ..art.sprites import SHEETS, sheet
from ..core.errors import GreenswardError
from ..core.setting import unknown
from ..core.stamps import find_shared, role_of
from ..formats.colors import srgb_to_linear
from ..formats.images import read_sprite
from ..formats.packing import packed_image

# The file that an image came from, for recipes and layer scripts.
SOURCE = "gs_source"
_SHEET = "sheet."


def pixels_of(image: Any) -> np.ndarray:
    """RGBA as Blender holds it, top row first."""
    width, height = image.size
    flat = np.empty(width * height * 4, np.float32)
    image.pixels.foreach_get(flat)
    return flat.reshape(height, width, 4)[::-1]


def sheet_image(name: str) -> Any:
    role = _SHEET + name
    return find_shared(bpy.data.images, role) or packed_image(f"GS {name}", role, sheet(name))


def sheet_name(image: Any) -> str | None:
    """The name of a built-in sheet, or None for any other image."""
    role = role_of(image) or ""
    return role.removeprefix(_SHEET) if role.startswith(_SHEET) else None


def as_image(value: Any) -> Any:
    """An image from a file's path, or the given one once it is known to hold pixels."""
    if isinstance(value, bpy.types.Image):
        if not all(value.size):
            raise GreenswardError(f"The image {value.name!r} has no pixels: check its file")
        return value
    path = Path(bpy.path.abspath(str(value)))
    image = packed_image(path.name, "image", read_sprite(path))
    image[SOURCE] = str(path.resolve())
    return image


def as_sprite(value: Any) -> Any:
    if isinstance(value, str) and value in SHEETS:
        return sheet_image(value)
    if isinstance(value, str) and not Path(value).suffix:
        raise unknown("sprite sheet", value, SHEETS)
    return as_image(value)


def keep_packed(image: Any) -> None:
    if (
        image
        and not image.packed_file
        and not image.library
        and image.source in ("FILE", "GENERATED")
    ):
        image.pack()


def tint_gain(image: Any) -> float:
    """What brings a sprite's mean brightness to 1, so that a tint shows as it was picked."""
    pixels = pixels_of(image)
    colors = pixels[pixels[..., 3] > 0.5][:, :3]
    if not len(colors):
        return 1.0
    linear = colors if image.is_float else srgb_to_linear(colors)
    return 1.0 / max(float(np.mean(linear @ (0.2126, 0.7152, 0.0722))), 0.02)
