"""An impostor: one card for all the shapes of a scatter, and the atlas that it shows."""

from typing import NamedTuple

import bpy
import numpy as np
from bpy.types import Mesh

from ...art.impostor_layers import (
    OWN_LAYERS,
    PAINTED_LAYERS,
    Shape,
    Sheets,
    leafage_of,
    painter_of,
)
from ...art.impostors import VIEWS, Bounds, atlas_of, drawing_blocks, grid_for
from ...art.pieces import UP
from ...core import attributes as names
from ...core.jobs import Job, part_of

# Every phone can read an image with this many pixels a side.
_LARGEST = 4096
_CORNERS = np.array(((-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)), np.float32)


class Atlas(NamedTuple):
    # Bytes, top row first.
    pixels: np.ndarray
    bounds: Bounds
    # The card's attributes of these names.
    grid: tuple[int, int, int]
    leafage: tuple[float, float, float]

    def new_card(self) -> Mesh:
        mesh = bpy.data.meshes.new("GS Impostor")
        at_rest = _CORNERS[:, [0, 2, 1]] * self.bounds.radii + UP * self.bounds.middle
        mesh.from_pydata(at_rest.tolist(), [], [range(4)], shade_flat=False)
        for name, value in (
            (names.POINT, _CORNERS),
            (names.BOUNDS, self.bounds),
            (names.GRID, self.grid),
            (names.LEAFAGE, self.leafage),
        ):
            rows = np.broadcast_to(np.array(value, np.float32), (4, 3))
            layer = mesh.attributes.new(name, "FLOAT_VECTOR", "POINT")
            layer.data.foreach_set("vector", rows.ravel())
        return mesh

    def new_image(self) -> bpy.types.Image:
        rows, columns, _ = self.pixels.shape
        image = bpy.data.images.new("GS Impostor", columns, rows, alpha=True, is_data=True)
        image.alpha_mode = "CHANNEL_PACKED"
        image.pixels.foreach_set(self.pixels[::-1].ravel() / np.float32(255))
        return image


def drawing_atlas(
    shapes: list[Shape | None], sheets: Sheets, size: int, *, has_own_colors: bool, sheds: bool
) -> Job[Atlas]:
    """A view has `size` pixels a side, or fewer if there are too many shapes for one image."""
    layers = OWN_LAYERS if has_own_colors else PAINTED_LAYERS
    columns, rows = grid_for(len(shapes) * layers)
    while columns * VIEWS * size > _LARGEST and size > 4:
        size //= 2
    drawn = {number: shape for number, shape in enumerate(shapes) if shape}
    bounds = Bounds.around(np.concatenate([x.corners for x in drawn.values()]).reshape(-1, 3))
    blocks = np.zeros((len(shapes), layers, VIEWS * size, VIEWS * size, 4), np.uint8)
    for number, shape in drawn.items():
        paint = painter_of(shape, sheets, bounds, has_own_colors, sheds)
        job = drawing_blocks(shape.corners, bounds, paint, size)
        blocks[number] = yield from part_of(job, number / len(shapes), (number + 1) / len(shapes))
    leafage = leafage_of(next(iter(drawn.values())), sheets, sheds)
    pixels = atlas_of(blocks.reshape(-1, *blocks.shape[2:]))
    return Atlas(pixels, bounds, (columns, rows, size), leafage)
