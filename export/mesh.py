"""Grass as a plain mesh with colors, posed as its material poses it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any

import bpy
import numpy as np
from bpy.types import ID, Material, Mesh, Object, Scene

from ..blender.actions import after_upkeep, request_upkeep
from ..blender.evaluation import attribute_array, evaluated
from ..blender.objects import checked_object, home_collection, new_object, scene_of
from ..blender.transactions import assign, check_editable, scratch
from ..core import attributes as names
from ..core.color_spaces import rec_709
from ..core.errors import GreenswardError
from ..core.jobs import Job, finish
from ..core.stamps import role_of
from ..features.field.handle import Field
from ..features.field.pooled import unpool_for_good
from ..features.records import FieldRecord, FurrowRecord, ScatterRecord, StructureRecord
from ..formats.packing import packed_image
from ..nodes.grass import baking
from ..settings.output import MESH, RENDERING
from ..shaders.baked import (
    new_grass_stand_in,
    new_plain_material,
    new_plant_stand_in,
    new_stem_stand_in,
)
from .atlas import STEM_COLOR, Atlas
from .baking import (
    COLOR,
    bake_colors,
    keep_texture_space,
    lighting_of,
    mesh_of,
    new_bake_scene,
    set_colors,
    set_uvs,
)
from .chunks import first_vertices, mesh_parts
from .description import Description, described
from .files import file_stem
from .jobs import keeping_frame, options_of
from .own_materials import OwnMaterials, cut_out_of
from .plants import baked_plants, baked_structure


@contextmanager
def described_field(value: Object | Field) -> Iterator[tuple[Description, FieldRecord]]:
    obj = checked_object(value, "grass")
    with described(scene_of(obj), obj) as description:
        if not (fields := description.all(FieldRecord, obj)):
            raise GreenswardError(f"{obj.name!r} is not grass: give a grass object")
        yield description, fields[0]


def at_frame(field: FieldRecord, scene: Scene, frame: int) -> FieldRecord:
    """Go to a frame, and describe a field anew for its keyframed values."""
    scene.frame_set(frame)
    with described_field(field.object) as (_, now):
        return now


def on_vertices(mesh: Mesh, name: str, default: float | tuple[float, ...]) -> np.ndarray:
    """An attribute's values, or a default where a field has left the attribute out."""
    if name in mesh.attributes:
        return attribute_array(mesh, name)
    return np.full((len(mesh.vertices), *np.shape(default)), default, np.float32)


def sprite_points(mesh: Mesh) -> tuple[np.ndarray, np.ndarray]:
    """Each vertex's U and V on its sprite."""
    point = on_vertices(mesh, names.POINT, (0, 0, 0))
    repeats, stretch = (on_vertices(mesh, name, 1) for name in (baking.REPEATS, baking.STRETCH))
    # A tip that fake perspective narrows would show the next sprite, so it keeps its width.
    spread = repeats * np.where(repeats > 1, 1, stretch.clip(max=1)) * 0.999
    return (point[:, 0] - 0.5) * spread + 0.5, point[:, 1]


def strip(mesh: Mesh, *kept: str) -> None:
    for name in [
        a.name for a in mesh.attributes if a.name.startswith("gs_") and a.name not in kept
    ]:
        mesh.attributes.remove(mesh.attributes[name])


def _stand_ins(atlas: Atlas) -> dict[str | None, Callable[[Material], Material]]:
    """By role, the function that makes the material from which a tuft's colors are baked."""
    brightness = {name: sheet.brightness for name, sheet in atlas.sheets.items()}
    return {"grass": lambda x: new_grass_stand_in(x, brightness), "plant": new_plant_stand_in}


def _add_stem_colors(mesh: Mesh, grass: FieldRecord) -> None:
    """Store the unlit color that the grass has at each flower's root."""
    has_stems = Atlas(grass.sprites, mesh).has_stems
    if not has_stems.any():
        return
    (flowers,) = mesh_parts(mesh, [np.flatnonzero(has_stems[first_vertices(mesh)])])
    own = [material and material.original for material in flowers.materials]
    stand_ins = [new_stem_stand_in(x) if role_of(x) == "grass" else None for x in own]
    baker = _camera_baker(scene_of(grass.object), "none")
    baked = rec_709(bake_colors(baker, flowers, stand_ins))
    # A tuft's vertices all read one cell, so they get their mean color.
    roots = attribute_array(flowers, names.ROOT)
    _, tufts, counts = np.unique(roots, axis=0, return_inverse=True, return_counts=True)
    means = np.column_stack([np.bincount(tufts, channel) / counts for channel in baked.T])
    colors = np.zeros((len(has_stems), 3), np.float32)
    colors[has_stems] = means[tufts]
    layer = mesh.attributes.new(STEM_COLOR, "FLOAT_VECTOR", "POINT")
    layer.data.foreach_set("vector", colors.ravel())


def _tuft_colors(mesh: Mesh, atlas: Atlas, baker: Scene) -> np.ndarray:
    stand_ins, own = _stand_ins(atlas), [x and x.original for x in mesh.materials]
    materials = [stand_ins[role_of(x)](x) if role_of(x) in stand_ins else x for x in own]
    return bake_colors(baker, mesh, materials)


def _camera_baker(scene: Scene, lighting: str) -> Scene:
    baker = new_bake_scene(scene, **lighting_of(lighting))
    if scene.camera:
        baker.collection.objects.link(scene.camera)
        baker.camera = scene.camera
    return baker


