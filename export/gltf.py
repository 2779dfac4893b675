"""A scene as glTF: one mesh for each ground, field and scatter, and one for all the props."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from ..blender.evaluation import attribute_array, evaluated
from ..blender.modifiers import add_modifier, set_inputs
from ..blender.objects import checked_scene
from ..blender.transactions import scratch
from ..core import attributes as names
from ..core.attributes import Part
from ..core.errors import GreenswardError
from ..core.stamps import role_of
from ..features.grass.casters import casts_shadow
from ..features.records import FieldRecord, GroundRecord, ScatterRecord
from ..formats.packing import packed_image
from ..nodes import baking
from ..settings.output import GLTF
from ..shaders.baked import new_plain_material
from .baking import (
    COLOR,
    add_unseen_casters,
    bake_colors,
    corner_vertices,
    export_colors,
    lighting_of,
    mesh_of,
    new_bake_scene,
    new_mesh_probe,
    seen_from_above,
    set_uvs,
    with_own_materials,
    working_in,
)
from .description import Description, described
from .files import atomic_file, file_stem, output_path
from .jobs import Job, finish, options_of
from .mesh import add_colors, on_vertices, strip
from .plants import baked_plants
from .sampling import Grid

SUFFIXES = (".glb", ".gltf")


def _new_baker(scene: Any, lighting: str) -> Any:
    return new_bake_scene(scene, **lighting_of(lighting))


def _ground_mesh(ground: Any, description: Description, options: dict[str, Any]) -> Any:
    """Our materials become one texture, laid on from above. The user's own are kept."""
    scene = description.scene
    mesh = mesh_of(new_mesh_probe(scene, Object=with_own_materials(ground)))
    kinds = [description.surface(material, mesh).kind for material in mesh.materials]
    ours = [number for number, kind in enumerate(kinds) if kind != "prop"]
    if not ours:
        return mesh
    grid, baker = Grid.over(ground, options["texture_size"]), _new_baker(scene, options["lighting"])
    plants = [record.object for record in description.shown(ScatterRecord)]
    add_unseen_casters(baker, [*filter(casts_shadow, description.props), *plants])
    image = packed_image(file_stem(ground.name), "baked", seen_from_above(baker, mesh, grid))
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


def _grass_mesh(grass: FieldRecord, scene: Any, lighting: str) -> Any:
    probe = new_mesh_probe(scene, Object=grass.object)
    # A viewer would turn the ground's normal around on the back of a two-sided face.
    has_backs = lighting != "baked"
    set_inputs(add_modifier(probe, baking.crossed_grass.tree()), {"Backs": has_backs})
    mesh = mesh_of(probe)
    if not len(mesh.polygons):
        return mesh
    _, *materials = add_colors(mesh, grass, _new_baker(scene, lighting), lighting)
    for material in materials:
        material.use_backface_culling = has_backs
    export_colors(mesh, 1)
    roots, point = attribute_array(mesh, names.ROOT), on_vertices(mesh, names.POINT, (0, 0, 0))
    parts = attribute_array(mesh, names.TUFT)[:, 2].round()
    rise = (attribute_array(mesh, "position")[:, 2] - roots[:, 2]) / grass.settings["height"]
    bend = np.select([parts == Part.OBJECT, parts == Part.CAP], [rise, 1], point[:, 1]).clip(0, 1)
    _use_ground_normals(mesh, parts != Part.OBJECT)
    # The exporter turns positions to Y up, but not attributes.
    upright = np.ascontiguousarray(roots[:, (0, 2, 1)] * np.array((1, 1, -1), np.float32))
    mesh.attributes.new("_ROOT", "FLOAT_VECTOR", "POINT").data.foreach_set(
        "vector", upright.ravel()
    )
    mesh.attributes.new("_BEND", "FLOAT", "POINT").data.foreach_set("value", bend.astype("f"))
    return mesh


def _props_mesh(description: Description, lighting: str) -> Any:
    """Toon materials become colors on the corners. The user's own are kept."""
    scene, props = description.scene, bpy.data.collections.new("Props")
    for obj in description.props:
        props.objects.link(with_own_materials(obj))
    mesh = mesh_of(new_mesh_probe(scene, Objects=props))
    ours = [n for n, material in enumerate(mesh.materials) if role_of(material) == "toon"]
    if ours and len(mesh.polygons):
        bake_colors(_new_baker(scene, lighting), mesh, [], "CORNER")
        export_colors(mesh, 1)
        material = new_plain_material("Props Baked", lighting, colors=COLOR)
        for number in ours:
            mesh.materials[number] = material
    return mesh


def _add_camera(outgoing: Any, camera: Any) -> None:
    if camera and camera.type == "CAMERA":
        outgoing.camera = bpy.data.objects.new(camera.name, camera.data)
        outgoing.camera.matrix_world = evaluated(camera).matrix_world
        outgoing.collection.objects.link(outgoing.camera)


def exporting_gltf(path: str | Path, scene: Any = None, **options: Any) -> Job[Path]:
    scene, options = checked_scene(scene), options_of(GLTF, options, "glTF")
    with (
        atomic_file(path, SUFFIXES) as draft,
        described(scene) as description,
        ExitStack() as stack,
    ):
        lands = [land.object for land in description.shown(GroundRecord)]
        growing = description.shown(FieldRecord)
        if not lands and not growing:
            raise GreenswardError(
                f"The scene {scene.name!r} has no terrain or grass that renders: add some first"
            )
        scatters = description.shown(ScatterRecord)
        steps = len(lands) + len(growing) + len(scatters) + 2
        for grass in growing:
            stack.enter_context(grass.in_full(False))
        stack.enter_context(scratch())
        yield 0.0
        meshes = [("Props", _props_mesh(description, options["lighting"]))]
        for ground in lands:
            yield len(meshes) / steps
            meshes.append((ground.name, _ground_mesh(ground, description, options)))
        for grass in growing:
            yield len(meshes) / steps
            meshes.append((grass.object.name, _grass_mesh(grass, scene, options["lighting"])))
        for plants in scatters:
            yield len(meshes) / steps
            mesh, made = baked_plants(plants, scene, options["lighting"])
            if made:
                export_colors(mesh, 1)
            meshes.append((plants.object.name, mesh))
        yield len(meshes) / steps

        outgoing: Any = bpy.data.scenes.new(f"{scene.name} Baked")
        outgoing.render.resolution_x = scene.render.resolution_x
        outgoing.render.resolution_y = scene.render.resolution_y
        _add_camera(outgoing, scene.camera)
        for name, mesh in meshes:
            if len(mesh.polygons):
                strip(mesh)
                mesh.name = f"{name} Baked"
                outgoing.collection.objects.link(bpy.data.objects.new(mesh.name, mesh))
        with working_in(outgoing):
            bpy.ops.export_scene.gltf(
                filepath=str(draft),
                export_format="GLB" if draft.suffix.lower() == ".glb" else "GLTF_SEPARATE",
                export_texture_dir=f"{file_stem(draft.stem)}_textures",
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
