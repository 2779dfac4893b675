"""A scene as glTF: one mesh for each ground and each field, and one for all the props."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from ..core import attributes as names
from ..core.attributes import Part
from ..core.errors import GreenswardError
from ..core.stamps import role_of
from ..formats.packing import packed_image
from ..nodes import baking
from ..scene.finding import fields, grounds
from ..scene.grass import Grass
from ..scene.ground import is_ground
from ..scene.lookup import attribute_array, evaluated, real_objects
from ..scene.modifiers import add_modifier, set_inputs
from ..scene.paths import is_path
from ..settings.output import GLTF
from ..shaders.baked import new_plain_material
from .darkroom import (
    COLOR,
    add_unseen_casters,
    bake_colors,
    lighting_of,
    mesh_of,
    new_darkroom,
    new_probe,
    scratch,
    seen_from_above,
    set_colors,
    with_own_materials,
    working_in,
)
from .frames import checked_scene
from .jobs import Job, finish, options_of
from .maps import Grid
from .mesh import corner_vertices, dress, in_full, on_vertices, set_uvs, strip
from .staging import file_stem, output_path, staged_file

SUFFIXES = (".glb", ".gltf")
_LAND = ("ground", "dirt", "water")
_SOLIDS = ("MESH", "CURVE", "SURFACE", "FONT")


def _new_room(scene: Any, lighting: str) -> Any:
    return new_darkroom(scene, **lighting_of(lighting))


def _limit_colors(mesh: Any) -> None:
    colors = np.empty((len(mesh.attributes[COLOR].data), 4), np.float32)
    mesh.attributes[COLOR].data.foreach_get("color", colors.ravel())
    set_colors(mesh, colors.clip(0, 1))


def _ground_mesh(ground: Any, scene: Any, options: dict[str, Any]) -> Any:
    """Our materials become one texture, laid on from above. The user's own are kept."""
    mesh = mesh_of(new_probe(scene, Object=with_own_materials(ground)))
    ours = [n for n, material in enumerate(mesh.materials) if role_of(material) in _LAND]
    if not ours:
        return mesh
    grid, room = Grid.over(ground, options["texture_size"]), _new_room(scene, options["lighting"])
    add_unseen_casters(room, scene)
    image = packed_image(file_stem(ground.name), "baked", seen_from_above(room, mesh, grid))
    material = new_plain_material(f"{ground.name} Baked", options["lighting"], image)
    for number in ours:
        mesh.materials[number] = material
    low, high = np.array(grid.low[:2]), np.array(grid.high[:2])
    pixels = np.array([grid.columns, grid.rows])
    share = (attribute_array(mesh, "position")[:, :2] - low) / (high - low)
    set_uvs(mesh, (share * (pixels - 1) + 0.5) / pixels)
    return mesh


def _use_ground_normals(mesh: Any, where: np.ndarray) -> None:
    corners, normals = corner_vertices(mesh), np.empty((len(mesh.loops), 3), np.float32)
    mesh.corner_normals.foreach_get("vector", normals.ravel())
    normals[where[corners]] = attribute_array(mesh, names.NORMAL)[corners[where[corners]]]
    if "custom_normal" in mesh.attributes:
        mesh.attributes.remove(mesh.attributes["custom_normal"])
    custom = mesh.attributes.new("custom_normal", "FLOAT_VECTOR", "CORNER")
    custom.data.foreach_set("vector", normals.ravel())
    mesh.update()


def _grass_mesh(grass: Grass, scene: Any, lighting: str) -> Any:
    probe = new_probe(scene, Object=grass.object)
    # A viewer would turn the ground's normal around on the back of a two-sided face.
    has_backs = lighting != "baked"
    set_inputs(add_modifier(probe, baking.crossed_grass.tree()), {"Backs": has_backs})
    mesh = mesh_of(probe)
    if not len(mesh.polygons):
        return mesh
    _, *materials = dress(mesh, grass, _new_room(scene, lighting), lighting)
    for material in materials:
        material.use_backface_culling = has_backs
    _limit_colors(mesh)
    roots, point = attribute_array(mesh, names.ROOT), on_vertices(mesh, names.POINT, (0, 0, 0))
    parts = attribute_array(mesh, names.TUFT)[:, 2].round()
    rise = (attribute_array(mesh, "position")[:, 2] - roots[:, 2]) / grass.height
    bend = np.select([parts == Part.OBJECT, parts == Part.CAP], [rise, 1], point[:, 1]).clip(0, 1)
    _use_ground_normals(mesh, parts != Part.OBJECT)
    # The exporter turns positions to Y up, but not attributes.
    upright = np.ascontiguousarray(roots[:, (0, 2, 1)] * np.array((1, 1, -1), np.float32))
    mesh.attributes.new("_ROOT", "FLOAT_VECTOR", "POINT").data.foreach_set(
        "vector", upright.ravel()
    )
    mesh.attributes.new("_BEND", "FLOAT", "POINT").data.foreach_set("value", bend.astype("f"))
    return mesh


