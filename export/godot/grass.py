"""A field of grass as chunks of tufts, or as one pattern of them that repeats without end."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from mathutils import Matrix

from ...blender.evaluation import evaluated
from ...core import attributes as names
from ...core.attributes import Part
from ...core.color_spaces import rec_709
from ...core.errors import GreenswardError
from ...core.jobs import Job, part_of
from ...features.records import FieldRecord
from ...formats.colors import linear_to_srgb
from ...nodes.probes import FIRST_MODEL, MODEL_COUNT, SHAPE
from ...nodes.templates import BLADE, CAP, CROSS, FAR_BLADE, MIDDLE_BLADE
from ...nodes.tiles import TEMPLATE
from ...settings.grass import GRASS
from ..chunks import halves
from ..own_materials import OwnMaterials
from ..sampling import sampled
from .lands import Land
from .library import Library, as_bytes, image_of
from .materials import Materials
from .meshes import Triangles, array_mesh
from .tufts import Batch, TuftInputs, instance_rows, read
from .values import File, Node, Resource, bounds, vector

TUFTS_IN_A_CHUNK = 4096
# An endless field's patterns are cut from a square of this many tufts, and hold about that many.
_SOWN, _IN_A_PATTERN = 40_000, 1500
_PLOTS_IN_REACH = (4, 80)
# Ranks in this many steps tell the script how many of a chunk's tufts a distance keeps.
_RANK_STEPS = 36
# The farthest tufts are about ten times as wide.
_MAX_WIDENING = 1.15 / names.TIER_SHARES[-1]
_NAMES = {BLADE: "Blades", CROSS: "Crosses", CAP: "Caps"}
_ROOTS, _RANK = np.s_[:, 3:12:4], np.s_[:, 10]


def _shapes(points: Any, numbers: np.ndarray) -> np.ndarray:
    """The template or plant that each tuft draws, picked as the Plants modifier picks it."""
    shapes = np.empty(len(numbers), np.int32)
    points.attributes[TEMPLATE].data.foreach_get("value", shapes)
    count = max(int(read(points, MODEL_COUNT)[0, 0]), 1)
    picks = np.floor(numbers[:, 0] * np.float32(10007) + 0.5).astype(np.int32) % count
    return np.where(np.rint(numbers[:, 2]) == Part.OBJECT, FIRST_MODEL + picks, shapes)


def _chunk(rows: np.ndarray, library: Library) -> File:
    """The matrix holds the rank with its sign turned, as Y becomes -Z."""
    rows = rows[np.argsort(-rows[_RANK], kind="stable")]
    counts = np.searchsorted(-rows[_RANK], np.linspace(0, 1, _RANK_STEPS + 1), side="right")
    data = {"bounds": bounds(rows[_ROOTS]), "counts": counts.tolist(), "buffer": rows.ravel()}
    return library.add("tufts", Resource("Resource", {f"metadata/{x}": data[x] for x in data}))


def _margin(rows: np.ndarray, radius: float, widening: float) -> float:
    """The shader turns a tuft any way about its root, and draws a sprite's tip nearer."""
    matrices = rows[:, :12].reshape(-1, 3, 4)
    width, height = np.linalg.norm(matrices[..., :2], axis=1).max(axis=0).tolist()
    return float(height * radius + rows[:, -1].max()) * 1.6 + width * radius * widening


def _field_values(settings: dict[str, Any], density: float) -> dict[str, Any]:
    own = ("height", "width", "density", "stiffness", "push_angle", "curve")
    values = {f"grass_{name}": float(GRASS[name].stored(settings[name])) for name in own}
    return values | {"grown_with": vector([settings["width"], density, settings["height"]])}


def _pattern(rows: np.ndarray, sown_side: float, reach: float) -> tuple[np.ndarray, float]:
    """A corner of the sown square, and its side."""
    side = sown_side * math.sqrt(_IN_A_PATTERN / len(rows))
    side = min(max(side, reach / _PLOTS_IN_REACH[1]), sown_side)
    inside = rows[np.abs(rows[_ROOTS]).max(axis=1) < side]
    return (inside, side) if len(inside) else (rows, sown_side)


