"""A field as a pattern of tufts that the page sows from maps, or as the tufts themselves."""

from dataclasses import replace
from functools import partial

import numpy as np
from bpy.types import Object

from ....blender.evaluation import evaluated
from ....core.errors import GreenswardError
from ....core.jobs import Job
from ....features.records import FieldRecord
from ....settings.grass import GRASS
from ...level.axes import y_up_matrix
from ...level.fields import SIZES, Batch, batches_of, growth_of
from ...level.lands import Land
from ...level.solids import world_points
from ...shading.tufts import PLAYED, TuftInputs, field_values
from ...shading.uniforms import tracks_of
from .lands import paged_data
from .materials import Materials
from .meshes import mesh_data
from .packing import Data, steps_for

# A field that has room for no more tufts than this is stored, which keeps Blender's very tufts.
_MOST_STORED = 8192
# The least share of its area that a ground must show from above, to be sown from maps.
_LEAST_SEEN = 0.7
# The columns of a tuft's row that hold its root and its random number. The shaders multiply that
# number by thousands.
_ROOT, _RANDOM = [3, 7, 11], 2


def _has_one_level(ground: Object) -> bool:
    """Whether a ground has no walls and no overhangs, so that a map from above shows all of it."""
    result = evaluated(ground)
    corners = world_points(result.data, y_up_matrix(result.matrix_world)).reshape(-1, 3, 3)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    return bool(abs(normals[:, 1].sum()) > np.abs(normals[:, 1]).sum() * 0.999) and bool(
        np.abs(normals[:, 1]).sum() > np.linalg.norm(normals, axis=1).sum() * _LEAST_SEEN
    )


def _is_sown(grass: FieldRecord, land: Land | None) -> bool:
    """Whether the page grows a field from the maps of its land."""
    if land is None or len(grass.grounds) > 1:
        return False
    if grass.settings["endless"]:
        return True
    grid = land.heights.grid
    low, high = grass.box or (grid.low, grid.high)
    is_few = np.subtract(high, low)[:2].prod() * grass.settings["density"] <= _MOST_STORED
    return not is_few and _has_one_level(grass.ground)


def _drawing(settings: dict[str, object]) -> Data:
    return {
        "castsShadows": settings["cast_shadows"],
        "detailDistance": settings["detail_distance"],
        "reach": settings["reach"] if settings["endless"] else 0.0,
    }


def _batch_data(batch: Batch, states: list[FieldRecord], materials: Materials) -> Data:
    """`states` has the field as it is now, and then at each frame if its settings are keyed."""
    pack, settings = materials.pack, batch.grass.settings
    values, *frames = (field_values(x.settings, settings) for x in states)
    if batch.land:
        values |= {"plot_side": batch.plot_side}
        values |= {"row_furrows": settings["furrows"]} if settings["rows"] else {}
    inputs = partial(TuftInputs, materials.is_scene_shaded, batch)
    twin = materials.twin(batch.material, batch.mesh, inputs).keyed(tracks_of(frames))
    rows = np.concatenate([chunk.rows for chunk in batch.chunks])
    steps = steps_for(rows, 13)
    steps[_ROOT], steps[_RANDOM] = steps_for(rows[:, _ROOT], 16), 2.0**-24
    return {
        "material": materials.new(twin, values),
        "meshes": [mesh_data(pack, batch.triangles.surface(x, twin.channels)) for x in batch.tiers],
        "tufts": pack.table(rows, steps),
        "chunks": [
            {"low": x.roots.min(axis=0), "high": x.roots.max(axis=0), "size": len(x.rows)}
            for x in batch.chunks
        ],
        "plotSide": batch.plot_side,
        "margin": batch.margin,
    }


def field_data(grass: FieldRecord, land: Land | None, materials: Materials) -> Job[Data]:
    description, settings, growth = materials.description, grass.settings, None
    if settings["endless"] and not land:
        raise GreenswardError(
            f"{grass.ground.name!r} has no area from above for endless grass: lay it flat"
        )
    states = [grass, *materials.timeline.records(grass, GRASS, PLAYED)]
    highest = {name: max(state.settings[name] for state in states) for name in SIZES}
    grown = replace(grass, settings=settings | highest)
    is_sown = _is_sown(grown, land)
    if land:
        # Only an endless field's maps have its tints and its rows.
        mapped = replace(grass, settings=settings | {"endless": is_sown})
        growth = paged_data((yield from growth_of(description, mapped, land)), materials.pack)
    batches = batches_of(description, grown, land if is_sown else None)
    drawing, *frames = (_drawing(state.settings) for state in states)
    return {
        "growth": growth,
        "isSeasonal": settings["seasonal"],
        "isThinned": settings["lod"] or settings["endless"],
        "drawing": {"values": drawing, "keys": tracks_of(frames)},
        "batches": [_batch_data(batch, states, materials) for batch in batches],
    }
