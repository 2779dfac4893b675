"""Heightmaps and elevation data, from any supported file to one `Heightmap`."""

from pathlib import Path

from ...core.errors import GreenswardError
from ..files import reading
from .esri_ascii import read_esri_ascii
from .heightmap import MAX_SIDE, Heightmap
from .pictures import read_picture
from .raw import RAW_SUFFIXES, read_raw
from .srtm import read_srtm

__all__ = ["MAX_SIDE", "SUFFIXES", "Heightmap", "read_heightmap"]

_PICTURE_SUFFIXES = (".png", ".exr", ".tif", ".tiff", ".jpg", ".jpeg", ".tga", ".bmp", ".webp")
SUFFIXES = (*_PICTURE_SUFFIXES, *RAW_SUFFIXES, ".hgt", ".asc")


def read_heightmap(
    path: str | Path, *, raw_width: int | None = None, byte_order: str | None = None
) -> Heightmap:
    """Read a heightmap. The two options apply to .raw, .r16 and .r32 files alone."""
    path = Path(path)
    suffix = path.suffix.lower()
    with reading(path):
        if suffix in _PICTURE_SUFFIXES:
            return read_picture(path)
        if suffix in RAW_SUFFIXES:
            return read_raw(path, raw_width, byte_order)
        if suffix == ".hgt":
            return read_srtm(path)
        if suffix == ".asc":
            return read_esri_ascii(path)
        raise GreenswardError(
            f"this is not a known kind of heightmap: unpack or convert it to {', '.join(SUFFIXES)}"
        )
