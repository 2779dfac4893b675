"""Where an Image Texture of the user's reads its image."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bpy.types import Node, NodeSocket, Object
from mathutils import Euler, Matrix

from .materials import feeder

SPACES = ("uv", "object", "world")


class Mapping(NamedTuple):
    space: str = "uv"
    matrix: Matrix = Matrix.Identity(4).freeze()  # from that space to the image's coordinates


def mapping_of(texture: Node, obj: Object) -> Mapping:
    """A texture's coordinate space and matrix, found by following its Mapping nodes upstream.

    Any other node counts as the UV map.
    """
    own = texture.texture_mapping
    matrix = _matrix(own.vector_type, own.translation, own.rotation, own.scale)
    socket, seen = texture.inputs["Vector"], set()
    while (node := feeder(socket)) and node.type == "MAPPING" and node not in seen:
        seen.add(node)
        if not node.mute:
            parts = (_constant(part) for part in list(node.inputs)[1:])
            matrix = matrix @ _matrix(node.vector_type, *parts)
        socket = node.inputs["Vector"]
    space, start = _coordinates(socket, obj)
    return Mapping(space, matrix @ start)


def _coordinates(socket: NodeSocket, obj: Object) -> Mapping:
    if (node := feeder(socket)) is None:
        return Mapping()
    while socket.links[0].from_node != node:
        socket = socket.links[0].from_node.inputs[0]
    match node.type, socket.links[0].from_socket.identifier:
        case "TEX_COORD", "Object" if node.object:
            return Mapping("world", node.object.matrix_world.inverted_safe())
        case "TEX_COORD", "Object":
            return Mapping("object")
        case "TEX_COORD", "Generated":
            middle, half = obj.data.texspace_location, obj.data.texspace_size
            return Mapping("object", _matrix("TEXTURE", middle - half, (0, 0, 0), half * 2))
        case "NEW_GEOMETRY", "Position":
            return Mapping("world")
    return Mapping()


def _constant(socket: NodeSocket) -> Any:
    """The value of an input, which a Value or Combine XYZ node may give."""
    node = feeder(socket)
    if node and node.type == "VALUE":
        value = node.outputs[0].default_value
        return (value,) * 3 if socket.type == "VECTOR" else value
    if node and node.type == "COMBXYZ" and socket.type == "VECTOR":
        return tuple(map(_constant, node.inputs))
    return socket.default_value


def _matrix(kind: str, location: Sequence[float], rotation: Any, scale: Sequence[float]) -> Matrix:
    stretch = Matrix.Diagonal(scale).to_4x4()
    turn = Euler(rotation).to_matrix().to_4x4()
    if kind in ("VECTOR", "NORMAL"):
        return turn @ stretch
    if kind == "POINT":
        return Matrix.Translation(location) @ turn @ stretch
    shrink = Matrix.Diagonal([1 / side if side else 0 for side in scale]).to_4x4()
    return shrink @ turn.transposed() @ Matrix.Translation(location).inverted()
