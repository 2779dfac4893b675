"""What the layers of an impostor's atlas hold.

| Layer | A species, or a tinted plant | A plant in its own colors |
|---|---|---|
| 0 | Normal, and coverage | The same |
| 1 | Highlight, depth in the shade, wood, and closeness | Color in sRGB, and own shade |
| 2 | Coverage and wood once the leaves have fallen, flowers, and buds | |

Own shade is the share of the suns that a point faces from which the plant itself hides it.
The normal and the closeness are 0.5 where there is nothing. All else is 0 there, so that a filtered
read, divided by the coverage, is right at the outline too.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from ..core.attributes import EDGE_ON, TWIGGY, Card
from ..formats.colors import linear_to_srgb
from .impostors import BURIED, Bounds, Painter, View, axes_of, squeezed, view_directions, view_of
from .leaves import GRID, place_of
from .pieces import unit
from .raster import Fragments

PAINTED_LAYERS, OWN_LAYERS = 3, 2
# Moss grows where its tone and the normal's Z add up to this, and a crown darkens wood by this.
_MOSSY, _CROWN_SHADE = 1.6, 0.45
_EMPTY = np.array((0.5, 0.5, 0.5, 0, 0, 0, 0, 0.5), np.float32)
_MOST_SAMPLES = 200_000
# The side of the shadow maps that give a plant's own shade, and their bias in the plant's radius.
_SHADOW_SIZE, _SHADOW_BIAS = 128, 0.04
# The rows and the columns of the views from which their suns shine.
_SUNS = (1, 3, 4, 6)

# By material slot, the image that colors and cuts out faces: linear with alpha, top row first.
type Sheets = dict[int, np.ndarray]
BLANK = np.ones((1, 1, 4), np.float32)


class Shape(NamedTuple):
    """A model's triangles, which wind clockwise, in Blender's axes."""

    # These are by triangle, corner and channel.
    corners: np.ndarray
    normals: np.ndarray
    uv: np.ndarray  # from the image's upper left
    colors: np.ndarray
    tones: np.ndarray
    # These have one value for each triangle. Wood is the card 0.
    slots: np.ndarray
    cards: np.ndarray
    is_far: np.ndarray


def on_leaf_sheet(leaf: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A shape's `uv` and `cards`, from the attribute `LEAF` by triangle and corner."""
    return np.dstack([leaf[..., 0], 1 - leaf[..., 1]]), np.rint(leaf[:, 0, 2]).clip(0)


def _bare(shape: Shape) -> Shape:
    """A shape after its leaves have fallen, as Shed Leaves makes it. What is gone has no slot."""
    is_shed = np.isin(shape.cards, (Card.LEAF, Card.BUD))
    is_gone = is_shed & (shape.tones[:, 0, 2] * 17 % 1 > TWIGGY) | (shape.cards == Card.FRUIT)
    column, row = place_of("twigs")
    twigs = (shape.uv * GRID % 1 + (column, GRID[1] - 1 - row)) / GRID
    return shape._replace(
        uv=np.where(is_shed[:, None, None], twigs.astype(np.float32), shape.uv),
        slots=np.where(is_gone, -1, shape.slots),
        cards=np.where(is_shed, Card.TWIG, shape.cards),
    )


def _read(shape: Shape, sheets: Sheets, fragments: Fragments) -> np.ndarray:
    """The color and the alpha of each fragment's image."""
    uv, slots = fragments.blend(shape.uv), shape.slots[fragments.triangle]
    found = np.zeros((len(uv), 4), np.float32)
    for slot, sheet in sheets.items():
        (rows, columns, _), own = sheet.shape, np.flatnonzero(slots == slot)
        x = np.floor(uv[own, 0] * columns).astype(int) % columns
        y = np.floor(uv[own, 1] * rows).astype(int) % rows
        found[own] = sheet[y, x]
    return found


def _front(shape: Shape, sheets: Sheets, facing: np.ndarray, view: View) -> Fragments:
    """What shows of a shape. As in the Foliage material, near leaves dwindle when seen edge-on."""
    edge_on = (np.abs(facing) * EDGE_ON[0] + EDGE_ON[1]).clip(0, 1)
    thresholds = 0.5 + edge_on * (shape.cards >= Card.LEAF) * ~shape.is_far * 0.51
    alpha = _read(shape, sheets, view.fragments)[:, 3]
    is_above = view.fragments.blend(shape.corners[..., 2:])[:, 0] > BURIED
    return view.front(is_above & (alpha > thresholds[view.fragments.triangle]))


