"""A scene as glTF: grounds, fields in chunks, scatters as instances, and props that may move."""

import itertools
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Literal

import addon_utils  # pyright: ignore[reportMissingImports]
import bmesh
import bpy
import numpy as np
from bpy.types import Mesh, Object, Scene

from ..blender.evaluation import attribute_array, evaluated
from ..blender.materials import color_attribute_of, paint_of
from ..blender.modifiers import add_modifier, set_inputs
from ..blender.objects import checked_scene
from ..blender.transactions import scratch
from ..core import attributes as names
from ..core.attributes import Part
from ..core.errors import GreenswardError, warn
from ..core.jobs import Job, finish
from ..features.records import (
    DriftRecord,
    FieldRecord,
    GroundRecord,
    ScatterRecord,
    StructureRecord,
)
from ..nodes.grass import baking
from ..settings.output import GLTF
from ..shaders.baked import UV_MAP
from .baking import (
    corner_vertices,
    export_colors,
    keep_texture_space,
    lighting_of,
    mesh_of,
    new_bake_scene,
    new_mesh_probe,
    working_in,
)
from .chunks import first_vertices, halves, mesh_parts
from .description import Description, described
from .files import atomic_file, output_path, side_stem
from .gltf_file import GltfFile
from .gltf_shot import Shot
from .gltf_solids import drift_mesh, ground_meshes, moving_mesh, props_mesh
from .instancing import add_instances
from .jobs import options_of
from .mesh import add_colors, on_vertices, strip
from .own_materials import OwnMaterials
from .plants import plant_models
from .timeline import Timeline, listed

SUFFIXES = (".glb", ".gltf")
_EXPORTER = "io_scene_gltf2"
# This many quads keep a chunk's vertex indices within 16 bits.
_FACES_IN_A_CHUNK = 16_000


def _use_ground_normals(mesh: Mesh, where: np.ndarray) -> None:
    corners, normals = corner_vertices(mesh), np.empty((len(mesh.loops), 3), np.float32)
    mesh.corner_normals.foreach_get("vector", normals.ravel())
    normals[where[corners]] = attribute_array(mesh, names.NORMAL)[corners[where[corners]]]
    if "custom_normal" in mesh.attributes:
        mesh.attributes.remove(mesh.attributes["custom_normal"])
    custom = mesh.attributes.new("custom_normal", "FLOAT_VECTOR", "CORNER")
    custom.data.foreach_set("vector", normals.ravel())
    mesh.update()


def _add_wind_data(mesh: Mesh, roots: np.ndarray, bend: np.ndarray) -> None:
    """Store each vertex's root and bend, for a wind shader in the engine.

    Most importers drop custom attributes, so the data also goes into a color and into UV sets.
    """
    # The exporter turns positions to Y up, but not attributes.
    upright, way = (
        x[:, (0, 2, 1)] * (1, 1, -1) for x in (roots, roots - attribute_array(mesh, "position"))
    )
    phase, zero, corners = attribute_array(mesh, names.TUFT)[:, 0], bend * 0, corner_vertices(mesh)
    columns: dict[str, tuple[Literal["FLOAT", "FLOAT_COLOR", "FLOAT_VECTOR"], str, np.ndarray]] = {
        "_ROOT": ("FLOAT_VECTOR", "vector", upright),
        "_BEND": ("FLOAT", "value", bend),
        "Wind": ("FLOAT_COLOR", "color", np.column_stack([bend, phase, zero, zero + 1])),
    }
    for name, (kind, field, values) in columns.items():
        mesh.attributes.new(name, kind, "POINT").data.foreach_set(
            field, np.ravel(values).astype("f")
        )
    # The exporter also turns V upside down.
    for name, (u, v) in {
        "Bend": (bend, phase),
        "Root XZ": way.T[::2],
        "Root Y": (way[:, 1], zero),
    }.items():
        uvs = np.column_stack([u, 1 - v])[corners].astype("f")
        mesh.attributes.new(name, "FLOAT2", "CORNER").data.foreach_set("vector", uvs.ravel())


