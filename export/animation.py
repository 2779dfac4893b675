"""Moving grass as an Alembic or USD file."""

import struct
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from bpy.types import Mesh, Object, Scene

from ..blender.evaluation import attribute_array, evaluated, integers_of, working_in
from ..blender.images import pixels_of
from ..blender.materials import image_node, paint_of
from ..blender.objects import checked_object, scene_of
from ..blender.transactions import scratch
from ..core import attributes as names
from ..core.attributes import Part
from ..core.errors import GreenswardError, warn
from ..core.jobs import Job, finish, part_of
from ..core.nodebpy import g
from ..core.stamps import role_of
from ..core.trees import building
from ..features.grass.handle import Grass
from ..features.keyed import keyed_settings
from ..features.records import FieldRecord
from ..formats.colors import linear_to_srgb
from ..formats.packing import packed_image
from ..nodes.basics import position
from ..settings.output import MESH
from ..shaders.baked import UV_MAP, new_preview_material
from .atlas import Atlas
from .baking import COLOR, colors_of, corner_vertices, export_colors, uvs_of, write_uvs
from .files import atomic_file, file_stem, output_path, side_stem
from .frames import Frames, checked_frames
from .jobs import keeping_frame, options_of
from .mesh import at_frame, baked, described_field, seen_colors, sprite_points, strip
from .own_materials import OwnMaterials
from .swatches import painted, with_sprite

SUFFIXES = (".abc", ".usd", ".usdc", ".usda")
_PLACES, _COLORS = "places.pc2", "colors.pc2"
# A color that changes by less than this counts as still.
_VISIBLE = 0.004


def _caching(
    field: FieldRecord,
    probe: Object,
    first: Mesh,
    frames: range,
    folder: Path,
    lighting: str | None,
) -> Job[bool]:
    """Write each frame's positions and colors as PC2 point caches, in the first frame's order.

    Without `lighting`, no colors are written. Returns whether the colors change visibly.
    """
    # Tiles change their order as characters touch them, so tufts are matched by their random
    # numbers.
    numbers = attribute_array(first, names.TUFT)
    order, first_colors = np.lexsort(numbers.T), colors_of(first)[:, :3]
    rows, have_changed = np.empty((len(order), 3), "<f4"), False
    with (folder / _PLACES).open("wb") as places, (folder / _COLORS).open("wb") as colors:
        for file in (places, colors):
            file.write(struct.pack("<12siiffi", b"POINTCACHE2", 1, len(order), 0, 1, len(frames)))
        for done, frame in enumerate(frames, 1):
            scene_of(probe).frame_set(frame)
            mesh = evaluated(probe).data
            now = attribute_array(mesh, names.TUFT) if len(mesh.vertices) else numbers[:0]
            now_order = np.lexsort(now.T)
            if not np.array_equal(now[now_order], numbers[order]):
                raise GreenswardError(
                    f"Frame {frame} has other tufts than frame {frames[0]}: keep density and "
                    "masks still, and the camera too in an endless field"
                )
            rows[order] = attribute_array(mesh, "position")[now_order]
            places.write(rows.tobytes())
            if lighting:
                rows[order] = seen_colors(field, probe, lighting)[now_order]
                colors.write(rows.tobytes())
                have_changed |= bool(np.abs(rows - first_colors).max() > _VISIBLE)
            yield done / len(frames)
    return have_changed


def _add_playback(obj: Object, cache: Path, first_frame: int) -> None:
    playback = obj.modifiers.new("Playback", "MESH_CACHE")
    playback.cache_format, playback.filepath = "PC2", str(cache)
    playback.frame_start = first_frame


def _add_color_playback(obj: Object, cache: Path, first_frame: int) -> None:
    """A cache can hold only positions, so the colors are played as those and then stored."""
    _add_playback(obj, cache, first_frame)
    layer = obj.data.attributes[COLOR]
    group = bpy.data.node_groups.new("Colors", "GeometryNodeTree")
    with building(group) as tree:
        stored = g.StoreNamedAttribute(
            tree.inputs.geometry("Geometry"),
            name=COLOR,
            value=position(),
            data_type=layer.data_type,
            domain=layer.domain,
        )
        stored >> tree.outputs.geometry("Geometry")
    obj.modifiers.new("Colors", "NODES").node_group = group


def _export(outgoing: Scene, path: Path) -> None:
    with working_in(outgoing):
        if path.suffix.lower() == ".abc":
            result = bpy.ops.wm.alembic_export(
                filepath=str(path),
                start=outgoing.frame_start,
                end=outgoing.frame_end,
                vcolors=True,
                orcos=False,
                normals=False,
                export_custom_properties=False,
            )
        else:
            result = bpy.ops.wm.usd_export(
                filepath=str(path),
                export_animation=True,
                export_normals=False,
                export_custom_properties=False,
            )
    if "FINISHED" not in result or not path.exists():
        raise GreenswardError(f"Blender could not write {path.name!r}: check the free disk space")


def _set_textures_apart(path: Path) -> None:
    """Move a USD file's textures to a folder of their own.

    Blender puts the textures of all USD files in one folder, where they replace one another.
    """
    bpy.utils.expose_bundled_modules()
    from pxr import Sdf, UsdUtils  # pyright: ignore

    shared, own = path.with_name("textures"), f"{side_stem(path)}_{path.suffix[1:].lower()}"
    if not (files := list(shared.glob("*"))):
        return
    (shared / own).mkdir()
    for file in files:
        file.rename(shared / own / file.name)
    layer = Sdf.Layer.FindOrOpen(str(path))
    UsdUtils.ModifyAssetPaths(layer, lambda x: x.replace("./textures/", f"./textures/{own}/", 1))
    layer.Save()


