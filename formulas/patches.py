"""Patches of color."""

from ..core.socket_types import Socket
from .basics import seed_offset
from .noise import BLOTCHY, covered, noise


def patch(point: Socket, seed: Socket, size: Socket, cover: Socket, softness: Socket) -> Socket:
    """1 inside the patches of one kind. The point is a `skewed` position."""
    return covered(noise(point, BLOTCHY, size, seed_offset(seed)), cover, softness)
