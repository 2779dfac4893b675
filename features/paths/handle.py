"""A path, and the list of them that each ground has."""

from collections.abc import Sequence
from typing import Any

import bpy

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.lists import LISTS, new_list
from ...blender.modifiers import (
    add_modifier,
    input_of,
    modifier_of,
    optional_stage,
    remove_modifier,
    set_inputs,
)
from ...blender.objects import checked_object, home_collection, new_object, remove_object, scene_of
from ...blender.slots import Slot, checked, modifier_slot
from ...blender.transactions import check_editable, link, on_commit, set_property
from ...core.errors import GreenswardError
from ...core.setting import Setting
from ...core.stamps import role_of, with_role
from ...nodes.paths import path as path_group
from ...nodes.paths import worn_ground
from ...nodes.terrain import water
from ...settings.actors import PATH
from ...shaders.solid import new_dirt_material
from ..ground.groups import LOOK
from ..ground.handle import checked_ground, make_ground, release_ground
from ..handle import ObjectHandle

# On a ground: the list of its paths.
PATHS_KEY = "gs_paths"


def is_path(obj: Any) -> bool:
    return obj is not None and obj.type == "CURVE" and modifier_of(obj, path_group.role) is not None


class Path(ObjectHandle):
    """A path. Its object is the curve."""

    _SETTINGS = PATH

    @property
    def _block(self) -> Any:
        modifier = modifier_of(self.object, path_group.role)
        return modifier.node_group if modifier else self.object

    def _slot(self, setting: Setting) -> Slot:
        return modifier_slot(self.object, setting)

    @action()
    def remove(self) -> None:
        """Restore the ground. A curve of the user's stays, and one drawn by Draw Path goes."""
        self._found("width")  # Refuses a path that is gone.
        curve, scene = self.object, scene_of(self.object)
        for ground in [obj for obj in scene.objects if self in paths_of(obj)]:
            check_editable(ground)
            release_ground(ground)
        if role_of(curve) == "path":
            remove_object(curve)
        else:
            remove_modifier(modifier_of(curve, path_group.role))
            for collection in with_role(curve.users_collection, f"{LISTS}.paths"):
                on_commit(collection.objects.unlink, curve)
        request_upkeep(scene)
        request_purge()


def wire_paths(ground: Any) -> None:
    """Give a ground the stage that wears it, for as long as it has paths."""
    worn = optional_stage(ground, worn_ground, paths_of(ground), modifier_of(ground, water.role))
    if worn:
        dirt = input_of(worn, "Material").value or new_dirt_material(ground[LOOK])
        set_inputs(worn, {"Paths": ground[PATHS_KEY], "Material": dirt})


def paths_of(ground: Any) -> list[Path]:
    curves = ground.get(PATHS_KEY)
    return [Path(curve) for curve in (curves.objects if curves else ()) if is_path(curve)]


def _checked_curve(value: Any) -> Any:
    curve = checked_object(value, "path")
    if curve.type != "CURVE":
        raise GreenswardError(
            f"The path {curve.name!r} is a {curve.type.lower()}: give a poly, Bézier or NURBS curve"
        )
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
    return curve


@action()
def add_path(ground: Any, curve: Any, **settings: Any) -> Path:
    """Wear a path into a ground, straight below a curve."""
    ground, curve = checked_ground(ground), _checked_curve(curve)
    values = checked(PATH, settings, "path")
    make_ground(ground)
    if not is_path(curve):
        add_modifier(curve, path_group.tree())
        values = {"sink": role_of(ground) == "terrain"} | values
    if ground.get(PATHS_KEY) is None:
        set_property(ground, PATHS_KEY, new_list(scene_of(ground), "paths"))
    if curve not in ground[PATHS_KEY].objects.values():
        link(ground[PATHS_KEY].objects, curve)
    path = Path(curve)
    path.update(**values)
    # Now, since whatever a recipe puts on the ground next stands in the hollow.
    wire_paths(ground)
    return path


@action()
def add_path_through(ground: Any, points: Sequence[Sequence[float]], **settings: Any) -> Path:
    """A path along a new smooth curve through world positions."""
    ground = checked_ground(ground)
    data: Any = bpy.data.curves.new("Path", "CURVE")
    data.dimensions = "3D"
    spline = data.splines.new("BEZIER")
    spline.bezier_points.add(max(len(points) - 1, 0))
    for point, place in zip(spline.bezier_points, points, strict=False):
        point.co, point.radius = place, 1.0
        point.handle_left_type = point.handle_right_type = "AUTO"
    return add_path(ground, new_object("Path", "path", home_collection(ground), data), **settings)
