"""What characters and gusts share: a hidden marker that follows an object, with its settings."""

from dataclasses import dataclass
from typing import ClassVar, Literal

import bpy
from bpy.types import Collection, Object, Scene

from ..blender.actions import action, request_purge, request_upkeep
from ..blender.blocks import copy_with_own_keys, exists
from ..blender.joins import find_join, vertex_samples
from ..blender.lists import fill_list, list_of, new_list, objects_beside
from ..blender.modifiers import add_modifier
from ..blender.objects import is_in_file, new_object, remove_object, scene_of
from ..blender.slots import Slot, modifier_slot
from ..blender.transactions import link, set_property
from ..core.found import Found
from ..core.setting import Setting
from ..core.stamps import is_editable, with_role
from ..core.trees import Group
from ..nodes.forces.neighbor_grid import NOWHERE
from .feature import UpkeepPass
from .handle import Handle

# Custom property of a marker: sample vertices of the mesh that it follows. They find that mesh
# again after it was joined into another.
_SAMPLES = "gs_vertex_samples"


def followed(marker: Object) -> Found[Object]:
    return marker.constraints[0].target if marker.constraints else None


@dataclass(frozen=True)
class Markers:
    """One kind of marker, and the upkeep of the scene's list of them."""

    role: str
    group: Group

    @property
    def key(self) -> str:
        """The custom property of the user's object that points at one of its markers.

        A copy of the object inherits the property, and the upkeep then gives it its own markers.
        """
        return f"gs_{self.role}"

    def list_in(self, scene: Scene) -> Found[Collection]:
        return list_of(scene, f"{self.role}s")

    def _made_list(self, scene: Scene) -> Collection:
        return self.list_in(scene) or new_list(scene, f"{self.role}s")

    def all_in(self, scene: Scene) -> list[Object]:
        listed = self.list_in(scene)
        return with_role(listed.objects if listed else (), self.role)

    def new(self, obj: Object, *constraints: Literal["COPY_ROTATION"]) -> Object:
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

    def _resting(self) -> list[Object]:
        """The markers of objects that are in the file but in no scene. A fake user keeps each."""
        markers = with_role(bpy.data.objects, self.role)
        return [marker for marker in markers if marker.use_fake_user and marker.is_editable]

    def _follow_join(self, marker: Object, scene: Scene) -> None:
        """Make a marker follow the object that its mesh was joined into, unless that has one."""
        join = find_join(marker.get(_SAMPLES, ()))
        if join and join.target not in map(followed, self.all_in(scene)):
            for constraint in marker.constraints:
                constraint.target = constraint.target or join.target
            join.target[self.key] = marker

    def arrive(self, upkeep: UpkeepPass) -> None:
        present = set(upkeep.objects)
        for marker in self._resting():
            if followed(marker) in present:
                self._made_list(upkeep.scene).objects.link(marker)
                marker.use_fake_user = False
        for marker in self.all_in(upkeep.scene):
            if followed(marker) is None and marker.is_editable:
                self._follow_join(marker, upkeep.scene)

    def separate(self, upkeep: UpkeepPass) -> None:
        """Give markers to copied and appended objects."""
        scene, key = upkeep.scene, self.key
        marked = [obj for obj in upkeep.objects if obj.get(key) is not None and not obj.library]
        known = set(map(followed, self.all_in(scene)))
        for obj in [obj for obj in marked if obj not in known]:
            source = followed(obj[key])
            for marker in with_role(bpy.data.objects, self.role):
                # If the source was deleted, only the marker that the object points at is known to
                # be its own.
                if marker != obj[key] and (not source or followed(marker) != source):
                    continue
                if source != obj:
                    marker = copy_with_own_keys(marker)
                    marker.data = marker.data.copy()
                    for constraint in [c for c in marker.constraints if c.target == source]:
                        constraint.target = obj
                self._made_list(scene).objects.link(marker)
            obj[key] = next(marker for marker in self.all_in(scene) if followed(marker) == obj)

    def prune(self, upkeep: UpkeepPass) -> bool:
        """Take the markers of objects that have left the scene off its list."""
        listed, present = self.list_in(upkeep.scene), set(upkeep.objects)
        absent = [x for x in self.all_in(upkeep.scene) if followed(x) not in present]
        elsewhere = objects_beside(listed) if absent else set()
        gone = [marker for marker in absent if followed(marker) not in elsewhere]
        for marker in gone:
            listed.objects.unlink(marker)
            if marker.is_editable and not marker.users_collection:
                marker.use_fake_user = True
        ownerless = [marker for marker in self._resting() if not is_in_file(followed(marker))]
        for marker in ownerless:
            marker.use_fake_user = False
        return bool(ownerless)

    def wire(self, upkeep: UpkeepPass) -> None:
        markers = self.all_in(upkeep.scene)
        fill_list(upkeep.scene, f"{self.role}s", markers)
        for marker in filter(is_editable, markers):
            if (obj := followed(marker)) and obj.type == "MESH" and obj.mode == "OBJECT":
                samples = vertex_samples(obj)
                if list(marker.get(_SAMPLES, ())) != samples:
                    marker[_SAMPLES] = samples


class Follower(Handle):
    """The handle of a marker."""

    _MARKERS: ClassVar[Markers]

    def __init__(self, marker: Object) -> None:
        self._marker = marker

    @property
    def _block(self) -> Object:
        if not exists(self._marker):
            raise self._gone()
        return self._marker

    def _slot(self, setting: Setting) -> Slot:
        return modifier_slot(self._marker, setting)

    @property
    def object(self) -> Found[Object]:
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


def marker_of(follower: Follower) -> Object:
    return follower._marker
