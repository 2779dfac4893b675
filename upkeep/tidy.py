"""Keeps a scene whole while the user edits it in Blender's ordinary ways.

It writes plain data only, and nothing at all when everything is in order.
"""

import bpy
from bpy.types import ID, Collection, Object, Scene

from ..blender.actions import request_purge
from ..blender.lists import exclude_lists, is_list, lists_of, real_collections, real_objects
from ..blender.modifiers import blocks_read_by
from ..core.jobs import Job
from ..core.stamps import is_editable, role_of
from ..features.catalog import FEATURES
from ..features.feature import UpkeepPass
from ..features.field.parts import HIDDEN_PARTS
from ..features.joining import follow_joins, hold_for_joins
from ..features.weather.handle import adopt_weather, has_weather, remember_weather

_HIDDEN = {role for feature in FEATURES for role in feature.hidden_roles}


def _has_orphans() -> bool:
    """Whether deleting an object or a scene has left hidden data of ours that nothing uses."""
    blocks = (*bpy.data.objects, *bpy.data.collections)
    unused = [block for block in blocks if block.users == 0 and role_of(block)]
    return any(is_list(b) or role_of(b) in _HIDDEN or _holds_hidden(b) for b in unused)


def _holds_hidden(block: Collection | Object) -> bool:
    read = blocks_read_by(block, Object) if isinstance(block, Object) else []
    return any(role_of(obj) in _HIDDEN for obj in read)


def _put_away_appended(scene: Scene) -> bool:
    """Unlink our lists and hidden objects, which appending links to the scene.

    Returns True if there were any.
    """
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


def _regroup(upkeep: UpkeepPass) -> bool:
    """Follow added, copied and deleted objects. Returns True if that may have left unused data."""
    has_cleared, is_arriving = False, True
    # This repeats, since an object that arrives may bring others of a feature already visited.
    while is_arriving:
        is_arriving = False
        for feature in FEATURES:
            if feature.arrive(upkeep):
                upkeep.objects = real_objects(upkeep.scene)
                has_cleared = is_arriving = True
    for feature in FEATURES:
        feature.separate(upkeep)
    for feature in FEATURES:
        has_cleared |= bool(feature.prune(upkeep))
    return has_cleared


def tidy(scene: Scene, edited: list[ID] | None = None) -> None:
    """Run the upkeep on a scene.

    If `edited` is given, no object was added or deleted, and only those data-blocks changed.
    """
    is_thorough = edited is None
    if is_thorough:
        follow_joins(real_objects(scene))
    if is_thorough and not (scene.library or has_weather(scene)):
        adopt_weather(scene)
    if has_weather(scene) and is_editable(scene):
        has_strays = is_thorough and _put_away_appended(scene)
        upkeep = UpkeepPass(scene, real_objects(scene), edited)
        if (is_thorough and _regroup(upkeep)) or has_strays:
            request_purge()
        for feature in FEATURES:
            feature.wire(upkeep)
        if is_thorough:
            hold_for_joins(scene, upkeep.objects)
        if (parent := lists_of(scene)) and not parent.children:
            bpy.data.collections.remove(parent)
        exclude_lists(scene)
    is_older = has_weather(scene) and not is_editable(scene)
    if is_thorough and not is_older and _has_orphans():
        request_purge()


def wire_land(scene: Scene, edited: list[ID]) -> None:
    """The part of the upkeep that a draft needs. The plants' turn comes when they are back."""
    if has_weather(scene) and is_editable(scene):
        upkeep = UpkeepPass(scene, real_objects(scene), edited)
        for feature in FEATURES:
            if set(feature.hidden_roles).isdisjoint(HIDDEN_PARTS):
                feature.wire(upkeep)


def renewing(scene: Scene, for_renders: bool) -> Job[None]:
    """Let each feature redo the long work that edits have outdated."""
    if has_weather(scene) and is_editable(scene):
        upkeep = UpkeepPass(scene, real_objects(scene))
        for feature in FEATURES:
            yield from feature.renew(upkeep)
        for feature in FEATURES if for_renders else ():
            yield from feature.prepare(upkeep)


def sample(scene: Scene) -> None:
    """Let each feature sample its animation.

    New samples may rebuild a field, so this is not called while the user drags the camera.
    """
    if has_weather(scene) and is_editable(scene):
        upkeep = UpkeepPass(scene, real_objects(scene))
        for feature in FEATURES:
            feature.sample(upkeep)


def remember(scene: Scene) -> None:
    """Before a save, note what must come along when something is appended from the file."""
    remember_weather(scene)
    for feature in FEATURES:
        feature.remember()
