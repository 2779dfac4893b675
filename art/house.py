"""A farmhouse, as low-poly parts in meters."""

import numpy as np

from .props import Part
from .solids import Solid, join, loft

# The walls reach this far under the door, so that no corner hangs over a slope.
_FOOTING = 3.0
_EAVES, _PITCH = 0.55, 0.42
# Each block's middle in X and Y, its half length and half depth, and the height of its walls.
_BLOCKS = ((0.0, 0.0, 5.0, 3.4, 6.0), (-6.0, 1.0, 2.1, 2.1, 9.6), (7.2, 0.6, 2.9, 2.6, 3.3))
# The windows of each block: their heights, and their places along its length and along its depth.
_WINDOWS = (
    ((1.7, 4.4), (-3.0, 0.0, 3.0), (-1.5, 1.5)),
    ((4.4, 8.0), (0.0,), (0.0,)),
    ((1.7,), (0.8,), (0.0,)),
)


def house() -> list[Part]:
    """A house with a tower and a low wing, 18 m long, whose door faces -Y."""
    walls = [_box(x, y, a, b, -_FOOTING, top) for x, y, a, b, top in _BLOCKS]
    roofs = [_roof(*block) for block in _BLOCKS]
    chimney, cap = _box(2.8, 0.9, 0.35, 0.35, 6, 8.3), _box(2.8, 0.9, 0.5, 0.5, 8.3, 8.5)
    panes, shutters = [], []
    for block, (heights, along, across) in zip(_BLOCKS, _WINDOWS, strict=True):
        x, y, half_length, half_depth, _ = block
        sides = [(turn, half_depth, along) for turn in (0, 180)]
        sides += [(turn, half_length, across) for turn in (90, 270)]
        for turn, out, places in sides:
            for place, z in [(place, z) for place in places for z in heights]:
                if (block, turn, place, z) == (_BLOCKS[0], 0, 0, heights[0]):
                    continue  # The door is here.
                pane = _box(place, -out, 0.4, 0.04, z - 0.65, z + 0.65)
                leaves = [_box(place + s, -out, 0.2, 0.08, z - 0.7, z + 0.7) for s in (-0.6, 0.6)]
                panes.append(pane.turned("z", turn).moved((x, y, 0)))
                shutters.append(join(leaves).turned("z", turn).moved((x, y, 0)))
    parts = (
        ("Plaster", [*walls, chimney], "#eadfa8"),
        ("Tiles", [*roofs, cap], "#b86c3c"),
        ("Windows", panes, "#3a3340"),
        ("Shutters", shutters, "#587a58"),
        ("Door", [_box(0, -_BLOCKS[0][3], 0.8, 0.08, -0.5, 2.5)], "#6e4630"),
    )
    return [Part(name, *join(solids), color, smooth=False) for name, solids, color in parts]


def _ring(x: float, y: float, half_x: float, half_y: float, z: float) -> np.ndarray:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return np.array([(x + u * half_x, y + v * half_y, z) for u, v in corners])


def _box(x: float, y: float, half_x: float, half_y: float, bottom: float, top: float) -> Solid:
    return loft([_ring(x, y, half_x, half_y, z) for z in (bottom, top)])


def _roof(x: float, y: float, half_x: float, half_y: float, z: float) -> Solid:
    """A hipped roof, whose ridge is a narrow strip."""
    half_x, half_y = half_x + _EAVES, half_y + _EAVES
    run = half_y - 0.1
    ridge = _ring(x, y, half_x - run, half_y - run, z + 0.1 + run * _PITCH)
    return loft([*(_ring(x, y, half_x, half_y, z + rise) for rise in (-0.1, 0.1)), ridge])
