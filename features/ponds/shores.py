"""The waterline of a pond, read from the sheet of water as it is evaluated."""

import bpy
import numpy as np
from bpy.types import Object
from mathutils.kdtree import KDTree

from ...blender.evaluation import attribute_array, evaluated, integers_of
from ...core.attributes import DEPTH
from ...nodes.land.mouths import POND
from ..terrain.handle import water_material

# Each side of an outline is cut into this many parts, to find the outline nearest to a point.
_PARTS = 16


def outlines_of(curve: Object) -> list[np.ndarray]:
    """World X and Y along each outline of a pond.

    The pond's modifier has already made poly curves of them, so they need no probe.
    """
    result = evaluated(curve, leaves_modes=False)
    geometry, matrix = result.evaluated_geometry(), np.array(result.matrix_world)
    if not (lines := geometry.curves) or not lines.points:
        return []
    points = attribute_array(lines, "position") @ matrix[:2, :3].T + matrix[:2, 3]
    return np.split(points, integers_of(lines.curve_offset_data, "value")[1:-1])


def _crossings(sheet: bpy.types.Mesh) -> np.ndarray:
    """The places where a sheet's edges cross the edge of a pond's water."""
    edges = np.empty((len(sheet.edges), 2), np.int32)
    sheet.edges.foreach_get("vertices", edges.ravel())
    depths, places = attribute_array(sheet, DEPTH), attribute_array(sheet, "position")
    within, _, rim = attribute_array(sheet, POND).T
    is_wet, is_in_pond = depths[edges] > 0, (within > rim)[edges]
    is_shore = (is_wet[:, 0] != is_wet[:, 1]) & (is_wet & is_in_pond).any(axis=1)
    start, end = edges[is_shore].T
    share = depths[start] / (depths[start] - depths[end])
    return places[start] + (places[end] - places[start]) * share[:, None]


def waterlines(ground: Object) -> np.ndarray:
    """World points on the waterlines of all a ground's ponds, in no order."""
    result = evaluated(ground)
    geometry, material = result.evaluated_geometry(), water_material(ground)
    found = [np.empty((0, 3))]
    for part in geometry.instance_references():
        mesh = getattr(part, "mesh", None)
        is_water = mesh and material in [x and x.original for x in mesh.materials]
        if mesh and is_water and mesh.edges and POND in mesh.attributes:
            found.append(_crossings(mesh))
    matrix = np.array(result.matrix_world)
    return np.concatenate(found) @ matrix[:3, :3].T + matrix[:3, 3]


def _along(outlines: list[np.ndarray]) -> np.ndarray:
    """X and Y of close points along outlines, in order."""
    sides = [np.linspace(x, np.roll(x, -1, axis=0), _PARTS, False, axis=1) for x in outlines]
    return np.concatenate([np.empty((0, 2)), *(x.reshape(-1, 2) for x in sides)])


def nearest_to(own: list[np.ndarray], others: list[np.ndarray], points: np.ndarray) -> np.ndarray:
    """The points that are nearer to some outlines than to others, in their order along them."""
    if not own:
        return points[:0]
    places = _along(own)
    count, places = len(places), np.concatenate([places, _along(others)])
    tree = KDTree(len(places))
    for number, (x, y) in enumerate(places.tolist()):
        tree.insert((x, y, 0), number)
    tree.balance()
    numbers = np.array([tree.find((x, y, 0))[1] for x, y, _ in points.tolist()], int)
    order = numbers.argsort(kind="stable")
    return points[order[numbers[order] < count]]
