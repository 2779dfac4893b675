"""Grounds, props and drifts as meshes for glTF, with our light baked into textures or colors."""

import math
from typing import Any

import bpy
import numpy as np
from bpy.types import Material, Mesh, Object, Scene
from mathutils import Matrix

from ..blender.evaluation import attribute_array, evaluated, integers_of
from ..blender.materials import image_node, paint_of
from ..core import attributes as names
from ..core.color_spaces import rec_709
from ..core.stamps import role_of
from ..features.field.casters import casts_shadow
from ..features.records import DriftRecord, ScatterRecord, StructureRecord
from ..formats.colors import linear_to_srgb
from ..formats.packing import packed_image
from ..nodes.forces.drift import HABITS
from ..nodes.land.banks import LILY
from ..shaders.baked import (
    UV_MAP,
    new_faded_material,
    new_glow_stand_in,
    new_opaque_stand_in,
    new_plain_material,
    new_untextured_stand_in,
)
from ..shaders.structures import STRUCTURE_MATERIAL
from .baking import (
    COLOR,
    add_unseen_casters,
    bake_colors,
    colors_of,
    corner_vertices,
    export_colors,
    face_corners,
    keep_texture_space,
    lighting_of,
    mesh_of,
    new_bake_scene,
    new_ground_mesh_probe,
    new_mesh_probe,
    seen_from_above,
    set_uvs,
    uvs_of,
    with_own_materials,
    without_view_effects,
    write_uvs,
)
from .chunks import mesh_parts
from .description import Description
from .files import file_stem
from .furrows import add_furrows
from .mesh import on_vertices
from .own_materials import OwnMaterials
from .sampling import Grid
from .texture_baking import (
    BAKED_UV,
    STEEP,
    areas_of,
    bake_alpha,
    bake_emission,
    unwrap,
    upward_shares,
)

# About this share of an unwrapped texture's pixels lies on faces.
_PACKED_SHARE = 0.5
_LEAST_PIXELS_A_FACE = 16
# A prop with less than this share of its largest volume is too small to be read exactly.
_SHRUNK = 1e-4
_CLIFF_SIDES = (16, 4096)
# The roles of the materials whose light is baked into the colors of face corners.
_TOON = ("toon", STRUCTURE_MATERIAL)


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
    slots = [n for n, material in enumerate(mesh.materials) if role_of(material) in _TOON]
    if slots and len(mesh.polygons):
        _paint_corners(mesh, _new_baker(scene, lighting), lighting, slots)


def _is_off_the_map(mesh: Mesh, grid: Grid) -> np.ndarray:
    """The faces that a picture from above cannot color: rocks and lilies, and far hills."""
    corners, starts = corner_vertices(mesh), integers_of(mesh.polygons, "loop_start")
    places = attribute_array(mesh, "position")[:, :2]
    margin = np.subtract(grid.high, grid.low)[:2] * 0.02
    is_far = ((places < grid.low[:2] - margin) | (places > grid.high[:2] + margin)).any(axis=1)
    roles = np.array([role_of(material) or "" for material in mesh.materials])
    roles = roles[integers_of(mesh.polygons, "material_index").clip(0, len(roles) - 1)]
    is_thing = on_vertices(mesh, names.TRACK, 0)[corners[starts]] > LILY / 2
    is_hill = (roles == "ground") & np.logical_or.reduceat(is_far[corners], starts)
    return is_hill | (roles == "bank") & is_thing


def _paint_cliffs(
    mesh: Mesh,
    faces: np.ndarray,
    soil: np.ndarray,
    material: Material,
    baker: Scene,
    grid: Grid,
    lighting: str,
) -> None:
    """Give the steep ones among a material's faces a texture of their own, as fine as the grid.

    `soil` has the faces of the ground itself.
    """
    steep = faces[upward_shares(mesh)[faces] < STEEP]
    if not len(steep):
        return
    around = np.union1d(faces, soil)
    ground, cliffs = mesh_parts(mesh, [around, steep])
    pixels = areas_of(cliffs).sum() / _PACKED_SHARE / grid.step[0] ** 2
    side = int(np.clip(math.sqrt(max(pixels, len(steep) * _LEAST_PIXELS_A_FACE)), *_CLIFF_SIDES))
    cliff_uvs = unwrap(baker, cliffs, side)
    # The other faces lie off the texture. They stay for their shadows and for smooth normals.
    uvs = np.full((len(ground.loops), 2), -1, np.float32)
    uvs[face_corners(ground, np.searchsorted(around, steep))] = cliff_uvs
    write_uvs(ground, BAKED_UV, uvs)
    with without_view_effects(ground):
        colors = bake_emission(baker, ground, new_opaque_stand_in(material), side)
    colors = linear_to_srgb(colors.clip(0, 1))
    # Dirt and banks have ragged edges, beyond which the ground's own cliff shows.
    if is_cut_out := paint_of(material).alpha is not None:
        colors = np.dstack([colors, bake_alpha(baker, cliffs, material, side)])
    image = packed_image(f"{file_stem(material.name)}_cliffs", "baked", colors)
    slots, uvs = integers_of(mesh.polygons, "material_index"), uvs_of(mesh, UV_MAP)
    slots[steep] = len(mesh.materials)
    options = {"is_cut_out": True, "interpolation": "Linear"} if is_cut_out else {}
    mesh.materials.append(new_plain_material(f"{material.name} Cliffs", lighting, image, **options))
    mesh.polygons.foreach_set("material_index", slots)
    uvs[face_corners(mesh, steep)] = cliff_uvs
    write_uvs(mesh, UV_MAP, uvs)


