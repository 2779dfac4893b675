"""Finds what colors a material of the user's."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from bpy.types import Material, Mesh, Node, NodeSocket, World
from mathutils import Matrix

from ..core.found import Found
from ..core.stamps import role_of

BLENDERS_GRAY = (0.8, 0.8, 0.8)
# Beside another shader, these give it a sheen or a glow, and leave its color as it is.
SHEENS = ("BSDF_TRANSLUCENT", "BSDF_GLOSSY", "BSDF_ANISOTROPIC")


@dataclass
class Paint:
    """The input sockets that color a material. An input that the material lacks is None."""

    # The color input of each shader that has one, nearest to the output first.
    colors: list[NodeSocket] = field(default_factory=list)
    alpha: Found[NodeSocket] = None
    normal: Found[NodeSocket] = None
    is_inverted: bool = False  # the alpha input is 1 where the surface is clear

    @property
    def color(self) -> Found[NodeSocket]:
        return self.colors[0] if self.colors else None

    @property
    def is_glowing(self) -> bool:
        return bool(self.colors) and self.color.node.type == "EMISSION"

    @property
    def nodes(self) -> list[Node]:
        return upstream(*self.colors)


class UVReading(NamedTuple):
    uv_map: str  # empty for the mesh's default one
    matrix: Matrix

    def applied(self, uvs: np.ndarray) -> np.ndarray:
        matrix = np.array(self.matrix, np.float32)
        return uvs @ matrix[:2, :2].T + matrix[:2, 3]


def output_of(material: Material | World) -> Found[Node]:
    tree = material.node_tree
    return tree.get_output_node("EEVEE") or tree.get_output_node("CYCLES")


def feeder(socket: NodeSocket) -> Found[Node]:
    """The node that feeds a socket, past any reroutes."""
    node = socket.links[0].from_node if socket.is_linked else None
    return feeder(node.inputs[0]) if node and node.type == "REROUTE" else node


def _inner_outputs(node: Node) -> list[NodeSocket]:
    """The output sockets inside a user's node group.

    Our own groups are skipped, since they hold only light and noise.
    """
    if node.type != "GROUP" or not node.node_tree or role_of(node.node_tree):
        return []
    return [s for n in node.node_tree.nodes if n.type == "GROUP_OUTPUT" for s in n.inputs]


def paint_at(socket: NodeSocket) -> Paint:
    """What colors the shader that reaches an input."""
    node = feeder(socket)
    if node is None or node.type == "BSDF_TRANSPARENT":
        return Paint()
    if not any(output.type == "SHADER" for output in node.outputs):
        # A color that is wired straight to a shader's input.
        return Paint([socket])
    shaders = [s for s in (*node.inputs, *_inner_outputs(node)) if s.type == "SHADER"]
    paints = list(map(paint_at, shaders))
    if color := next((s for s in node.inputs if s.type == "RGBA"), None):
        alpha, normal = node.inputs.get("Alpha"), node.inputs.get("Normal")
        has_alpha = alpha and (alpha.is_linked or alpha.default_value != 1)
        has_normal = normal and normal.is_linked
        paints.insert(
            0, Paint([color], alpha if has_alpha else None, normal if has_normal else None)
        )
    first = next((paint for paint in paints if paint.colors), Paint())
    first = replace(first, colors=[color for paint in paints for color in paint.colors])
    is_clear = [getattr(feeder(s), "type", "") == "BSDF_TRANSPARENT" for s in shaders]
    if node.type == "MIX_SHADER" and any(is_clear):
        first.alpha, first.is_inverted = node.inputs[0], is_clear[1]
    return first


def paint_of(material: Material | None) -> Paint:
    output = material and output_of(material)
    return paint_at(output.inputs["Surface"]) if output else Paint()


def has_patterned_glow(shader: Node) -> bool:
    """Whether nodes give a Principled BSDF an emission."""
    if shader.type != "BSDF_PRINCIPLED":
        return False
    color, strength = shader.inputs["Emission Color"], shader.inputs["Emission Strength"]
    return strength.is_linked or (color.is_linked and strength.default_value > 0)


def upstream(*inputs: NodeSocket) -> list[Node]:
    """The nodes that feed some inputs, nearest first."""
    sockets, nodes = list(inputs), []
    for current in sockets:
        for node in [link.from_node for link in current.links if link.from_node not in nodes]:
            nodes.append(node)
            sockets += [*node.inputs, *_inner_outputs(node)]
    return nodes


def image_node(nodes: list[Node]) -> Found[Node]:
    """The Image Texture that gives the color.

    A Non-Color image is the last choice, since it is usually a mask between colors.
    """
    images = [n for n in nodes if n.type == "TEX_IMAGE" and n.image and all(n.image.size)]
    return min(images, key=lambda node: node.image.colorspace_settings.is_data, default=None)


def uv_map_of(node: Node, mesh: Mesh) -> str:
    """The UV map that an Image Texture reads on a mesh, if the mesh has any."""
    named = [n.uv_map for n in upstream(node.inputs["Vector"]) if n.type == "UVMAP"]
    rendered = [layer.name for layer in mesh.uv_layers if layer.active_render]
    names = (*named, *rendered, *mesh.uv_layers.keys())
    return next((name for name in names if name in mesh.uv_layers), "")


def uv_reading(socket: NodeSocket) -> UVReading | None:
    """How a socket reads a UV map, or None if more than fixed Mapping nodes lie in between."""
    node, still = feeder(socket), Matrix.Identity(4)
    if node is None:
        return UVReading("", still) if socket.node.type == "TEX_IMAGE" else None
    if node.type == "UVMAP":
        return UVReading(node.uv_map, still)
    if node.type == "TEX_COORD":
        is_uv = [x.name for x in node.outputs if x.is_linked] == ["UV"]
        return UVReading("", still) if is_uv else None
    if node.type != "MAPPING" or node.mute or node.vector_type not in ("POINT", "TEXTURE"):
        return None
    vector, *parts = node.inputs
    if any(part.is_linked for part in parts) or not (inner := uv_reading(vector)):
        return None
    matrix = Matrix.LocRotScale(*(part.default_value for part in parts))
    matrix = matrix if node.vector_type == "POINT" else matrix.inverted_safe()
    return inner._replace(matrix=matrix @ inner.matrix)


def color_attribute_of(nodes: list[Node], mesh: Mesh) -> str:
    names = [node.attribute_name for node in nodes if node.type == "ATTRIBUTE"] + [
        node.layer_name or mesh.color_attributes.default_color_name
        for node in nodes
        if node.type == "VERTEX_COLOR"
    ]
    return next((name for name in names if name in mesh.color_attributes), "")