def _props_mesh(scene: Any, lighting: str) -> Any:
    """Toon materials become colors on the corners. The user's own are kept."""
    props = bpy.data.collections.new("Props")
    for obj in real_objects(scene):
        is_land = is_ground(obj) or is_path(obj) or role_of(obj) == "grass"
        if (obj.type in _SOLIDS or obj.instance_collection) and _is_rendered(obj) and not is_land:
            props.objects.link(with_own_materials(obj))
    mesh = mesh_of(new_probe(scene, Objects=props))
    ours = [n for n, material in enumerate(mesh.materials) if role_of(material) == "toon"]
    if ours and len(mesh.polygons):
        bake_colors(_new_room(scene, lighting), mesh, [], "CORNER")
        _limit_colors(mesh)
        material = new_plain_material("Props Baked", lighting, colors=COLOR)
        for number in ours:
            mesh.materials[number] = material
    return mesh


def _is_rendered(obj: Any) -> bool:
    return not (obj.hide_render or all(c.hide_render for c in obj.users_collection))


def _add_camera(stage: Any, camera: Any) -> None:
    if camera and camera.type == "CAMERA":
        stage.camera = bpy.data.objects.new(camera.name, camera.data)
        stage.camera.matrix_world = evaluated(camera).matrix_world
        stage.collection.objects.link(stage.camera)


def exporting_gltf(path: str | Path, scene: Any = None, **options: Any) -> Job[Path]:
    scene, options = checked_scene(scene), options_of(GLTF, options, "glTF")
    lands = [land.object for land in grounds(scene) if _is_rendered(land.object)]
    growing = [grass for grass in fields(scene) if _is_rendered(grass.object)]
    if not lands and not growing:
        raise GreenswardError(f"The scene {scene.name!r} has no terrain or grass: add some first")
    steps = len(lands) + len(growing) + 2
    with staged_file(path, SUFFIXES) as staged, ExitStack() as stack:
        for grass in growing:
            stack.enter_context(in_full(grass, has_lod=False))
        stack.enter_context(scratch())
        yield 0.0
        meshes = [("Props", _props_mesh(scene, options["lighting"]))]
        for ground in lands:
            yield len(meshes) / steps
            meshes.append((ground.name, _ground_mesh(ground, scene, options)))
        for grass in growing:
            yield len(meshes) / steps
            meshes.append((grass.object.name, _grass_mesh(grass, scene, options["lighting"])))
        yield len(meshes) / steps

        stage: Any = bpy.data.scenes.new(f"{scene.name} Baked")
        stage.render.resolution_x = scene.render.resolution_x
        stage.render.resolution_y = scene.render.resolution_y
        _add_camera(stage, scene.camera)
        for name, mesh in meshes:
            if len(mesh.polygons):
                strip(mesh)
                mesh.name = f"{name} Baked"
                stage.collection.objects.link(bpy.data.objects.new(mesh.name, mesh))
        with working_in(stage):
            bpy.ops.export_scene.gltf(
                filepath=str(staged),
                export_format="GLB" if staged.suffix.lower() == ".glb" else "GLTF_SEPARATE",
                export_texture_dir=f"{file_stem(staged.stem)}_textures",
                use_active_scene=True,
                export_attributes=True,
                export_all_vertex_colors=False,
                export_cameras=True,
                export_animations=False,
                export_current_frame=True,
            )
        yield 1.0
    return output_path(path)


def export_gltf(path: str | Path, scene: Any = None, **options: Any) -> Path:
    """Write a scene's ground, grass, props and camera to .glb or .gltf. Sprites become crosses."""
    return finish(exporting_gltf(path, scene, **options))
