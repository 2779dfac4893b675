"""A scatter as instances of its models, which sway, turn with the year and collide."""

from functools import partial
from typing import Any

import numpy as np

from ...features.records import ScatterRecord
from ...settings.scatter import SCATTER
from ..level.scatters import Variant, variants_of
from ..shading.materials import Twin
from ..shading.plants import PLANT_UNIFORMS, PlantInputs, plant_values
from ..shading.uniforms import tracks_of
from .keys import animate
from .library import Library
from .materials import Materials
from .meshes import array_mesh, convex_shape
from .values import File, Node, Resource


def _detail(settings: dict[str, Any]) -> dict[str, float]:
    return {"detail_distance": settings["detail_distance"] * settings["lod"]}


def _variant_node(
    plants: ScatterRecord,
    variant: Variant,
    paints: dict[int, tuple[Twin, Resource]],
    library: Library,
) -> Node:
    """The node for the plants that share a model. `paints` is keyed by material slot."""
    triangles, settings, collider = variant.triangles, plants.settings, variant.collider
    slots = np.unique(triangles.slots[np.any(variant.tiers, axis=0)]).tolist()

    def model(faces: np.ndarray, slot: int) -> File | None:
        if not (faces := faces & (triangles.slots == slot)).any():
            return None
        return library.add("mesh", array_mesh([triangles.surface(faces, paints[slot][0].channels)]))

    data = {"metadata/spheres": variant.spheres.ravel(), "metadata/buffer": variant.rows.ravel()}
    properties = {
        "script": File("Script", "plants.gd"),
        "materials": [paints[slot][1] for slot in slots],
        "cast_shadows": bool(plants.object.visible_shadow),
        "tiers": [[model(tier, slot) for slot in slots] for tier in variant.tiers],
        "plants": library.add("plants", Resource("Resource", data)),
        **_detail(settings),
        "margin": variant.margin,
        "shape": None if collider is None else library.add("shape", convex_shape(collider)),
    }
    return Node("Shape", "Node3D", properties)


def _paints(
    settings: dict[str, Any], frames: list[ScatterRecord], variant: Variant, materials: Materials
) -> dict[int, tuple[Twin, Resource]]:
    """The Godot material for each material slot. They serve all variants of the scatter."""
    values, tracks = plant_values(settings), tracks_of([plant_values(x.settings) for x in frames])
    paints, triangles, own = {}, variant.triangles, [*variant.mesh.materials, None]
    for slot in np.unique(triangles.slots).tolist():
        inputs = partial(
            PlantInputs, materials.is_scene_shaded, settings, triangles, triangles.slots == slot
        )
        twin = materials.twin(own[slot], variant.mesh, inputs).keyed(tracks)
        paints[slot] = twin, materials.new(twin, **values, plant_height=settings["height"])
    return paints


def scatter_node(plants: ScatterRecord, library: Library, materials: Materials) -> Node:
    """The node for a scatter. This adds a probe, so call it in a scratch."""
    node, paints = Node(plants.object.name, "Node3D"), {}
    played = ["detail_distance", *(setting.name for setting in PLANT_UNIFORMS)]
    frames = materials.timeline.records(plants, SCATTER, played)
    for variant in variants_of(plants, materials.description.scene):
        paints = paints or _paints(plants.settings, frames, variant, materials)
        shape = _variant_node(plants, variant, paints, library)
        node.children.append(animate(shape, [_detail(x.settings) for x in frames]))
    return node
