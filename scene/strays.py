"""Clears away what deleting leaves behind, and puts in place what appending brings along."""

from typing import Any

import bpy

from ..core.stamps import role_of, with_role
from .characters import characters
from .grass import GROUND_KEY
from .layers import LOOK
from .lookup import (
    LISTS,
    home_collection,
    is_editable,
    is_list,
    keep_list,
    list_of,
    lists_of,
    real_collections,
    real_objects,
)
from .paths import PATHS_KEY, is_path

_HIDDEN = ("field", "character")
# Tells a ground that was deleted from one that was appended but never linked to a scene.
_grounds_seen: set[int] = set()


def has_orphans() -> bool:
    """Whether deleting grass, a character or a scene has left parts of ours that nothing uses."""
    blocks = (*bpy.data.objects, *bpy.data.collections)
    roles = (role_of(block) for block in blocks if block.users == 0)
    return any(role in (*_HIDDEN, "grass", LISTS) for role in roles)


def put_away_appended(scene: Any) -> bool:
    """Appending links our lists and hidden objects to the scene. True if it had."""
    parent, has_strays = lists_of(scene), False
    for holder in list(real_collections(scene.collection)):
        if holder.library or holder.override_library:
            continue
        for stray in [child for child in holder.children if is_list(child) and child != parent]:
            present = set(real_objects(scene))
            for obj in [obj for obj in stray.all_objects if obj not in present]:
                holder.objects.link(obj)
            holder.children.unlink(stray)
            has_strays = True
        for obj in [obj for obj in holder.objects if role_of(obj) in _HIDDEN]:
            holder.objects.unlink(obj)
            has_strays = True
    return has_strays


def _has_just_arrived(ground: Any) -> bool:
    look = ground.get(LOOK)
    return bool(look and look.library_weak_reference) and ground.session_uid not in _grounds_seen


def settle_grass(objects: list[Any]) -> bool:
    """Remove grass whose ground was deleted. True if the scene's objects changed."""
    present, has_changed = set(objects), False
    for obj in filter(is_editable, with_role(objects, "grass")):
        ground = obj.get(GROUND_KEY)
        if ground is not None and (ground in present or ground.library or ground.users_scene):
            _grounds_seen.add(ground.session_uid)
            continue
        has_changed = True
        if ground is not None and _has_just_arrived(ground):
            curves = ground[PATHS_KEY].objects if ground.get(PATHS_KEY) else ()
            for part in (ground, *curves):
                if not part.users_scene:
                    home_collection(obj).objects.link(part)
            _grounds_seen.add(ground.session_uid)
        else:
            bpy.data.objects.remove(obj)
    return has_changed


def _listing(collection: Any) -> set[Any]:
    """The objects of all scenes that hold a list. A linked copy of a scene shares its lists."""
    parents = {scene: lists_of(scene) for scene in bpy.data.scenes}
    scenes = [s for s, parent in parents.items() if parent and collection in parent.children[:]]
    return {obj for scene in scenes for obj in real_objects(scene)}


def prune_characters(scene: Any, objects: list[Any]) -> bool:
    """Drop the markers of objects that have left the scene. True if any went."""
    markers, present = list_of(scene, "characters"), set(objects)
    absent = [member for member in characters(scene) if member.object not in present]
    elsewhere = _listing(markers) if absent else set()
    gone = [member for member in absent if member.object not in elsewhere]
    for member in gone:
        markers.objects.unlink(member._marker)
    return bool(gone)


def prune_paths(scene: Any, grounds: list[Any], objects: list[Any]) -> bool:
    """Keep each ground's list of paths in the scene, less deleted curves. True if any went."""
    present, has_pruned = set(objects), False
    for ground in grounds:
        if (curves := ground.get(PATHS_KEY)) is None:
            continue
        keep_list(scene, curves)
        for curve in curves.objects[:]:
            if not (is_path(curve) and (curve in present or curve in _listing(curves))):
                curves.objects.unlink(curve)
                has_pruned = True
        if not curves.objects:
            del ground[PATHS_KEY]
    parent, used = lists_of(scene), {ground.get(PATHS_KEY) for ground in grounds}
    for curves in with_role(parent.children if parent else (), f"{LISTS}.paths"):
        if curves not in used and all(obj.get(PATHS_KEY) != curves for obj in _listing(curves)):
            parent.children.unlink(curves)
            has_pruned = True
    return has_pruned
