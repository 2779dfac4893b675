"""Moving grass as an Alembic or USD file."""

import struct
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from ..blender.evaluation import attribute_array, evaluated
from ..blender.objects import checked_object, scene_of
from ..blender.transactions import scratch
from ..core import attributes as names
from ..core.errors import GreenswardError
from ..settings.output import MESH
from .baking import COLOR, working_in
from .files import atomic_file, output_path
from .frames import checked_frames
from .jobs import Job, finish, keeping_frame, options_of, part_of
from .mesh import at_frame, baked, corner_vertices, described_field, strip

SUFFIXES = (".abc", ".usd", ".usdc", ".usda")


def _caching(probe: Any, first: Any, frames: range, path: Path) -> Job[None]:
    """Write each frame's positions as a PC2 point cache, in the vertex order of the first."""
    # Tiles change places as characters touch them, but each tuft keeps its random numbers.
    numbers = attribute_array(first, names.TUFT)
    order = np.lexsort(numbers.T)
    places = np.empty((len(order), 3), "<f4")
    with path.open("wb") as file:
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
            places[order] = attribute_array(mesh, "position")[now_order]
            file.write(places.tobytes())
            yield done / len(frames)


def _export(outgoing: Any, path: Path) -> None:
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


def exporting_animation(
    grass: Any, path: str | Path, frames: Any = None, **options: Any
) -> Job[Path]:
    lighting = options_of(MESH, options, "export")["lighting"]
    scene = scene_of(checked_object(grass, "grass"))
    frames = checked_frames(frames, scene)
    with (
        atomic_file(path, SUFFIXES) as draft,
        tempfile.TemporaryDirectory() as folder,
        described_field(grass) as (_, field),
        keeping_frame(scene),
        field.in_full(False),
        scratch(),
    ):
        yield 0.0
        field = at_frame(field, scene, frames[0])
        probe, cache = field.new_posed_probe(True), Path(folder, "grass.pc2")
        mesh, (sprites, *_) = baked(field, probe, lighting)
        yield from part_of(_caching(probe, mesh, frames, cache), 0.1, 0.8)
        strip(mesh)
        if draft.suffix.lower() == ".abc":
            # Alembic holds no materials, and Blender writes it only byte colors on corners.
            _colors_to_corners(mesh)
            draft.with_name(f"{draft.stem}_sprites.png").write_bytes(sprites.packed_file.data)

        outgoing: Any = bpy.data.scenes.new("Export")
        outgoing.frame_start, outgoing.frame_end = frames[0], frames[-1]
        outgoing.render.fps, outgoing.render.fps_base = scene.render.fps, scene.render.fps_base
        obj = bpy.data.objects.new(f"{field.object.name} Baked", mesh)
        outgoing.collection.objects.link(obj)
        playback: Any = obj.modifiers.new("Wind", "MESH_CACHE")
        playback.cache_format, playback.filepath = "PC2", str(cache)
        playback.frame_start = frames[0]
        _export(outgoing, draft)
        yield 1.0
    return output_path(path)


def _colors_to_corners(mesh: Any) -> None:
    colors = np.empty((len(mesh.vertices), 4), np.float32)
    mesh.attributes[COLOR].data.foreach_get("color", colors.ravel())
    mesh.attributes.remove(mesh.attributes[COLOR])
    layer = mesh.color_attributes.new(COLOR, "BYTE_COLOR", "CORNER")
    layer.data.foreach_set("color", colors[corner_vertices(mesh)].ravel())


def export_animation(grass: Any, path: str | Path, frames: Any = None, **options: Any) -> Path:
    """Write a field's motion to .abc or .usd, with the colors of its first frame.

    `frames` is (first, last): by default one loop of the weather, or else the scene's range.
    """
    return finish(exporting_animation(grass, path, frames, **options))
