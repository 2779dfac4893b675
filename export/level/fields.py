"""A field of grass as chunks of tufts, or as one pattern of them that repeats without end."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import bpy
import numpy as np
from bpy.types import PointCloud
from mathutils import Matrix

from ...blender.evaluation import attribute_array, evaluated
from ...blender.modifiers import modifier_of, set_inputs
from ...core import attributes as names
from ...core.attributes import MODEL_COUNT, SHAPE, Part
from ...core.color_spaces import rec_709
from ...core.jobs import Job, part_of
from ...features.records import FieldRecord
from ...formats.colors import linear_to_srgb
from ...nodes.grass.probes import FIRST_MODEL, ROW_NUMBER
from ...nodes.grass.tiles import SIZE, TEMPLATE, YAW
from ...nodes.grass.tuft_meshes import BLADE, FAR_BLADE, MIDDLE_BLADE
from ...settings.grass import GRASS
from ..chunks import halves
from ..description import Description
from ..own_materials import OwnMaterials
from ..sampling import sampled
from .axes import y_up
from .lands import ATTRIBUTES, Land
from .paging import PagedMap, as_bytes
from .triangles import Triangles

TUFTS_IN_A_CHUNK = 4096
# A game can turn these settings down from the values with which the tufts were grown.
SIZES = ("density", "height", "width", "blade_width")
# An endless field's pattern is cut from a sown square. These are the numbers of tufts in the
# square, and about how many the pattern holds.
_SOWN, _IN_A_PATTERN = 40_000, 1500
_PLOTS_IN_REACH = (4, 80)
# Ranks are counted in this many steps, which tell the script how many of a chunk's tufts to draw at
# a distance.
_RANK_STEPS = 36
# The farthest tufts are about ten times as wide.
_MAX_WIDENING = 1.15 / names.TIER_SHARES[-1]
# A map holds the low 24 bits of a row number that is counted in these steps.
_STEPS_IN_A_ROW = 1024
_ROOTS, _RANK = np.s_[:, 3:12:4], np.s_[:, 10]


class Chunk(NamedTuple):
    """Tufts that lie together, with the lowest ranks first."""

    rows: np.ndarray
    roots: np.ndarray
    # The number of tufts below each step of rank.
    counts: list[int]


class Batch(NamedTuple):
    """Tufts that share a shape. A planted object has a batch for each of its materials."""

    grass: FieldRecord
    shape: int
    material: bpy.types.Material | None
    # The names of the attributes that the tufts have.
    stored: frozenset[str]
    parts: tuple[int, ...]
    # The land that an endless field grows on, and the side of its pattern.
    land: Land | None
    plot_side: float
    # The mesh of all shapes, and this shape's triangles in each level of detail.
    mesh: bpy.types.Mesh
    triangles: Triangles
    tiers: list[np.ndarray]
    chunks: list[Chunk]
    # The distance at which thinning starts. 0 draws every tuft at any distance.
    detail_distance: float
    # How far a tuft may reach from its root.
    margin: float


def _read(points: PointCloud, name: str, width: int = 1) -> np.ndarray:
    if name in points.attributes:
        return attribute_array(points, name).reshape(-1, width)
    return np.zeros((len(points.points), width), np.float32)


def _instance_rows(points: PointCloud) -> np.ndarray:
    """An instance buffer: three rows of a matrix, a color and custom data for each tuft.

    Values that need full precision are in the matrix, since the rest may be half floats.
    """
    size, yaw, roots = _read(points, SIZE, 3), _read(points, YAW), _read(points, names.ROOT, 3)
    facing = np.hstack([np.cos(yaw), np.sin(yaw), np.zeros_like(yaw)])
    lean = np.sum(_read(points, names.LEAN, 3) * facing, axis=1, keepdims=True)
    numbers, up = _read(points, names.TUFT, 3), _read(points, names.NORMAL, 3) * size[:, 2:]
    columns = (facing * size[:, :1], up, np.hstack([numbers[:, :2], lean]), roots)
    matrices = np.stack([y_up(column) for column in columns], axis=2).reshape(-1, 12)
    if names.TINT in points.attributes:
        color = rec_709(_read(points, names.TINT, 3))
    else:
        color = np.hstack([*(_read(points, name) for name in ATTRIBUTES), np.zeros_like(yaw)])
    lift = _read(points, "position", 3)[:, 2:] - roots[:, 2:]
    custom = (_read(points, names.PUSH, 3)[:, :2], np.rint(numbers[:, 2:]), lift)
    return np.hstack([matrices, color, _read(points, names.CLUMP), *custom])


def _shapes(points: PointCloud, numbers: np.ndarray) -> np.ndarray:
    """The template or plant that each tuft draws, picked as the Plants modifier picks it."""
    shapes = np.empty(len(numbers), np.int32)
    points.attributes[TEMPLATE].data.foreach_get("value", shapes)
    count = max(int(_read(points, MODEL_COUNT)[0, 0]), 1)
    picks = np.floor(numbers[:, 0] * np.float32(10007) + 0.5).astype(np.int32) % count
    return np.where(np.rint(numbers[:, 2]) == Part.OBJECT, FIRST_MODEL + picks, shapes)


def _chunk(rows: np.ndarray) -> Chunk:
    """Sort tufts by rank into a chunk. The matrix holds the rank negated, as Y becomes -Z."""
    rows = rows[np.argsort(-rows[_RANK], kind="stable")]
    counts = np.searchsorted(-rows[_RANK], np.linspace(0, 1, _RANK_STEPS + 1), side="right")
    return Chunk(rows, rows[_ROOTS], counts.tolist())


def _margin(rows: np.ndarray, radius: float, widening: float) -> float:
    """How far a tuft may reach from its root.

    The shader can turn a tuft any way about its root, and draws a sprite's tip nearer.
    """
    matrices = rows[:, :12].reshape(-1, 3, 4)
    width, height = np.linalg.norm(matrices[..., :2], axis=1).max(axis=0).tolist()
    return float(height * radius + rows[:, -1].max()) * 1.6 + width * radius * widening


def _pattern(rows: np.ndarray, sown_side: float, reach: float) -> tuple[np.ndarray, float]:
    """The tufts in a corner of the sown square, and that corner's side."""
    side = sown_side * math.sqrt(_IN_A_PATTERN / len(rows))
    side = min(max(side, reach / _PLOTS_IN_REACH[1]), sown_side)
    inside = rows[np.abs(rows[_ROOTS]).max(axis=1) < side]
    return (inside, side) if len(inside) else (rows, sown_side)


