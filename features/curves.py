"""What all drawn things share: they are the user's curves, and each ground keeps a list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import bpy
import numpy as np
from bpy.types import ID, Object
from mathutils import Vector

from ..blender.actions import action, request_purge, request_upkeep
from ..blender.applied import SEEN, applied_transform
from ..blender.blocks import copies_among
from ..blender.lines import forget_radius, lines_of, preserve_radius
from ..blender.lists import (
    LISTS,
    keep_list,
    lists_of,
    new_list,
    objects_beside,
    real_objects,
    scenes_with,
)
from ..blender.modifiers import add_modifier, input_of, modifier_of, remove_modifier, set_inputs
from ..blender.objects import (
    checked_object,
    home_collection,
    is_in_file,
    new_object,
    remove_object,
    scene_of,
)
from ..blender.slots import Slot, modifier_slot
from ..blender.transactions import check_editable, link, on_commit, set_property
from ..core.errors import GreenswardError
from ..core.setting import Setting
from ..core.stamps import is_editable, role_of, with_role
from ..core.trees import Group
from ..nodes.land.paths import path
from ..nodes.land.stream_course import stream
from ..nodes.lines import THICKEST, UNIT_RADIUS
from .curve_checks import check_lines
from .feature import UpkeepPass
from .ground.handle import release_ground
from .ground.twins import tiles_with
from .ground_groups import own_grounds
from .handle import ObjectHandle

# Custom property of a curve: the sum of its radii at the last upkeep.
_RADII = "gs_radii"

# Each CurveKind adds itself to this list when it is made.
CURVE_KINDS: list["CurveKind"] = []


def new_curve(
    ground: Object, noun: str, points: Sequence[Sequence[float]], is_closed: bool = False
) -> Object:
    """Make a smooth curve through world positions. A fourth number is a point's radius."""
    data = bpy.data.curves.new(noun.title(), "CURVE")
    data.dimensions = "3D"
    spline = data.splines.new("BEZIER")
    spline.use_cyclic_u = is_closed
    spline.bezier_points.add(max(len(points) - 1, 0))
    for point, place in zip(spline.bezier_points, points, strict=False):
        point.co, point.radius = place[:3], place[3] if len(place) > 3 else 1.0
        point.handle_left_type = point.handle_right_type = "AUTO"
    return new_object(noun.title(), noun, home_collection(ground), data)


@dataclass(frozen=True)
class CurveKind:
    noun: str
    group: Group  # The node group of the modifier that marks a curve as this kind.
    # The inputs of that modifier that are points in the curve's own space.
    places: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        CURVE_KINDS.append(self)

    @cached_property
    def key(self) -> str:
        """The custom property of a ground that points at its list of these curves."""
        return f"gs_{self.noun}s"

    @property
    def list_role(self) -> str:
        return f"{LISTS}.{self.noun}s"

    def marks(self, obj: Object | None) -> bool:
        return bool(obj and obj.modifiers and modifier_of(obj, self.group.role))

    def curves_of(self, ground: Object) -> list[Object]:
        curves = ground.get(self.key)
        return list(filter(self.marks, curves.objects if curves else ()))

    def grounds_of(self, curve: Object) -> list[Object]:
        return [obj for obj in scene_of(curve).objects if curve in self.curves_of(obj)]

    def handle_of[T: CurveHandle](self, handle: type[T], obj: Object) -> T | None:
        return handle(obj) if self.marks(obj) else None

    def handles_in[T: CurveHandle](self, handle: type[T], scene: bpy.types.Scene) -> list[T]:
        return [handle(obj) for obj in real_objects(scene) if self.marks(obj)]

    def checked(self, value: object) -> Object:
        curve = checked_object(value, self.noun)
        if (other := kind_of(curve)) not in (None, self):
            raise GreenswardError(f"The curve {curve.name!r} is a {other.noun}: use a copy of it")
        check_lines(curve, self.noun)
        return curve

    def enlist(self, ground: Object, curve: Object) -> None:
        if not self.marks(curve):
            unit = _unit_radius(curve)
            set_inputs(add_modifier(curve, self.group.tree()), {UNIT_RADIUS: unit})
            self.wire_curve(curve)
        if ground.get(self.key) is None:
            set_property(ground, self.key, new_list(scene_of(ground), f"{self.noun}s"))
        if curve not in ground[self.key].objects.values():
            link(ground[self.key].objects, curve)

    def new_curve(
        self, ground: Object, points: Sequence[Sequence[float]], is_closed: bool = False
    ) -> Object:
        return new_curve(ground, self.noun, points, is_closed)

    def wire_curve(self, curve: Object) -> None:
        """Keep our modifier after the user's, and keep the width when a scale is applied."""
        marker = modifier_of(curve, self.group.role)
        if not marker.use_pin_to_last:
            marker.use_pin_to_last = True
        preserve_radius(curve)
        if isinstance(curve.data, bpy.types.Curve) and curve.mode == "OBJECT":
            before, now = curve.get(_RADII), sum(_radii(curve.data))
            applied = applied_transform(curve)
            for name in self.places if applied else ():
                place = Vector(input_of(marker, name).value)
                set_inputs(marker, {name: tuple(np.array(applied @ place).tolist())})
            if applied and before and now:
                unit = input_of(marker, UNIT_RADIUS).value
                set_inputs(marker, {UNIT_RADIUS: unit * now / before})
            if before != now:
                set_property(curve, _RADII, now)

    def wire(self, upkeep: UpkeepPass) -> None:
        for curve in {x for ground in own_grounds(upkeep.objects) for x in self.curves_of(ground)}:
            is_own = is_editable(modifier_of(curve, self.group.role).node_group)
            is_own &= not (curve.library or curve.override_library)
            if is_own and upkeep.touches(curve, curve.data):
                self.wire_curve(curve)

    def spread(self, grounds: list[Object], only: Callable[[Object], bool] = bool) -> None:
        """List each curve on all tiles that are connected to its ground, so that the tiles meet."""
        for ground in grounds if len(grounds) > 1 else ():
            curves = list(filter(only, self.curves_of(ground)))
            for tile in tiles_with(ground, grounds, lambda _: [])[1:] if curves else ():
                for curve in [x for x in curves if x not in self.curves_of(tile)]:
                    self.enlist(tile, curve)

    def arrive(self, upkeep: UpkeepPass) -> bool:
        """Link the curves of an appended ground to the scene. Returns whether there were any.

        A script that appends a ground links only the ground, which leaves its curves in no scene.
        """
        has_arrived = False
        for ground in own_grounds(upkeep.objects):
            curves = ground.get(self.key)
            if curves and not scenes_with(curves):
                for curve in [curve for curve in curves.objects if not curve.users_scene]:
                    home_collection(ground).objects.link(curve)
                    has_arrived = True
        return has_arrived

    def separate(self, upkeep: UpkeepPass) -> None:
        owners = [ground for ground in own_grounds(upkeep.objects) if ground.get(self.key)]
        everywhere = [obj for obj in bpy.data.objects if self.key in obj]
        for ground in copies_among(owners, everywhere, lambda obj: obj[self.key]):
            ground[self.key] = ground[self.key].copy()

    def prune(self, upkeep: UpkeepPass) -> bool:
        """Keep each ground's list in the scene, and take deleted curves off it."""
        scene, grounds = upkeep.scene, own_grounds(upkeep.objects)
        has_pruned = False
        for ground in grounds:
            if (curves := ground.get(self.key)) is None:
                continue
            keep_list(scene, curves)
            for curve in curves.objects[:]:
                # A curve stays listed if its collection only left the scene, as it may come back.
                if not (is_in_file(curve) and self.marks(curve)):
                    curves.objects.unlink(curve)
                    has_pruned = True
            if not curves.objects:
                del ground[self.key]
        parent, used = lists_of(scene), {ground.get(self.key) for ground in grounds}
        for curves in with_role(parent.children if parent else (), self.list_role):
            is_shared = any(obj.get(self.key) == curves for obj in objects_beside(curves))
            if curves not in used and not is_shared:
                parent.children.unlink(curves)
                has_pruned = True
        return has_pruned


