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
from .materials import SHEENS, feeder, output_of, paint_at, paint_of
from .ungrouping import is_shader, source_of, ungroup_shaders

# A custom property on a reshaded copy. It points at the original material, and so keeps it in the
# file.
ORIGINAL = "gs_original"

# A function that builds the end of a material from an alpha socket or None. It may return a node
# whose Color and Normal inputs are to be fed.
type Ending = Callable[[Found[Socket]], Socket | None]


def _source(socket: NodeSocket) -> Any:
    """The output that feeds a socket, or else its own value."""
    if source := source_of(socket):
        return source
    return socket.default_value if socket.type == "VALUE" else tuple(socket.default_value)


def _feed(socket: NodeSocket, source: object) -> None:
    if isinstance(source, bpy.types.NodeSocket):
        socket.id_data.links.new(source, socket)
    else:
        socket.default_value = source


def _color_at(socket: NodeSocket) -> Any:
    """The source of the color of the shader at an input. Mixed shaders give their colors' mix."""
    node = feeder(socket)
    if node.type != "MIX_SHADER":
        return _source(paint_at(socket).color)
    factor, *shaders = node.inputs
    colored = [x for x in shaders if paint_at(x).colors]
    bodies = [x for x in colored if feeder(x).type not in SHEENS] or colored
    if len(bodies) == 1 or node.mute:
        return _color_at(bodies[0])
    mix = socket.id_data.nodes.new("ShaderNodeMix")
    mix.data_type = "RGBA"
    sources = [_source(factor), *map(_color_at, bodies)]
    for target, source in zip([x for x in mix.inputs if x.enabled], sources, strict=True):
        _feed(target, source)
    return next(x for x in mix.outputs if x.enabled)


def reshade(material: Material, ending: Ending) -> None:
    ungroup_shaders(material.node_tree)
    tree, output, paint = material.node_tree, output_of(material), paint_of(material)
    inputs = {"Alpha": paint.alpha, "Normal": paint.normal}
    inputs |= {"Displacement": output and output.inputs["Displacement"]}
    sources = {name: _source(socket) for name, socket in inputs.items() if socket is not None}
    if paint.colors:
        sources["Color"] = _color_at(output.inputs["Surface"])
    for node in list(tree.nodes):
        if is_shader(node) or node.type == "OUTPUT_MATERIAL":
            tree.nodes.remove(node)
    with building(tree):
        alpha = None
        if "Alpha" in sources:
            scale, offset = (-1.0, 1.0) if paint.is_inverted else (1.0, 0.0)
            opacity = s.Math.multiply_add(1.0, scale, offset)
            _feed(opacity.node.inputs[0], sources["Alpha"])
            alpha = opacity.o.value
        if (end := ending(alpha)) is not None:
            _feed(end.node.inputs["Color"], sources.get("Color", tuple(material.diffuse_color)))
            if "Normal" in sources:
                _feed(end.node.inputs["Normal"], sources["Normal"])
        if isinstance(sources.get("Displacement"), bpy.types.NodeSocket):
            for node in [node for node in tree.nodes if node.type == "OUTPUT_MATERIAL"]:
                _feed(node.inputs["Displacement"], sources["Displacement"])


def reshaded_copy(original: Material, role: str, ending: Ending) -> Material:
    material = stamp(copy_with_own_keys(original), role)
    material.name, material[ORIGINAL] = f"{original.name} {role.title()}", original
    material.use_fake_user, material.cycles.emission_sampling = False, "NONE"
    reshade(material, ending)
    return material
