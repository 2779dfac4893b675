"""What characters and gusts share: a hidden marker that follows an object, with its settings."""

from dataclasses import dataclass
from typing import Any, ClassVar

import bpy

from ..blender.actions import action, request_purge, request_upkeep
from ..blender.blocks import copy_with_own_keys, exists
from ..blender.lists import fill_list, list_of, new_list, objects_beside
from ..blender.modifiers import add_modifier
from ..blender.objects import new_object, remove_object, scene_of
from ..blender.slots import Slot, modifier_slot
from ..blender.transactions import link, set_property
from ..core.setting import Setting
from ..core.stamps import with_role
from ..core.trees import Group
from ..nodes.crowds import NOWHERE
from .feature import Visit
from .handle import Handle


def followed(marker: Any) -> Any:
    return marker.constraints[0].target if marker.constraints else None


@dataclass(frozen=True)
class Markers:
    """One kind of marker, and the upkeep of the scene's list of them."""

    role: str
    group: Group

    @property
    def key(self) -> str:
        """On the user's object: one of its markers. A copy inherits it, and gets its own."""
        return f"gs_{self.role}"

    def list_in(self, scene: Any) -> Any:
        return list_of(scene, f"{self.role}s")

    def _made_list(self, scene: Any) -> Any:
        return self.list_in(scene) or new_list(scene, f"{self.role}s")

    def all_in(self, scene: Any) -> list[Any]:
        listed = self.list_in(scene)
        return with_role(listed.objects if listed else (), self.role)

    def new(self, obj: Any, *constraints: str) -> Any:
        marker = new_object(f"GS {self.role.title()}", self.role)
        marker.data.from_pydata([(0, 0, 0)], [], [])
        marker.location = NOWHERE
        for kind in ("COPY_LOCATION", *constraints):
            marker.constraints.new(kind).target = obj
        add_modifier(marker, self.group.tree())
        link(self._made_list(scene_of(obj)).objects, marker)
        if not obj.library:
            set_property(obj, self.key, marker)
        return marker

    def separate(self, visit: Visit) -> None:
        """Give markers to copied and appended objects."""
        scene, key = visit.scene, self.key
        marked = [obj for obj in visit.objects if obj.get(key) is not None and not obj.library]
        known = set(map(followed, self.all_in(scene)))
        for obj in [obj for obj in marked if obj not in known]:
            source = followed(obj[key])
            for marker in with_role(bpy.data.objects, self.role):
                # Only the object's own marker is known to be right, once its source is deleted.
                if marker != obj[key] and (not source or followed(marker) != source):
                    continue
                if source != obj:
                    marker = copy_with_own_keys(marker)
                    marker.data = marker.data.copy()
                    for constraint in [c for c in marker.constraints if c.target == source]:
                        constraint.target = obj
                self._made_list(scene).objects.link(marker)
            obj[key] = next(marker for marker in self.all_in(scene) if followed(marker) == obj)

    def prune(self, visit: Visit) -> bool:
        """Drop the markers of objects that have left the scene."""
        listed, present = self.list_in(visit.scene), set(visit.objects)
        absent = [x for x in self.all_in(visit.scene) if followed(x) not in present]
        elsewhere = objects_beside(listed) if absent else set()
        gone = [marker for marker in absent if followed(marker) not in elsewhere]
        for marker in gone:
            listed.objects.unlink(marker)
        return bool(gone)

    def wire(self, visit: Visit) -> None:
        fill_list(visit.scene, f"{self.role}s", self.all_in(visit.scene))


class Follower(Handle):
    """The handle of a marker."""

    _MARKERS: ClassVar[Markers]

    def __init__(self, marker: Any) -> None:
        self._marker = marker

    @property
    def _block(self) -> Any:
        if not exists(self._marker):
            raise self._gone()
        return self._marker

    def _slot(self, setting: Setting) -> Slot:
        return modifier_slot(self._marker, setting)

    @property
    def object(self) -> Any:
        return followed(self._block)

    @action()
    def remove(self) -> None:
        obj, scene = self.object, scene_of(self._block)
        others = [
            x for x in self._MARKERS.all_in(scene) if followed(x) == obj and x != self._marker
        ]
        remove_object(self._marker)
        if obj is not None and not obj.library:
            set_property(obj, self._MARKERS.key, others[0] if others else None)
        request_upkeep(scene)
        request_purge()


def marker_of(follower: Follower) -> Any:
    return follower._marker
