"""Puts curves back on their ground's lists after Move to Collection.

That operator takes an object out of all the scene's collections, our lists included. So each list
notes the names of its curves, and takes back those that it lost.
"""

from collections.abc import Iterator

import bpy

from ...blender.lists import is_list
from ..feature import UpkeepPass
from ..ground_groups import own_grounds

_MEMBERS = "gs_members"


def _lists(upkeep: UpkeepPass) -> Iterator[bpy.types.Collection]:
    for ground in own_grounds(upkeep.objects):
        for value in ground.values():
            if isinstance(value, bpy.types.Collection) and is_list(value) and value.is_editable:
                yield value


def note_curves(upkeep: UpkeepPass) -> None:
    for curves in _lists(upkeep):
        if list(curves.get(_MEMBERS, ())) != curves.objects.keys():
            curves[_MEMBERS] = curves.objects.keys()


def take_back_curves(upkeep: UpkeepPass) -> None:
    """Put curves back on the lists that noted their names.

    A curve that is on any list is left alone, since after an append a noted name may belong to
    another curve.
    """
    lists = list(_lists(upkeep))
    listed = {curve for curves in lists for curve in curves.objects}
    unlisted = {obj.name: obj for obj in upkeep.objects if obj not in listed} if lists else {}
    for curves in lists:
        for name in unlisted.keys() & set(curves.get(_MEMBERS, ())):
            if unlisted[name] not in curves.objects.values():
                curves.objects.link(unlisted[name])
