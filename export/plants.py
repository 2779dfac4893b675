"""Scatters as plain meshes with colors."""

import math
from typing import Any

import bpy
import numpy as np
from bpy.types import Material, Mesh, Scene
from mathutils import Matrix

from ..blender.evaluation import attribute_array
from ..core import attributes as names
from ..core.stamps import role_of
from ..features.records import ScatterRecord, StructureRecord
from ..shaders.baked import new_plain_material, new_plant_stand_in
from ..shaders.leaves import leaf_image
from ..shaders.structures import STRUCTURE_MATERIAL
from .baking import (
    COLOR,
    bake_colors,
    export_colors,
    keep_texture_space,
    lighting_of,
    mesh_of,
    new_bake_scene,
    new_mesh_probe,
    set_colors,
    set_uvs,
)
from .chunks import first_vertices, mesh_parts
from .own_materials import OwnMaterials, cut_out_of

_OURS = ("foliage", "bark", "tinted", STRUCTURE_MATERIAL)
# The number of meshes for each shape: one for each sector that it may face if light is baked, and
# otherwise one for each tint.
_SECTORS, _TINTS = 6, 3


def baked_plants(
    plants: ScatterRecord,
    scene: Scene,
    lighting: str,
    own_materials: OwnMaterials,
    is_posed: bool = False,
    roots: np.ndarray | None = None,
) -> tuple[Mesh, list[Material]]:
    """All plants as one mesh, and the materials that replace ours.

    With `roots`, only the plants on those roots are baked. They stand in for other plants, so they
    get no cloud shadows.
    """
    mesh = mesh_of(plants.new_mesh_probe(is_posed, roots))
    weather = {} if roots is None else {"cloud_cover": 0.0}
    return _baked(mesh, plants.object.name, scene, lighting, own_materials, is_posed, weather)


def baked_structure(
    built: StructureRecord,
    plants: list[ScatterRecord],
    scene: Scene,
    lighting: str,
    own_materials: OwnMaterials,
) -> tuple[Mesh, list[Material]]:
    """A structure and its posed plants as one mesh, and the materials that replace ours."""
    parts = bpy.data.collections.new("Parts")
    for probe in (built.new_probe(), *(x.new_mesh_probe(True) for x in plants)):
        parts.objects.link(probe)
    mesh = mesh_of(keep_texture_space(new_mesh_probe(scene, Objects=parts)))
    # Fog is measured at the root, and a long structure has one at each vertex.
    roots = mesh.attributes.get(names.ROOT) or mesh.attributes.new(
        names.ROOT, "FLOAT_VECTOR", "POINT"
    )
    roots.data.foreach_set("vector", attribute_array(mesh, "position").ravel())
    return _baked(mesh, built.object.name, scene, lighting, own_materials, True, {})


def _baked(
    mesh: Mesh,
    owner: str,
    scene: Scene,
    lighting: str,
    own_materials: OwnMaterials,
    is_posed: bool,
    weather: dict[str, float],
) -> tuple[Mesh, list[Material]]:
    own_materials.flatten(mesh)
    own, made = [material and material.original for material in mesh.materials], []
    if not (len(mesh.polygons) and any(role_of(material) in _OURS for material in own)):
        return mesh, made
    stand_ins = [new_plant_stand_in(x) if role_of(x) in _OURS else x for x in own]
    baker = new_bake_scene(scene, **lighting_of(lighting), **weather)
    set_colors(mesh, bake_colors(baker, mesh, stand_ins))
    if names.LEAF in mesh.attributes:
        leafy = [number for number, material in enumerate(own) if role_of(material) == "foliage"]
        set_uvs(mesh, attribute_array(mesh, names.LEAF)[:, :2], leafy)
    for number, material in enumerate(own):
        if role_of(material) in _OURS:
            cut = cut_out_of(material)
            art = leaf_image() if role_of(material) == "foliage" else cut.pop("image", None)
            name = f"{owner} {'Leaves' if art else 'Body'}"
            # A baked pose is for this scene, where it casts shadows and stands in the fog.
            options: dict[str, Any] = {"casts_shadows": is_posed, **cut}
            options["has_fog"] = is_posed and lighting == "baked"
            made.append(new_plain_material(name, lighting, art, COLOR, bool(art), **options))
            mesh.materials[number] = made[-1]
    return mesh, made


def plant_models(
    plants: ScatterRecord, scene: Scene, lighting: str, own_materials: OwnMaterials
) -> list[tuple[Mesh, np.ndarray]]:
    """A few plants as meshes in their own space, each with the matrices of its instances."""
    if not (placed := plants.placed()):
        return []
    matrices = placed["matrix"].swapaxes(1, 2).astype(float)
    # Baked light turns with a plant, so those that share a mesh face about the same way.
    turns = np.arctan2(matrices[:, 1, 0], matrices[:, 0, 0]) / math.tau % 1
    is_shaded = placed[names.LEAF_COLOR][:, 3] > 0.5
    looks = [turns * _SECTORS // 1, is_shaded] if lighting == "baked" else [turns * _TINTS // 1]
    keys = np.column_stack([placed[names.VARIANT], *looks])
    _, firsts, groups = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    roots = placed[names.ROOT][firsts]
    mesh, made = baked_plants(plants, scene, lighting, own_materials, roots=roots)
    if not len(mesh.polygons):
        return []
    if made:
        export_colors(mesh, 1)
    own = attribute_array(mesh, names.ROOT)[first_vertices(mesh)]
    faces = [np.flatnonzero(np.abs(own - root).max(axis=1) < 1e-5) for root in roots]
    models = mesh_parts(mesh, faces)
    for model, first in zip(models, firsts, strict=True):
        model.transform(Matrix(matrices[first].tolist()).inverted_safe())
    return [(model, matrices[groups == number]) for number, model in enumerate(models)]


def plant_rows(plants: ScatterRecord) -> list[list[float]]:
    """X, Y, Z, the turn about Z in degrees, and the height of each plant."""
    matrices = plants.placed().get("matrix", np.empty((0, 4, 4))).astype(float)
    turns = np.degrees(np.arctan2(matrices[:, 0, 1], matrices[:, 0, 0]))
    heights = np.linalg.norm(matrices[:, 2, :3], axis=1)
    return np.column_stack([matrices[:, 3, :3], turns, heights]).round(3).tolist()