def _batch_nodes(
    grass: FieldRecord,
    geometry: Any,
    land: Land | None,
    library: Library,
    materials: Materials,
) -> Iterator[Node]:
    """The land is that of an endless field."""
    points, mesh, settings = geometry.pointcloud, geometry.mesh, grass.settings
    if points is None or not len(points.points):
        return
    if settings["style"] == "object":
        own_materials = OwnMaterials(materials.description.scene, "color")
        mesh = own_materials.flattened(mesh, Matrix.Scale(settings["height"], 4))
    everything, numbers = instance_rows(points), read(points, names.TUFT, 3)
    shapes, triangles = _shapes(points, numbers), Triangles(mesh)
    owners, is_thinned = triangles.numbers(SHAPE), bool(land or settings["lod"])
    for shape in np.unique(shapes).tolist():
        rows, is_plant = everything[shapes == shape], shape >= FIRST_MODEL
        parts = tuple(np.unique(rows[:, -2]).astype(int).tolist())
        batch = Batch(grass, frozenset(points.attributes.keys()), parts, land, triangles.uv_map)
        values, own = _field_values(settings, settings["density"]), {}
        if land:
            rows, values["plot_side"] = _pattern(rows, _sown_side(settings), settings["reach"])
            values |= land.values
            own = {"reach": settings["reach"]}
        members = halves(
            rows[_ROOTS], np.arange(len(rows)), len(rows) if land else TUFTS_IN_A_CHUNK
        )
        chunks = [_chunk(rows[chosen], library) for chosen in members]
        # A MultiMesh can be given only one material, so a plant has one for each of its own.
        for slot in np.unique(triangles.slots[owners == shape]).tolist():
            paint = mesh.materials[slot] if slot < len(mesh.materials) else None
            inputs = partial(TuftInputs, materials.is_scene_shaded, batch)
            twin = materials.twin(paint if is_plant else grass.material, mesh, inputs)
            tiers = (BLADE, MIDDLE_BLADE, FAR_BLADE) if shape == BLADE and is_thinned else (shape,)
            faces = [(owners == tier) & (triangles.slots == slot) for tier in tiers]
            corners = triangles.positions(triangles.corners[faces[0]].ravel())
            radius = float(np.linalg.norm(corners, axis=1).max())
            meshes = [array_mesh([triangles.surface(x, twin.channels)]) for x in faces]
            properties = {
                "script": File("Script", "endless.gd" if land else "tufts.gd"),
                "materials": [materials.new(twin, **values)],
                "cast_shadows": bool(grass.object.visible_shadow),
                "meshes": [library.add("mesh", tier) for tier in meshes],
                "chunks": chunks,
                "detail_distance": settings["detail_distance"] * is_thinned,
                "margin": _margin(rows, radius, _MAX_WIDENING if is_thinned else 1.0),
            }
            yield Node(
                "Plants" if is_plant else _NAMES.get(shape, "Sprites"), "Node3D", properties | own
            )


def _sown_side(settings: dict[str, Any]) -> float:
    side = math.sqrt(_SOWN / max(settings["density"], 1e-6))
    least, most = (settings["reach"] / count for count in _PLOTS_IN_REACH[::-1])
    return min(side, max(most, least, math.sqrt(50 / max(settings["density"], 1e-6))))


def _growth(grass: FieldRecord, land: Land, library: Library, materials: Materials) -> Job[Any]:
    """The field's maps, as paged_map.gd reads them."""
    paging, sample = land.paging, partial(sampled, materials.description, grass.ground)
    wanted = {names.DENSITY: 0, names.HEIGHT: 1, names.PUSH: (0, 0, 0)}
    job = sample(grass.new_density_probe(), paging.grid, paging.places, wanted)
    density, height, push = yield from part_of(job, 0.0, 0.8)
    levels = as_bytes(np.hstack([density, height, (push[:, :2] * 127 + 128) / 255]))
    maps = paging.written(levels, library)
    if grass.settings["endless"] and grass.settings["color_source"] != "ground":
        job = sample(
            grass.new_tint_probe(), paging.grid, paging.grid.places(), {names.TINT: (0, 0, 0)}
        )
        (tints,) = yield from part_of(job, 0.8, 1.0)
        colors = linear_to_srgb(rec_709(tints).clip(0, 1))
        pixels = as_bytes(np.dstack([colors, tints.max(axis=2) > 0]))
        maps["tints"] = library.add("map", image_of(pixels))
    return maps


def field_node(
    grass: FieldRecord, land: Land | None, library: Library, materials: Materials
) -> Job[Node]:
    node = Node(grass.object.name, "Node3D")
    is_endless = grass.settings["endless"]
    if is_endless and not land:
        raise GreenswardError(
            f"{grass.ground.name!r} has no area from above for endless grass: lay it flat"
        )
    if land:
        growth = yield from _growth(grass, land, library, materials)
        script = File("Script", "field.gd")
        node.properties = {"script": script, "land": land.resource, "growth_map": growth}
        node.properties["seasonal"] = bool(grass.settings["seasonal"])
    probe = grass.new_tuft_probe(_sown_side(grass.settings) if is_endless else 0.0)
    geometry = evaluated(probe).evaluated_geometry()
    sown = land if is_endless else None
    node.children += _batch_nodes(grass, geometry, sown, library, materials)
    return node
