"""Reads and rewires temporary copies of the user's materials. Call all of it in a scratch."""

from collections.abc import Iterator
from typing import NamedTuple

import bpy
from bpy.types import Material, Node, NodeSocket, NodeTree

from ..blender.materials import (
    SHEENS,
    UVReading,
    feeder,
    has_patterned_glow,
    output_of,
    upstream,
    uv_reading,
)
from ..core import attributes as names
from ..core.found import Found
from ..core.stamps import role_of
from ..shaders.light import clouded_color
from .baking import COLOR

# The inputs of a Principled BSDF that are baked, beside its color and its alpha.
DETAILS = ("Roughness", "Metallic", "Emission Color", "Emission Strength", "Normal")
METALS = ("BSDF_GLOSSY", "BSDF_ANISOTROPIC", "BSDF_METALLIC")
_CLEAR = ("BSDF_TRANSPARENT", "HOLDOUT")
_OF_SHAPE = ("WIREFRAME", "TANGENT", "VERTEX_COLOR", "ATTRIBUTE")
_OF_SURROUNDINGS = ("AMBIENT_OCCLUSION", "BEVEL")
# A mesh's own colors move here, since exports bake our light into its default color attribute.
OWN_COLOR = "Own Color"
_OF_WORLD = {"Position", "Normal", "True Normal", "Location"}
_OWN_COORDINATES = {"Generated": names.GENERATED, "Object": names.OWN_POSITION}


class Dependence(NamedTuple):
    """What makes a material differ from place to place."""

    uv_maps: frozenset[str]
    on_shape: bool  # anything else of the mesh, such as its coordinates or its attributes
    on_world: bool


def _trees(tree: NodeTree) -> Iterator[NodeTree]:
    """A tree, and the user's groups inside it."""
    yield tree
    for node in tree.nodes[:]:
        inner = getattr(node, "node_tree", None)
        if inner and not role_of(inner):
            yield from _trees(inner)


def _nodes(material: Material) -> list[Node]:
    return [node for tree in _trees(material.node_tree) for node in tree.nodes]


def surface_nodes(material: Material) -> list[Node]:
    """The nodes that a material's surface depends on."""
    return upstream(output_of(material).inputs["Surface"])


def _new(beside: Node | NodeSocket, kind: str) -> Node:
    return beside.id_data.nodes.new(f"ShaderNode{kind}")


def _link(source: NodeSocket, target: NodeSocket) -> None:
    target.id_data.links.new(source, target)


def unlink(socket: NodeSocket) -> None:
    for link in socket.links:
        socket.id_data.links.remove(link)


def _source(socket: NodeSocket) -> NodeSocket:
    """The output that feeds an input. A plain value gets a node of its own."""
    if socket.is_linked:
        return socket.links[0].from_socket
    output = _new(socket, "RGB" if socket.type == "RGBA" else "Value").outputs[0]
    output.default_value = socket.default_value
    return output


def replace_output(old: NodeSocket, new: NodeSocket) -> None:
    for target in [link.to_socket for link in old.links]:
        _link(new, target)


def deep_copy(material: Material) -> Material:
    """Copy a material along with the user's groups in it, so that those can be changed too."""
    copy = material.copy()
    trees = [copy.node_tree]
    for tree in trees:
        for node in tree.nodes:
            if (inner := getattr(node, "node_tree", None)) and not role_of(inner):
                node.node_tree = inner.copy()
                trees.append(node.node_tree)
    return copy


def _color_input(node: Node) -> Found[NodeSocket]:
    return next((socket for socket in node.inputs if socket.type == "RGBA"), None)


def _is_shader(node: Node) -> bool:
    """Whether a node makes a shader and takes none. Our groups count as single nodes."""
    if node.type in ("GROUP_INPUT", "REROUTE") or (
        node.type == "GROUP" and not role_of(node.node_tree)
    ):
        return False
    gives, takes = (any(x.type == "SHADER" for x in ends) for ends in (node.outputs, node.inputs))
    return gives and not takes


def shaders_of(material: Material) -> list[Node]:
    return [x for x in surface_nodes(material) if _is_shader(x) and x.type not in _CLEAR]


def reads_default_colors(node: Node) -> bool:
    """Whether a node reads the color attribute that a bake of our light would replace."""
    if node.type == "VERTEX_COLOR":
        return node.layer_name in ("", COLOR)
    return node.type == "ATTRIBUTE" and node.attribute_name == COLOR


def with_object_color(material: Material, color: tuple[float, ...]) -> Material:
    """A copy that has one object's color wherever it reads Object Info's."""
    copy = deep_copy(material)
    for node in _nodes(copy):
        if node.type == "OBJECT_INFO":
            for name, kind, value in (("Color", "RGB", color), ("Alpha", "Value", color[3])):
                output = _new(node, kind).outputs[0]
                output.default_value = value
                replace_output(node.outputs[name], output)
    return copy


