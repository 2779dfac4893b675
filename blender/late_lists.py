"""Takes the lists that the upkeep made late off their modifiers, for the length of an undo.

The upkeep may give a modifier a new list after Blender has recorded the last undo step, and an undo
frees that list. Blender 5.2.2 can crash on such a list after an undo. In small scenes it restores
the modifier by itself, so this is a precaution, and the exact cause of that crash is not known.
"""

from collections.abc import Iterator
from typing import NamedTuple

import bpy
from bpy.types import Modifier, Object, bpy_struct


class _Input(NamedTuple):
    # The session ID of the modifier's object.
    owner: int
    modifier: str
    identifier: str


# The inputs that got a list outside a button, and the session IDs of the lists that are put aside.
_late: set[_Input] = set()
_aside: dict[_Input, int] = {}


def note_late_list(modifier: Modifier, identifier: str) -> None:
    _late.add(_Input(modifier.id_data.session_uid, modifier.name, identifier))


def _holders() -> Iterator[tuple[_Input, bpy_struct]]:
    objects: dict[int, Object] = {x.session_uid: x for x in bpy.data.objects} if _late else {}
    for late in _late:
        modifier = (obj := objects.get(late.owner)) and obj.modifiers.get(late.modifier)
        inputs = getattr(getattr(modifier, "properties", None), "inputs", None)
        if holder := getattr(inputs, late.identifier, None):
            yield late, holder


def put_lists_aside() -> None:
    """Before an undo or a redo."""
    for late, holder in _holders():
        if isinstance(listed := holder.path_resolve("value"), bpy.types.Collection):
            _aside[late] = listed.session_uid
            setattr(holder, "value", None)  # noqa: B010


def put_lists_back() -> None:
    """After an undo or a redo. The upkeep makes up for the lists that are gone."""
    lists = {x.session_uid: x for x in bpy.data.collections} if _aside else {}
    for late, holder in _holders():
        if (listed := lists.get(_aside.get(late, 0))) and not holder.path_resolve("value"):
            setattr(holder, "value", listed)  # noqa: B010
    _aside.clear()
