"""A ground's maps, and a terrain as the chunks that are raised from them."""

from dataclasses import replace
from functools import partial

import numpy as np
from bpy.types import Object

from ....features.records import GroundRecord
from ...description import Description
from ...level.lands import ATTRIBUTES, Heights, Land, chunk_mesh, chunk_tables
from ...level.paging import PagedMap
from ...level.triangles import used_materials
from ...level.waters import is_mirrored, water_of
from ...sampling import Grid
from ...shading.terrain import ChunkInputs
from .materials import Materials
from .meshes import mesh_data
from .packing import LARGEST_TEXTURE, Data, Pack, steps_for
from .waters import water_data

# The side of a terrain's finest chunks, in cells. All chunks are one draw call, so they are small.
_CHUNK = 16
_HEIGHT_STEP, _NORMAL_STEP = 2.0**-11, 2.0**-9


def _grid_data(grid: Grid) -> list[float]:
    return [*grid.corner.tolist(), *grid.step.tolist()]


def paged_data(paged: PagedMap, pack: Pack) -> Data:
    images = {name: pack.grid(pixels) for name, pixels in paged.images.items()}
    return {**images, "grid": _grid_data(paged.grid), "pageSides": paged.page_sides}


def _resampled(values: np.ndarray, rows: int, columns: int) -> np.ndarray:
    """A map with fewer samples, whose outer ones stay on its edges."""
    for count in (rows, columns):
        places = np.linspace(0, len(values) - 1, count)
        before = np.minimum(places.astype(int), len(values) - 2)
        shares = (places - before).reshape(-1, *[1] * (values.ndim - 1))
        values = (values[before] * (1 - shares) + values[before + 1] * shares).swapaxes(0, 1)
    return values


def _fitting(own: Heights) -> Heights:
    if (side := max(own.heights.shape)) <= LARGEST_TEXTURE:
        return own
    rows, columns = (max(round(x * LARGEST_TEXTURE / side), 2) for x in own.heights.shape)
    fewer = partial(_resampled, rows=rows, columns=columns)
    return own._replace(
        grid=own.grid._replace(rows=rows, columns=columns),
        heights=fewer(own.heights),
        normals=fewer(own.normals),
        attributes={name: fewer(values) for name, values in own.attributes.items()},
    )


def _chunks(own: Heights, pack: Pack) -> list[Data]:
    """For chunks of each size: their lowest and highest point, their error and steepest slope."""
    heights, (across, down) = own.heights.astype(np.float32), np.abs(own.grid.step)
    eastward, southward = (
        np.abs(np.diff(heights, axis=axis, append=heights.take([-1], axis))) for axis in (1, 0)
    )
    slopes = np.hypot(eastward / across, southward / down)
    shapes, steepness = (chunk_tables(x, own.falls, _CHUNK) for x in (heights, slopes))
    tables = [np.dstack([x, y[..., 1]]) for x, y in zip(shapes, steepness, strict=True)]
    return [pack.grid(table, _HEIGHT_STEP) for table in tables]


def land_data(description: Description, ground: Object, land: Land, pack: Pack) -> Data:
    own, erosion = _fitting(land.heights), None
    if own.attributes:
        maps = np.dstack([own.attributes.get(x, np.zeros_like(own.heights)) for x in ATTRIBUTES])
        erosion = pack.grid(maps, steps_for(maps.reshape(-1, 2), 8, coarsest=1.0))
    chart = water_of(description, ground, replace(land, heights=own))
    has_mirror = any(x.settings["reflection"] for x in description.all(GroundRecord, ground))
    return {
        "grid": _grid_data(own.grid),
        "falls": own.falls,
        "heights": pack.grid(own.heights, _HEIGHT_STEP),
        "normals": pack.grid(own.normals[..., :2], _NORMAL_STEP),
        "erosion": erosion,
        "chunkSide": _CHUNK,
        "chunks": _chunks(own, pack),
        "layerNames": land.cover_names,
        "layers": paged_data(land.covers, pack),
        "water": chart and water_data(chart, own, has_mirror, pack),
    }


def terrain_data(ground: Object, land: Land, materials: Materials) -> Data:
    """An evaluated ground that is a grid. Its maps are in the level's space."""
    inputs = partial(ChunkInputs, materials.is_scene_shaded, land, ground.matrix_world)
    twin = materials.twin(used_materials(ground)[0], ground.data, inputs)
    return {
        "material": materials.new(twin),
        "castsShadows": ground.visible_shadow,
        "isMirrored": is_mirrored(ground),
        "chunk": mesh_data(materials.pack, chunk_mesh(land.heights.falls, _CHUNK)),
    }
