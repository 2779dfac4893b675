"""A scatter that follows a curve: its checks, its upkeep, and its curve in a recipe."""

import bpy
import numpy as np
from bpy.types import Object

from ...blender.evaluation import ground_height
from ...blender.lines import lines_of
from ...blender.objects import home_collection, is_in_file, remove_object
from ...core.errors import GreenswardError
from ...core.stamps import role_of, with_role
from ..curve_checks import check_lines
from ..curve_points import is_cyclic, saved_points, sharpen
from ..curves import PATHS, new_curve
from ..field.copies import has_just_arrived
from ..ground_groups import GROUND_KEY
from ..sections import Saving, Table, tidy_number

# The role of a curve that was drawn for an avenue.
AVENUE = "avenue"
# Custom properties of a scatter: the mirror of its `along`, and whether that has pointed at a
# curve. Deleting the curve clears the first alone.
ALONG_KEY, _IS_AVENUE = "gs_along", "gs_is_avenue"


def check_along(curve: Object | None) -> None:
    if curve and not curve.users_scene:
        raise GreenswardError(f"The curve {curve.name!r} is in no scene: link it to one first")
    if curve:
        check_lines(curve, AVENUE)


def note_avenue(scatter: Object, curve: Object | None) -> None:
    if curve and _IS_AVENUE not in scatter:
        scatter[_IS_AVENUE] = True
    elif not curve and _IS_AVENUE in scatter:
        del scatter[_IS_AVENUE]


def settle_avenues(scatters: list[Object]) -> bool:
    """Link the curves of appended avenues, and remove the avenues whose curves were deleted.

    Without its curve, an avenue would spread over its whole ground.
    """
    lost = [x for x in scatters if _IS_AVENUE in x and not is_in_file(x.get(ALONG_KEY))]
    for scatter in lost:
        curve, ground = scatter.get(ALONG_KEY), scatter.get(GROUND_KEY)
        if not (curve and ground and (curve.library or has_just_arrived(ground))):
            bpy.data.objects.remove(scatter)
        elif not is_in_file(curve):
            home_collection(scatter).objects.link(curve)
    return bool(lost)


def remove_own_curve(scatter: Object) -> None:
    """Delete a curve that was drawn for an avenue, unless another scatter follows it too."""
    others = [x for x in with_role(bpy.data.objects, "scatter") if x != scatter and is_in_file(x)]
    curve = scatter.get(ALONG_KEY)
    is_own = curve and role_of(curve) == AVENUE and not curve.modifiers
    if is_own and all(other.get(ALONG_KEY) != curve for other in others):
        remove_object(curve)


def built_curve(ground: Object, table: Table) -> Object | None:
    """The curve that a recipe's scatter follows, if any."""
    if number := table.get("path"):
        if number > len(paths := PATHS.curves_of(ground)):
            raise GreenswardError(
                f"path cannot be {number}: the recipe has {len(paths)} paths, counted from 1"
            )
        return paths[number - 1]
    if "along" not in table:
        return None
    points = [(x, y, ground_height(ground, x, y) + 0.3) for x, y in table["along"]]
    curve = new_curve(ground, AVENUE, points, table.get("closed", False))
    if table.get("corners"):
        sharpen(curve)
    return curve


def saved_curve(saving: Saving, scatter: Object, curve: Object) -> Table:
    lines, paths = lines_of(curve), PATHS.curves_of(saving.ground)
    if len(lines) != 1:
        saving.lost.append(
            f"All but the first line of {curve.name!r}, which {scatter.name!r} follows"
        )
    if curve in paths:
        # A recipe has a path for each line of a curve.
        return {"path": 1 + sum(len(lines_of(x)) for x in paths[: paths.index(curve)])}
    if not lines:
        return {"density": 0, "rows": 0}
    points, is_closed = lines[0].points, bool(np.array_equal(*lines[0].points[[0, -1]]))
    is_smooth = False
    if not curve.modifiers:
        saving.hold(curve)
        (knots, *_), is_smooth = saved_points(curve, is_cyclic(curve))
        points = knots if is_smooth else points
    points = points[:-1] if is_closed and not is_smooth else points
    return {"along": tidy_number(points[:, :2]), "closed": is_closed, "corners": not is_smooth}
