"""A ground's maps as the resources that land.gd, paged_map.gd and land.gdshaderinc read."""

import math
from functools import cached_property
from typing import Any

import numpy as np

from ..level.lands import ATTRIBUTES, Land
from ..level.paging import PagedMap, rounded_to
from ..shading.images import as_halves
from .library import Library, image_of
from .values import File, Resource, vector

# Heights are rounded to this share of a cell's width, so that a large land's files compress.
_HEIGHT_STEP = 2**-13


def paged_map(paged: PagedMap, library: Library) -> dict[str, Any]:
    files = {name: library.add("map", image_of(pixels)) for name, pixels in paged.images.items()}
    grid = vector([*paged.grid.corner, *paged.grid.step])
    return files | {"grid": grid, "page_sides": vector(paged.page_sides)}


class WrittenLand:
    def __init__(self, land: Land, library: Library) -> None:
        self.land, self._library, own = land, library, land.heights
        self._grid = vector([*own.grid.corner, *own.grid.step])
        data = rounded_to(own.heights / own.grid.step[0], _HEIGHT_STEP).ravel()
        sides = {"map_width": own.grid.columns, "map_depth": own.grid.rows}
        self.shape = library.add("shape", Resource("HeightMapShape3D", sides | {"map_data": data}))
        properties = {
            "script": File("Script", "land.gd"),
            "heights": self.shape,
            "grid": self._grid,
            "falls": own.falls,
            "layer_names": land.cover_names,
            "layer_map": paged_map(land.covers, library),
        }
        self.resource = Resource("Resource", properties)

    @cached_property
    def values(self) -> dict[str, Any]:
        """The uniforms of land.gdshaderinc."""
        own = self.land.heights
        step = _HEIGHT_STEP * 2 ** math.floor(math.log2(own.grid.step[0]))
        layers = [
            as_halves(rounded_to(own.heights, step)),
            rounded_to(own.normals[..., :2], 2**-11),
        ]
        if own.attributes:
            none = np.zeros_like(own.heights)
            layers.append(np.dstack([own.attributes.get(name, none) for name in ATTRIBUTES]))
        maps = self._library.texture_array([[x.astype(np.float16)] for x in layers])
        return {"land_grid": self._grid, "land_falls": own.falls, "land_maps": maps}
