"""Replaces a material's shaders with our lighting, and keeps the nodes that color it."""

from collections.abc import Callable
from typing import Any

import bpy
from bpy.types import Material, NodeSocket

from ..core.found import Found
from ..core.nodebpy import s
from ..core.socket_types import Socket
from ..core.stamps import stamp
from ..core.trees import building
from .blocks import copy_with_own_keys
from .materials import output_of, paint_of

# A custom property on a reshaded copy. It points at the original material, and so keeps it in the
# file.
ORIGINAL = "gs_original"

# A function that builds the end of a material from an alpha socket or None. It may return a node
# whose Color and Normal inputs are to be fed.
type Finish = Callable[[Found[Socket]], Socket | None]


def _source(socket: NodeSocket) -> Any:
    """The output that feeds a socket, or else its own value."""
    if socket.is_linked:
        return socket.links[0].from_socket
    return socket.default_value if socket.type == "VALUE" else tuple(socket.default_value)


def _feed(socket: NodeSocket, source: object) -> None:
    if isinstance(source, bpy.types.NodeSocket):
        socket.id_data.links.new(source, socket)
    else:
        socket.default_value = source


def reshade(material: Material, finish: Finish) -> None:
    tree, output, paint = material.node_tree, output_of(material), paint_of(material)
    # An input inside a group cannot be linked to from here.
    inputs = {"Color": paint.color, "Alpha": paint.alpha, "Normal": paint.normal}
    inputs |= {"Displacement": output and output.inputs["Displacement"]}
    sources = {n: _source(x) for n, x in inputs.items() if x is not None and x.id_data == tree}
    for node in list(tree.nodes):
        is_shader = node.outputs and all(socket.type == "SHADER" for socket in node.outputs)
        if is_shader or node.type == "OUTPUT_MATERIAL":
            tree.nodes.remove(node)
    with building(tree):
        alpha = None
        if "Alpha" in sources:
            scale, offset = (-1.0, 1.0) if paint.is_inverted else (1.0, 0.0)
            opacity = s.Math.multiply_add(1.0, scale, offset)
            _feed(opacity.node.inputs[0], sources["Alpha"])
            alpha = opacity.o.value
        if (end := finish(alpha)) is not None:
            _feed(end.node.inputs["Color"], sources.get("Color", tuple(material.diffuse_color)))
            if "Normal" in sources:
                _feed(end.node.inputs["Normal"], sources["Normal"])
        if isinstance(sources.get("Displacement"), bpy.types.NodeSocket):
            for node in [node for node in tree.nodes if node.type == "OUTPUT_MATERIAL"]:
                _feed(node.inputs["Displacement"], sources["Displacement"])


def reshaded_copy(original: Material, role: str, finish: Finish) -> Material:
    material = stamp(copy_with_own_keys(original), role)
    material.name, material[ORIGINAL] = f"{original.name} {role.title()}", original
    material.use_fake_user, material.cycles.emission_sampling = False, "NONE"
    reshade(material, finish)
    return material
