"""The handle of a path, and the stages that it gives its ground."""

from collections.abc import Sequence
from typing import Any

from bpy.types import Object

from ...blender.actions import action, request_upkeep
from ...blender.modifiers import input_of, set_inputs
from ...blender.objects import scene_of
from ...blender.slots import checked
from ...core.errors import GreenswardError, warn
from ...core.stamps import role_of
from ...nodes.land.paths import worn_ground
from ...settings.actors import PATH
from ...shaders.solid import new_dirt_material
from ..curve_checks import check_over_land
from ..curves import PATHS, CurveHandle
from ..ground.handle import checked_ground, make_ground
from ..ground.stages import land_stage
from ..ground.twins import tiles_around
from ..ground_groups import LOOK
from ..handle import ObjectHandle, write_quietly
from ..streams.fineness import refine
from .crossings import wire_crossings
from .roads import check_fineness, fitted_width, wire_roads

PATHS_KEY = PATHS.key


class Path(CurveHandle):
    """A path. Its object is the curve."""

    _SETTINGS, _KIND = PATH, PATHS

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        if values.get("grade") and not self.grade:
            for ground in PATHS.grounds_of(self.object):
                check_fineness(ground, values.get("width", self.width))
        return ({"own_color": True} if "color" in values else {}) | values

    def _changed(self, values: dict[str, Any]) -> None:
        # This cannot wait for the upkeep, since what a recipe places next must stand on the road.
        for ground in PATHS.grounds_of(self.object) if "grade" in values else ():
            wire_roads(ground)
        if "crossing" in values:
            request_upkeep(scene_of(self.object))


def wire_paths(ground: Object) -> None:
    """Give a ground the stages that its paths and roads need."""
    wire_roads(ground)
    if worn := land_stage(ground, worn_ground, bool(paths_of(ground))):
        dirt = input_of(worn, "Material").value or new_dirt_material(ground[LOOK])
        set_inputs(worn, {"Paths": ground[PATHS_KEY], "Material": dirt})
    wire_crossings(ground)


def paths_of(ground: Object) -> list[Path]:
    return list(map(Path, PATHS.curves_of(ground)))


@action()
def add_path(
    ground: Object | ObjectHandle,
    curve: Object | ObjectHandle,
    *,
    subdivide: bool = False,
    **settings: Any,
) -> Path:
    """Wear a path into a ground, straight below a curve.

    With a `grade` it is a road, which runs on over the tiles around the ground. Unless a road is
    given a width, its width suits the land. With `subdivide`, a ground that is too coarse for a
    road is made finer.
    """
    ground, curve = checked_ground(ground), PATHS.checked(curve)
    values = checked(PATH, settings, "path")
    is_new = not PATHS.marks(curve)
    if grade := values.get("grade", 0 if is_new else Path(curve).grade):
        check_over_land(curve, tiles_around(ground))
        width = values.get("width") or (fitted_width(ground) if is_new else Path(curve).width)
        if subdivide:
            refine(ground, width)
        check_fineness(ground, width)
        values["width"] = width
    elif is_new:
        # A path that only wears the ground does no harm beside it, and may be moved there later.
        try:
            check_over_land(curve, [ground])
        except GreenswardError as error:
            warn(str(error))
    make_ground(ground)
    if is_new:
        values = {"sink": role_of(ground) == "terrain"} | values
    PATHS.enlist(ground, curve)
    path = Path(curve)
    # With the grade in place, the update does not check the ground again.
    write_quietly(path, "grade", grade)
    path.update(**values)
    # This cannot wait for the upkeep, since what a recipe places next must stand in the hollow.
    wire_paths(ground)
    return path


@action()
def add_path_through(
    ground: Object | ObjectHandle,
    points: Sequence[Sequence[float]],
    is_closed: bool = False,
    **settings: Any,
) -> Path:
    """A path along a new smooth curve through world positions."""
    ground = checked_ground(ground)
    curve = PATHS.new_curve(ground, points, is_closed)
    if settings.get("grade"):
        curve.name = curve.data.name = "Road"
    return add_path(ground, curve, **settings)
