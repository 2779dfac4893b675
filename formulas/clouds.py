"""Cloud shadows."""

from typing import Any

from ..core.trees import Socket, framed
from .basics import covered, scaled
from .drift import Clock, diverging_noises
from .noise import BLOTCHY, percentile

_DIVERGENCE = 0.17
# A lower sun is treated as this high, or its shadows would race off to infinity.
_LOWEST_SUN = 0.05


def cloud_rank(weather: Any, time: Clock, point: Socket, size: Socket) -> Socket:
    """0 in the heart of a cloud and 1 in the clearest sky, evenly spread."""
    first, second = diverging_noises(
        point, time, weather.cloud_direction, _DIVERGENCE, weather.cloud_speed, size, BLOTCHY
    )
    return percentile(first + second, count=2)


def cloud_cover(weather: Any, time: Clock, position: Socket, sun: Socket) -> Socket:
    """How much cloud, 0..1, lies between a point and the sun."""
    with framed("Up to the clouds"):
        way_up = (weather.cloud_height - position.z) / sun.z.max(_LOWEST_SUN)
        overhead = position + scaled(sun, way_up)
    rank = cloud_rank(weather, time, overhead, weather.cloud_size)
    with framed("Cover"):
        return covered(rank, weather.cloud_cover, 2.0 / weather.cloud_contrast.max(0.01))
