"""The objects of something that is built on a ground, such as a fence.

The user sees one object, which draws a hidden field. Grass and scatters read that field's footprint
as they read a scatter's, and so keep out of the structure and lie in its shadow.
"""

from collections.abc import Iterable
from functools import partial

from bpy.types import Object, Scene

from ...blender.evaluation import new_probe
from ...blender.modifiers import add_modifier, input_of, modifier_of, set_inputs
from ...blender.objects import home_collection, new_object
from ...core.found import Found
from ...core.stamps import with_role
from ...core.trees import Group
from ...nodes.structures.stages import draw_structure, lay_footprint
from ...shaders.structures import structure_material
from ..ground_groups import GROUND_KEY
from ..records import StructureRecord

STRUCTURE = "structure"
# Custom property of a structure: the curve that it follows. Blender remaps this pointer when both
# are copied together.
CURVE_KEY = "gs_curve"
# Custom property of a structure, if its feature knows: the west, south, east and north of all the
# places where it may stand, and its greatest height.
EXTENT = "gs_extent"


def structure_field(obj: Object | None) -> Found[Object]:
    stage = obj and modifier_of(obj, draw_structure.role)
    return stage and input_of(stage, "Field").value


def structure_fields(objects: Iterable[Object]) -> dict[Object, Object]:
    """The structures among some objects, with their fields."""
    return {x: field for x in with_role(objects, STRUCTURE) if (field := structure_field(x))}


def new_structure(ground: Object, name: str, builder: Group) -> Object:
    """Add a structure, whose field starts with a modifier that builds it."""
    field = new_object(f"{name} Field", "field")
    add_modifier(field, builder.tree())
    add_modifier(field, lay_footprint.tree())
    obj = new_object(name, STRUCTURE, home_collection(ground))
    obj[GROUND_KEY] = ground
    obj.lock_location = obj.lock_rotation = obj.lock_scale = (True, True, True)
    inputs = {"Field": field, "Material": structure_material()}
    set_inputs(add_modifier(obj, draw_structure.tree()), inputs)
    return obj


def new_structure_probe(
    obj: Object, scene: Scene, shows_collider: bool, field: Object | None = None
) -> Object:
    """A probe of what a structure's field builds, or of what another field does."""
    probe = obj.copy()
    probe.hide_viewport = False
    stage = modifier_of(probe, draw_structure.role)
    for modifier in probe.modifiers[: probe.modifiers.find(stage.name)]:
        modifier.show_viewport = False
    set_inputs(stage, {"Collider": shows_collider, "Field": field or structure_field(obj)})
    return new_probe(scene, probe)


def structure_record(obj: Object, scene: Scene) -> StructureRecord:
    probes = (partial(new_structure_probe, obj, scene, x) for x in (False, True))
    return StructureRecord(obj, *probes)
