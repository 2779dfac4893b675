"""Images of ours and of the user's, packed into the file."""

import re
import zlib
from pathlib import Path

import bpy
import numpy as np
from bpy.types import Image

from ..art.sprites import SHEETS, sheet
from ..core.color_spaces import rec_709
from ..core.errors import GreenswardError
from ..core.found import Found
from ..core.setting import snake, unknown
from ..core.stamps import find_shared, role_of
from ..formats.colors import linear_to_srgb, srgb_to_linear
from ..formats.images import read_mask, read_picture, write_image
from ..formats.keying import key_out_background
from ..formats.packing import packed_image
from ..formulas.basics import LUMINANCE
from .transactions import on_commit

# A custom property with the path of an image's source file, for recipes and layer scripts.
SOURCE = "gs_source"
_SHEET = "sheet."
# A custom property on a sprite whose file has no alpha: the background color that was keyed out.
_KEY_COLOR = "gs_key_color"


def pixels_of(image: Image) -> np.ndarray:
    """RGBA as Blender holds it, top row first."""
    width, height = image.size
    flat = np.empty(width * height * 4, np.float32)
    image.pixels.foreach_get(flat)
    return flat.reshape(height, width, 4)[::-1]


def linear_pixels(image: Image) -> np.ndarray:
    """Linear Rec.709 and alpha, top row first."""
    pixels = pixels_of(image)
    if not image.colorspace_settings.is_data:
        pixels[..., :3] = rec_709(pixels) if image.is_float else srgb_to_linear(pixels[..., :3])
    return pixels


def srgb_pixels(image: bpy.types.Image) -> np.ndarray:
    """sRGB and alpha from 0 to 1, top row first."""
    is_linear = image.is_float or getattr(image.colorspace_settings, "is_data", False)
    pixels = np.nan_to_num((linear_pixels if is_linear else pixels_of)(image)).clip(0, 1)
    if is_linear:
        pixels[..., :3] = linear_to_srgb(pixels[..., :3])
    return pixels


def checksum_of(image: Image) -> str:
    """A checksum that changes with an image's pixels.

    It is empty where a copy of the image could not be kept up to date, as during painting.
    """
    if image.source != "FILE" or image.is_dirty or not all(image.size):
        return ""
    path = Path(bpy.path.abspath(image.filepath, library=image.library))
    if not (image.packed_file or path.is_file()):
        return ""
    content = image.packed_file.data if image.packed_file else path.read_bytes()
    return f"{zlib.crc32(content, zlib.crc32(image.colorspace_settings.name.encode())):x}"


def sheet_image(name: str) -> Image:
    role = _SHEET + name
    return find_shared(bpy.data.images, role) or packed_image(f"GS {name}", role, sheet(name))


def sheet_name(image: Image | None) -> str | None:
    """The name of a built-in sheet, or None for any other image."""
    role = role_of(image) or ""
    return role.removeprefix(_SHEET) if role.startswith(_SHEET) else None


def _from_file(path: Path, pixels: np.ndarray) -> Image:
    image = packed_image(path.name, "image", pixels)
    image[SOURCE] = str(path.resolve())
    return image


def as_image(value: Image | Path | str, is_data: bool = False) -> Image:
    """Load an image from a path, or check that a given image has pixels."""
    if isinstance(value, bpy.types.Image):
        if not all(value.size):
            raise GreenswardError(f"The image {value.name!r} has no pixels: check its file")
        return value
    path = Path(bpy.path.abspath(str(value)))
    return _from_file(path, read_mask(path) if is_data else read_picture(path))


def as_sprite(value: Image | Path | str) -> Image:
    if isinstance(value, str) and value in SHEETS:
        return sheet_image(value)
    if isinstance(value, str) and not Path(value).suffix:
        raise unknown("sprite sheet", value, SHEETS)
    if isinstance(value, bpy.types.Image):
        return as_image(value)
    path = Path(bpy.path.abspath(str(value)))
    pixels = read_picture(path)
    key_color = key_out_background(pixels)
    image = _from_file(path, pixels)
    if key_color:
        image[_KEY_COLOR] = key_color
    return image


def sprite_note(image: Image) -> str | None:
    """A message for the user about a sprite whose file had no alpha, or None."""
    if _KEY_COLOR in image:
        return f"{image.name} has no alpha, so its background of {image[_KEY_COLOR]} was keyed out"
    if sheet_name(image) or pixels_of(image)[..., 3].min() < 0.5:
        return None
    return (
        f"{image.name} has no alpha, so each tuft is a full rectangle: "
        "load a file with a transparent or plain background"
    )


def keep_packed(image: Found[Image]) -> None:
    is_loose = image and not (image.packed_file or image.library)
    if is_loose and image.source in ("FILE", "GENERATED"):
        on_commit(image.pack)


def tint_gain(image: Image) -> float:
    """The factor that brings a sprite's mean brightness to 1, so that a tint shows as picked."""
    pixels = linear_pixels(image)
    colors = pixels[pixels[..., 3] > 0.5][:, :3]
    if not len(colors):
        return 1.0
    return 1.0 / max(float(np.mean(colors @ LUMINANCE)), 0.02)


def image_file(image: Image, beside: Path) -> Path:
    """An image's source file. If it has none, a new file is written next to `beside`."""
    source = Path(image.get(SOURCE) or bpy.path.abspath(image.filepath) or ".")
    if source.is_file():
        return source
    name = re.sub(r"\W+", "_", snake(Path(image.name).stem))
    path = beside.with_name(f"{beside.stem}_{name}.{'exr' if image.is_float else 'png'}")
    write_image(path, pixels_of(image), np.float32 if image.is_float else np.uint8)
    return path