def simplified(material: Material, kept: tuple[str, ...] | None) -> Material:
    """A copy with one output and no light in its colors. `kept` names the shader inputs that stay.

    "Color" stands for the first color of any shader. None keeps all inputs.
    """
    copy = deep_copy(material)
    output = output_of(copy)
    for node in _nodes(copy):
        if node.type == "OUTPUT_MATERIAL" and node != output:
            node.id_data.nodes.remove(node)
        elif role_of(getattr(node, "node_tree", None)) == clouded_color.role:
            replace_output(node.outputs[0], _source(node.inputs["Color"]))
        elif reads_default_colors(node):
            setattr(
                node, "layer_name" if node.type == "VERTEX_COLOR" else "attribute_name", OWN_COLOR
            )
        elif node.type == "ADD_SHADER":
            sheens = [x for x in node.inputs if getattr(feeder(x), "type", "") in SHEENS]
            if len(sheens) == 1:
                unlink(sheens[0])
        elif node.type == "SHADERTORGB" and (shader := feeder(node.inputs[0])):
            # Cycles lacks Shader to RGB, so its shader's color is used, as under a white light.
            colors = map(_color_input, (shader, *upstream(*shader.inputs)))
            if color := next((x for x in colors if x and x.id_data == node.id_data), None):
                replace_output(node.outputs["Color"], _source(color))
    output.target = "ALL"
    unlink(output.inputs["Displacement"])
    for link in [x for tree in _trees(copy.node_tree) for x in tree.links]:
        if link.to_socket.type == "SHADER" and link.from_socket.type != "SHADER":
            # Blender shows a color that is wired straight to a shader's input as an emission.
            emission, target = _new(link.to_node, "Emission"), link.to_socket
            _link(link.from_socket, emission.inputs["Color"])
            _link(emission.outputs[0], target)
    for shader in shaders_of(copy) if kept else ():
        if has_patterned_glow(shader):
            shader.inputs["Emission Strength"].default_value = 0
        for socket in shader.inputs:
            if ("Color" if socket == _color_input(shader) else socket.name) not in (kept or ()):
                unlink(socket)
    return copy


def _is_texture(node: Node) -> bool:
    return node.type.startswith("TEX_") and "Vector" in node.inputs


def untiled(material: Material) -> tuple[Material, UVReading] | None:
    """A copy of a material that reads plain UVs, and the UVs with which it looks the same.

    None unless all the material's textures are images that read the same UVs.
    """
    copy = deep_copy(material)
    textures = list(filter(_is_texture, surface_nodes(copy)))
    if not all(x.type == "TEX_IMAGE" and x.projection == "FLAT" for x in textures):
        return None
    first, *others = [uv_reading(x.inputs["Vector"]) for x in textures] or [None]
    if first is None or any(other != first for other in others):
        return None
    for texture in textures:
        unlink(texture.inputs["Vector"])
    nodes = surface_nodes(copy)
    if any(node.type in ("TEX_COORD", "UVMAP") for node in nodes):
        return None
    for node in nodes:
        if node.type == "NORMAL_MAP":
            node.uv_map = ""
    return copy, first


def dependence_of(material: Material) -> Dependence:
    uv_maps, on_shape, on_world = set(), False, False
    for node in surface_nodes(material):
        read = {output.name for output in node.outputs if output.is_linked}
        if _is_texture(node) and not node.inputs["Vector"].is_linked:
            read = {"UV"} if node.type == "TEX_IMAGE" else {"Generated"}
        elif node.type not in ("TEX_COORD", "UVMAP", "NEW_GEOMETRY", "OBJECT_INFO"):
            read = set()
        if "UV" in read:
            uv_maps.add(getattr(node, "uv_map", ""))
        follows_object = node.type == "TEX_COORD" and node.object is not None
        on_world |= bool(read & _OF_WORLD) or follows_object or node.type in _OF_SURROUNDINGS
        on_shape |= node.type in _OF_SHAPE or bool(read & {*_OWN_COORDINATES, "Pointiness"})
    return Dependence(frozenset(uv_maps), on_shape or on_world, on_world)


def _plain_image(socket: NodeSocket, output: str = "Color") -> Found[Node]:
    """The Image Texture that feeds a socket directly, at plain UVs."""
    if not socket.is_linked:
        return None
    link = socket.links[0]
    node = link.from_node
    is_image = node.type == "TEX_IMAGE" and not node.mute and link.from_socket.name == output
    is_plain = is_image and node.image and node.image.source != "TILED"
    is_flat = is_plain and node.projection == "FLAT" and not node.inputs["Vector"].is_linked
    return node if is_flat else None


def _is_plain_color(socket: NodeSocket) -> bool:
    """Whether an input is a color, an image, a color attribute, or an image times an attribute."""
    node = socket.links[0].from_node if socket.is_linked else None
    if node is None or _plain_image(socket) or node.type in ("RGB", "VERTEX_COLOR"):
        return True
    if node.type != "MIX" or node.mute or node.blend_type != "MULTIPLY":
        return False
    factor, *colors = (x for x in node.inputs if x.enabled)
    kinds = {"image" if _plain_image(x) else getattr(feeder(x), "type", "") for x in colors}
    return kinds == {"image", "VERTEX_COLOR"} and not factor.is_linked and factor.default_value == 1


