"""What paths and streams share: curves of the user's, in a list that each ground has."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import bpy
from mathutils import Vector
from mathutils.geometry import interpolate_bezier

from ..blender.actions import action, request_purge, request_upkeep
from ..blender.blocks import copies_among
from ..blender.lists import LISTS, keep_list, lists_of, new_list, objects_beside, scenes_with
from ..blender.modifiers import add_modifier, modifier_of, remove_modifier
from ..blender.objects import checked_object, home_collection, new_object, remove_object, scene_of
from ..blender.slots import Slot, modifier_slot
from ..blender.transactions import check_editable, link, on_commit, set_property
from ..core.errors import GreenswardError
from ..core.setting import Setting
from ..core.stamps import role_of, with_role
from ..core.trees import Group
from ..nodes.courses import stream
from ..nodes.paths import path
from .feature import Visit
from .ground.groups import own_grounds
from .ground.handle import release_ground
from .handle import ObjectHandle

# Points for each segment of a Bézier curve whose handles a recipe cannot hold.
_SAMPLES = 6


@dataclass(frozen=True)
class CurveKind:
    noun: str
    group: Group  # of the modifier that marks a curve as one

    @property
    def key(self) -> str:
        """On a ground: its list."""
        return f"gs_{self.noun}s"

    @property
    def list_role(self) -> str:
        return f"{LISTS}.{self.noun}s"

    def marks(self, obj: Any) -> bool:
        is_curve = obj is not None and obj.type == "CURVE"
        return is_curve and modifier_of(obj, self.group.role) is not None

    def curves_of(self, ground: Any) -> list[Any]:
        curves = ground.get(self.key)
        return list(filter(self.marks, curves.objects if curves else ()))

    def grounds_of(self, curve: Any) -> list[Any]:
        return [obj for obj in scene_of(curve).objects if curve in self.curves_of(obj)]

    def checked(self, value: Any) -> Any:
        curve = checked_object(value, self.noun)
        if curve.type != "CURVE":
            raise GreenswardError(
                f"The {self.noun} {curve.name!r} is a {curve.type.lower()}: "
                "give a poly, Bézier or NURBS curve"
            )
        if (other := kind_of(curve)) not in (None, self):
            raise GreenswardError(f"The curve {curve.name!r} is a {other.noun}: use a copy of it")
        _check_shape(curve)
        return curve

    def enlist(self, ground: Any, curve: Any) -> None:
        if not self.marks(curve):
            add_modifier(curve, self.group.tree())
        if ground.get(self.key) is None:
            set_property(ground, self.key, new_list(scene_of(ground), f"{self.noun}s"))
        if curve not in ground[self.key].objects.values():
            link(ground[self.key].objects, curve)

    def new_curve(self, ground: Any, points: Sequence[Sequence[float]]) -> Any:
        """A smooth one through world positions. A fourth number is a point's radius."""
        data: Any = bpy.data.curves.new(self.noun.title(), "CURVE")
        data.dimensions = "3D"
        spline = data.splines.new("BEZIER")
        spline.bezier_points.add(max(len(points) - 1, 0))
        for point, place in zip(spline.bezier_points, points, strict=False):
            point.co, point.radius = place[:3], place[3] if len(place) > 3 else 1.0
            point.handle_left_type = point.handle_right_type = "AUTO"
        return new_object(self.noun.title(), self.noun, home_collection(ground), data)

    def arrive(self, visit: Visit) -> bool:
        """A script that appends a ground links that alone, and its curves are in no scene yet."""
        has_arrived = False
        for ground in own_grounds(visit.objects):
            curves = ground.get(self.key)
            if curves and not scenes_with(curves):
                for curve in [curve for curve in curves.objects if not curve.users_scene]:
                    home_collection(ground).objects.link(curve)
                    has_arrived = True
        return has_arrived

    def separate(self, visit: Visit) -> None:
        owners = [ground for ground in own_grounds(visit.objects) if ground.get(self.key)]
        everywhere = [obj for obj in bpy.data.objects if self.key in obj]
        for ground in copies_among(owners, everywhere, lambda obj: obj[self.key]):
            ground[self.key] = ground[self.key].copy()

    def prune(self, visit: Visit) -> bool:
        """Keep each ground's list in the scene, less deleted curves."""
        scene, grounds = visit.scene, own_grounds(visit.objects)
        present, has_pruned = set(visit.objects), False
        for ground in grounds:
            if (curves := ground.get(self.key)) is None:
                continue
            keep_list(scene, curves)
            for curve in curves.objects[:]:
                if not (
                    self.marks(curve) and (curve in present or curve in objects_beside(curves))
                ):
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


