"""The handle of a path, and the stage that it gives its ground."""

from collections.abc import Sequence
from typing import Any

from bpy.types import Object

from ...blender.actions import action
from ...blender.modifiers import input_of, set_inputs
from ...blender.slots import checked
from ...core.stamps import role_of
from ...nodes.land.paths import worn_ground
from ...settings.actors import PATH
from ...shaders.solid import new_dirt_material
from ..curves import PATHS, CurveHandle
from ..ground.handle import checked_ground, make_ground
from ..ground.stages import land_stage
from ..ground_groups import LOOK
from ..handle import ObjectHandle

PATHS_KEY = PATHS.key


class Path(CurveHandle):
    """A path. Its object is the curve."""

    _SETTINGS, _KIND = PATH, PATHS

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        return ({"own_color": True} if "color" in values else {}) | values


def wire_paths(ground: Object) -> None:
    """Give a ground the stage that wears it, for as long as it has paths."""
    if worn := land_stage(ground, worn_ground, bool(paths_of(ground))):
        dirt = input_of(worn, "Material").value or new_dirt_material(ground[LOOK])
        set_inputs(worn, {"Paths": ground[PATHS_KEY], "Material": dirt})


def paths_of(ground: Object) -> list[Path]:
    return list(map(Path, PATHS.curves_of(ground)))


@action()
def add_path(ground: Object | ObjectHandle, curve: Object | ObjectHandle, **settings: Any) -> Path:
    """Wear a path into a ground, straight below a curve."""
    ground, curve = checked_ground(ground), PATHS.checked(curve)
    values = checked(PATH, settings, "path")
    make_ground(ground)
    if not PATHS.marks(curve):
        values = {"sink": role_of(ground) == "terrain"} | values
    PATHS.enlist(ground, curve)
    path = Path(curve)
    path.update(**values)
    # This cannot wait for the upkeep, since what a recipe places next must stand in the hollow.
    wire_paths(ground)
    return path


@action()
def add_path_through(
    ground: Object | ObjectHandle, points: Sequence[Sequence[float]], **settings: Any
) -> Path:
    """A path along a new smooth curve through world positions."""
    ground = checked_ground(ground)
    return add_path(ground, PATHS.new_curve(ground, points), **settings)
