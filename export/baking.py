"""Temporary objects and scenes, in which exports read what the modifiers and shaders compute."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, Literal

import bpy
import numpy as np
from bpy.types import Collection, Material, Mesh, MeshUVLoopLayer, Object, Scene

from ..blender.evaluation import depsgraph_of, evaluated, integers_of, new_probe, working_in
from ..blender.lists import loose_list
from ..blender.modifiers import add_modifier, modifier_of, set_inputs
from ..blender.render_settings import allow_cut_outs, show_true_colors
from ..blender.slots import node_slot
from ..blender.transactions import borrowed, plain
from ..core.color_spaces import rec_709
from ..core.found import Found
from ..core.nodebpy import c
from ..core.stamps import VERSION
from ..core.trees import building
from ..features.ground_groups import look_of
from ..nodes.grass.baking import whole_mesh
from ..settings.ground import GROUND
from ..settings.weather import WEATHER, property_name
from ..shaders.baked import UV_MAP
from ..shaders.compositor import render_layers
from ..shaders.weather import as_number
from .frames import rendered_pixels
from .sampling import Grid

_OF_THE_VIEW = (GROUND["far_grass"], GROUND["reflection"])
COLOR = "Color"


def with_own_materials(obj: Object, materials: list[Found[Material]] | None = None) -> Object:
    """The object, or a copy of it whose mesh holds the object's materials.

    Geometry Nodes see only a mesh's materials. Other `materials` may be given in place of the
    object's.
    """
    own = [slot.material for slot in obj.material_slots]
    materials = own if materials is None else materials
    if materials == own and all(slot.link == "DATA" for slot in obj.material_slots):
        return obj
    copy = obj.copy()
    copy.data = obj.data.copy()
    for number, material in enumerate(materials):
        copy.data.materials[number] = material
    return copy


def new_mesh_probe(scene: Scene, **source: Object | Collection) -> Object:
    """A probe whose mesh is all that the input `Object` or the collection `Objects` draws."""
    probe = new_probe(scene)
    set_inputs(add_modifier(probe, whole_mesh.tree()), source)
    return probe


def new_ground_mesh_probe(scene: Scene, ground: Object, soils: list[Object]) -> Object:
    """A probe whose mesh is a ground with all its sheets, those of its regions included."""
    others = {"Objects": loose_list("soils", soils)} if soils else {}
    return new_mesh_probe(scene, Object=with_own_materials(ground), **others)


def keep_texture_space(probe: Object) -> Object:
    """Have a probe store the coordinates that the user's procedural materials are baked from."""
    set_inputs(modifier_of(probe, whole_mesh.role), {"Texture Space": True})
    return probe


def mesh_of(probe: Object) -> Mesh:
    """A plain copy of a probe's evaluated mesh. The probe is removed."""
    mesh = bpy.data.meshes.new_from_object(evaluated(probe))
    bpy.data.objects.remove(probe)
    return mesh


def new_bake_scene(scene: Scene, **weather: Any) -> Scene:
    """An empty Cycles scene with the frame and weather of another scene. It gets no upkeep."""
    baker = bpy.data.scenes.new("Bake")
    now = scene.evaluated_get(depsgraph_of(scene))
    for key, value in now.items():
        numbers = plain(value)
        if key.startswith("gs_") and key != VERSION and isinstance(numbers, int | float | tuple):
            baker[key] = numbers
    for name, value in (weather | {"shading": "stylized"}).items():
        baker[property_name(WEATHER[name].key)] = as_number(WEATHER[name], value)
    baker.frame_current = scene.frame_current
    baker.render.fps, baker.render.fps_base = scene.render.fps, scene.render.fps_base
    baker.render.engine = "CYCLES"
    cycles = baker.cycles
    cycles.samples, cycles.filter_width, cycles.use_denoising = 1, 0.01, False
    show_true_colors(baker)
    allow_cut_outs(baker)
    return baker


def lighting_of(lighting: str) -> dict[str, Any]:
    """The weather settings for a bake, lit or not. The air is clear, since it suits one view."""
    clear = dict.fromkeys(("fog", "mist", "sun_shafts"), 0.0)
    return clear | {"debug_view": "off" if lighting == "baked" else "unlit"}


def bake_colors(
    baker: Scene,
    mesh: Mesh,
    materials: list[Found[Material]],
    domain: Literal["POINT", "CORNER"] = "POINT",
) -> np.ndarray:
    """Bake what stand-in materials emit into the mesh's vertex or corner colors, and return it."""
    own = list(mesh.materials)
    for number, material in enumerate(materials):
        mesh.materials[number] = material
    if COLOR in mesh.attributes:
        mesh.attributes.remove(mesh.attributes[COLOR])
    mesh.color_attributes.new(COLOR, "FLOAT_COLOR", domain)
    mesh.color_attributes.active_color_name = mesh.color_attributes.default_color_name = COLOR
    obj = bpy.data.objects.new("Subject", mesh)
    baker.collection.objects.link(obj)
    with working_in(baker, obj):
        baker.render.bake.view_from = "ACTIVE_CAMERA" if baker.camera else "ABOVE_SURFACE"
        bpy.ops.object.bake(type="EMIT", target="VERTEX_COLORS")
    bpy.data.objects.remove(obj)
    for number, material in enumerate(own):
        mesh.materials[number] = material
    return colors_of(mesh)


def colors_of(mesh: Mesh, name: str = COLOR) -> np.ndarray:
    colors = np.empty((len(mesh.attributes[name].data), 4), np.float32)
    mesh.attributes[name].data.foreach_get("color", colors.ravel())
    return colors