class _ShadowMaps:
    """A shape as some suns see it."""

    def __init__(self, shape: Shape, sheets: Sheets, faces: np.ndarray, bounds: Bounds) -> None:
        self._corners = squeezed(shape.corners, bounds)
        self._suns = view_directions()[np.ix_(_SUNS, _SUNS)].reshape(-1, 3)
        self._ways = unit(self._suns * bounds.radii)
        self._maps = np.zeros((len(self._suns), _SHADOW_SIZE**2), np.float32)
        for sun, own in zip(self._suns, self._maps, strict=True):
            view = view_of(self._corners, bounds, sun, _SHADOW_SIZE)
            front = _front(shape, sheets, faces @ view.toward_eye, view)
            own[:] = view.picture(front, front.blend(view.closeness[..., None])[:, 0] + 1)[:, 0] - 1

    def shade(self, front: Fragments, normals: np.ndarray) -> np.ndarray:
        seen = front.blend(self._corners) @ np.array([axes_of(sun) for sun in self._suns])
        cells = ((seen[..., :2] + 1) * (_SHADOW_SIZE / 2)).astype(int).clip(0, _SHADOW_SIZE - 1)
        nearest = np.take_along_axis(self._maps, cells[..., 1] * _SHADOW_SIZE + cells[..., 0], 1)
        facing = (self._ways @ normals.T).clip(0)
        return (facing * (nearest > seen[..., 2] + _SHADOW_BIAS)).sum(0) / (facing.sum(0) + 0.1)


def _in_own_colors(
    shape: Shape, sheets: Sheets, faces: np.ndarray, shadows: _ShadowMaps, view: View
) -> np.ndarray:
    front = _front(shape, sheets, facing := faces @ view.toward_eye, view)
    normals = unit(front.blend(shape.normals)) * np.sign(facing)[front.triangle, None]
    colors = linear_to_srgb(
        (_read(shape, sheets, front)[:, :3] * front.blend(shape.colors)).clip(0, 1)
    )
    picture = view.picture(front, *normals.T / 2, 1, *colors.T, shadows.shade(front, normals))
    picture[:, :3] += 0.5
    return picture


def _painted(
    shape: Shape, bare: Shape | None, sheets: Sheets, faces: np.ndarray, view: View
) -> np.ndarray:
    front = _front(shape, sheets, facing := faces @ view.toward_eye, view)
    cards, normals = shape.cards[front.triangle], unit(front.blend(shape.normals))
    light, depth, _ = front.blend(shape.tones).T
    # On wood the first tone is moss, which has the leaves' color.
    is_wood = (cards == 0) & ~((light > 0) & (normals[:, 2] + light > _MOSSY))
    # A card cannot shade its own trunk, so wood is darker under a crown.
    under_crown = _CROWN_SHADE * (shape.cards >= Card.LEAF).any()
    depth = np.where(is_wood, under_crown + depth * 0.4, depth * (cards > 0))
    closeness = front.blend(view.closeness[..., None])[:, 0]
    tones = light * (cards > 0), depth, is_wood, closeness / 2
    summer = view.picture(front, *normals.T / 2, 1, *tones) + _EMPTY
    winter = summer[:, [3, 6]]
    if bare:
        left = _front(bare, sheets, facing, view)
        winter = view.picture(left, 1, bare.cards[left.triangle] == 0)
        # Twigs reach a little past the leaves, and need a normal there too.
        past = left.where(summer[left.pixel, 3] == 0)
        summer[past.pixel, :3] += unit(past.blend(shape.normals)) / 2
    return np.hstack([summer, winter, view.picture(front, cards >= Card.FRUIT, cards == Card.BUD)])


def painter_of(
    shape: Shape, sheets: Sheets, bounds: Bounds, has_own_colors: bool, sheds: bool
) -> Painter:
    first, second, third = shape.corners.swapaxes(0, 1)
    faces = unit(np.cross(third - first, second - first))
    if has_own_colors:
        return partial(
            _in_own_colors, shape, sheets, faces, _ShadowMaps(shape, sheets, faces, bounds)
        )
    has_leaves = np.isin(shape.cards, (Card.LEAF, Card.BUD, Card.FRUIT)).any()
    return partial(_painted, shape, _bare(shape) if sheds and has_leaves else None, sheets, faces)


def leafage_of(shape: Shape, sheets: Sheets, sheds: bool) -> tuple[float, float, float]:
    """The attribute `LEAFAGE`, from points that are spread over a shape's leaves."""
    cards = np.flatnonzero(shape.cards >= Card.BLADE).repeat(32)[:_MOST_SAMPLES]
    weights = np.random.default_rng(0).dirichlet((1, 1, 1), len(cards))
    art = _read(shape, sheets, Fragments(cards, cards, weights))
    shown = art[art[:, 3] > 0.5, :3]
    has_twigs = np.isin(shape.cards, (Card.TWIG, Card.LEAF, Card.BUD)).any()
    return float(shown.mean()) if len(shown) else 1.0, float(sheds), float(has_twigs)
