"""The edge of a region, which its soil and all roots follow alike."""

from ..core.nodebpy import g
from ..core.socket_types import Socket
from .basics import above
from .noise import BLOTCHY, RAGGED, covered, noise

# These attributes of a region's soil hold its own edge, and that of the regions that lie on it.
EDGE, COVERING = "gs_edge", "gs_covering"


def _evenly(blotches: Socket) -> Socket:
    """Noise spread evenly from -1 to 1, so that it never reaches past a known distance."""
    return covered(blotches, g.Value(0.5).o.value, 1.0) * 2.0 - 1.0


def edge_reach(raggedness: Socket, softness: Socket) -> Socket:
    """The farthest that a region's edge lies from its curve."""
    return raggedness + softness * 0.5


def in_region(place: Socket, edge: Socket) -> Socket:
    """1 inside a region. `edge` holds the meters inside its curve, its raggedness and softness.

    A soft edge is a band of dapples and no blend, so each place has one cover, and a tuft has the
    color of the soil that it stands on.
    """
    rags = _evenly(noise(place, RAGGED, edge.y.mul_add(5.0, 0.5)))
    dapples = _evenly(noise(place, BLOTCHY, edge.z.sqrt().mul_add(0.3, 0.05)))
    return above(edge.x + rags * edge.y + dapples * edge.z * 0.5, 0.0)
