"""Paths, as the general machinery sees them."""

from typing import Any

import bpy
from mathutils.geometry import interpolate_bezier

from ...blender.blocks import copies_among
from ...blender.evaluation import ground_height
from ...blender.lists import LISTS, keep_list, lists_of, objects_beside, real_objects, scenes_with
from ...blender.objects import home_collection
from ...core.setting import with_defaults
from ...core.stamps import with_role
from ...settings.actors import PATH
from ...settings.shot import PATH_POINTS
from ...shaders.solid import new_dirt_material
from ..feature import Feature, Visit
from ..ground.groups import on_look, own_grounds
from ..records import PathRecord, Record
from ..sections import Saving, Section, Table, Target, tidy_number
from .handle import PATHS_KEY, Path, add_path_through, is_path, paths_of, wire_paths

# Points for each segment of a Bézier curve whose handles a recipe cannot hold.
_SAMPLES = 6


def _handle_of(obj: Any) -> Path | None:
    return Path(obj) if is_path(obj) else None


def _find(scene: Any) -> list[Path]:
    return [Path(obj) for obj in real_objects(scene) if is_path(obj)]


def _arrive(visit: Visit) -> bool:
    """A script that appends a ground links that alone, and its curves are in no scene yet."""
    has_arrived = False
    for ground in own_grounds(visit.objects):
        curves = ground.get(PATHS_KEY)
        if curves and not scenes_with(curves):
            for curve in [curve for curve in curves.objects if not curve.users_scene]:
                home_collection(ground).objects.link(curve)
                has_arrived = True
    return has_arrived


def _separate(visit: Visit) -> None:
    trodden = [ground for ground in own_grounds(visit.objects) if ground.get(PATHS_KEY)]
    everywhere = [obj for obj in bpy.data.objects if PATHS_KEY in obj]
    for ground in copies_among(trodden, everywhere, lambda obj: obj[PATHS_KEY]):
        ground[PATHS_KEY] = ground[PATHS_KEY].copy()


def _prune(visit: Visit) -> bool:
    """Keep each ground's list of paths in the scene, less deleted curves."""
    scene, grounds = visit.scene, own_grounds(visit.objects)
    present, has_pruned = set(visit.objects), False
    for ground in grounds:
        if (curves := ground.get(PATHS_KEY)) is None:
            continue
        keep_list(scene, curves)
        for curve in curves.objects[:]:
            if not (is_path(curve) and (curve in present or curve in objects_beside(curves))):
                curves.objects.unlink(curve)
                has_pruned = True
        if not curves.objects:
            del ground[PATHS_KEY]
    parent, used = lists_of(scene), {ground.get(PATHS_KEY) for ground in grounds}
    for curves in with_role(parent.children if parent else (), f"{LISTS}.paths"):
        if curves not in used and all(
            obj.get(PATHS_KEY) != curves for obj in objects_beside(curves)
        ):
            parent.children.unlink(curves)
            has_pruned = True
    return has_pruned


def _wire(visit: Visit) -> None:
    for ground in own_grounds(visit.objects):
        wire_paths(ground)


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        values, ground = with_defaults(PATH_POINTS, table), target.ground
        points = [(x, y, ground_height(ground, x, y) + 0.3) for x, y in values.pop("points")]
        add_path_through(ground, points, **values)


def _spline_points(spline: Any) -> tuple[list[Any], bool]:
    """Places along a spline, and whether a recipe's path through them is the very same curve."""
    knots = spline.bezier_points[:]
    is_plain = not spline.use_cyclic_u and all(
        (knot.handle_left_type, knot.handle_right_type, knot.radius) == ("AUTO", "AUTO", 1)
        for knot in knots
    )
    if knots and is_plain:
        return [knot.co for knot in knots], True
    if not knots:
        places = [point.co.xyz for point in spline.points]
        return places + places[: spline.use_cyclic_u], False
    knots += knots[: spline.use_cyclic_u]
    places = [knots[0].co]
    for a, b in zip(knots, knots[1:], strict=False):
        places += interpolate_bezier(a.co, a.handle_right, b.handle_left, b.co, _SAMPLES + 1)[1:]
    return places, False


def _save(saving: Saving) -> list[Table]:
    tables = []
    for path in paths_of(saving.ground):
        curve = path.object
        saving.hold(curve)
        for places, is_exact in map(_spline_points, curve.data.splines):
            points = [tidy_number((curve.matrix_world @ place).xy) for place in places]
            if len(points) > 1:
                tables.append(saving.table(path) | {"points": points})
            if not is_exact:
                saving.lost.append(f"The exact curve and radii of the path {curve.name!r}")
    return tables


def _describe(scene: Any) -> list[Record]:
    """A curve that wears two grounds is two records, and one that wears none is still no prop."""
    worn = [(path, obj) for obj in real_objects(scene) for path in paths_of(obj)]
    idle = set(_find(scene)) - {path for path, _ in worn}
    records = [PathRecord(path.object, ground, ground[PATHS_KEY]) for path, ground in worn]
    return [*records, *(Record(path.object) for path in idle)]


FEATURE = Feature(
    "paths",
    "CURVE_BEZCURVE",
    find=_find,
    handle_of=_handle_of,
    arrive=_arrive,
    separate=_separate,
    prune=_prune,
    wire=_wire,
    rebuilds={("MATERIAL", "dirt"): on_look(new_dirt_material)},
    sections=(Section("paths", PATH | PATH_POINTS, _build, _save, item="path"),),
    describe=_describe,
)
