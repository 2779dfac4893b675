"""GeoTIFF tags, and the elevation model they make of a TIFF's samples."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from . import geodesy
from .heightmap import Extent, Heightmap
from .voids import fill_voids

_GEOGRAPHIC_MODEL = 2
# EPSG codes
_METERS_PER_UNIT = {9001: 1.0, 9002: geodesy.FOOT, 9003: geodesy.US_SURVEY_FOOT, 9036: 1000.0}
_DEGREES_PER_UNIT = {9101: math.degrees(1), 9103: 1 / 60, 9104: 1 / 3600, 9105: 0.9}
_METERS_PER_VERTICAL_SYSTEM = {5703: 1.0, 6360: geodesy.US_SURVEY_FOOT, 8228: geodesy.FOOT}
_WEB_MERCATOR = (3857, 3785)


@dataclass(frozen=True)
class GeoTags:
    keys: dict[str, Any]
    to_map: NDArray[np.float64] | None
    """The 2 × 3 matrix from (column, row, 1) to map coordinates."""
    no_data: float | None
    band_scale: float
    band_offset: float
    band_unit: str

    @property
    def is_georeferenced(self) -> bool:
        return bool(self.keys) or self.to_map is not None


def read_geo_tags(path: Path) -> GeoTags:
    import tifffile

    try:
        with tifffile.TiffFile(path) as tiff:
            page = tiff.pages.first
            no_data = page.tags.valueof("GDAL_NODATA")
            band = _first_band_metadata(page.tags.valueof("GDAL_METADATA", ""))
            return GeoTags(
                keys=page.geotiff_tags or {},
                to_map=_pixel_to_map(page.tags),
                no_data=float(no_data.replace(",", ".")) if no_data else None,
                band_scale=float(band.get("scale", 1)),
                band_offset=float(band.get("offset", 0)),
                band_unit=band.get("unittype", ""),
            )
    # tifffile raises whatever a malformed tag happens to cause.
    except Exception as error:
        raise GreenswardError("the TIFF's tags are damaged: export it again") from error


def elevation_from_geotiff(band: NDArray, tags: GeoTags) -> Heightmap:
    samples, filled = fill_voids(band, tags.no_data, is_elevation=True)
    with np.errstate(over="ignore", invalid="ignore"):
        samples = (samples * tags.band_scale + tags.band_offset) * _meters_per_height(tags)
    if not np.isfinite(samples).all():
        raise GreenswardError("the GeoTIFF's height scale is damaged: export it again")
    if tags.to_map is None:
        return Heightmap(samples, extent=None, is_elevation=True, filled=filled)

    steps = tags.to_map[:, :2]
    if not (np.abs(tags.to_map) < 1e12).all() or np.linalg.det(steps) == 0:
        raise GreenswardError("the GeoTIFF's pixel size is zero or damaged: export it again")
    rows, columns = samples.shape
    center_x, center_y = (tags.to_map @ (columns / 2, rows / 2, 1)).tolist()
    samples, (cell_x, cell_y) = _turn_north_up(samples, steps)
    span = cell_x * (samples.shape[1] - 1), cell_y * (samples.shape[0] - 1)
    model = tags.keys.get("GTModelTypeGeoKey")
    in_degrees = model == _GEOGRAPHIC_MODEL or (
        model is None
        and geodesy.looks_like_degrees(cell_y, span, (center_x, center_y), float(np.ptp(samples)))
    )
    return Heightmap(
        samples, _extent(tags.keys, span, center_y, in_degrees), is_elevation=True, filled=filled
    )


def _first_band_metadata(xml: str) -> dict[str, str]:
    items = re.findall(r'<Item ([^>]*)role="(\w+)"([^>]*)>([^<]*)<', xml)
    return {role: value for before, role, after, value in items if 'sample="0"' in before + after}


def _pixel_to_map(tags: Any) -> NDArray[np.float64] | None:
    if (matrix := tags.valueof("ModelTransformationTag")) is not None:
        return np.array(matrix, float).reshape(4, 4)[:2, [0, 1, 3]]
    if (scale := tags.valueof("ModelPixelScaleTag")) is None:
        return None
    column, row, _, x, y = tags.valueof("ModelTiepointTag", (0,) * 6)[:5]
    return np.array([[scale[0], 0, x - column * scale[0]], [0, -scale[1], y + row * scale[1]]])


def _turn_north_up(samples: NDArray, steps: NDArray) -> tuple[NDArray, tuple[float, float]]:
    """The grid turned to the nearest north-up position, and its cell size east and north."""
    along_row, down_column = steps.T
    if abs(along_row[1]) > abs(along_row[0]):
        samples, along_row, down_column = samples.T, down_column, along_row
    if along_row[0] < 0:
        samples = samples[:, ::-1]
    if down_column[1] > 0:
        samples = samples[::-1]
    return np.ascontiguousarray(samples), (math.hypot(*along_row), math.hypot(*down_column))


def _extent(keys: dict[str, Any], span: Extent, center_y: float, in_degrees: bool) -> Extent:
    if in_degrees:
        unit = _DEGREES_PER_UNIT.get(keys.get("GeogAngularUnitsGeoKey", 0), 1.0)
        return geodesy.degrees_to_meters((span[0] * unit, span[1] * unit), center_y * unit)
    if keys.get("ProjectedCSTypeGeoKey") in _WEB_MERCATOR:
        return geodesy.web_mercator_to_meters(span, center_y)
    unit = _meters_per_map_unit(keys)
    return span[0] * unit, span[1] * unit


def _meters_per_map_unit(keys: dict[str, Any]) -> float:
    citation = f"{keys.get('GTCitationGeoKey', '')} {keys.get('PCSCitationGeoKey', '')}"
    return (
        _METERS_PER_UNIT.get(keys.get("ProjLinearUnitsGeoKey", 0))
        # After a "+" comes the vertical system, whose unit may differ.
        or geodesy.meters_per_named_unit(citation.partition(" + ")[0])
        or 1.0
    )


def _meters_per_height(tags: GeoTags) -> float:
    """Surveys in feet rarely name a vertical unit, and give their heights in feet too."""
    return (
        _METERS_PER_UNIT.get(tags.keys.get("VerticalUnitsGeoKey", 0))
        or _METERS_PER_VERTICAL_SYSTEM.get(tags.keys.get("VerticalCSTypeGeoKey", 0))
        or geodesy.meters_per_named_unit(tags.band_unit)
        or min(_meters_per_map_unit(tags.keys), 1.0)
    )
