"""Reads the root positions of the tufts that a grass object draws."""

import numpy as np
from bpy.types import Mesh, Object

from ...blender.evaluation import attribute_array, evaluated
from ...core import attributes as names


def drawn_roots(obj: Object) -> np.ndarray:
    """World positions, (N, 3), of the tufts that the viewport draws now."""
    geometry = evaluated(obj).evaluated_geometry()
    instances, references = geometry.instances_pointcloud(), geometry.instance_references()
    found = [np.empty((0, 3), np.float32)]
    if instances is None or not len(instances.points):
        return found[0]

    def on_instances(name: str) -> np.ndarray:
        exists = name in instances.attributes
        return attribute_array(instances, name) if exists else np.zeros((len(instances.points), 3))

    is_plant = on_instances(names.TUFT)[:, 2] == names.Part.OBJECT
    found.append(on_instances(names.ROOT)[is_plant])
    numbers = np.empty(len(instances.points), np.int32)
    instances.attributes[".reference_index"].data.foreach_get("value", numbers)
    eyes, views = on_instances(names.EYE), on_instances(names.VIEW)
    for tile in np.flatnonzero(~is_plant):
        mesh = getattr(references[numbers[tile]], "mesh", None)
        if mesh and names.ROOT in mesh.attributes:
            found.append(_tile_roots(mesh, eyes[tile], views[tile]))
    roots = np.concatenate(found).astype(np.float32)
    # The roots are sorted, since Blender numbers the tiles differently in each process.
    return roots[np.lexsort(roots.T)]


def _tile_roots(mesh: Mesh, eye: np.ndarray, view: np.ndarray) -> np.ndarray:
    """One root for each tuft of a tile that the shader has not shrunk to nothing."""
    roots, numbers = attribute_array(mesh, names.ROOT), attribute_array(mesh, names.TUFT)
    is_first = np.concatenate([[True], np.any(numbers[1:] != numbers[:-1], axis=1)])
    is_first &= numbers[:, 2] != names.Part.CAP
    roots, ranks = roots[is_first], numbers[is_first, 1]
    distance = np.linalg.norm(roots - eye, axis=1)
    share = np.maximum(np.maximum(view[0] + view[1] * distance, 1e-3) ** -2, names.TIER_SHARES[-1])
    return roots[(ranks < share) & (distance * view[2] < 1)]