def set_colors(mesh: Mesh, colors: np.ndarray) -> None:
    colors[:, 3] = 1
    mesh.attributes[COLOR].data.foreach_set("color", colors.ravel())


def export_colors(mesh: Mesh, highest: float = np.inf) -> None:
    """Convert a mesh's colors to Rec.709, which other programs expect.

    Blender's exporters do not convert them.
    """
    colors = colors_of(mesh)
    colors[:, :3] = rec_709(colors).clip(0, highest)
    set_colors(mesh, colors)


def add_unseen_casters(baker: Scene, objects: list[Object]) -> None:
    casters = bpy.data.collections.new("Casters")
    baker.collection.children.link(casters)
    for obj in objects:
        casters.objects.link(obj)
    baker.view_layers[0].update()
    baker.view_layers[0].layer_collection.children[casters.name].indirect_only = True


def _show_surface_colors(baker: Scene) -> None:
    """Composite a scene's unlit colors.

    Our materials emit their color, and other materials have theirs in the diffuse color pass.
    """
    baker.view_layers[0].use_pass_diffuse_color = baker.view_layers[0].use_pass_emit = True
    baker.compositing_node_group = bpy.data.node_groups.new("Colors", "CompositorNodeTree")
    baker.render.compositor_device = "CPU"
    with building(baker.compositing_node_group) as tree:
        passes = render_layers(baker).o
        both = c.Mix.color(1.0, passes["Emission"], passes["Diffuse Color"], blend_type="ADD")
        both >> tree.outputs.color("Image")


@contextmanager
def without_view_effects(mesh: Mesh) -> Iterator[None]:
    """Far grass and mirrors suit one camera, and a texture is seen from anywhere."""
    with ExitStack() as stack:
        for look in set(filter(None, map(look_of, mesh.materials))):
            for setting in _OF_THE_VIEW:
                amount = node_slot(look, setting.home, setting).owner
                stack.enter_context(borrowed(amount, default_value=0.0))
        yield


def seen_from_above(baker: Scene, mesh: Mesh, grid: Grid) -> np.ndarray:
    """Render a world-space mesh from above as sRGB levels, with a pixel on each grid point."""
    lens = bpy.data.cameras.new("Above")
    (west, south, bottom), (east, north, top) = grid.low, grid.high
    # Blender renders no picture that is less than four pixels wide or high.
    margin = 0 if min(grid.columns, grid.rows) >= 4 else 1
    columns, rows = grid.columns + 2 * margin, grid.rows + 2 * margin
    camera = bpy.data.objects.new("Above", lens)
    lens.type, lens.sensor_fit = "ORTHO", "HORIZONTAL"
    # Rays on the very edge could miss, so the view is a little narrow.
    across, down = (east - west) / (grid.columns - 0.9), (north - south) / (grid.rows - 0.9)
    lens.ortho_scale = across * columns
    camera.location = ((west + east) / 2, (south + north) / 2, top + (top - bottom) + 10)
    lens.clip_end = (camera.location.z - bottom) * 2
    render = baker.render
    render.resolution_x, render.resolution_y = columns, rows
    render.pixel_aspect_x, render.pixel_aspect_y = max(across / down, 1), max(down / across, 1)
    subject = bpy.data.objects.new("Subject", mesh)
    for obj in (camera, subject):
        baker.collection.objects.link(obj)
    baker.camera = camera
    _show_surface_colors(baker)
    with without_view_effects(mesh):
        pixels = rendered_pixels(baker)
    bpy.data.batch_remove([camera, subject])
    return pixels[margin : margin + grid.rows, margin : margin + grid.columns]


def corner_vertices(mesh: Mesh) -> np.ndarray:
    return integers_of(mesh.loops, "vertex_index")


def face_corners(mesh: Mesh, faces: np.ndarray) -> np.ndarray:
    """The corners of some faces, face by face."""
    starts, sizes = (integers_of(mesh.polygons, x)[faces] for x in ("loop_start", "loop_total"))
    return np.repeat(starts - (np.cumsum(sizes) - sizes), sizes) + np.arange(sizes.sum())


def uvs_of(mesh: Mesh, uv_map: str) -> np.ndarray:
    """The UV of each corner, or zeros if the mesh lacks that UV map."""
    uvs = np.zeros((len(mesh.loops), 2), np.float32)
    if uv_map in mesh.uv_layers:
        mesh.uv_layers[uv_map].uv.foreach_get("vector", uvs.ravel())
    return uvs


def write_uvs(mesh: Mesh, uv_map: str, uvs: np.ndarray) -> MeshUVLoopLayer:
    # The map is added as an attribute, since `uv_layers.new` refuses a mesh that has eight UV maps.
    layer = mesh.attributes.get(uv_map) or mesh.attributes.new(uv_map, "FLOAT2", "CORNER")
    layer.data.foreach_set("vector", np.ascontiguousarray(uvs, np.float32).ravel())
    return mesh.uv_layers[uv_map]


def set_uvs(mesh: Mesh, uvs: np.ndarray, slots: list[int]) -> None:
    """Set the UVs of the faces in some material slots, from values at the vertices."""
    faces = np.flatnonzero(np.isin(integers_of(mesh.polygons, "material_index"), slots))
    corners, own = face_corners(mesh, faces), uvs_of(mesh, UV_MAP)
    own[corners] = uvs[corner_vertices(mesh)[corners]]
    layer = write_uvs(mesh, UV_MAP, own)
    if not any(x.active_render for x in mesh.uv_layers):
        layer.active = layer.active_render = True
