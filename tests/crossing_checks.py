"""What may be wrong with a ground's bridges and stepping stones, judged from what is drawn."""

import bpy
import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from greensward.blender.evaluation import attribute_array, evaluated, integers_of
from greensward.blender.lines import lines_of
from greensward.blender.transactions import scratch
from greensward.core.stamps import role_of
from greensward.features.paths.crossings import crossings_record

GAP, STEP = 0.02, 0.1
UP, DOWN = Vector((0, 0, 1)), Vector((0, 0, -1))


class Surface:
    """Triangles in world space."""

    def __init__(self, meshes):
        points, triangles = [np.empty((0, 3))], [np.empty((0, 3), int)]
        for mesh, matrix in meshes:
            corners = np.empty(len(mesh.loop_triangles) * 3, np.int32)
            mesh.loop_triangles.foreach_get("loops", corners)
            vertices = integers_of(mesh.loops, "vertex_index")[corners].reshape(-1, 3)
            triangles.append(vertices + sum(map(len, points)))
            if len(mesh.vertices):
                points.append(attribute_array(mesh, "position") @ matrix[:3, :3].T + matrix[:3, 3])
        self.points, self.triangles = np.concatenate(points), np.concatenate(triangles)
        self.tree = BVHTree.FromPolygons(self.points.tolist(), self.triangles.tolist())

    def top(self, x, y, below=500.0):
        hit = self.tree.ray_cast((x, y, below), DOWN)[0]
        return hit.z if hit else -np.inf

    def tops(self, places):
        return np.array([self.top(x, y) for x, y, *_ in np.asarray(places).tolist()])


def drawn(grounds, role):
    """The parts of some grounds that have a material. With no role, the grounds themselves."""
    return Surface(
        (x.object.data, np.array(x.matrix_world))
        for x in bpy.context.evaluated_depsgraph_get().object_instances
        if (x.parent or x.object).original in grounds
        and x.is_instance == bool(role)
        and (not role or role in map(role_of, x.object.data.materials))
    )


class Level:
    """The land, the water and the crossings of some grounds, as they are now."""

    def __init__(self, *grounds):
        self.land, self.water, self.built = (
            drawn(grounds, x) for x in (None, "water", "structure")
        )
        with scratch():
            probes = [crossings_record(ground).new_collider_probe() for ground in grounds]
            self.colliders = Surface((evaluated(x).data, np.identity(4)) for x in probes)

    def depths(self, places):
        land = self.land.tops(places)
        return (self.water.tops(places) - np.where(np.isfinite(land), land, np.inf)).clip(0)

    def footing(self, places):
        """The height at which a walker stands."""
        return np.maximum(self.land.tops(places), self.colliders.tops(places))


def steps_along(path):
    """Even places along a path, and the direction to the left of each."""
    line = lines_of(path.object)[0].points[:, :2]
    along = np.append(0, np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum())
    stops = np.arange(STEP / 2, along[-1], STEP)
    places = np.column_stack([np.interp(stops, along, axis) for axis in line.T])
    ahead = np.gradient(places, axis=0)
    return places, ahead[:, ::-1] * (-1, 1) / np.linalg.norm(ahead, axis=1, keepdims=True)


def runs_of(flags):
    """The slices in which an array is true."""
    ends = np.flatnonzero(np.diff(np.concatenate([[0], flags, [0]]).astype(int)))
    return [slice(*pair) for pair in ends.reshape(-1, 2)]


def _joined(count, pairs):
    """For each of some things, the lowest number among those that pairs connect it to."""
    labels = np.arange(count)
    while (labels[pairs[:, 0]] != labels[pairs[:, 1]]).any():
        lower = labels[pairs].min(axis=1)
        for column in pairs.T:
            np.minimum.at(labels, labels[column], lower)
        labels = labels[labels]
    return labels


def _floating(level):
    """A place on each group of pieces that no chain of touching pieces ties to the land."""
    built = level.built
    if not len(built.points):
        return
    pieces = _joined(len(built.points), built.triangles[:, [0, 1, 1, 2]].reshape(-1, 2))
    of_triangle = pieces[built.triangles[:, 0]]
    touching = of_triangle[np.array(built.tree.overlap(built.tree), int).reshape(-1, 2)]
    groups = _joined(len(built.points), touching)[pieces]
    feet = np.array(built.tree.overlap(level.land.tree), int).reshape(-1, 2)[:, 0]
    loose = ~np.isin(groups, groups[built.triangles[feet, 0]])
    held = BVHTree.FromPolygons(
        built.points.tolist(), built.triangles[~loose[built.triangles[:, 0]]].tolist()
    )
    for group in np.unique(groups[loose]):
        points = built.points[groups == group]
        land = level.land.tops(points)
        # A piece may hang past the edge of the land, or lie inside a wall.
        roof = held.ray_cast(points[0], UP)[1]
        is_walled_in = roof is not None and roof.z > 0
        is_grounded = (points[:, 2] < land + GAP).any() or np.isinf(land).any()
        if not (is_grounded or is_walled_in or any(held.find_nearest(x, GAP)[0] for x in points)):
            yield points.mean(axis=0)