def _is_plain_normal_map(node: Node) -> bool:
    is_usual = node.space == "TANGENT" and node.convention == "OPENGL"
    return is_usual and not (node.mute or node.inputs["Strength"].is_linked)


def _is_plain_input(socket: NodeSocket, color: NodeSocket) -> bool:
    node = socket.links[0].from_node
    if socket == color:
        return _is_plain_color(socket)
    if socket.name == "Alpha":
        image = _plain_image(socket, "Alpha")
        return bool(image) and image in upstream(color)
    if node.type == "NORMAL_MAP" and not _is_plain_normal_map(node):
        return False
    if node.type in ("NORMAL_MAP", "SEPARATE_COLOR"):
        socket = node.inputs["Color"]
    return socket.name not in DETAILS and socket.name != "Color" or bool(_plain_image(socket))


def is_plain(material: Material) -> bool:
    """Whether a material is one shader whose inputs a file can hold as they are."""
    links = output_of(material).inputs["Surface"].links
    shader = links[0].from_node
    if shader.type not in ("BSDF_PRINCIPLED", "EMISSION") and shader.name != "Toon":
        return False
    color = _color_input(shader)
    return all(_is_plain_input(x, color) for x in shader.inputs if x.is_linked)


def with_stored_coordinates(material: Material) -> Material:
    """A copy that finds its Generated and Object coordinates in attributes of a joined mesh."""

    def stored(beside: Node, coordinate: str) -> NodeSocket:
        attribute = _new(beside, "Attribute")
        attribute.attribute_name = _OWN_COORDINATES[coordinate]
        return attribute.outputs["Vector"]

    copy = deep_copy(material)
    for node in _nodes(copy):
        if node.type == "TEX_COORD":
            replace_output(node.outputs["Generated"], stored(node, "Generated"))
            if node.object is None:
                replace_output(node.outputs["Object"], stored(node, "Object"))
        elif _is_texture(node) and node.type != "TEX_IMAGE" and not node.inputs["Vector"].is_linked:
            _link(stored(node, "Generated"), node.inputs["Vector"])
    return copy


def _shown(shader: Node, channel: str, emission: Node) -> None:
    """Give an Emission node the color that stands for one channel of a shader."""
    target, is_principled = emission.inputs["Color"], shader.type == "BSDF_PRINCIPLED"
    target.default_value = (0, 0, 0, 1) if channel == "emission" else (1, 1, 0, 1)
    if channel == "color":
        target.default_value = (1, 1, 1, 1)
        if color := _color_input(shader):
            _link(_source(color), target)
    elif shader.type in METALS and channel == "numbers":
        numbers = _new(shader, "CombineXYZ")
        numbers.inputs[0].default_value = numbers.inputs[2].default_value = 1
        _link(_source(shader.inputs["Roughness"]), numbers.inputs[1])
        _link(numbers.outputs[0], target)
    elif is_principled and channel == "numbers":
        numbers = _new(shader, "CombineXYZ")
        numbers.inputs[0].default_value = 1
        _link(_source(shader.inputs["Roughness"]), numbers.inputs[1])
        _link(_source(shader.inputs["Metallic"]), numbers.inputs[2])
        _link(numbers.outputs[0], target)
    elif is_principled:
        product = _new(shader, "VectorMath")
        product.operation = "MULTIPLY"
        _link(_source(shader.inputs["Emission Color"]), product.inputs[0])
        _link(_source(shader.inputs["Emission Strength"]), product.inputs[1])
        _link(product.outputs[0], target)


def emitting(material: Material, channel: str) -> Material:
    """A copy in which each shader emits one of its channels, times its alpha.

    The channel is "color", "emission", or "numbers" for 1, the roughness and the metalness.
    """
    copy = deep_copy(material)
    for shader in filter(_is_shader, _nodes(copy)):
        emission = _new(shader, "Emission")
        if shader.type in _CLEAR:
            emission.inputs["Strength"].default_value = 0
        else:
            _shown(shader, channel, emission)
            if alpha := shader.inputs.get("Alpha"):
                _link(_source(alpha), emission.inputs["Strength"])
        for output in [x for x in shader.outputs if x.type == "SHADER"]:
            replace_output(output, emission.outputs[0])
    return copy


def with_real_shaders(material: Material) -> Material:
    """A copy with a Diffuse BSDF for each Toon Material node, whose emission has no normal."""
    copy = deep_copy(material)
    for toon in [x for x in shaders_of(copy) if x.type == "GROUP" and "Normal" in x.inputs]:
        diffuse = _new(toon, "BsdfDiffuse")
        for link in toon.inputs["Normal"].links:
            _link(link.from_socket, diffuse.inputs["Normal"])
        for output in toon.outputs:
            replace_output(output, diffuse.outputs[0])
    return copy


def new_image_node(material: Material, image: bpy.types.Image) -> Node:
    node = material.node_tree.nodes.new("ShaderNodeTexImage")
    node.image = image
    return node
