"""Scatters as their plants, and the parts that draw each tier of them."""

import numpy as np

from ....core.jobs import Job
from ....features.records import ScatterRecord
from ...level.bands import bands_at
from ...level.packed_plants import PIXELS_OF_A_PLANT
from ...level.scatters import Shape
from ...level.waters import is_mirrored
from ...shading.forests import Forest, Paint, forest_of
from .air import keyed
from .materials import Materials
from .meshes import mesh_data, repeats_data
from .packing import Data, steps_for

# A plant is one unit high, so this is a centimeter on a tall tree.
_SHAPE_STEP = 2.0**-10
_ROOT_STEP = 2.0**-8
# An atlas of impostors makes a page larger by half a megabyte or more, so only a forest gets one.
_FEW_TRIANGLES, _LARGEST_VIEW = 600_000, 32


def _shape_data(shape: Shape) -> Data:
    solid = 0.0 if shape.collider is None else np.ptp(shape.collider[:, ::2], axis=0).mean() / 2
    return {"top": shape.top, "radius": shape.radius, "width": shape.width, "solid": solid}


def _paint_data(paint: Paint, materials: Materials) -> Data:
    data: Data = {"material": materials.new(paint.twin), "isLeafy": "foliage" in paint.twin.shader}
    if (table := paint.tables.get("shape_table")) is not None:
        # A vertex has its position, its normal, and then the numbers that the shader reads.
        width = 8 + -(-len(paint.twin.channels.custom) // 4) * 4
        numbers = np.pad(table.ravel(), (0, -table.size % width))
        steps = np.full(width, _SHAPE_STEP)
        steps[4:8] = 2.0**-5
        data["shapes"] = repeats_data(materials.pack, numbers.reshape(-1, width), steps)
    return data


def _scatter_data(forest: Forest, materials: Materials) -> Data:
    pack, scatter, plants = materials.pack, forest.scatter, forest.scatter.plants
    axes = plants.pixels.reshape(-1, PIXELS_OF_A_PLANT * 4)[: plants.count, :12].astype(np.float32)
    steps = np.append(steps_for(axes, 9, coarsest=2.0**-6), [_ROOT_STEP] * 3)
    steps[3:12:4] = 1, 2.0**-8, 1
    # The page brings all bands nearer on any frame that is over its budget.
    bands = bands_at(forest.needs) if forest.needs.detail_distance else None
    distances = (forest.needs.detail_distance, *forest.detail_distances)
    return {
        "kind": forest.record.settings["kind"],
        "isStone": forest.record.settings["rank"] == "stone",
        "plants": pack.table(np.hstack([axes, plants.roots]), steps),
        # Each sphere grows by as much as rounding can take from it.
        "spheres": pack.table(plants.spheres + (0, 0, 0, _ROOT_STEP * 3), _ROOT_STEP),
        "shapes": list(map(_shape_data, scatter.shapes)),
        "paints": [_paint_data(paint, materials) for paint in forest.paints],
        "tiers": [
            [
                {"mesh": mesh_data(pack, x.mesh, bits=12), "paint": x.paint, "shape": x.shape}
                for x in parts
            ]
            for parts in forest.tiers
        ],
        "bands": bands.starts_and_ends if bands else [],
        "thinning": bands.thinning if bands else 0.0,
        "size": scatter.size,
        "margin": scatter.margin,
        "castsShadows": forest.record.object.visible_shadow,
        "isMirrored": is_mirrored(forest.record.object),
        "drawing": keyed([{"detailDistance": float(distance)} for distance in distances]),
    }


def scatters_data(
    records: list[ScatterRecord], materials: Materials
) -> Job[list[tuple[ScatterRecord, Data]]]:
    """The scatters that have anything to draw. This adds probes, so call it in a scratch."""
    written = []
    for number, record in enumerate(records):
        if forest := forest_of(record, materials, _FEW_TRIANGLES, _LARGEST_VIEW):
            written.append((record, _scatter_data(forest, materials)))
        yield (number + 1) / len(records)
    return written
