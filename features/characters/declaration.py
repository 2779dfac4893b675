"""Characters, as the general machinery sees them. In a recipe, a character is part of a prop."""

from typing import Any

import bpy

from ...blender.blocks import copy_with_own_keys
from ...blender.lists import fill_list, list_of, new_list, objects_beside
from ...blender.objects import scene_of
from ...core.stamps import with_role
from ..feature import Feature, Visit
from ..records import CharacterRecord, Record
from .handle import MARKER_KEY, Character, characters, marker_of


def _handle_of(obj: Any) -> Character | None:
    return next((c for c in characters(scene_of(obj)) if c.object == obj), None)


def _find(scene: Any) -> list[Character]:
    return [member for member in characters(scene) if member.object]


def _separate(visit: Visit) -> None:
    """Give markers to copied and appended characters."""
    scene, objects = visit.scene, visit.objects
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
                marker = copy_with_own_keys(marker)
                marker.data = marker.data.copy()
                marker.constraints[0].target = obj
            markers.objects.link(marker)
        obj[MARKER_KEY] = next(marker_of(c) for c in characters(scene) if c.object == obj)


def _prune(visit: Visit) -> bool:
    """Drop the markers of objects that have left the scene."""
    scene, objects = visit.scene, visit.objects
    markers, present = list_of(scene, "characters"), set(objects)
    absent = [member for member in characters(scene) if member.object not in present]
    elsewhere = objects_beside(markers) if absent else set()
    gone = [member for member in absent if member.object not in elsewhere]
    for member in gone:
        markers.objects.unlink(marker_of(member))
    return bool(gone)


def _wire(visit: Visit) -> None:
    fill_list(visit.scene, "characters", [marker_of(c) for c in characters(visit.scene)])


def _describe(scene: Any) -> list[Record]:
    return [
        CharacterRecord(member.object, member.bone, member.settings()) for member in _find(scene)
    ]


FEATURE = Feature(
    "characters",
    "OUTLINER_OB_ARMATURE",
    find=_find,
    handle_of=_handle_of,
    hidden_roles=("character",),
    separate=_separate,
    prune=_prune,
    wire=_wire,
    describe=_describe,
)
