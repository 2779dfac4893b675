"""Lets Blender evaluate the land without the plants on it, which wait.

Blender does not evaluate what only a disabled modifier reads, and keeps the last result of it. It
looks at the modifiers' switches only when their object's geometry is tagged. So the switches are
off for the length of one evaluation, and the plants go on waiting until `release` tags them. The
file never holds this state, so no save, undo step or render can contain it.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import bpy
from bpy.types import Depsgraph, DepsgraphUpdate, Object, bpy_struct

from .blocks import exists

# The session IDs of the objects that wait for `release`. Unlike the objects, these outlast an undo.
_waiting: set[int] = set()
# The objects whose modifiers are off at the moment, for each `held` that is open.
_held: list[list[Object]] = []


def _switch(obj: Object, is_on: bool, among: set[int]) -> None:
    # Unlike an assignment, `foreach_set` does not make Blender rebuild the graph's relations.
    shown = [is_on if x.persistent_uid in among else x.show_viewport for x in obj.modifiers]
    obj.modifiers.foreach_set("show_viewport", shown)


def mark(objects: Iterable[Object]) -> None:
    """Have Blender evaluate these objects as they are now, and again once they are released."""
    for obj in objects:
        obj.update_tag(refresh={"DATA"})
        _waiting.add(obj.session_uid)


@contextmanager
def swapped(holder: bpy_struct, value: int) -> Iterator[None]:
    """Give a modifier's input another value for one evaluation, whose result then stays.

    It is written as a custom property, since Blender does not notice that.
    """
    before, holder["value"] = holder["value"], value
    try:
        yield
    finally:
        holder["value"] = before


@contextmanager
def held(objects: Iterable[Object]) -> Iterator[None]:
    """An evaluation that takes place inside leaves these objects empty, and they start to wait."""
    own = [obj for obj in objects if not (obj.library or obj.override_library)]
    shown = {obj: {x.persistent_uid for x in obj.modifiers if x.show_viewport} for obj in own}
    _held.append(own)
    try:
        for obj, modifiers in shown.items():
            _switch(obj, False, modifiers)
        mark(own)
        yield
    finally:
        _held.pop()
        for obj, modifiers in shown.items():
            if exists(obj):
                _switch(obj, True, modifiers)


def is_holding() -> bool:
    return bool(_held)


def is_waiting(obj: Object | None = None) -> bool:
    """Whether this object waits, or with no object, whether any does."""
    return obj.session_uid in _waiting if obj else bool(_waiting)


def pending_updates(depsgraph: Depsgraph) -> list[DepsgraphUpdate] | None:
    """What was edited since the last evaluation, or None if the scene itself was.

    Deleting anything counts as an edit of the scene. The graph then still lists the freed
    data-block, and to touch that from Python would corrupt memory.
    """
    return None if depsgraph.id_type_updated("SCENE") else list(depsgraph.updates)


def is_echo(update: DepsgraphUpdate) -> bool:
    """Whether an update is only that of a waiting object's switches coming on again."""
    is_changed = update.is_updated_geometry or update.is_updated_transform
    return not is_changed and update.id.original.session_uid in _waiting


def release(objects: Iterable[Object] | None = None) -> None:
    """Have the next evaluation bring back these objects, or by default all that wait."""
    if not _waiting or _held:
        return
    for obj in filter(is_waiting, bpy.data.objects if objects is None else objects):
        obj.update_tag(refresh={"DATA"})
        _waiting.remove(obj.session_uid)
    if objects is None:
        _waiting.clear()
