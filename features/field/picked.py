"""The plants that were picked from a scatter, and so became props.

The scatter's hidden field keeps a vertex at each place that they left. The place stays empty
whatever becomes of the prop.
"""

from collections.abc import Sequence

import bpy
import numpy as np
from bpy.types import Object

from ...blender.actions import request_purge
from ...blender.evaluation import attribute_array
from ...blender.transactions import assign, set_property
from ...core.stamps import stamp, with_role
from ..ground_groups import GROUND_KEY
from .pooled import SINGLE
from .scatters import NUMBER, owner_of

# Custom property of a prop that was picked from the scatter whose number it has.
IS_PICKED = "gs_is_picked"


def empty_places(field: Object) -> np.ndarray:
    """X and Y, (N, 2), of the places that picked plants left, along the scatter's own axes."""
    return (
        attribute_array(field.data, "position")[:, :2] if field.data.vertices else np.empty((0, 2))
    )


def leave_empty(field: Object, places: Sequence[Sequence[float]]) -> None:
    # The mesh is a new one, since a copy of the scatter may share the old.
    mesh = stamp(bpy.data.meshes.new(field.name), "field")
    mesh.from_pydata([(x, y, 0.0) for x, y in (*empty_places(field).tolist(), *places)], [], [])
    assign(field, data=mesh)
    request_purge()


def mark_picked(prop: Object, scatter: Object) -> None:
    """Give a prop its scatter's rank, so that the plants around it stay as they were."""
    for key, value in ((NUMBER, scatter.get(NUMBER, 0)), (IS_PICKED, True), (SINGLE, True)):
        set_property(prop, key, value)


def is_picked_from(prop: Object, scatter: Object) -> bool:
    return IS_PICKED in prop and all(prop.get(x) == scatter.get(x) for x in (NUMBER, GROUND_KEY))


def picked_props(field: Object | None) -> list[Object]:
    """The props that were picked from the scatter that draws a field."""
    if not (field and len(empty_places(field)) and (scatter := owner_of(field))):
        return []
    props = with_role(bpy.data.objects, "scatter")
    return [prop for prop in props if is_picked_from(prop, scatter) and prop.users_scene]