def _grass_meshes(grass: FieldRecord, scene: Scene, own: OwnMaterials, lighting: str) -> list[Mesh]:
    probe = new_mesh_probe(scene, Object=grass.object)
    if grass.settings["style"] == "object":
        keep_texture_space(probe)
    # A viewer would turn the ground's normal around on the back of a two-sided face.
    has_backs = lighting != "baked"
    set_inputs(add_modifier(probe, baking.crossed_grass.tree()), {"Backs": has_backs})
    mesh = mesh_of(probe)
    if not len(mesh.polygons):
        return []
    own.flatten(mesh)
    _, *materials = add_colors(
        mesh, grass, new_bake_scene(scene, **lighting_of(lighting)), lighting
    )
    for material in materials:
        material.use_backface_culling = has_backs
    export_colors(mesh, 1)
    roots, point = attribute_array(mesh, names.ROOT), on_vertices(mesh, names.POINT, (0, 0, 0))
    parts = attribute_array(mesh, names.TUFT)[:, 2].round()
    rise = (attribute_array(mesh, "position")[:, 2] - roots[:, 2]) / grass.settings["height"]
    bend = np.select([parts == Part.OBJECT, parts == Part.CAP], [rise, 1], point[:, 1]).clip(0, 1)
    _use_ground_normals(mesh, parts != Part.OBJECT)
    # Plants bring UV maps of their own, which would shift the numbers of ours.
    for name in {layer.name for layer in mesh.uv_layers} - {UV_MAP}:
        mesh.attributes.remove(mesh.attributes[name])
    _add_wind_data(mesh, roots, bend)
    places = roots[first_vertices(mesh)]
    strip(mesh)
    return mesh_parts(mesh, list(halves(places, np.arange(len(places)), _FACES_IN_A_CHUNK)))


def by_color_attribute(mesh: Mesh) -> list[Mesh]:
    """Split a mesh by the color attribute that its materials read.

    Blender's exporter gives all materials of a mesh the same vertex colors.
    """
    read = [color_attribute_of(paint_of(x).nodes, mesh) for x in mesh.materials]
    first, *others = dict.fromkeys(filter(None, read)) or [""]
    if not others:
        return [mesh]
    parts = []
    for name in (first, *others):
        # Unlike `mesh_parts`, BMesh keeps the sharp edges and the normals of the user's models.
        edited = bmesh.new()
        edited.from_mesh(mesh)
        slots = {slot for slot, own in enumerate(read) if (own or first) != name}
        faces = edited.faces
        rest = [face for face in faces if face.material_index in slots]
        bmesh.ops.delete(edited, geom=rest, context="FACES")
        parts.append(mesh.copy())
        edited.to_mesh(parts[-1])
        edited.free()
    return parts


@contextmanager
def blenders_exporter() -> Iterator[None]:
    """Blender's glTF add-on, turned on for a while if the user has it off."""
    if addon_utils.check(_EXPORTER)[1]:
        yield
        return
    preferences = bpy.context.preferences
    was_dirty, errors = preferences.is_dirty, []
    # The add-on reads its own preferences, so it must be listed among them.
    if not addon_utils.enable(_EXPORTER, default_set=True, handle_error=errors.append):
        raise GreenswardError(
            f"Blender's glTF add-on cannot be turned on ({errors[0]}): install Blender again"
        )
    try:
        yield
    finally:
        addon_utils.disable(_EXPORTER, default_set=True)
        preferences.is_dirty = was_dirty


def _add_camera(outgoing: Scene, camera: Object | None) -> None:
    if camera and camera.type == "CAMERA":
        outgoing.camera = bpy.data.objects.new(camera.name, camera.data)
        outgoing.camera.matrix_world = evaluated(camera).matrix_world
        outgoing.collection.objects.link(outgoing.camera)


def _left_out(description: Description) -> list[str]:
    """The names of what a scene has besides its meshes, its lights and its camera."""
    weather = description.weather.settings
    parts = {
        "the wind": weather["wind_strength"] and description.shown(FieldRecord),
        "the fog": weather["fog"],
        "the mist": weather["mist"],
        "the shafts of sun": weather["sun_shafts"],
        "the sky": description.scene.world,
    }
    return [name for name, is_there in parts.items() if is_there]


