"""Checks a built fence against the land, by its evaluated mesh and nothing of how it was made."""

import bpy
import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from greensward.blender.evaluation import attribute_array, evaluated
from greensward.blender.lines import lines_of
from greensward.core.stamps import role_of

GAP = 0.02
UP = Vector((0, 0, 1))


def triangles_of(mesh, matrix):
    """World positions of a mesh's vertices, and the three of each triangle."""
    matrix, corners = np.array(matrix), np.empty((len(mesh.loop_triangles), 3), np.int32)
    mesh.loop_triangles.foreach_get("vertices", corners.ravel())
    points = attribute_array(mesh, "position") if mesh.vertices else np.empty((0, 3))
    return points @ matrix[:3, :3].T + matrix[:3, 3], corners


def built(fence):
    """The timber and the stone of a fence."""
    result = evaluated(fence.object)
    return triangles_of(result.data, result.matrix_world)


def instances_of(obj):
    """The material roles, the matrix and the triangles of each mesh that an object instances."""
    evaluated(obj)
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        part = instance.object
        if instance.parent and instance.parent.original == obj and part.type == "MESH":
            roles = {role_of(x.original) for x in part.data.materials if x}
            yield roles, instance.matrix_world.copy(), part.data


def bushes_of(fence):
    """The matrices of a hedge's bushes."""
    return [matrix for roles, matrix, _ in instances_of(fence.object) if "foliage" in roles]


def tree_of(points, corners):
    return BVHTree.FromPolygons(points.tolist(), corners.tolist())


def land_of(ground):
    result = evaluated(ground)
    return tree_of(*triangles_of(result.data, result.matrix_world))


def heights(land, points):
    """The land's height under each point, or NaN beside it."""
    hits = (land.ray_cast(Vector((x, y, 500)), -UP)[0] for x, y, *_ in points)
    return np.array([hit.z if hit else np.nan for hit in hits])


def pieces_of(points, corners):
    """The vertices and the triangles of each connected piece."""
    labels = np.arange(len(points))
    while ((lowest := labels[corners].min(axis=1))[:, None] != labels[corners]).any():
        np.minimum.at(labels, corners, lowest[:, None])
    for label in np.unique(lowest):
        used, own = np.unique(corners[lowest == label], return_inverse=True)
        yield points[used], own.reshape(-1, 3)


def floating(fence, ground, others=()):
    """The middles of the pieces that nothing joins to the land within 2 cm."""
    land, (points, corners) = land_of(ground), built(fence)
    pieces = list(pieces_of(points, corners)) if len(corners) else []
    count = len(pieces)
    pieces += [x for x in map(built, others) if len(x[1])]
    trees = [tree_of(*piece) for piece in pieces]
    lows, highs = (np.array([f(x, axis=0) for x, _ in pieces]) for f in (np.min, np.max))

    def touches(a, b):
        near = (trees[b].find_nearest(x, GAP)[0] for x in pieces[a][0].tolist())
        return trees[a].overlap(trees[b]) or any(near)

    def is_grounded(piece):
        lowest = piece[0][piece[0][:, 2].argsort()[:12]]
        return (lowest[:, 2] - heights(land, lowest) < GAP).any()

    held = [n for n, piece in enumerate(pieces) if n >= count or is_grounded(piece)]
    loose = set(range(count)) - set(held)
    for holder in held:
        is_near = ((lows < highs[holder] + GAP) & (highs > lows[holder] - GAP)).all(axis=1)
        found = [n for n in loose.intersection(np.flatnonzero(is_near)) if touches(n, holder)]
        held += found
        loose -= set(found)
    middles = [pieces[n][0].mean(axis=0) for n in loose]
    feet = np.array([x.translation for x in bushes_of(fence)]).reshape(-1, 3)
    return middles + list(feet[feet[:, 2] - heights(land, feet) > GAP])


def distances_to(line, points):
    """The level distance from each point to a polyline, and the index of the nearest segment."""
    start, way = line[:-1, :2], np.diff(line[:, :2], axis=0)
    offsets = points[:, None, :2] - start
    shares = ((offsets * way).sum(axis=2) / (way**2).sum(axis=1).clip(1e-12)).clip(0, 1)
    gaps = np.linalg.norm(offsets - shares[..., None] * way, axis=2)
    return gaps.min(axis=1), gaps.argmin(axis=1)


def samples_of(fence):
    """Points all over a fence: its vertices, the middles of its faces, and its bushes' stems."""
    points, corners = built(fence)
    stems = [x @ Vector((t, 0, 0.1)) for x in bushes_of(fence) for t in (-0.4, 0, 0.4)]
    return np.vstack([points, points[corners[::3]].mean(axis=1), np.reshape(stems, (-1, 3))])


def on_paths(fence, paths):
    """The points of a fence that stand over a path."""
    points = samples_of(fence)
    is_over = np.zeros(len(points), bool)
    for path in paths:
        for line in lines_of(path.object):
            gaps, nearest = distances_to(line.points, points)
            radii = np.minimum(line.radii[:-1], line.radii[1:])[nearest]
            is_over |= gaps < radii * path.width / 2 - GAP
    return points[is_over]


def in_water(fence, ground):
    """The points of a fence that stand in or over the water that a ground shows."""
    points, land = samples_of(fence)[::4], land_of(ground)
    is_wet = np.zeros(len(points), bool)
    for roles, matrix, mesh in instances_of(ground):
        if "water" in roles and mesh.polygons:
            levels = heights(tree_of(*triangles_of(mesh, matrix)), points)
            found = np.flatnonzero(np.isfinite(levels))
            is_wet[found] |= levels[found] > heights(land, points[found]) + GAP
    return points[is_wet]


def faults(fence, ground, paths=(), others=()):
    """What is wrong with a fence, in words. `others` are the fences whose posts it may share."""
    found = {
        "floats": floating(fence, ground, [x for x in others if x != fence]),
        "blocks a path": on_paths(fence, paths),
        "stands in water": in_water(fence, ground),
    }
    return [
        f"{fence.object.name!r} ({fence.kind}) {fault} at {np.round(places[0], 2)}"
        for fault, places in found.items()
        if len(places)
    ]
