"""Where an Image Texture of the user's reads its image."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bpy.types import Node, NodeSocket, Object, Scene
from mathutils import Euler, Matrix

from .materials import feeder, upstream
from .motion import travels
from .sampling import sampled_matrices, sampled_property
from .signatures import motion_signature, value_signature

SPACES = ("uv", "object", "world")
# The values at one frame of the sockets that are animated, and the matrices of the objects.
type _Keyed = dict[NodeSocket | Object, Any]


class Mapping(NamedTuple):
    space: str = "uv"
    matrix: Matrix = Matrix.Identity(4).freeze()  # from that space to the image's coordinates


def mapping_of(texture: Node, obj: Object, keyed: _Keyed | None = None) -> Mapping:
    """A texture's coordinate space and matrix, found by following its Mapping nodes upstream.

    Any other node counts as the UV map.
    """
    own, keyed = texture.texture_mapping, keyed or {}
    matrix = _matrix(own.vector_type, own.translation, own.rotation, own.scale)
    socket, seen = texture.inputs["Vector"], set()
    while (node := feeder(socket)) and node.type == "MAPPING" and node not in seen:
        seen.add(node)
        if not node.mute:
            parts = (_constant(part, keyed) for part in list(node.inputs)[1:])
            matrix = matrix @ _matrix(node.vector_type, *parts)
        socket = node.inputs["Vector"]
    space, start = _coordinates(socket, obj, keyed)
    return Mapping(space, matrix @ start)


def _numbers_of(node: Node) -> dict[NodeSocket, str]:
    """The sockets of a node that a mapping reads, with their data paths, if keys may set them."""
    is_read = node.type in ("MAPPING", "COMBXYZ", "VALUE") and node.id_data.animation_data
    sockets = (node.inputs or node.outputs) if is_read else ()
    return {socket: socket.path_from_id("default_value") for socket in sockets}


def _moving_guide(node: Node) -> Object | None:
    return (
        node.object if node.type == "TEX_COORD" and node.object and travels(node.object) else None
    )


def mapping_signature(texture: Node, obj: Object, scene: Scene) -> str:
    """A hash of what decides a texture's mapping over time. It is empty if nothing can move it."""
    nodes = upstream(texture.inputs["Vector"])
    if not any(_numbers_of(node) or _moving_guide(node) for node in nodes):
        return ""
    # Any fixed value will do for what is animated, to tell whether the rest has changed.
    fixed: _Keyed = {guide: Matrix() for guide in filter(None, map(_moving_guide, nodes))}
    facts = [motion_signature(guide, scene) for guide in filter(None, map(_moving_guide, nodes))]
    for node in nodes:
        paths = _numbers_of(node)
        fixed |= {socket: (2, 3, 5) if socket.type == "VECTOR" else 7 for socket in paths}
        facts.append(value_signature(node.id_data, list(paths.values())))
    space, matrix = mapping_of(texture, obj, fixed)
    rest = space, [row[:] for row in matrix], scene.frame_start, scene.frame_end
    return value_signature(scene, [], *facts, *rest)


def moving_matrices(texture: Node, obj: Object, scene: Scene, frames: range) -> list[Matrix]:
    """The matrix of a texture's mapping at each frame. The list is empty if nothing animates it."""
    samples: _Keyed = {}
    for node in upstream(texture.inputs["Vector"]):
        if guide := _moving_guide(node):
            samples[guide] = sampled_matrices(scene, [guide], frames)[:, 0]
        for socket, path in _numbers_of(node).items():
            samples[socket] = sampled_property(scene, node.id_data, path, frames)
    samples = {key: values.tolist() for key, values in samples.items() if values is not None}
    rows = zip(*samples.values(), strict=True)
    matrices = [mapping_of(texture, obj, dict(zip(samples, x, strict=True))).matrix for x in rows]
    return matrices if any(matrix != matrices[0] for matrix in matrices) else []


def _coordinates(socket: NodeSocket, obj: Object, keyed: _Keyed) -> Mapping:
    if (node := feeder(socket)) is None:
        return Mapping()
    while socket.links[0].from_node != node:
        socket = socket.links[0].from_node.inputs[0]
    match node.type, socket.links[0].from_socket.identifier:
        case "TEX_COORD", "Object" if node.object:
            placement = Matrix(keyed.get(node.object, node.object.matrix_world))
            return Mapping("world", placement.inverted_safe())
        case "TEX_COORD", "Object":
            return Mapping("object")
        case "TEX_COORD", "Generated":
            middle, half = obj.data.texspace_location, obj.data.texspace_size
            return Mapping("object", _matrix("TEXTURE", middle - half, (0, 0, 0), half * 2))
        case "NEW_GEOMETRY", "Position":
            return Mapping("world")
    return Mapping()


def _constant(socket: NodeSocket, keyed: _Keyed) -> Any:
    """The value of an input, which a Value or Combine XYZ node may give."""
    node = feeder(socket)
    if node and node.type == "VALUE":
        value = keyed.get(node.outputs[0], node.outputs[0].default_value)
        return (value,) * 3 if socket.type == "VECTOR" else value
    if node and node.type == "COMBXYZ" and socket.type == "VECTOR":
        return tuple(_constant(part, keyed) for part in node.inputs)
    return keyed.get(socket, socket.default_value)


def _matrix(kind: str, location: Sequence[float], rotation: Any, scale: Sequence[float]) -> Matrix:
    stretch = Matrix.Diagonal(scale).to_4x4()
    turn = Euler(rotation).to_matrix().to_4x4()
    if kind in ("VECTOR", "NORMAL"):
        return turn @ stretch
    if kind == "POINT":
        return Matrix.Translation(location) @ turn @ stretch
    shrink = Matrix.Diagonal([1 / side if side else 0 for side in scale]).to_4x4()
    return shrink @ turn.transposed() @ Matrix.Translation(location).inverted()