def exporting_gltf(path: str | Path, scene: Scene | None = None, **options: Any) -> Job[Path]:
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
        timeline = Timeline(description)
        shot = Shot(description, [*lands, *(grass.ground for grass in growing)], timeline)
        unplayed = timeline.unplayed()
        still = [obj for obj in description.props if obj not in shot.motions]
        for grass in growing:
            stack.enter_context(grass.in_full(False))
        stack.enter_context(scratch())
        yield 0.0
        lighting, progress = options["lighting"], (n / steps for n in itertools.count(1))
        own, placements = OwnMaterials(scene, "surface"), {}
        meshes: list[tuple[str, Mesh, np.ndarray | None]] = [
            ("Props", props_mesh(still, scene, own, lighting), None)
        ]
        movers: dict[Mesh, Object] = {}
        for obj in [obj for obj in description.props if obj in shot.motions]:
            mesh = moving_mesh(obj, shot.motions[obj], scene, own, lighting)
            movers |= dict.fromkeys(by_color_attribute(mesh), obj)
        for ground in lands:
            yield next(progress)
            parts = ground_meshes(ground, description, still, own, options)
            meshes += [(ground.name, part, None) for part in parts]
        for grass in growing:
            yield next(progress)
            parts = _grass_meshes(grass, scene, own, lighting)
            meshes += [(grass.object.name, part, None) for part in parts]
        for plants in scatters:
            yield next(progress)
            models = plant_models(plants, scene, lighting, own)
            meshes += [(plants.object.name, *model) for model in models]
        for built in description.shown(StructureRecord):
            mesh = props_mesh([built.new_probe()], scene, own, lighting)
            meshes.append((built.object.name, mesh, None))
        for drift in description.shown(DriftRecord):
            meshes.append((drift.object.name, drift_mesh(drift, scene, lighting), None))
        lost = _left_out(description)
        lost += [f"the keyframes of {listed(unplayed)}"] if unplayed else []
        yield next(progress)

        outgoing = bpy.data.scenes.new(f"{scene.name} Baked")
        outgoing.render.resolution_x = scene.render.resolution_x
        outgoing.render.resolution_y = scene.render.resolution_y
        _add_camera(outgoing, scene.camera)
        meshes = [(name, x, at) for name, mesh, at in meshes for x in by_color_attribute(mesh)]
        meshes += [(obj.name, mesh, None) for mesh, obj in movers.items()]
        sources = {outgoing.camera.name: scene.camera} if scene.camera in shot.motions else {}
        for name, mesh, matrices in meshes:
            if len(mesh.polygons):
                strip(mesh)
                mesh.name = f"{name} Baked"
                outgoing.collection.objects.link(obj := bpy.data.objects.new(mesh.name, mesh))
                placements |= {} if matrices is None else {obj.name: matrices}
                sources |= {obj.name: movers[mesh]} if mesh in movers else {}
        with blenders_exporter(), working_in(outgoing):
            bpy.ops.export_scene.gltf(
                filepath=str(draft),
                export_format="GLB" if draft.suffix.lower() == ".glb" else "GLTF_SEPARATE",
                export_texture_dir=f"{side_stem(draft)}_textures",
                use_active_scene=True,
                export_attributes=True,
                export_all_vertex_colors=True,
                export_cameras=True,
                export_animations=False,
                export_current_frame=True,
            )
        # A file without faces has no buffer to add to.
        if any(obj.type == "MESH" for obj in outgoing.objects):
            file = GltfFile(draft)
            add_instances(file, placements, options["instancing"])
            shot.write(file, sources)
            file.save()
        yield 1.0
    if lost:
        warn(
            f"The glTF file holds the meshes of frame {scene.frame_current}, "
            f"without {', '.join(lost)}"
        )
    return output_path(path)


def export_gltf(path: str | Path, scene: Scene | None = None, **options: Any) -> Path:
    """Write a scene's ground, grass, props, lights and camera to .glb or .gltf."""
    return finish(exporting_gltf(path, scene, **options))