def _path_faults(level, path):
    places, left = steps_along(path)
    land, water, footing = level.land.tops(places), level.water.tops(places), level.footing(places)
    is_over, is_raised = np.isfinite(land), footing > land + GAP
    for number in np.flatnonzero(is_over & (water > land + 0.13))[1:-1]:
        if footing[number] < water[number] + 0.03:
            yield "is under water", places[number]
    for number in np.flatnonzero(is_over & is_raised):
        # Stepping stones are a stride apart.
        is_low = footing[number] < max(water[number], land[number]) + 0.2
        reach = 0.6 if is_low or path.crossing == "stones" else GAP * 1.5
        if not level.built.tree.find_nearest((*places[number], footing[number]), reach)[0]:
            yield "is walked on air", places[number]
    # The walk may be as steep as the land is, and no end of a deck may make a step.
    rises, slopes = (np.diff(np.where(is_over, x, 0)) for x in (footing, land))
    is_end = np.diff(np.isfinite(level.colliders.tops(places))) & is_over[1:] & is_over[:-1]
    for number in np.flatnonzero(is_end & (abs(rises) > abs(slopes) + GAP + STEP * 0.5)):
        if 2 < number < len(places) - 3 and is_over[number - 2 : number + 4].all():
            yield "has a step", places[number]
    for side in (-0.4, 0, 0.4):
        lane = places + left * side * path.width
        walk = np.column_stack([lane, np.maximum(level.footing(lane), footing) + 0.4])
        for start, end in zip(walk[:-1], walk[1:], strict=True):
            is_near = (
                np.isfinite(start + end).all() and level.built.tree.find_nearest(start, 2 * STEP)[0]
            )
            if is_near and level.built.tree.ray_cast(start, Vector(end - start), STEP * 1.2)[0]:
                yield "is blocked", start


def _may_stand_in_water(level, path):
    """The places of a path at which stones, piles or piers belong."""
    places, left = steps_along(path)
    lanes = [places + left * x * (max(path.width / 2, 0.42) + 0.76) for x in (-1, -0.5, 0, 0.5, 1)]
    is_wet = np.any([level.depths(lane) > 0 for lane in lanes], axis=0)
    is_low = level.footing(places) < level.water.tops(places) + 0.2
    is_end = np.isinf(level.land.tops(places))
    is_end = np.convolve(np.concatenate([[1], is_end, [1]]), [1, 1, 1], "valid") > 0
    for run in runs_of(np.isfinite(level.colliders.tops(places))):
        wet = np.flatnonzero(is_wet[run])
        around = slice(max(run.start - 2, 0), run.stop + 2)
        if len(wet) and (np.ptp(wet) * STEP > 6.3 or is_low[run].any() or is_end[around].any()):
            yield from places[run]


def _in_the_stream(level, paths):
    pierced = np.array(level.built.tree.overlap(level.water.tree), int).reshape(-1, 2)[:, 0]
    middles = level.built.points[level.built.triangles[np.unique(pierced)]].mean(axis=1)
    middles = middles[level.depths(middles) > 0.15]
    for path in paths if len(middles) else ():
        for place in _may_stand_in_water(level, path):
            middles = middles[np.linalg.norm(middles[:, :2] - place, axis=1) > path.width / 2 + 1.4]
    return middles


def crossing_faults(grounds, paths):
    """One line for each kind of fault, with its first place."""
    level, found = Level(*grounds), {}
    for number, path in enumerate(paths):
        for what, place in _path_faults(level, path):
            found.setdefault(f"path {number} {what}", place)
    for what, places in (
        ("floats", _floating(level)),
        ("is in a stream", _in_the_stream(level, paths)),
    ):
        for place in places:
            found.setdefault(f"a piece {what}", place)
    return [f"{key} at {np.round(place, 2).tolist()}" for key, place in found.items()]
