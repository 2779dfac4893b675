"""Heightmaps stored as images, GeoTIFFs among them."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError, warn
from ..pixels import Pixels, read_pixels
from ..tiff import Tiff, is_tiff, read_tiff
from .encodings import recognized_encoding, unpacked_heights
from .geotiff import Georeference, placed, read_geo_tags, with_sidecars
from .heightmap import MAX_SIDE, Grid, check_grid_size
from .voids import in_meters, marked_voids

PICTURE_SUFFIXES = (
    ".png", ".exr", ".tif", ".tiff", ".cog", ".jpg", ".jpeg", ".tga", ".bmp", ".webp",
)  # fmt: skip
# No land is higher than this, in meters. A picture with higher values was stretched over its whole
# range of bits, and does not hold meters.
_HIGHEST_LAND = 9000
_ROWS_AT_ONCE = 256


def read_picture(path: Path, encoding: str | None) -> Grid:
    if is_tiff(path):
        image, geo = read_tiff(path, MAX_SIDE, is_lean=True), read_geo_tags(path)
    else:
        pixels = read_pixels(path, MAX_SIDE, is_lean=True)
        image, geo = Tiff(pixels, None, pixels.color.shape[:2]), Georeference()
    geo, pixels = with_sidecars(path, geo), image.pixels
    rows, columns, channels = pixels.color.shape
    check_grid_size(columns, rows)
    if image.full_shape != (rows, columns):
        warn(
            f"{path.name} is over {MAX_SIDE} a side, so its overview of {columns} × {rows} is used"
        )
    is_color = channels == 3 and pixels.color.dtype == np.uint8
    if encoding is None and is_color:
        encoding = recognized_encoding(pixels.color)

    if encoding not in (None, "gray"):
        if not is_color:
            raise GreenswardError(f"only 8-bit color can hold {encoding}: leave out encoding")
        samples = _without(unpacked_heights(pixels.color, encoding), _clear(pixels), image.hidden)
    elif (geo.is_geotiff and not is_color) or (encoding is None and _holds_meters(pixels, geo)):
        samples, encoding = _elevations(image, geo), None
    else:
        samples, encoding = _levels(image, geo), "gray"
        if geo.is_geotiff:
            # A color GeoTIFF is a photograph and no elevation model, so its place is not used.
            return Grid(samples, False, None, encoding)
    samples, place = placed(samples, geo, image.full_shape)
    return Grid(samples, encoding != "gray", place, encoding)


def _holds_meters(pixels: Pixels, geo: Georeference) -> bool:
    """Whether a picture with a world file holds real heights, and not levels of gray."""
    band = pixels.color[..., 0]
    if geo.to_map is None or band.dtype == np.uint8:
        return False
    if band.dtype != np.uint16:
        return True
    highest = _HIGHEST_LAND / geo.reference.meters_per_height
    return band.max(where=band != geo.no_data, initial=0) <= highest


def _clear(pixels: Pixels) -> NDArray[np.bool_] | None:
    return pixels.alpha == 0 if pixels.alpha is not None and pixels.alpha.any() else None


def _without(samples: NDArray[np.float32], *voids: NDArray | None) -> NDArray[np.float32]:
    for cells in voids:
        if cells is not None:
            samples[cells] = np.nan
    return samples


def _elevations(image: Tiff, geo: Georeference) -> NDArray[np.float32]:
    with np.errstate(over="ignore", invalid="ignore"):
        band = image.pixels.color[..., 0].astype(np.float32, copy=False)
    band = _without(band, _clear(image.pixels), image.hidden)
    samples = marked_voids(band, geo.no_data, is_elevation=True)
    return in_meters(samples, geo.reference.meters_per_height, geo.band_scale, geo.band_offset)


def _levels(image: Tiff, geo: Georeference) -> NDArray[np.float32]:
    gray = _without(_gray(image.pixels.color), image.hidden)
    samples = marked_voids(gray, geo.no_data, is_elevation=False)
    samples /= np.float32(image.pixels.full_scale)
    return samples


def _gray(color: NDArray) -> NDArray[np.float32]:
    """The mean of the channels, leaving out empty ones: some programs fill only red."""
    used = [index for index in range(color.shape[2]) if color[..., index].any()] or [0]
    gray = np.empty(color.shape[:2], np.float32)
    with np.errstate(over="ignore", invalid="ignore"):
        for top in range(0, len(gray), _ROWS_AT_ONCE):
            rows = np.s_[top : top + _ROWS_AT_ONCE]
            gray[rows] = sum(color[rows, :, index].astype(float) for index in used) / len(used)
    return gray
