"""Map units to meters on the ground."""

import math
import re

from ...core.errors import GreenswardError
from .heightmap import Extent

FOOT = 0.3048
US_SURVEY_FOOT = 1200 / 3937

# WGS 84
_EQUATOR_RADIUS = 6378137.0
_ECCENTRICITY_SQUARED = 0.00669437999014


def degrees_to_meters(span: Extent, latitude: float) -> Extent:
    """The ground size of a span of longitude and latitude, centered on `latitude`."""
    if not abs(latitude) < 90:
        raise GreenswardError(
            f"the grid is in degrees but centered on latitude {latitude:g}: "
            "correct its coordinate system"
        )
    angle = math.radians(latitude)
    flattening = 1 - _ECCENTRICITY_SQUARED * math.sin(angle) ** 2
    parallel_radius = _EQUATOR_RADIUS / math.sqrt(flattening) * math.cos(angle)
    meridian_radius = _EQUATOR_RADIUS * (1 - _ECCENTRICITY_SQUARED) / flattening**1.5
    return math.radians(span[0]) * parallel_radius, math.radians(span[1]) * meridian_radius


def web_mercator_to_meters(span: Extent, northing: float) -> Extent:
    """Web Mercator's meters are true only at the equator, and half as long at 60°."""
    latitude = math.asin(math.tanh(northing / _EQUATOR_RADIUS))
    degrees = math.degrees(1 / _EQUATOR_RADIUS)
    return degrees_to_meters(
        (span[0] * degrees, span[1] * degrees * math.cos(latitude)), math.degrees(latitude)
    )


def looks_like_degrees(
    cell: float, span: Extent, center: tuple[float, float], relief: float
) -> bool:
    """Judge a grid that names no unit: as meters, its cells would be tiny or its land a spike."""
    on_the_globe = abs(center[0]) <= 360 and abs(center[1]) + span[1] / 2 <= 90.5
    return on_the_globe and (cell < 0.01 or (cell < 0.1 and relief > max(span)))


def meters_per_named_unit(text: str) -> float | None:
    if re.search(r"ftUS|US survey f|Foot_US", text, re.IGNORECASE):
        return US_SURVEY_FOOT
    if re.search(r"\b(ft|foot|feet)\b", text, re.IGNORECASE):
        return FOOT
    return 1.0 if re.fullmatch(r"m|met(er|re)s?", text, re.IGNORECASE) else None
