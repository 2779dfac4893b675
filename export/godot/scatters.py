"""Scatters as nodes that draw their plants, which sway, turn with the year and collide."""

import numpy as np
from bpy.types import Object

from ...core.jobs import Job
from ...features.records import ScatterRecord
from ..level.bands import Bands
from ..shading.forests import Forest, Paint, Part, forest_bands, forest_of
from .keys import animate
from .library import Library, image_of
from .materials import Materials
from .meshes import array_mesh, convex_shape
from .values import File, Node, Resource, vector


def _material(paint: Paint, library: Library, materials: Materials) -> Resource:
    tables = {name: library.texture(pixels) for name, pixels in paint.tables.items()}
    return materials.new(paint.twin, **tables)


def _part(part: Part, library: Library) -> dict[str, File | int]:
    mesh = library.add("mesh", array_mesh([part.mesh]))
    return {"mesh": mesh, "material": part.paint, "shape": part.shape}


def _scatter_node(
    forest: Forest, bands: Bands, first_id: int, library: Library, materials: Materials
) -> Node:
    record, scatter, plants = forest.record, forest.scatter, forest.scatter.plants
    data = {
        "metadata/image": image_of(plants.pixels),
        "metadata/count": plants.count,
        "metadata/centers": plants.spheres[:, :3],
        "metadata/radii": plants.spheres[:, 3],
    }
    colliders = [shape.collider for shape in scatter.shapes]
    properties = {
        "script": File("Script", "plants.gd"),
        "materials": [_material(paint, library, materials) for paint in forest.paints],
        "cast_shadows": bool(record.object.visible_shadow),
        "kind": record.settings["kind"],
        "rank": record.settings["rank"],
        "first_id": first_id,
        "plants": library.add("plants", Resource("Resource", data)),
        "tiers": [[_part(part, library) for part in parts] for parts in forest.tiers],
        "bands": list(map(vector, bands.starts_and_ends)),
        "thinning": bands.thinning,
        "detail_distance": float(forest.needs.detail_distance),
        "margin": scatter.margin,
        "extents": [vector([x.top, x.radius, x.width]) for x in scatter.shapes],
        "colliders": [x if x is None else library.add("shape", convex_shape(x)) for x in colliders],
    }
    shape = Node("Shape", "Node3D", properties)
    animate(shape, [{"detail_distance": float(x)} for x in forest.detail_distances])
    # A single plant has its node at its root, so that a game can find it and move it.
    place = np.identity(4)
    place[:3, 3] = plants.roots[0] * (plants.count == 1)
    return Node(record.object.name, "Node3D", matrix=place, children=[shape])


def scatter_nodes(
    records: list[ScatterRecord], library: Library, materials: Materials
) -> Job[dict[Object, Node]]:
    """A node for each scatter. This adds probes, so call it in a scratch."""
    nodes, forests = {x.object: Node(x.object.name, "Node3D") for x in records}, []
    for number, record in enumerate(records):
        forests += filter(None, [forest_of(record, materials)])
        yield (number + 1) / (len(records) + 1)
    first_id = 0
    for forest, bands in zip(forests, forest_bands(forests), strict=True):
        nodes[forest.record.object] = _scatter_node(forest, bands, first_id, library, materials)
        first_id += forest.scatter.plants.count
    return nodes