def kind_of(obj: Any) -> CurveKind | None:
    return next((kind for kind in (PATHS, STREAMS) if kind.marks(obj)), None)


class CurveHandle(ObjectHandle):
    """Its object is the curve."""

    _KIND: ClassVar[CurveKind]

    @property
    def _block(self) -> Any:
        modifier = modifier_of(self.object, self._KIND.group.role)
        return modifier.node_group if modifier else self.object

    def _slot(self, setting: Setting) -> Slot:
        return modifier_slot(self.object, setting)

    @action()
    def remove(self) -> None:
        """Restore the ground. A curve of the user's stays, and one that was drawn for it goes."""
        self._found("width")  # Refuses one that is gone.
        curve, kind = self.object, self._KIND
        for ground in kind.grounds_of(curve):
            check_editable(ground)
            release_ground(ground)
        request_upkeep(scene_of(curve))
        if role_of(curve) == kind.noun:
            remove_object(curve)
        else:
            remove_modifier(modifier_of(curve, kind.group.role))
            for collection in with_role(curve.users_collection, kind.list_role):
                on_commit(collection.objects.unlink, curve)
        request_purge()


def _check_shape(curve: Any) -> None:
    data = curve.data
    if not any(max(len(spline.points), len(spline.bezier_points)) > 1 for spline in data.splines):
        raise GreenswardError(f"The curve {curve.name!r} has no points to follow: give it two")
    points = [p for spline in data.splines for p in (*spline.points, *spline.bezier_points)]
    if not any(point.radius > 0 for point in points):
        raise GreenswardError(
            f"The curve {curve.name!r} has a radius of 0, and so no width: set its points' to 1"
        )
    is_filled = data.dimensions == "2D" and data.fill_mode != "NONE"
    if data.bevel_depth or data.extrude or data.bevel_object or is_filled:
        raise GreenswardError(
            f"The curve {curve.name!r} is beveled, extruded or filled, which makes it a surface: "
            "clear that in its data, or use a plain copy"
        )


def spline_points(spline: Any, in_detail: bool = False) -> tuple[list[Vector], bool]:
    """Places along a spline with their radii, and whether `new_curve` makes the same of them."""
    knots = spline.bezier_points[:]
    is_plain = not spline.use_cyclic_u and all(
        (knot.handle_left_type, knot.handle_right_type) == ("AUTO", "AUTO") for knot in knots
    )
    if knots and is_plain and not in_detail:
        return [Vector((*knot.co, knot.radius)) for knot in knots], True
    if not knots:
        places = [Vector((*point.co.xyz, point.radius)) for point in spline.points]
        return places + places[: spline.use_cyclic_u], False
    knots += knots[: spline.use_cyclic_u]
    places = [Vector((*knots[0].co, knots[0].radius))]
    for a, b in zip(knots, knots[1:], strict=False):
        between = interpolate_bezier(a.co, a.handle_right, b.handle_left, b.co, _SAMPLES + 1)
        for step, place in enumerate(between[1:], 1):
            places.append(Vector((*place, a.radius + (b.radius - a.radius) * step / _SAMPLES)))
    return places, False
