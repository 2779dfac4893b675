"""Where a picture lies on a map and what its numbers mean, from its tags or the files beside it."""

import math
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from ..tiff import tiff_pages
from .heightmap import Place
from .sidecars import matrix_beside, no_data_beside, reference_beside
from .systems import Reference, named_unit, reference_of_keys

if TYPE_CHECKING:
    from tifffile import TiffTags

_PIXEL_IS_POINT = 2


@dataclass(frozen=True)
class Georeference:
    is_geotiff: bool = False
    reference: Reference = Reference()
    to_map: NDArray[np.float64] | None = None
    """The 2 × 3 matrix from (column, row, 1) at a pixel's corner to map coordinates."""
    no_data: float | None = None
    band_scale: float = 1
    band_offset: float = 0


def read_geo_tags(path: Path) -> Georeference:
    with tiff_pages(path) as (page, *_):
        no_data, keys = page.tags.valueof("GDAL_NODATA"), page.geotiff_tags or {}
        band = _first_band_metadata(page.tags.valueof("GDAL_METADATA", ""))
        system, height_unit = reference_of_keys(keys)
        to_map = _pixel_to_map(page.tags)
        if to_map is not None and keys.get("GTRasterTypeGeoKey") == _PIXEL_IS_POINT:
            to_map[:, 2] -= to_map[:, :2].sum(axis=1) / 2
        return Georeference(
            is_geotiff=bool(keys) or to_map is not None,
            reference=Reference(system, height_unit or named_unit(band.get("unittype", ""))),
            to_map=to_map,
            no_data=float(no_data.replace(",", ".")) if no_data else None,
            band_scale=float(band.get("scale", 1)),
            band_offset=float(band.get("offset", 0)),
        )


def with_sidecars(path: Path, own: Georeference) -> Georeference:
    """Fill in what a picture's tags leave open from the sidecar files beside it."""
    system, height_unit = own.reference
    beside = Reference() if system else reference_beside(path)
    return replace(
        own,
        reference=Reference(system or beside.system, height_unit or beside.height_unit),
        to_map=matrix_beside(path) if own.to_map is None else own.to_map,
        no_data=no_data_beside(path) if own.no_data is None else own.no_data,
    )


def placed(
    samples: NDArray, geo: Georeference, full_shape: tuple[int, ...]
) -> tuple[NDArray, Place | None]:
    """The grid turned to the nearest north-up orientation, and its place on the map.

    `samples` may be a smaller overview of an image of `full_shape`.
    """
    if geo.to_map is None:
        return samples, None
    if not (np.abs(geo.to_map) < 1e12).all() or np.linalg.det(geo.to_map[:, :2]) == 0:
        raise GreenswardError("its pixel size is zero or damaged: export it again")
    rows, columns = full_shape
    center_x, center_y = (geo.to_map @ (columns / 2, rows / 2, 1)).tolist()
    along_row, down_column = (geo.to_map[:, :2] * np.divide(full_shape, samples.shape)[::-1]).T
    if abs(along_row[1]) > abs(along_row[0]):
        samples, along_row, down_column = samples.T, down_column, along_row
    if along_row[0] < 0:
        samples = samples[:, ::-1]
    if down_column[1] > 0:
        samples = samples[::-1]
    cell = math.hypot(*along_row), math.hypot(*down_column)
    return samples, Place((center_x, center_y), cell, geo.reference.system)


def _first_band_metadata(xml: str) -> dict[str, str]:
    items = re.findall(r'<Item ([^<>]{0,200})role="(\w+)"([^<>]{0,200})>([^<]*)<', xml)
    return {role: value for before, role, after, value in items if 'sample="0"' in before + after}


def _pixel_to_map(tags: "TiffTags") -> NDArray[np.float64] | None:
    if (matrix := tags.valueof("ModelTransformationTag")) is not None:
        return np.array(matrix, float).reshape(4, 4)[:2, [0, 1, 3]]
    if (scale := tags.valueof("ModelPixelScaleTag")) is None:
        return None
    column, row, _, x, y = tags.valueof("ModelTiepointTag", (0,) * 6)[:5]
    matrix = [[scale[0], 0, x - column * scale[0]], [0, -scale[1], y + row * scale[1]]]
    return np.array(matrix, float)
