"""Cloud shadows."""

from ..core.socket_types import Outputs, Socket
from ..core.trees import framed
from .basics import scaled
from .drift import Clock, Travel, diverging_noises
from .noise import BLOTCHY, covered

_DIVERGENCE = 0.17
# A lower sun is treated as this high, or cloud shadows would move off to infinity.
_LOWEST_SUN = 0.05


def cloud_cover(weather: Outputs, time: Clock, position: Socket, sun: Socket) -> Socket:
    """How much cloud, 0..1, lies between a point and the sun."""
    with framed("Up to the clouds"):
        slant = scaled(sun, 1.0 / sun.z.max(_LOWEST_SUN))
        overhead = position + scaled(slant, weather.cloud_height - position.z)
    drift = weather.cloud_direction, _DIVERGENCE, weather.cloud_speed, weather.cloud_size
    first, second = diverging_noises(overhead, time, *drift, Travel.of(weather, "cloud"), BLOTCHY)
    with framed("Cover"):
        softness = 2.0 / weather.cloud_contrast.max(0.01)
        return covered(first + second, weather.cloud_cover, softness, count=2)
