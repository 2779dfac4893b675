"""Copied, appended and orphaned grass. Blender's own copy shares the hidden field object."""

from collections.abc import Iterator
from typing import Any

import bpy

from ...blender.applied import keep_transform
from ...blender.blocks import copies_among, copy_with_own_keys
from ...blender.lists import is_list, scenes_with
from ...blender.modifiers import input_of, inputs_of, modifier_of, set_inputs
from ...blender.objects import home_collection, is_in_file, replace_material
from ...core.setting import snake
from ...core.stamps import is_editable, with_role
from ...nodes import drawing
from ...nodes.tufts import tufts
from ..feature import Visit
from ..ground.groups import GROUND_KEY, LOOK
from ..handle import Handle, settings_of, write_quietly
from ..markers import followed
from .field import Field, Rooted
from .handle import Grass, field_of, own_fields
from .masks import identity_of
from .own_models import wire_tints

# Tells a ground that was deleted from one that was appended but never linked to a scene.
_grounds_seen: set[int] = set()


def _sources(handle: Rooted) -> Iterator[tuple[str, Handle, str]]:
    """The settings that point at the user's objects, each with the key of its mirror."""
    masks = handle.masks if isinstance(handle, Field) else []
    for prefix, owner in (("", handle), *((f"mask_{identity_of(x)}_", x) for x in masks)):
        for name, setting in settings_of(owner).items():
            if setting.kind in ("object", "collection"):
                yield f"gs_{prefix}{snake(setting.key)}", owner, name


def note_sources(handle: Rooted) -> None:
    """Copying a scene points its objects at the copies, but passes over the hidden field."""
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


def _separate_grass(obj: Any) -> None:
    field = copy_with_own_keys(field_of(obj))
    last = modifier_of(field, tufts.role)
    if material := input_of(last, "Material").value:
        material = copy_with_own_keys(material)
        set_inputs(last, {"Material": material, "Plant Material": None})
        for slot in obj.material_slots:
            replace_material(slot, material)
    wire_tints(field, [], lambda old: old)
    set_inputs(modifier_of(obj, drawing.grass.role), {"Field": field})
    take_sources(Grass(obj))


def separate_copies(visit: Visit) -> None:
    objects = [grass.object for grass in own_fields(visit.objects)]
    for obj in copies_among(objects, with_role(bpy.data.objects, "grass"), field_of):
        _separate_grass(obj)


def _has_just_arrived(ground: Any) -> bool:
    look = ground.get(LOOK)
    return bool(look and look.library_weak_reference) and ground.session_uid not in _grounds_seen


def _waiting_actors(obj: Any) -> list[Any]:
    """The characters and gusts that appended grass came with. Their lists are in no scene yet."""
    inputs = [inputs_of(stage) for stage in obj.modifiers if stage.type == "NODES"]
    lists = [own[name].value for own in inputs for name in own.keys() & {"Characters", "Gusts"}]
    markers = [
        x for listed in lists if is_list(listed) and not scenes_with(listed) for x in listed.objects
    ]
    return [
        actor for actor in dict.fromkeys(map(followed, markers)) if actor and not is_in_file(actor)
    ]


def settle(visit: Visit, objects: list[Any]) -> bool:
    """Bring in what appended grass or scatters need, and remove those whose ground was deleted."""
    present, has_changed = set(visit.objects), False
    for obj in filter(is_editable, objects):
        ground: Any = obj.get(GROUND_KEY)
        is_placed = ground is not None and (
            ground in present or ground.library or is_in_file(ground)
        )
        if not (is_placed or (ground is not None and _has_just_arrived(ground))):
            bpy.data.objects.remove(obj)
            has_changed = True
            continue
        keep_transform(obj)
        _grounds_seen.add(obj[GROUND_KEY].session_uid)
        for part in _waiting_actors(obj) + ([] if is_placed else [ground]):
            home_collection(obj).objects.link(part)
            has_changed = True
    return has_changed
