"""Patches of color."""

from ..core.trees import Socket
from .basics import covered, scaled, seed_offset, skewed
from .noise import BLOTCHY, noise, percentile


def patch(position: Socket, seed: Socket, size: Socket, cover: Socket, softness: Socket) -> Socket:
    """1 inside the patches of one kind."""
    blotches = noise(scaled(skewed(position), 1.0 / size) + seed_offset(seed), BLOTCHY)
    return covered(percentile(blotches), cover, softness)
