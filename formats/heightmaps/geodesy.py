"""Map units to meters on the ground."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ...core.errors import GreenswardError

type Extent = tuple[float, float]

# WGS 84
_EQUATOR_RADIUS = 6378137.0
_ECCENTRICITY_SQUARED = 0.00669437999014


class Mercator(NamedTuple):
    scale: float = 1.0  # at the equator
    false_northing: float = 0.0  # in meters
    is_spherical: bool = False  # as on the web


@dataclass(frozen=True)
class System:
    """The parts of a coordinate system that a grid's size on the ground depends on."""

    unit: float = 1.0  # in meters, or in degrees if it is geographic
    is_geographic: bool = False
    mercator: Mercator | None = None
    code: int | None = None  # EPSG's or Esri's

    def __post_init__(self) -> None:
        scale, false_northing, _ = self.mercator or Mercator()
        if not (1e-9 < self.unit < 1e9 and 1e-3 < scale < 1e3 and abs(false_northing) < 1e9):
            raise GreenswardError("its coordinate system is damaged: export it again")

    def __str__(self) -> str:
        if self.is_geographic:
            return "degrees"
        plain = f"{'Mercator ' if self.mercator else ''}units of {self.unit:.6g} m"
        return f"EPSG:{self.code}" if self.code else plain


DEGREES = System(is_geographic=True)


def guessed_system(cell: float, span: Extent, center: tuple[float, float], relief: float) -> System:
    """Guess whether a grid that names no unit is in degrees or in meters.

    It is in degrees if, read as meters, its cells would be tiny or its land a spike.
    """
    on_the_globe = abs(center[0]) <= 360 and abs(center[1]) + span[1] / 2 <= 90.5
    is_tiny = cell < 0.01 or (cell < 0.1 and relief > max(span))
    return DEGREES if on_the_globe and is_tiny else System()


def ground_extent(system: System, span: Extent, center_y: float) -> Extent:
    span, center_y = (span[0] * system.unit, span[1] * system.unit), center_y * system.unit
    if system.is_geographic:
        return _degrees_to_meters(span, center_y)
    return _mercator_to_meters(system.mercator, span, center_y) if system.mercator else span


def parallel_scale(latitude: float) -> float:
    """The length of the parallel at a latitude, as a share of the equator's length."""
    angle = math.radians(latitude)
    return math.cos(angle) / math.sqrt(1 - _ECCENTRICITY_SQUARED * math.sin(angle) ** 2)


def _degrees_to_meters(span: Extent, latitude: float) -> Extent:
    """The ground size of a span of longitude and latitude, centered on `latitude`."""
    if not abs(latitude) < 90:
        raise GreenswardError(
            f"the grid is centered on latitude {latitude:g}: correct its coordinate system"
        )
    flattening = 1 - _ECCENTRICITY_SQUARED * math.sin(math.radians(latitude)) ** 2
    parallel_radius = _EQUATOR_RADIUS * parallel_scale(latitude)
    meridian_radius = _EQUATOR_RADIUS * (1 - _ECCENTRICITY_SQUARED) / flattening**1.5
    return math.radians(span[0]) * parallel_radius, math.radians(span[1]) * meridian_radius


def _mercator_to_meters(mercator: Mercator, span: Extent, northing: float) -> Extent:
    """The ground size of a Mercator span. At 60°, a meter on the map is half a meter of ground."""
    radius = _EQUATOR_RADIUS * mercator.scale
    stretched = (northing - mercator.false_northing) / radius
    eccentricity = 0 if mercator.is_spherical else math.sqrt(_ECCENTRICITY_SQUARED)
    sine = 0.0
    for _ in range(5):
        sine = math.tanh(stretched + eccentricity * math.atanh(eccentricity * sine))
    # How far latitude moves for a step north on the map.
    rate = math.sqrt(1 - sine**2) * (1 - (eccentricity * sine) ** 2) / (1 - eccentricity**2)
    degrees = math.degrees(1 / radius)
    return _degrees_to_meters(
        (span[0] * degrees, span[1] * degrees * rate), math.degrees(math.asin(sine))
    )
