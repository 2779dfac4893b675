"""Makes what the user duplicated independent. Blender's own copy shares our hidden parts."""

from collections.abc import Callable, Iterable
from typing import Any

import bpy

from ..core.stamps import role_of
from ..nodes import live
from ..nodes.paths import worn_ground
from ..nodes.terrain import water
from ..nodes.tufts import tufts
from .characters import MARKER_KEY, Character, characters
from .grass import field_of
from .ground import show_look
from .layers import LOOK, RULES, rewire
from .lookup import list_of, new_list
from .modifiers import input_of, modifier_of, set_inputs


def copies_among(objects: Iterable[Any], part_of: Callable[[Any], Any]) -> list[Any]:
    """Those that share a part with an older object anywhere in the file."""
    shared = [obj for obj in objects if part_of(obj).users > 1]
    if not shared:
        return []
    owners: dict[Any, Any] = {}
    for obj in sorted(bpy.data.objects, key=lambda obj: obj.session_uid):
        owners.setdefault(part_of(obj), obj)
    return [obj for obj in shared if owners[part_of(obj)] != obj]


def _own_slot(slot: Any, material: Any) -> None:
    if slot.id_data.data.users > 1:
        slot.link = "OBJECT"
    slot.material = material


def separate_ground(ground: Any) -> None:
    ground[LOOK], ground[RULES] = ground[LOOK].copy(), ground[RULES].copy()
    rewire(ground)

    def own(material: Any) -> Any:
        copy = material.copy()
        show_look(copy, ground[LOOK])
        return copy

    for slot in ground.material_slots:
        if role_of(slot.material) == "ground":
            _own_slot(slot, own(slot.material))
    for group in (water, worn_ground):
        modifier = modifier_of(ground, group.role)
        if modifier and role_of(material := input_of(modifier, "Material").value):
            set_inputs(modifier, {"Material": own(material)})


def separate_grass(obj: Any) -> None:
    field = field_of(obj).copy()
    last = modifier_of(field, tufts.role)
    if material := input_of(last, "Material").value:
        material = material.copy()
        set_inputs(last, {"Material": material, "Plant Material": None})
        for slot in obj.material_slots:
            _own_slot(slot, material)
    set_inputs(modifier_of(obj, live.grass.role), {"Field": field})


def adopt_characters(scene: Any, objects: list[Any]) -> None:
    """Give markers to copied and appended characters."""
    marked = [obj for obj in objects if obj.get(MARKER_KEY) is not None and not obj.library]
    walkers = {member.object for member in characters(scene)} if marked else set()
    for obj in marked:
        if obj in walkers:
            continue
        source = Character(obj[MARKER_KEY]).object
        markers = list_of(scene, "characters") or new_list(scene, "characters")
        for marker in [m for m in bpy.data.objects if role_of(m) == "character"]:
            if Character(marker).object != source:
                continue
            if source != obj:
                marker = marker.copy()
                marker.data = marker.data.copy()
                marker.constraints[0].target = obj
            markers.objects.link(marker)
            obj[MARKER_KEY] = marker
