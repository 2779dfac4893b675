"""The ragged edge of a path, which its dirt and its grass both follow."""

from ..core.socket_types import Socket
from .noise import RAGGED, noise


def track(closeness: Socket, wear: Socket) -> Socket:
    """Above 0 where the path is worn to dirt. Closeness is 1 mid-path and 0 at the edge."""
    return closeness - (1.0 - wear) * (1.0 - wear) * 1.4


def bareness(position: Socket, worn: Socket) -> Socket:
    return worn + noise(position, RAGGED, 1 / 1.6) * 1.1
