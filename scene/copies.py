"""Makes what the user duplicated independent. Blender's own copy shares our hidden parts."""

from collections.abc import Callable
from typing import Any

import bpy

from ..core.stamps import role_of, with_role
from ..nodes import live
from ..nodes.paths import worn_ground
from ..nodes.terrain import water
from ..nodes.tufts import tufts
from ..settings.grass import GRASS
from .characters import MARKER_KEY, Character, characters
from .grass import Grass, field_of
from .ground import show_look
from .layers import LOOK, RULES, rewire
from .lookup import list_of, new_list
from .modifiers import input_of, modifier_of, set_inputs
from .paths import PATHS_KEY

# The settings that point at the user's objects, and the keys of their mirrors on the grass object.
_SOURCES = {s.name: f"gs_{s.name}" for s in GRASS.values() if s.kind in ("object", "collection")}


def note_sources(grass: Grass) -> None:
    """Copying a scene points its objects at the copies, but passes over the hidden field."""
    for name, key in _SOURCES.items():
        source = getattr(grass, name)
        if grass.object.get(key) != source:
            grass.object[key] = source


def _copies_among(objects: list[Any], kin: list[Any], part_of: Callable[[Any], Any]) -> list[Any]:
    """Those that share a part with an older one of their kin."""
    owners: dict[Any, Any] = {}
    for obj in sorted(kin, key=lambda obj: obj.session_uid):
        owners.setdefault(part_of(obj), obj)
    return [obj for obj in objects if owners[part_of(obj)] != obj]


def _copied(block: Any) -> Any:
    """With keyframes of its own."""
    copy = block.copy()
    for owner in filter(None, (copy, getattr(copy, "node_tree", None))):
        animation = owner.animation_data
        if animation and animation.action and animation.action.users > 1:
            animation.action = animation.action.copy()
    return copy


def _own_slot(slot: Any, material: Any) -> None:
    if slot.id_data.data.users > 1:
        slot.link = "OBJECT"
    slot.material = material


def _separate_ground(ground: Any) -> None:
    ground[LOOK], ground[RULES] = _copied(ground[LOOK]), _copied(ground[RULES])
    rewire(ground)
    copies: dict[Any, Any] = {}

    def own(material: Any) -> Any:
        if material not in copies:
            copies[material] = _copied(material)
            show_look(copies[material], ground[LOOK])
        return copies[material]

    for slot in ground.material_slots:
        if role_of(slot.material) == "ground":
            _own_slot(slot, own(slot.material))
    for group in (water, worn_ground):
        modifier = modifier_of(ground, group.role)
        if modifier and role_of(material := input_of(modifier, "Material").value):
            set_inputs(modifier, {"Material": own(material)})


def _separate_grass(obj: Any) -> None:
    field = _copied(field_of(obj))
    last = modifier_of(field, tufts.role)
    if material := input_of(last, "Material").value:
        material = _copied(material)
        set_inputs(last, {"Material": material, "Plant Material": None})
        for slot in obj.material_slots:
            _own_slot(slot, material)
    set_inputs(modifier_of(obj, live.grass.role), {"Field": field})
    for name, key in _SOURCES.items():
        setting, slot = Grass(obj)._found(name)
        slot.write(setting, obj.get(key))


def separate_copies(grounds: list[Any], grass: list[Any]) -> None:
    all_grounds = [obj for obj in bpy.data.objects if RULES in obj]
    for ground in _copies_among(grounds, all_grounds, lambda obj: obj[RULES]):
        _separate_ground(ground)
    trodden = [ground for ground in grounds if ground.get(PATHS_KEY)]
    for ground in _copies_among(trodden, all_grounds, lambda obj: obj.get(PATHS_KEY)):
        ground[PATHS_KEY] = ground[PATHS_KEY].copy()
    for obj in _copies_among(grass, with_role(bpy.data.objects, "grass"), field_of):
        _separate_grass(obj)


def adopt_characters(scene: Any, objects: list[Any]) -> None:
    """Give markers to copied and appended characters."""
    marked = [obj for obj in objects if obj.get(MARKER_KEY) is not None and not obj.library]
    walkers = {member.object for member in characters(scene)}
    for obj in [obj for obj in marked if obj not in walkers]:
        source = Character(obj[MARKER_KEY]).object
        markers = list_of(scene, "characters") or new_list(scene, "characters")
        for marker in with_role(bpy.data.objects, "character"):
            # Only the object's own marker is known to be the right one, once its source is deleted.
            if marker != obj[MARKER_KEY] and (not source or Character(marker).object != source):
                continue
            if source != obj:
                marker = _copied(marker)
                marker.data = marker.data.copy()
                marker.constraints[0].target = obj
            markers.objects.link(marker)
        obj[MARKER_KEY] = next(c._marker for c in characters(scene) if c.object == obj)