def seen_colors(grass: FieldRecord, probe: Object, lighting: str) -> np.ndarray:
    """The linear Rec.709 color of each vertex of a probe's tufts, as the camera sees it now."""
    with scratch():
        mesh = bpy.data.meshes.new_from_object(evaluated(probe))
        baker = _camera_baker(scene_of(grass.object), lighting)
        return rec_709(_tuft_colors(mesh, Atlas(grass.sprites, mesh), baker)).clip(0)


def add_colors(
    mesh: Mesh, grass: FieldRecord, baker: Scene, lighting: str, has_fog: bool = False
) -> list[Any]:
    """Give a mesh of tufts colors, UVs and plain materials. Returns the data-blocks made for it."""
    _add_stem_colors(mesh, grass)
    numbers, atlas = attribute_array(mesh, names.TUFT), Atlas(grass.sprites, mesh)
    own = [material and material.original for material in mesh.materials]
    set_colors(mesh, _tuft_colors(mesh, atlas, baker))
    uvs = atlas.coordinates(*sprite_points(mesh), numbers[:, 0])
    set_uvs(mesh, uvs, [n for n, material in enumerate(own) if role_of(material) == "grass"])

    name = grass.object.name
    image = packed_image(f"{file_stem(name)}_sprites", "baked", atlas.pixels())
    made: list[Any] = [image]
    for number, material in enumerate(own):
        if role_of(material) in _stand_ins(atlas):
            cut = {"image": image} if role_of(material) == "grass" else cut_out_of(material)
            options = {"colors": COLOR, "is_cut_out": bool(cut), "has_fog": has_fog} | cut
            made.append(new_plain_material(f"{name} Baked", lighting, **options))
            mesh.materials[number] = made[-1]
    return made


def baked(
    grass: FieldRecord, probe: Object, lighting: str, own: OwnMaterials, has_fog: bool = False
) -> tuple[Mesh, list[Any]]:
    """A probe's tufts as the camera sees them now, and the data-blocks made for them."""
    if grass.settings["style"] == "object":
        keep_texture_space(probe)
    scene, mesh = scene_of(grass.object), bpy.data.meshes.new_from_object(evaluated(probe))
    if not len(mesh.polygons):
        raise GreenswardError(
            f"{grass.object.name!r} has no tufts to bake: show it, or raise its density"
        )
    own.flatten(mesh)
    return mesh, add_colors(mesh, grass, _camera_baker(scene, lighting), lighting, has_fog)


def textured_with(mesh: Mesh) -> list[ID]:
    """A mesh's materials, and the images that they read."""
    materials = list(filter(None, mesh.materials))
    nodes = [node for x in materials if x.node_tree for node in x.node_tree.nodes]
    return [*materials, *(x.image for x in nodes if x.type == "TEX_IMAGE" and x.image)]


def baking_mesh(grass: Object | Field, frame: int | None = None, **options: Any) -> Job[Object]:
    lighting = options_of(MESH, options, "bake")["lighting"]
    frame = frame if frame is None else RENDERING["frame"].checked(frame)
    yield 0.0
    live = checked_object(grass, "grass")
    unpool_for_good(live)
    with described(scene := scene_of(live), live) as description, ExitStack() as stack:
        plants, built = description.all(ScatterRecord, live), description.all(StructureRecord, live)
        field = None if plants or built else stack.enter_context(described_field(live))[1]
        # Linked grass is refused, since it could not stay hidden.
        check_editable(live)
        with (
            keeping_frame(scene),
            field.in_full(True) if field else nullcontext(),
            scratch() as kept,
        ):
            scene.frame_set(scene.frame_current if frame is None else frame)
            own = OwnMaterials(scene, "nodes")
            if field:
                field = at_frame(field, scene, scene.frame_current)
                probe = field.new_posed_probe(False)
                yield 0.3
                mesh, made = baked(field, probe, lighting, own, has_fog=lighting == "baked")
            elif built:
                mesh, made = baked_structure(built[0], plants, scene, lighting, own)
            else:
                mesh, made = baked_plants(plants[0], scene, lighting, own, is_posed=True)
            # These attributes stay: fog is measured at the root, and the ground's shadow rays use
            # them to recognize tufts and leaves.
            strip(mesh, names.ROOT, names.TUFT, names.LEAF)
            sheets = [mesh_of(x.new_probe()) for x in description.all(FurrowRecord, live)]
            yield 1.0
            kept += [mesh, *made, *textured_with(mesh), *sheets]
        mesh.name = f"{live.name} Baked"
        obj = new_object(mesh.name, "baked", home_collection(live), mesh)
        obj.visible_shadow = obj.visible_raycast = not field
        for sheet in sheets:
            furrows = new_object(f"{live.name} Furrows", "baked", home_collection(live), sheet)
            furrows.parent, furrows.visible_shadow = obj, False
        assign(live, hide_render=True)
        layer = scene.view_layers[0]
        after_upkeep(
            lambda: live in layer.objects.values() and live.hide_set(True, view_layer=layer)
        )
        request_upkeep(scene)
    return obj


def bake_mesh(grass: Object | Field, frame: int | None = None, **options: Any) -> Object:
    """Add and return a still copy of a field as a plain mesh. The live field is hidden."""
    return finish(baking_mesh(grass, frame, **options))