PATHS, STREAMS = CurveKind("path", path), CurveKind("stream", stream)


def kind_of(obj: Object | None) -> CurveKind | None:
    if not (obj and obj.modifiers):
        return None
    return next((kind for kind in CURVE_KINDS if kind.marks(obj)), None)


class CurveHandle(ObjectHandle):
    """The handle of something that is drawn on a ground. Its object is the curve."""

    _KIND: ClassVar[CurveKind]

    @property
    def _block(self) -> ID:
        modifier = modifier_of(self.object, self._KIND.group.role)
        return modifier.node_group if modifier else self.object

    def _slot(self, setting: Setting) -> Slot:
        return modifier_slot(self.object, setting)

    @action()
    def remove(self) -> None:
        """Restore the ground. The user's own curve stays, and a curve that we drew is deleted."""
        # This raises an error if it was already removed.
        self._found(next(iter(self._SETTINGS)))
        curve, kind = self.object, self._KIND
        for ground in kind.grounds_of(curve):
            check_editable(ground)
            release_ground(ground)
        request_upkeep(scene_of(curve))
        if role_of(curve) == kind.noun:
            remove_object(curve)
        else:
            remove_modifier(modifier_of(curve, kind.group.role))
            forget_radius(curve)
            for key in (SEEN, _RADII):
                set_property(curve, key, None)
            for collection in with_role(curve.users_collection, kind.list_role):
                on_commit(collection.objects.unlink, curve)
        request_purge()


def _radii(data: bpy.types.Curve) -> list[float]:
    return [point.radius for x in data.splines for point in (*x.points, *x.bezier_points)]


def _unit_radius(curve: Object) -> float:
    """The radius at which a new path or stream has its width.

    Only a curve object's radius is a factor, and applying a scale has multiplied that. The radius
    of hair and of strokes is a thickness in meters.
    """
    if curve.type != "CURVE":
        return THICKEST
    radii = np.concatenate([line.radii for line in lines_of(curve)])
    if role_of(curve) or radii.min() - 1e-4 <= 1 <= radii.max() + 1e-4:
        return 1.0
    own = np.array(_radii(curve.data)) if isinstance(curve.data, bpy.types.Curve) else radii
    # Geometry Nodes may have set radii that differ from those of the control points.
    own = own if len(own) and np.isclose(own.max(), radii.max(), rtol=0.5) else radii
    values, counts = np.unique(own[own > 0].astype(np.float32), return_counts=True)
    return float(values[counts.argmax()])