def _sown_side(settings: dict[str, Any]) -> float:
    side = math.sqrt(_SOWN / max(settings["density"], 1e-6))
    least, most = (settings["reach"] / count for count in _PLOTS_IN_REACH[::-1])
    return min(side, max(most, least, math.sqrt(50 / max(settings["density"], 1e-6))))


def batches_of(description: Description, grass: FieldRecord, land: Land | None) -> Iterator[Batch]:
    """A field's batches of tufts.

    `land` is the land of an endless field, or None. This adds a probe, so call it in a scratch.
    """
    settings = grass.settings
    probe = grass.new_tuft_probe(_sown_side(settings) if land else 0.0)
    # The record may hold the highest values of keyed sizes, in place of this frame's.
    probe.animation_data_clear()
    for setting in (GRASS[name] for name in SIZES):
        set_inputs(modifier_of(probe, setting.home), {setting.key: settings[setting.name]})
    geometry = evaluated(probe).evaluated_geometry()
    points, mesh = geometry.pointcloud, geometry.mesh
    if points is None or not len(points.points):
        return
    if settings["style"] == "object":
        own_materials = OwnMaterials(description.scene, "game")
        mesh = own_materials.flattened(mesh, Matrix.Diagonal([settings["height"]] * 3).to_4x4())
    everything, numbers = _instance_rows(points), _read(points, names.TUFT, 3)
    shapes, triangles = _shapes(points, numbers), Triangles(mesh)
    owners, is_thinned = triangles.numbers(SHAPE), bool(land or settings["lod"])
    for shape in np.unique(shapes).tolist():
        rows, side = everything[shapes == shape], 0.0
        parts = tuple(np.unique(rows[:, -2]).astype(int).tolist())
        if land:
            rows, side = _pattern(rows, _sown_side(settings), settings["reach"])
        most = len(rows) if land else TUFTS_IN_A_CHUNK
        chunks = [_chunk(rows[x]) for x in halves(rows[_ROOTS], np.arange(len(rows)), most)]
        tiers = (BLADE, MIDDLE_BLADE, FAR_BLADE) if shape == BLADE and is_thinned else (shape,)
        for slot in np.unique(triangles.slots[owners == shape]).tolist():
            paint = mesh.materials[slot] if slot < len(mesh.materials) else None
            faces = [(owners == tier) & (triangles.slots == slot) for tier in tiers]
            corners = triangles.positions(triangles.corners[faces[0]].ravel())
            radius = float(np.linalg.norm(corners, axis=1).max())
            yield Batch(
                grass=grass,
                shape=shape,
                material=paint if shape >= FIRST_MODEL else grass.material,
                stored=frozenset(points.attributes.keys()),
                parts=parts,
                land=land,
                plot_side=side,
                mesh=mesh,
                triangles=triangles,
                tiers=faces,
                chunks=chunks,
                detail_distance=settings["detail_distance"] * is_thinned,
                margin=_margin(rows, radius, _MAX_WIDENING if is_thinned else 1.0),
            )


def growth_of(description: Description, grass: FieldRecord, land: Land) -> Job[PagedMap]:
    """Maps of the share of tufts that grow, their height, the push of paths, tints and rows."""
    paging = land.paging.around(*grass.box) if grass.box else land.paging
    sample = partial(sampled, description, grass.ground)
    wanted = {names.DENSITY: 0, names.HEIGHT: 1, names.PUSH: (0, 0, 0), ROW_NUMBER: 0}
    # Rows are finer than the maps, so the engine draws them from a map of their numbers.
    job = sample(grass.new_density_probe(False), paging.grid, paging.places, wanted)
    density, height, push, rows = yield from part_of(job, 0.0, 0.8)
    levels = as_bytes(np.hstack([density, height, (push[:, :2] * 127 + 128) / 255]))
    maps = paging.paged(levels)
    if grass.settings["endless"] and grass.settings["rows"]:
        steps = np.rint(paging.coarse(rows).astype(float) * _STEPS_IN_A_ROW).astype(np.int64)
        maps.images["rows"] = (steps >> (16, 8, 0) & 255).astype(np.uint8)
    if grass.settings["endless"] and grass.settings["color_source"] != "ground":
        job = sample(
            grass.new_tint_probe(), paging.grid, paging.grid.places(), {names.TINT: (0, 0, 0)}
        )
        (tints,) = yield from part_of(job, 0.8, 1.0)
        colors = linear_to_srgb(rec_709(tints).clip(0, 1))
        maps.images["tints"] = as_bytes(np.dstack([colors, tints.max(axis=2) > 0]))
    return maps