def ground_meshes(
    ground: Object,
    description: Description,
    props: list[Object],
    own: OwnMaterials,
    options: dict[str, Any],
) -> list[Mesh]:
    """A ground's meshes, with our materials baked into one texture that is projected from above.

    Steep faces get textures of their own, and the faces that neither can color go into a second
    mesh. The shadows of `props` are baked in.
    """
    scene, lighting = description.scene, options["lighting"]
    probe = new_ground_mesh_probe(scene, ground, description.soils(ground))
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
    records = [*description.shown(ScatterRecord), *description.shown(StructureRecord)]
    plants = dict.fromkeys(record.object for record in records)
    add_unseen_casters(baker, [*filter(casts_shadow, props), *plants])
    add_furrows(baker, description, ground, grid)
    image = packed_image(file_stem(ground.name), "baked", seen_from_above(baker, mesh, grid))
    material = new_plain_material(f"{ground.name} Baked", lighting, image)
    live = {number: mesh.materials[number] for number in ours}
    for number in ours:
        mesh.materials[number] = material
    low, high = np.array(grid.low[:2]), np.array(grid.high[:2])
    pixels = np.array([grid.columns, grid.rows])
    share = (attribute_array(mesh, "position")[:, :2] - low) / (high - low)
    set_uvs(mesh, (share * (pixels - 1) + 0.5) / pixels, ours)
    slots = integers_of(mesh.polygons, "material_index")
    soils = [slot for slot, original in live.items() if role_of(original) == "ground"]
    soil = np.flatnonzero(np.isin(slots, soils) & ~is_off)
    for slot, original in live.items():
        faces = np.flatnonzero((slots == slot) & ~is_off)
        _paint_cliffs(mesh, faces, soil, original, baker, grid, lighting)
    return [*(mesh_parts(mesh, [np.flatnonzero(~is_off)]) if others else [mesh]), *others]


def props_mesh(objects: list[Object], scene: Scene, own: OwnMaterials, lighting: str) -> Mesh:
    """Some props as one mesh in world space."""
    props = bpy.data.collections.new("Props")
    for obj in objects:
        materials = own.colored([slot.material for slot in obj.material_slots], tuple(obj.color))
        props.objects.link(with_own_materials(obj, materials))
    mesh = mesh_of(keep_texture_space(new_mesh_probe(scene, Objects=props)))
    own.flatten(mesh)
    _paint_toon(mesh, scene, lighting)
    return mesh


def moving_mesh(
    obj: Object, matrices: np.ndarray, scene: Scene, own: OwnMaterials, lighting: str
) -> Mesh:
    """A prop in its own space, with this frame's light. It moves through these world matrices."""
    matrix = evaluated(obj).matrix_world.copy()
    volumes = np.abs(np.linalg.det(matrices))
    if abs(matrix.determinant()) < volumes.max() * _SHRUNK:
        # A prop that is scaled to nothing has no shape, so it is read where it is largest.
        obj, matrix = obj.copy(), Matrix(matrices[volumes.argmax()].tolist())
        obj.animation_data_clear()
        obj.constraints.clear()
        obj.parent, obj.matrix_world = None, matrix
    mesh = props_mesh([obj], scene, own, lighting)
    mesh.transform(matrix.inverted_safe())
    return mesh


def drift_mesh(drift: DriftRecord, scene: Scene, lighting: str) -> Mesh:
    """A drift's flakes where they hang at this frame."""
    probe = new_mesh_probe(scene, Object=drift.object)
    if HABITS[drift.settings["kind"]].glows:
        # A glow falls off steeply, so it needs vertices between its middle and its edge.
        finer = probe.modifiers.new("Finer", "SUBSURF")
        finer.subdivision_type, finer.levels = "SIMPLE", 1
    mesh = mesh_of(probe)
    if not len(mesh.polygons):
        return mesh
    slot = mesh.polygons[0].material_index
    is_glow = role_of(mesh.materials[slot]) == "glow"
    stand_ins = [new_glow_stand_in(x) if role_of(x) == "glow" else x for x in mesh.materials]
    colors = bake_colors(_new_baker(scene, lighting), mesh, stand_ins)
    if is_glow:
        # glTF cannot add light, so the brighter a glow is, the more of what is behind it hides.
        tints = rec_709(colors_of(mesh, names.TINT))
        tints = tints / tints.max(axis=1, keepdims=True).clip(1e-6)
        faded = np.column_stack([tints, colors[:, :3].max(axis=1)]).clip(0, 1)
        mesh.attributes[COLOR].data.foreach_set("color", faded.astype(np.float32).ravel())
        mesh.materials[slot] = new_faded_material(f"{drift.object.name} Baked", COLOR)
    else:
        export_colors(mesh, 1)
        mesh.materials[slot] = new_plain_material(
            f"{drift.object.name} Baked", lighting, colors=COLOR
        )
    return mesh