def exporting_animation(
    grass: Object | Grass, path: str | Path, frames: Frames | None = None, **options: Any
) -> Job[Path]:
    lighting = options_of(MESH, options, "export")["lighting"]
    scene = scene_of(checked_object(grass, "grass"))
    numbers = checked_frames(frames, scene)
    # Light changes with the wind and the clouds, and plain colors only with keyframes.
    may_change = len(numbers) > 1 and (lighting == "baked" or any(keyed_settings(scene)))
    with (
        atomic_file(path, SUFFIXES) as draft,
        tempfile.TemporaryDirectory() as folder,
        described_field(grass) as (_, field),
        keeping_frame(scene),
        field.in_full(False),
        scratch(),
    ):
        yield 0.0
        field = at_frame(field, scene, numbers[0])
        probe = field.new_posed_probe(True)
        mesh, (sprites, *_) = baked(field, probe, lighting, OwnMaterials(scene, "surface"))
        export_colors(mesh)
        job = _caching(field, probe, mesh, numbers, Path(folder), lighting if may_change else None)
        have_changed = yield from part_of(job, 0.1, 0.8)
        if draft.suffix.lower() != ".abc":
            _paint_colors_in(mesh, field, lighting)
        strip(mesh)
        if draft.suffix.lower() == ".abc":
            # Alembic holds no materials, and Blender writes only byte colors on corners to it.
            _colors_to_corners(mesh)
            draft.with_name(f"{draft.stem}_sprites.png").write_bytes(sprites.packed_file.data)

        outgoing = bpy.data.scenes.new("Export")
        outgoing.frame_start, outgoing.frame_end = numbers[0], numbers[-1]
        outgoing.render.fps, outgoing.render.fps_base = scene.render.fps, scene.render.fps_base
        obj = bpy.data.objects.new(f"{field.object.name} Baked", mesh)
        outgoing.collection.objects.link(obj)
        if have_changed:
            _add_color_playback(obj, Path(folder, _COLORS), numbers[0])
        _add_playback(obj, Path(folder, _PLACES), numbers[0])
        _export(outgoing, draft)
        if draft.suffix.lower() != ".abc":
            _set_textures_apart(draft)
        yield 1.0
    if have_changed and draft.suffix.lower() != ".abc":
        warn(
            f"USD's Preview Surface has one texture, with the colors of frame {numbers[0]}: "
            f"for colors that change, shade with the primvar {COLOR}"
        )
    return output_path(path)


def _paint_colors_in(mesh: Mesh, field: FieldRecord, lighting: str) -> None:
    """Give the faces of our materials one texture that holds their sprites and their colors."""
    numbers, vertices = attribute_array(mesh, names.TUFT), corner_vertices(mesh)
    starts, sizes, slots = (
        integers_of(mesh.polygons, name) for name in ("loop_start", "loop_total", "material_index")
    )
    faces = np.repeat(np.arange(len(starts)), sizes)
    atlas, (u, v) = Atlas(field.sprites, mesh), sprite_points(mesh)
    cells, u = atlas.places(u, numbers[:, 0])
    by_height = vertices[np.lexsort((v[vertices], faces))]
    ends = by_height[np.column_stack([starts, starts + sizes - 1])]
    ours = [n for n, material in enumerate(mesh.materials) if role_of(material) == "baked"]
    used, cells = np.unique(cells[ends[:, 0]], return_inverse=True)
    uvs, sprites = uvs_of(mesh, UV_MAP), atlas.cells()[used]
    low, high = v[ends].T[:, faces]
    within = np.column_stack([u[vertices], (v[vertices] - low) / (high - low).clip(1e-6)])
    for slot in np.intersect1d(ours, slots[numbers[ends[:, 0], 2].round() == Part.OBJECT]).tolist():
        # A planted card in the grass's color keeps its cut-out, which becomes one more sprite.
        if texture := image_node(paint_of(mesh.materials[slot]).nodes):
            cells[slots == slot] = len(sprites)
            sprites = with_sprite(sprites, pixels_of(texture.image)[::-1])
            tiles = np.floor(np.add.reduceat(uvs, starts) / sizes[:, None])
            within[slots[faces] == slot] = (uvs - tiles[faces])[slots[faces] == slot]
    colors = colors_of(mesh)[:, :3]
    # A planted object's face has no bottom and top, so it gets its mean color.
    means = np.add.reduceat(colors[vertices], starts)[:, None] / sizes[:, None, None]
    colors = np.where((np.diff(v[ends]) > 0)[..., None], colors[ends], means)
    pixels, corners, size = painted(sprites, cells, colors)
    is_ours = np.isin(slots, ours)[faces]
    uvs[is_ours] = (corners[faces] + within.clip(0, 1) * size)[is_ours]
    write_uvs(mesh, UV_MAP, uvs)
    name = field.object.name
    image = packed_image(f"{file_stem(name)}_colors", "baked", pixels)
    material = new_preview_material(f"{name} Painted", lighting, image)
    for number in ours:
        mesh.materials[number] = material


def _colors_to_corners(mesh: Mesh) -> None:
    colors = colors_of(mesh)
    mesh.attributes.remove(mesh.attributes[COLOR])
    layer = mesh.color_attributes.new(COLOR, "BYTE_COLOR", "CORNER")
    colors[:, :3] = linear_to_srgb(colors[:, :3].clip(0, 1))
    layer.data.foreach_set("color_srgb", colors[corner_vertices(mesh)].ravel())


def export_animation(
    grass: Object | Grass, path: str | Path, frames: Frames | None = None, **options: Any
) -> Path:
    """Write a field's motion and colors to .abc or .usd.

    `frames` is (first, last): by default one loop of the weather, or else the scene's range.
    """
    return finish(exporting_animation(grass, path, frames, **options))
