"""Patches of color."""

from ..core.trees import Socket
from .basics import covered, noise, percentile, scaled, seed_offset, skewed

_DEVIATION = 0.103


def patch(position: Socket, seed: Socket, size: Socket, cover: Socket, softness: Socket) -> Socket:
    """1 inside the patches of one kind."""
    blotches = noise(scaled(skewed(position), 1.0 / size) + seed_offset(seed), detail=2.0)
    return covered(percentile(blotches, _DEVIATION), cover, softness)
