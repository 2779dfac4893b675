"""The unseen hull of a kind of plant, which the user clicks to select a pooled prop."""

import math

import bpy
import numpy as np
from bpy.types import Material, Mesh, Object

from ...blender.evaluation import attribute_array
from ...blender.objects import new_object
from ...core.setting import title
from ...core.stamps import find_shared, stamp
from ...settings.species import OWN, Species
from .library import library_of, made_for

HULL, OWN_HULL = "hull.species", f"hull.{OWN}"
_BANDS, _SIDES = 6, 8
# A band of the hull holds this percentage of the models' vertices at its height.
_INSIDE = 65
# The radius of the user's own plants, for a height of 1.
_OWN_RADIUS = 0.3


def _radii(species: Species | None) -> list[float]:
    """The radius of each band of a plant that is one unit high, from the foot up."""
    if species is None:
        return [_OWN_RADIUS] * _BANDS
    x, y, z = attribute_array(library_of(species).data, "position").T
    # A band takes in a little of its neighbors, since a trunk has few rings of vertices.
    bands = [np.hypot(x, y)[abs(z * _BANDS - n - 0.5) < 0.55] for n in range(_BANDS)]
    return [float(np.percentile(band, _INSIDE)) if len(band) else 0.05 for band in bands]


def _clear_material() -> Material:
    if found := find_shared(bpy.data.materials, "hull"):
        return found
    material = stamp(bpy.data.materials.new("GS Hull"), "hull")
    # Solid shading ignores an object's ray visibility, but not the alpha of this color.
    material.diffuse_color = (0.1, 0.33, 0.06, 0.0)
    nodes = material.node_tree.nodes
    output = next(node for node in nodes if node.type == "OUTPUT_MATERIAL")
    material.node_tree.links.new(
        nodes.new("ShaderNodeBsdfTransparent").outputs[0], output.inputs[0]
    )
    return material


def _new_mesh(species: Species | None) -> Mesh:
    rings = [
        (0.0, 0.0),
        *((x, (n + 0.5) / _BANDS) for n, x in enumerate(_radii(species))),
        (0.0, 1.0),
    ]
    rings[0] = (rings[1][0], 0.0)
    turns = [n / _SIDES * math.tau for n in range(_SIDES)]
    vertices = [(r * math.cos(turn), r * math.sin(turn), z) for r, z in rings for turn in turns]
    pairs = [(n, n - n % _SIDES + (n + 1) % _SIDES) for n in range(len(vertices) - _SIDES)]
    mesh = bpy.data.meshes.new(f"GS {title(species.name if species else OWN)} Hull")
    mesh.from_pydata(vertices, [], [(a, b, b + _SIDES, a + _SIDES) for a, b in pairs])
    mesh.materials.append(_clear_material())
    return mesh


def hull_of(species: Species | None) -> Object:
    if species:
        hull = made_for(species, HULL, _new_mesh)
    elif not (hull := find_shared(bpy.data.objects, OWN_HULL)):
        hull = new_object("GS Objects Hull", OWN_HULL, data=_new_mesh(None))
    for ray in ("camera", "diffuse", "glossy", "transmission", "volume_scatter", "shadow"):
        if getattr(hull, f"visible_{ray}"):
            setattr(hull, f"visible_{ray}", False)
    return hull
