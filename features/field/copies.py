"""Completes copied and appended fields, and removes the fields whose ground is gone."""

from collections.abc import Iterator

import bpy
from bpy.types import Object

from ...blender.applied import keep_transform
from ...blender.lists import is_list, scenes_with
from ...blender.modifiers import inputs_of
from ...blender.objects import home_collection, is_in_file
from ...core.setting import snake
from ...core.stamps import is_editable
from ..feature import UpkeepPass
from ..ground_groups import GROUND_KEY, LOOK
from ..handle import Handle, settings_of, write_quietly
from ..markers import followed
from .handle import Field, Rooted
from .masks import identity_of

# Session IDs of the grounds that the upkeep has seen. They tell a deleted ground from a ground that
# was appended but never linked to a scene.
_grounds_seen: set[int] = set()


def _sources(handle: Rooted) -> Iterator[tuple[str, Handle, str]]:
    """The settings that point at the user's objects or collections.

    Each is given as the key of the custom property that mirrors it, its handle and its name.
    """
    masks = handle.masks if isinstance(handle, Field) else []
    for prefix, owner in (("", handle), *((f"mask_{identity_of(x)}_", x) for x in masks)):
        for name, setting in settings_of(owner).items():
            if setting.kind in ("object", "collection"):
                yield f"gs_{prefix}{snake(setting.key)}", owner, name


def note_sources(handle: Rooted) -> None:
    """Mirror the settings that point at the user's objects in properties of the visible object.

    When Blender copies a scene, it remaps the pointers of the scene's objects to the copies. It
    skips the hidden field, which is in no scene, so `take_sources` restores those from the mirror.
    """
    obj, sources = (
        handle.object,
        {key: getattr(owner, name) for key, owner, name in _sources(handle)},
    )
    for key in [key for key in obj.keys() if key.startswith("gs_mask_") and key not in sources]:  # noqa: SIM118
        del obj[key]
    for key, source in sources.items():
        if obj.get(key) != source:
            obj[key] = source


def take_sources(handle: Rooted) -> None:
    for key, owner, name in _sources(handle):
        write_quietly(owner, name, handle.object.get(key))


def has_just_arrived(ground: Object) -> bool:
    look = ground.get(LOOK)
    return bool(look and look.library_weak_reference) and ground.session_uid not in _grounds_seen


def _waiting_actors(obj: Object) -> list[Object]:
    """The character and gust objects that came with appended grass, and are in no scene yet."""
    inputs = [inputs_of(stage) for stage in obj.modifiers if stage.type == "NODES"]
    lists = [own[name].value for own in inputs for name in own.keys() & {"Characters", "Gusts"}]
    markers = [
        x for listed in lists if is_list(listed) and not scenes_with(listed) for x in listed.objects
    ]
    return [
        actor for actor in dict.fromkeys(map(followed, markers)) if actor and not is_in_file(actor)
    ]


def settle(upkeep: UpkeepPass, objects: list[Object]) -> bool:
    """Link what appended grass or scatters need, and remove those whose ground was deleted."""
    present, has_changed = set(upkeep.objects), False
    for obj in filter(is_editable, objects):
        ground = obj.get(GROUND_KEY)
        is_placed = ground is not None and (
            ground in present or ground.library or is_in_file(ground)
        )
        if not (is_placed or (ground is not None and has_just_arrived(ground))):
            bpy.data.objects.remove(obj)
            has_changed = True
            continue
        keep_transform(obj)
        _grounds_seen.add(obj[GROUND_KEY].session_uid)
        for part in _waiting_actors(obj) + ([] if is_placed else [obj[GROUND_KEY]]):
            home_collection(obj).objects.link(part)
            has_changed = True
    return has_changed
