"""Level of detail: which tufts are kept at a distance, and how they widen to fill the gaps."""

from typing import NamedTuple

from ..core.attributes import TIER_SHARES
from ..core.socket_types import Builder, Socket
from ..core.trees import framed
from .basics import ramp, smoothstep

# A tuft grows to full size while the kept share rises from its rank to this fraction above it.
_GROWTH = 0.25
_MELT_START = 0.6

# An input of this name limits how far tufts widen, and the second value is no limit.
MOST_WIDENING, ANY_WIDENING = "Most Widening", 100.0


def most_widening_input(tree: Builder) -> Socket:
    return tree.inputs.float(MOST_WIDENING, ANY_WIDENING, "Keeps far tufts from covering furrows")


class Thinning(NamedTuple):
    growth: Socket  # 0 hides the tuft
    widening: Socket
    presence: Socket  # falls to 0 at the reach of an endless field


def kept_share(distance: Socket, view: Socket) -> Socket:
    """The share of tufts that a distance keeps, which exceeds 1 near the camera.

    A tuft is drawn if its rank is lower than this share.
    """
    remoteness = (view.x + view.y * distance).max(1e-3)
    return (1.0 / (remoteness * remoteness)).max(TIER_SHARES[-1])


def thinning(root: Socket, rank: Socket, eye: Socket, view: Socket) -> Thinning:
    with framed("Thinning"):
        distance = root.distance(eye)
        share = kept_share(distance, view)
        presence = smoothstep(_MELT_START, 1.0, distance * view.z, to=(1.0, 0.0))
        growth = ramp(share / rank.max(1e-6), 1.0 / _GROWTH, -1.0 / _GROWTH) * presence
        # Tufts that are still growing in cover less ground, so all widen a little more.
        return Thinning(growth, ((1.0 + _GROWTH * 0.6) / share).max(1.0), presence)
