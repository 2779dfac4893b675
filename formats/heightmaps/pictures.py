"""Heightmaps stored as images."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..pixels import read_pixels
from .geotiff import elevation_from_geotiff, read_geo_tags
from .heightmap import MAX_SIDE, Heightmap, check_grid_size
from .voids import fill_voids


def read_picture(path: Path) -> Heightmap:
    pixels = read_pixels(path, MAX_SIDE)
    rows, columns, channels = pixels.color.shape
    check_grid_size(columns, rows)
    dtype = pixels.color.dtype
    tags = read_geo_tags(path) if pixels.file_format == "tiff" else None
    is_color_photo = channels == 3 and dtype == np.uint8
    if tags and tags.is_georeferenced and not is_color_photo:
        band = pixels.color[..., 0]
        if pixels.alpha is not None and pixels.alpha.any():
            band = np.where(pixels.alpha == 0, np.nan, band)
        return elevation_from_geotiff(band, tags)

    samples, filled = fill_voids(
        _gray(pixels.color), tags.no_data if tags else None, is_elevation=False
    )
    if dtype.kind != "f":
        samples /= np.float32(np.iinfo(dtype).max)
    return Heightmap(samples, extent=None, is_elevation=False, filled=filled)


def _gray(color: NDArray) -> NDArray:
    """The mean of the channels, leaving out empty ones: some programs fill only red."""
    used = [index for index in range(color.shape[2]) if color[..., index].any()]
    if len(used) <= 1:
        return color[..., used[0] if used else 0]
    with np.errstate(invalid="ignore"):
        return color.sum(axis=2, dtype=np.float64) / len(used)
