"""Grounds and props as meshes for glTF, with our light baked into a texture or into colors."""

from typing import Any

import bpy
import numpy as np
from bpy.types import Mesh, Object, Scene

from ..blender.evaluation import attribute_array, integers_of
from ..blender.materials import image_node, paint_of
from ..core import attributes as names
from ..core.stamps import role_of
from ..features.field.casters import casts_shadow
from ..features.records import ScatterRecord
from ..formats.packing import packed_image
from ..nodes.land.banks import ROCK
from ..shaders.baked import new_plain_material, new_untextured_stand_in
from .baking import (
    COLOR,
    add_unseen_casters,
    bake_colors,
    corner_vertices,
    export_colors,
    keep_texture_space,
    lighting_of,
    mesh_of,
    new_bake_scene,
    new_mesh_probe,
    seen_from_above,
    set_uvs,
    with_own_materials,
)
from .chunks import mesh_parts
from .description import Description
from .files import file_stem
from .mesh import on_vertices
from .own_materials import OwnMaterials
from .sampling import Grid


def _new_baker(scene: Scene, lighting: str) -> Scene:
    return new_bake_scene(scene, **lighting_of(lighting))


def _paint_corners(mesh: Mesh, baker: Scene, lighting: str, slots: list[int]) -> None:
    """Bake our light into corner colors. Any image of the user's then multiplies those colors."""
    own = mesh.materials[:]
    stand_ins = [new_untextured_stand_in(x) if n in slots else x for n, x in enumerate(own)]
    bake_colors(baker, mesh, stand_ins, "CORNER")
    export_colors(mesh, 1)
    plain = new_plain_material("Props Baked", lighting, colors=COLOR)
    for slot in slots:
        material = own[slot]
        texture = image_node(paint_of(material).nodes)
        mesh.materials[slot] = plain
        if texture:
            options = {"interpolation": texture.interpolation}
            options |= {"is_cut_out": texture.outputs["Alpha"].is_linked}
            name = f"{material.name} Baked"
            mesh.materials[slot] = new_plain_material(
                name, lighting, texture.image, COLOR, **options
            )


def _paint_toon(mesh: Mesh, scene: Scene, lighting: str) -> None:
    slots = [n for n, material in enumerate(mesh.materials) if role_of(material) == "toon"]
    if slots and len(mesh.polygons):
        _paint_corners(mesh, _new_baker(scene, lighting), lighting, slots)


def _is_off_the_map(mesh: Mesh, grid: Grid) -> np.ndarray:
    """The faces that a picture from above cannot color: the rocks of streams, and far hills."""
    corners, starts = corner_vertices(mesh), integers_of(mesh.polygons, "loop_start")
    places = attribute_array(mesh, "position")[:, :2]
    margin = np.subtract(grid.high, grid.low)[:2] * 0.02
    is_far = ((places < grid.low[:2] - margin) | (places > grid.high[:2] + margin)).any(axis=1)
    roles = np.array([role_of(material) or "" for material in mesh.materials])
    roles = roles[integers_of(mesh.polygons, "material_index").clip(0, len(roles) - 1)]
    is_rock = on_vertices(mesh, names.TRACK, 0)[corners[starts]] > ROCK / 2
    is_hill = (roles == "ground") & np.logical_or.reduceat(is_far[corners], starts)
    return is_hill | (roles == "bank") & is_rock


def ground_meshes(
    ground: Object, description: Description, own: OwnMaterials, options: dict[str, Any]
) -> list[Mesh]:
    """A ground's meshes, with our materials baked into one texture that is projected from above.

    The faces that this texture cannot color go into a second mesh.
    """
    scene, lighting = description.scene, options["lighting"]
    probe = new_mesh_probe(scene, Object=with_own_materials(ground))
    mesh = mesh_of(keep_texture_space(probe))
    ours = [
        number
        for number, material in enumerate(mesh.materials)
        if role_of(material) == "bank" or description.surface(material, mesh).kind != "prop"
    ]
    own.flatten(mesh)
    _paint_toon(mesh, scene, lighting)
    if not ours:
        return [mesh]
    grid, baker = Grid.over(ground, options["texture_size"]), _new_baker(scene, lighting)
    is_off = _is_off_the_map(mesh, grid)
    others = mesh_parts(mesh, [np.flatnonzero(is_off)]) if is_off.any() else []
    for other in others:
        _paint_corners(other, baker, lighting, ours)
    plants = [record.object for record in description.shown(ScatterRecord)]
    add_unseen_casters(baker, [*filter(casts_shadow, description.props), *plants])
    image = packed_image(file_stem(ground.name), "baked", seen_from_above(baker, mesh, grid))
    material = new_plain_material(f"{ground.name} Baked", lighting, image)
    for number in ours:
        mesh.materials[number] = material
    low, high = np.array(grid.low[:2]), np.array(grid.high[:2])
    pixels = np.array([grid.columns, grid.rows])
    share = (attribute_array(mesh, "position")[:, :2] - low) / (high - low)
    set_uvs(mesh, (share * (pixels - 1) + 0.5) / pixels, ours)
    return [*(mesh_parts(mesh, [np.flatnonzero(~is_off)]) if others else [mesh]), *others]


def props_mesh(description: Description, own: OwnMaterials, lighting: str) -> Mesh:
    scene, props = description.scene, bpy.data.collections.new("Props")
    for obj in description.props:
        materials = own.colored([slot.material for slot in obj.material_slots], tuple(obj.color))
        props.objects.link(with_own_materials(obj, materials))
    mesh = mesh_of(keep_texture_space(new_mesh_probe(scene, Objects=props)))
    own.flatten(mesh)
    _paint_toon(mesh, scene, lighting)
    return mesh
