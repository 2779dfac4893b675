"""A field of grass as chunks of MultiMeshes. runtime/tuft.gdshaderinc reads what is packed here."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ...blender.evaluation import attribute_array, evaluated
from ...blender.transactions import scratch
from ...core import attributes as names
from ...core.attributes import Part
from ...core.color_spaces import rec_709
from ...features.records import FieldRecord
from ...nodes.probes import FIRST_MODEL, MODEL_COUNT, SHAPE
from ...nodes.templates import BLADE, FAR_BLADE, MIDDLE_BLADE
from ...nodes.tiles import SIZE, TEMPLATE, YAW
from ...shaders.sprites import SPRITES
from ..jobs import Job
from .library import Library
from .materials import Materials, prop_values
from .meshes import Channels, Triangles, array_mesh
from .values import Built, File, Node, Resource, bounds, y_up

TUFTS_IN_A_CHUNK = 4096
_COLORINGS = ("petals", "tinted", "own")
_SPRITE_NAMES = {part: name for name, part in SPRITES.items()}
# Ranks in this many steps tell the script how many of a chunk's tufts a distance keeps.
_RANK_STEPS = 16
# The farthest tufts are about ten times as wide.
_MAX_WIDENING = 1.15 / names.TIER_SHARES[-1]


class Batch(NamedTuple):
    """Tufts that share a shape and a material."""

    name: str
    meshes: list[Resource]  # from the nearest tier to the farthest
    radius: float  # of the mesh, about its root
    material: Resource
    rows: np.ndarray


def _read(points: Any, name: str, width: int = 1) -> np.ndarray:
    if name in points.attributes:
        return attribute_array(points, name).reshape(-1, width)
    return np.zeros((len(points.points), width), np.float32)


def _instance_rows(points: Any) -> np.ndarray:
    """A MultiMesh's buffer: three rows of a matrix, a color and custom data for each tuft."""
    size, yaw = _read(points, SIZE, 3), _read(points, YAW)
    facing = np.hstack([np.cos(yaw), np.sin(yaw), np.zeros_like(yaw)])
    across = facing * size[:, :1]
    up = _read(points, names.NORMAL, 3) * size[:, 2:]
    columns = (across, up, np.cross(across, (0, 0, 1)), _read(points, names.ROOT, 3))
    matrices = np.stack([y_up(column) for column in columns], axis=2).reshape(-1, 12)
    brightness = _read(points, names.CLUMP) + 1
    if names.TINT in points.attributes:
        color = rec_709(_read(points, names.TINT, 3)) * brightness
    else:
        color = np.hstack([_read(points, names.FLOW), _read(points, names.SEDIMENT), brightness])
    lean = np.sum(_read(points, names.LEAN, 3) * facing, axis=1, keepdims=True)
    numbers, push = _read(points, names.TUFT, 3), _read(points, names.PUSH, 3)
    return np.hstack([matrices, color, lean, numbers[:, :2], push[:, :2]])


def _shapes(points: Any, numbers: np.ndarray) -> np.ndarray:
    """The template or plant that each tuft draws, picked as the Plants modifier picks it."""
    shapes = np.empty(len(numbers), np.int32)
    points.attributes[TEMPLATE].data.foreach_get("value", shapes)
    count = max(int(_read(points, MODEL_COUNT)[0, 0]), 1)
    picks = np.floor(numbers[:, 0] * np.float32(10007) + 0.5).astype(np.int32) % count
    return np.where(np.rint(numbers[:, 2]) == Part.OBJECT, FIRST_MODEL + picks, shapes)


def _sprite_values(grass: FieldRecord, part: int) -> dict[str, Any]:
    sprite = grass.sprites[_SPRITE_NAMES.get(part, "Tuft")]
    return {
        "columns": sprite.columns,
        "rows": sprite.rows,
        "part": min(part, int(Part.ACCENT)),
        "sprite": sprite.image,
        "coloring": _COLORINGS.index(sprite.coloring),
        "gain": sprite.gain,
        "accent_color": sprite.color,
        "lift": sprite.lift,
        "curve": grass.settings["curve"] if part == Part.BLADE else 0,
    }


def _shared_values(grass: FieldRecord, points: Any, materials: Materials) -> dict[str, Any]:
    derived = {
        "tinted": names.TINT in points.attributes,
        "detail_distance": grass.settings["detail_distance"] * grass.settings["lod"],
        "endless_eye": _read(points, names.EYE, 3)[0],
        "endless_view": _read(points, names.VIEW, 3)[0],
    }
    return materials.look(grass.ground) | grass.settings | derived


def _plant_values(mesh: Any, slot: int, materials: Materials) -> tuple[dict[str, Any], Channels]:
    own = mesh.materials[slot] if slot < len(mesh.materials) else None
    surface = materials.description.surface(own, mesh)
    values, channels = prop_values(surface)
    # Godot would multiply a mesh's colors into each tuft's data.
    return values | {"like_grass": surface.kind == "plant"}, channels._replace(color="")


