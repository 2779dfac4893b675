"""Copied, appended and orphaned grass. Blender's own copy shares the hidden field object."""

from typing import Any

import bpy

from ...blender.blocks import copies_among, copy_with_own_keys
from ...blender.lists import scenes_with
from ...blender.modifiers import input_of, modifier_of, set_inputs
from ...blender.objects import home_collection, replace_material
from ...core.setting import snake
from ...core.stamps import is_editable, with_role
from ...nodes import drawing
from ...nodes.characters import characters as characters_group
from ...nodes.tufts import tufts
from ...settings.grass import GRASS
from ..characters.handle import Character
from ..feature import Visit
from ..ground.groups import LOOK
from ..handle import write_quietly
from .handle import GROUND_KEY, Grass, field_of, own_fields

# The settings that point at the user's objects, and the keys of their mirrors on the grass object.
_SOURCES = {
    s.name: f"gs_{snake(s.key)}" for s in GRASS.values() if s.kind in ("object", "collection")
}
# Tells a ground that was deleted from one that was appended but never linked to a scene.
_grounds_seen: set[int] = set()


def note_sources(grass: Grass) -> None:
    """Copying a scene points its objects at the copies, but passes over the hidden field."""
    for name, key in _SOURCES.items():
        source = getattr(grass, name)
        if grass.object.get(key) != source:
            grass.object[key] = source


def _separate_grass(obj: Any) -> None:
    field = copy_with_own_keys(field_of(obj))
    last = modifier_of(field, tufts.role)
    if material := input_of(last, "Material").value:
        material = copy_with_own_keys(material)
        set_inputs(last, {"Material": material, "Plant Material": None})
        for slot in obj.material_slots:
            replace_material(slot, material)
    set_inputs(modifier_of(obj, drawing.grass.role), {"Field": field})
    for name, key in _SOURCES.items():
        write_quietly(Grass(obj), name, obj.get(key))


def separate_copies(visit: Visit) -> None:
    objects = [grass.object for grass in own_fields(visit.objects)]
    for obj in copies_among(objects, with_role(bpy.data.objects, "grass"), field_of):
        _separate_grass(obj)


def _has_just_arrived(ground: Any) -> bool:
    look = ground.get(LOOK)
    return bool(look and look.library_weak_reference) and ground.session_uid not in _grounds_seen


def _waiting_characters(obj: Any) -> list[Any]:
    """Those that appended grass came with. Their list is in no scene until the first upkeep."""
    stage = modifier_of(obj, characters_group.role)
    markers = stage and input_of(stage, "Characters").value
    if not markers or scenes_with(markers):
        return []
    walkers = [Character(marker).object for marker in with_role(markers.objects, "character")]
    return [walker for walker in dict.fromkeys(walkers) if walker and not walker.users_scene]


def settle_grass(visit: Visit) -> bool:
    """Bring in what appended grass needs, and remove grass whose ground was deleted."""
    present, has_changed = set(visit.objects), False
    for obj in filter(is_editable, with_role(visit.objects, "grass")):
        ground: Any = obj.get(GROUND_KEY)
        is_placed = ground is not None and (
            ground in present or ground.library or ground.users_scene
        )
        if not (is_placed or (ground is not None and _has_just_arrived(ground))):
            bpy.data.objects.remove(obj)
            has_changed = True
            continue
        _grounds_seen.add(obj[GROUND_KEY].session_uid)
        for part in _waiting_characters(obj) + ([] if is_placed else [ground]):
            home_collection(obj).objects.link(part)
            has_changed = True
    return has_changed
