"""The feature declaration for paths."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from bpy.types import Object, Scene

from ...blender.evaluation import ground_height
from ...blender.lines import lines_of
from ...blender.lists import real_objects
from ...core.setting import with_defaults
from ...landform.views import Landmarks
from ...nodes.land.crossings import crossings
from ...nodes.land.roads import roads_stage
from ...settings.actors import PATH, ROUTE
from ...settings.shot import PATH_POINTS
from ...shaders.solid import new_dirt_material
from ..curve_points import saved_points
from ..curves import PATHS
from ..feature import Chapter, Feature, UpkeepPass
from ..ground.twins import wire_twins
from ..ground_groups import on_look, own_grounds
from ..records import PathRecord, Record
from ..sections import Saving, Section, Table, Target, tidy_number
from .crossings import bridged_paths, crossings_record, has_crossings
from .handle import PATHS_KEY, Path, add_path, add_path_through, paths_of, wire_paths
from .roads import is_road, roads_of
from .routes import find_route

# The most landmarks that one line of a path gives.
_MOST_LANDMARKS = 200


def _wire(upkeep: UpkeepPass) -> None:
    PATHS.wire(upkeep)
    grounds = own_grounds(upkeep.objects)
    PATHS.spread(grounds, only=is_road)
    for ground in grounds:
        wire_paths(ground)
    wire_twins(upkeep, grounds, roads_stage, roads_of)
    wire_twins(upkeep, grounds, crossings, bridged_paths)


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        values, ground = with_defaults(PATH_POINTS, table), target.ground
        points = [(x, y, ground_height(ground, x, y) + 0.3) for x, y in values.pop("points")]
        # A road's width is not fitted to the land, so that a recipe gives the same on any land.
        values = {"width": PATH["width"].default} | values
        add_path_through(ground, points, values.pop("closed"), **values)


def _save(saving: Saving) -> list[Table]:
    tables = []
    for path in paths_of(saving.ground):
        curve = path.object
        saving.hold(curve)
        is_closed = all(np.array_equal(*x.points[[0, -1]]) for x in lines_of(curve))
        lines, is_exact = saved_points(curve, is_closed)
        table = saving.table(path) | ({"closed": True} if is_closed else {})
        tables += [table | {"points": tidy_number(x[:, :2])} for x in lines]
        if not (is_exact and all(np.allclose(line[:, 2], 1) for line in lines)):
            saving.lost.append(f"The exact curve and radii of the path {curve.name!r}")
    return tables


def _describe(scene: Scene) -> list[Record]:
    """One record for each path on each ground.

    A path on no ground gets a bare record, so that the exports do not take it for a prop.
    """
    worn = [(path, obj) for obj in real_objects(scene) for path in paths_of(obj)]
    idle = set(PATHS.handles_in(Path, scene)) - {path for path, _ in worn}
    records = [PathRecord(path.object, ground, ground[PATHS_KEY]) for path, ground in worn]
    bridged = map(crossings_record, filter(has_crossings, real_objects(scene)))
    return [*records, *bridged, *(Record(path.object) for path in idle)]


def _landmarks(ground: Object) -> Iterator[Landmarks]:
    for curve in PATHS.curves_of(ground):
        for line in lines_of(curve):
            places = line.points[:: len(line.points) // _MOST_LANDMARKS + 1].tolist()
            yield Landmarks.at([(x, y, ground_height(ground, x, y)) for x, y, _ in places], 0, 1.2)


FEATURE = Feature(
    "paths",
    "CURVE_BEZCURVE",
    api=(add_path, find_route),
    reference=(
        Chapter(
            "Path",
            PATH | PATH_POINTS,
            "`add_path()`, `[[paths]]`; the curve in recipes only",
        ),
        Chapter("Route", ROUTE, "`find_route()`"),
    ),
    find=partial(PATHS.handles_in, Path),
    handle_of=partial(PATHS.handle_of, Path),
    arrive=PATHS.arrive,
    separate=PATHS.separate,
    prune=PATHS.prune,
    wire=_wire,
    rebuilds={("MATERIAL", "dirt"): on_look(new_dirt_material)},
    sections=(
        Section("paths", PATH | PATH_POINTS, _build, _save, item="path", places={"points": 0}),
    ),
    landmarks=_landmarks,
    describe=_describe,
)