def _batches(grass: FieldRecord, geometry: Any, materials: Materials) -> Iterator[Batch]:
    points, mesh = geometry.pointcloud, geometry.mesh
    if points is None or not len(points.points):
        return
    rows, numbers = _instance_rows(points), _read(points, names.TUFT, 3)
    parts, shapes = np.rint(numbers[:, 2]).astype(int), _shapes(points, numbers)
    shared, triangles = _shared_values(grass, points, materials), Triangles(mesh)
    owners = triangles.numbers(SHAPE)
    for part in np.unique(parts).tolist():
        for shape in np.unique(shapes[parts == part]).tolist():
            # A MultiMesh can be given only one material, so a plant has one for each of its own.
            for slot in np.unique(triangles.slots[owners == shape]).tolist():
                if part == Part.OBJECT:
                    name, shader, (values, channels) = (
                        "Plant",
                        "plant",
                        _plant_values(mesh, slot, materials),
                    )
                else:
                    name, shader = _SPRITE_NAMES.get(part, "Tuft"), "grass"
                    values, channels = _sprite_values(grass, part), Channels(uv=names.POINT)
                tiers = (BLADE, MIDDLE_BLADE, FAR_BLADE) if shape == BLADE else (shape,)
                faces = [(owners == tier) & (triangles.slots == slot) for tier in tiers]
                corners = triangles.positions(triangles.corners[faces[0]].ravel())
                yield Batch(
                    name,
                    [array_mesh([triangles.surface(chosen, channels)]) for chosen in faces],
                    float(np.linalg.norm(corners, axis=1).max()),
                    materials.new(shader, shared | values),
                    rows[(parts == part) & (shapes == shape)],
                )


def _chunks(roots: np.ndarray, members: np.ndarray) -> Iterator[np.ndarray]:
    """Halves along the longest side, which suits a wall or a planet as well as a plain."""
    if len(members) <= TUFTS_IN_A_CHUNK:
        yield members
        return
    places, middle = roots[members], len(members) // 2
    order = np.argpartition(places[:, np.ptp(places, axis=0).argmax()], middle)
    yield from _chunks(roots, members[order[:middle]])
    yield from _chunks(roots, members[order[middle:]])


def _multimesh(batch: Batch, rows: np.ndarray, widening: float) -> Resource:
    matrices = rows[:, :12].reshape(-1, 3, 4)
    width, height, _ = np.linalg.norm(matrices[..., :3], axis=1).max(axis=0).tolist()
    lift = batch.material.properties.get("shader_parameter/lift", 0.0)
    # The shader turns a tuft any way about its root, and draws a sprite's tip nearer.
    reach = (height * batch.radius + lift) * 1.6 + width * batch.radius * widening
    properties = {
        "transform_format": 1,
        "use_colors": True,
        "use_custom_data": True,
        "custom_aabb": bounds(matrices[..., 3], reach),
        "instance_count": len(rows),
        # A copy in each chunk, since Godot does not follow relative paths in binary files.
        "mesh": batch.meshes[0],
        "buffer": rows.ravel(),
    }
    return Resource("MultiMesh", properties)


def _detail(grass: FieldRecord, ranks: np.ndarray, tiers: list[File]) -> dict[str, Any]:
    """What the script needs to draw less of a distant chunk."""
    steps = np.arange(1, _RANK_STEPS + 1) / _RANK_STEPS
    counts = np.searchsorted(ranks, steps, side="right").tolist()
    return {
        "metadata/detail_distance": grass.settings["detail_distance"],
        "metadata/counts": Built("PackedInt32Array", tuple(counts)),
        "metadata/tiers": tiers,
    }


def field_node(grass: FieldRecord, library: Library, materials: Materials) -> Job[Node]:
    with scratch():
        geometry = evaluated(grass.new_tuft_probe()).evaluated_geometry()
        batches = list(_batches(grass, geometry, materials))
    node = Node(grass.object.name, "Node3D")
    lod, endless = grass.settings["lod"], grass.settings["endless"]
    widening = _MAX_WIDENING if lod or endless else 1.0
    # An endless field is thin already.
    is_thinned = lod and not endless
    done, total = 0, sum(len(batch.rows) for batch in batches)
    for batch in batches:
        has_tiers = is_thinned and len(batch.meshes) > 1
        tiers = [library.add("mesh", mesh) for mesh in batch.meshes] if has_tiers else []
        ranks = batch.rows[:, -3]
        for members in _chunks(batch.rows[:, 3:12:4], np.arange(len(ranks))):
            members = members[np.argsort(ranks[members], kind="stable")]
            tufts = _multimesh(batch, batch.rows[members], widening)
            properties = {
                "material_override": batch.material,
                "cast_shadow": int(grass.object.visible_shadow),
                "multimesh": library.add("tufts", tufts),
            }
            properties |= _detail(grass, ranks[members], tiers) if is_thinned else {}
            node.children.append(Node(batch.name, "MultiMeshInstance3D", properties))
            done += len(members)
            yield done / total
    return node
