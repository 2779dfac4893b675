"""The user's objects as models: the hidden library that gathers them, and tinted materials."""

from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

import bpy
import numpy as np
from bpy.types import Material, Object
from mathutils import Vector

from ...blender.actions import request_purge
from ...blender.evaluation import evaluated, new_probe
from ...blender.materials import paint_of
from ...blender.modifiers import add_modifier, input_of, modifiers_of, remove_modifier, set_inputs
from ...blender.objects import new_object
from ...blender.transactions import scratch
from ...core.attributes import TIER_SHARES
from ...core.found import Found
from ...core.stamps import is_editable, role_of, with_role
from ...core.trees import Group
from ...nodes.field import own_models as groups
from ...settings.scatter import OWN
from .own_plants import Copying, Emitting, Part, Plant, plants_of
from .particles import particle_places

OWN_LIBRARY = f"library.{OWN}"
_TIERS = len(TIER_SHARES)

type Stage = tuple[Group, dict[str, object]]


class OwnModels(NamedTuple):
    """The hidden object that gives the models, and the user's objects that it reads."""

    library: Object | None
    objects: list[Object]


def _copying_inputs(parent: Object, child: Object) -> dict[str, object]:
    on_faces = parent.instance_type == "FACES"
    if on_faces:
        _, turn, stretch = child.matrix_parent_inverse.inverted_safe().decompose()
    else:
        # The nodes point Z along the normal and Y up, but the child may track other axes.
        track = child.track_axis.removeprefix("POS_").replace("NEG_", "-")
        spare = "Z" if track.endswith("Y") else "Y"
        up = spare if track.endswith(child.up_axis) else child.up_axis
        level = Vector((1, 0, 0))
        turn = level.to_track_quat("Z", "Y").inverted() @ level.to_track_quat(track, up)
        stretch = Vector((1, 1, 1))
    return {
        "Parent": parent,
        "Child": child,
        "On Faces": on_faces,
        "Follow Normals": parent.use_instance_vertices_rotation,
        "Face Scale": parent.instance_faces_scale * parent.use_instance_faces_scale,
        "Turn": tuple(turn.to_euler()),
        "Stretch": tuple(stretch),
    }


def _part_stages(part: Part) -> Iterator[Stage]:
    obj = part.object
    is_outline = obj.type in ("CURVE", "SURFACE", "FONT")
    yield (
        groups.take_part,
        {"Object": obj, "Is Outline": is_outline},
    )
    for number, slot in enumerate(obj.material_slots):
        if slot.link == "OBJECT" and slot.material:
            yield groups.paint_part, {"Slot": number, "Material": slot.material}
    for instancer in part.instancers:
        if isinstance(instancer, Emitting):
            emitter, source = instancer.parent, instancer.child
            places = particle_places(emitter, source)
            yield groups.emit_part, {"Emitter": emitter, "Source": source, "Places": places}
        elif isinstance(instancer, Copying):
            yield groups.copy_part, _copying_inputs(instancer.parent, instancer.child)
        elif collection := instancer.instance_collection:
            yield (
                groups.nest_part,
                {"Instancer": instancer, "Offset": tuple(collection.instance_offset)},
            )


def _stages(plants: list[Plant]) -> Iterator[Stage]:
    """The modifiers, with their inputs, that turn the plants into a library of models.

    A plant's first three levels of detail become our tiers. If it has fewer, its last level fills
    the remaining tiers.
    """
    has_levels = False
    for model, parts in enumerate(plants):
        levels = sorted({part.level for part in parts if part.level is not None})[:_TIERS]
        has_levels |= len(levels) > 1
        for part in [x for x in parts if x.level is None or x.level in levels]:
            first = 0 if part.level is None else levels.index(part.level)
            last = first if part.level in levels[:-1] else _TIERS - 1
            yield from _part_stages(part)
            yield (
                groups.add_part,
                {"Root": part.root, "Model": model, "First Tier": first, "Last Tier": last},
            )
    yield groups.finish_models, {"Count": len(plants), "Tiers": _TIERS if has_levels else 1}


def _has_stages(library: Object, stages: list[Stage]) -> bool:
    def is_same(found: Any, wanted: object) -> bool:
        return (
            np.allclose(found, wanted, atol=1e-5)
            if isinstance(wanted, tuple | float)
            else found == wanted
        )

    roles = [role_of(getattr(modifier, "node_group", None)) for modifier in library.modifiers]
    return roles == [group.role for group, _ in stages] and all(
        is_same(input_of(modifier, name).value, value)
        for modifier, (_, values) in zip(library.modifiers, stages, strict=True)
        for name, value in values.items()
    )


def own_models(plant: Object | None, plants: bpy.types.Collection | None) -> OwnModels:
    """Find or make the library for a plant and a collection of plants.

    Fields that plant the same objects share a library, so a change makes a new library and never
    edits the old one.
    """
    if not (found := plants_of(plant, plants)):
        return OwnModels(None, [])
    stages = list(_stages(found))
    libraries = filter(is_editable, with_role(bpy.data.objects, OWN_LIBRARY))
    if not (library := next((x for x in libraries if _has_stages(x, stages)), None)):
        library = new_object("GS Own Plants", OWN_LIBRARY)
        for group, values in stages:
            set_inputs(add_modifier(library, group.tree()), values)
    return OwnModels(library, list(dict.fromkeys(x.object for parts in found for x in parts)))


def set_library(modifier: bpy.types.Modifier, library: Object | None) -> None:
    if input_of(modifier, "Library").value != library:
        set_inputs(modifier, {"Library": library})
        request_purge()


def natural_height(
    plant: Object | None, plants: bpy.types.Collection | None, scene: bpy.types.Scene
) -> float:
    """The height of the tallest plant above its foot, in meters."""
    with scratch():
        if not (library := own_models(plant, plants).library):
            return 0.0
        geometry = evaluated(new_probe(scene, library.copy())).evaluated_geometry()
        # The library has scaled its models to one meter.
        matrix = geometry.instances_pointcloud().attributes["instance_transform"].data[0].value
        return 1.0 / matrix[0][0]


def materials_of(parts: list[Object]) -> list[Material | None]:
    """The materials of the library's models. None stands for an empty slot."""
    found = []
    for part in parts:
        shared = getattr(part.data, "materials", [])[:] or [None]
        slots = [slot.material for slot in part.material_slots]
        found += [own or other for own, other in zip_longest(slots, shared)]
    return list(dict.fromkeys(found))


def is_cut_out(material: Material | None) -> bool:
    return paint_of(material).alpha is not None


def wire_tints(
    field: Object, materials: list[Found[Material]], tinted: Callable[[Found[Material]], Material]
) -> list[Material]:
    """Give a field a stage for each material, which swaps it for a tinted material.

    Returns the tinted materials.
    """
    stages = {input_of(x, "Old").value: x for x in modifiers_of(field, groups.swap_material.role)}
    if list(stages) != materials:
        for stage in modifiers_of(field, groups.swap_material.role):
            remove_modifier(stage)
        stages = {old: add_modifier(field, groups.swap_material.tree()) for old in materials}
        for old, stage in stages.items():
            set_inputs(stage, {"Old": old, "New": tinted(old)})
        request_purge()
    return [input_of(stage, "New").value for stage in stages.values()]
