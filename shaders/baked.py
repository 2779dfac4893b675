"""Materials for baked meshes: nodes that every exporter understands, and stand-ins to bake from."""

from typing import Any

import bpy
from bpy.types import Image, Material, NodeSocket

from ..core.attributes import ROOT
from ..core.nodebpy import s
from ..core.socket_types import Number, Value
from ..core.stamps import role_of
from ..core.trees import building
from .grass import grass_surface
from .plants import foliage
from .sky import fog
from .solid import attribute, new_material
from .sprites import SPRITES
from .surface import cut_out, unlit

UV_MAP = "UVMap"


def new_plain_material(
    name: str,
    lighting: str,
    image: Image | None = None,
    colors: str = "",
    is_cut_out: bool = False,
    has_fog: bool = False,
    casts_shadows: bool = False,
    interpolation: str = "",
) -> Material:
    """A material of an image times a color attribute, in the form that the glTF exporter reads.

    Give an `interpolation` for an image of the user's, which then also repeats.
    """
    material = new_material(name, "baked")
    with building(material.node_tree):
        color: Value = s.ColorAttribute(layer_name=colors).o.color if colors else None
        alpha: Number = 1.0
        if image:
            texture = s.ImageTexture(
                s.UVMap(uv_map=UV_MAP).o.uv,
                interpolation=interpolation or ("Closest" if is_cut_out else "Linear"),
                extension="REPEAT" if is_cut_out or interpolation else "EXTEND",
            )
            texture.node.image = image
            color = (
                s.Mix.color(1.0, texture.o.color, color, blend_type="MULTIPLY").o.result_color
                if colors
                else texture.o.color
            )
            alpha = texture.o.alpha.round() if is_cut_out else alpha
        if has_fog:
            color = fog(color=color, position=attribute(ROOT).vector).o.color
        if lighting == "baked":
            shader = unlit(color)
            shader = shader if casts_shadows else cut_out(shader, s.LightPath().o.is_camera_ray)
            shader = cut_out(shader, alpha) if is_cut_out else shader
        else:
            shader = s.PrincipledBSDF(color, roughness=1.0, specular_ior_level=0.0, alpha=alpha)
        shader >> s.MaterialOutput()
    material.diffuse_color = (0.2, 0.46, 0.06, 1.0)
    return material


def new_faded_material(name: str, colors: str) -> Material:
    """An unlit material that blends by the alpha of a color attribute."""
    material = new_material(name, "baked")
    with building(material.node_tree):
        attribute = s.ColorAttribute(layer_name=colors).o
        shader = cut_out(unlit(attribute.color), s.LightPath().o.is_camera_ray)
        cut_out(shader, attribute.alpha) >> s.MaterialOutput()
    return material


def new_textured_material(
    name: str, inputs: dict[str, Any], interpolation: str, is_cut_out: bool, is_glowing: bool
) -> Material:
    """A Principled BSDF whose inputs are values or images. Alpha and color share one image."""
    material = bpy.data.materials.new(name)
    material.node_tree.nodes.clear()
    with building(material.node_tree) as tree:
        images = dict.fromkeys(x for x in inputs.values() if isinstance(x, Image))
        textures = {image: s.ImageTexture(interpolation=interpolation) for image in images}
        for image, texture in textures.items():
            texture.node.image = image
        given = {
            key: textures[x].o.color if isinstance(x, Image) else x for key, x in inputs.items()
        }
        if isinstance(inputs["Alpha"], Image):
            alpha = textures[inputs["Alpha"]].o.alpha
            given["Alpha"] = alpha.round() if is_cut_out else alpha
        if "Normal" in given:
            given["Normal"] = s.NormalMap(color=given["Normal"]).o.normal
        if is_glowing:
            shader = unlit(given["Base Color"])
            is_solid = isinstance(inputs["Alpha"], float) and inputs["Alpha"] == 1
            shader = shader if is_solid else cut_out(shader, given["Alpha"])
        else:
            shader = s.PrincipledBSDF()
            for key, value in given.items():
                socket = next(x for x in shader.node.inputs if x.name == key)
                if hasattr(value, "socket"):
                    tree.link(value.socket, socket)
                else:
                    socket.default_value = value
        shader >> s.MaterialOutput()
    return material


def new_preview_material(name: str, lighting: str, image: Image) -> Material:
    """A material with a cut-out image, in the only form that exports as a USD Preview Surface."""
    material = new_material(name, "baked")
    with building(material.node_tree):
        texture = s.ImageTexture(s.UVMap(uv_map=UV_MAP).o.uv, extension="EXTEND")
        texture.node.image, color = image, texture.o.color
        shader = s.PrincipledBSDF(
            (0, 0, 0, 1) if lighting == "baked" else color,
            roughness=1.0,
            specular_ior_level=0.0,
            alpha=texture.o.alpha.round(),
            **({"emission_color": color, "emission_strength": 1.0} if lighting == "baked" else {}),
        )
        shader >> s.MaterialOutput()
    return material


def _fix(socket: NodeSocket, value: float | tuple[float, ...]) -> None:
    for link in socket.links:
        socket.id_data.links.remove(link)
    socket.default_value = value


def new_grass_stand_in(material: Material, brightness: dict[str, float]) -> Material:
    """A grass material that stands still, with each sprite one plain, opaque gray."""
    stand_in = material.copy()
    stand_in.displacement_method = "BUMP"
    tree = stand_in.node_tree
    for name in SPRITES:
        inputs = tree.nodes[name].inputs
        _fix(inputs["Sprite"], (*[brightness[name]] * 3, 1.0))
        if inputs["Coloring"].default_value == "Petals":
            inputs["Coloring"].default_value = "Own"
    for node in tree.nodes:
        if node.type == "OUTPUT_MATERIAL":
            _fix(node.inputs["Displacement"], (0, 0, 0))
        elif node.type == "GROUP" and role_of(node.node_tree) == grass_surface.role:
            _fix(node.inputs["Alpha"], 1.0)
    return stand_in


def new_stem_stand_in(material: Material) -> Material:
    """A grass material that stands still, with each sprite in the color of its stems."""
    stand_in = new_grass_stand_in(material, dict.fromkeys(SPRITES, 1.0))
    tree = stand_in.node_tree
    stems = tree.nodes["Tuft"].inputs["Grass"].links[0].from_socket
    tree.links.new(stems, tree.nodes["Surface"].inputs["Color"])
    return stand_in


def new_untextured_stand_in(material: Material) -> Material:
    """An opaque copy in which the images that color a material are white, and normal maps flat."""
    stand_in = material.copy()
    for link in stand_in.node_tree.links[:]:
        if link.from_node.type == "TEX_IMAGE" and link.to_node.type == "NORMAL_MAP":
            _fix(link.to_socket, (0.5, 0.5, 1, 1))
        elif link.from_node.type == "TEX_IMAGE":
            _fix(link.to_socket, (1, 1, 1, 1) if link.to_socket.type == "RGBA" else 1.0)
    return stand_in


def new_opaque_stand_in(material: Material) -> Material:
    """A copy of one of our materials without its cut-out."""
    stand_in = material.copy()
    for node in stand_in.node_tree.nodes:
        if node.type == "MIX_SHADER":
            _fix(node.inputs[0], 1.0)
    return stand_in


def new_plant_stand_in(material: Material) -> Material:
    """An opaque plant material, for plants that are no longer instances."""
    stand_in = new_opaque_stand_in(material)
    for node in stand_in.node_tree.nodes:
        if node.type == "ATTRIBUTE":
            node.attribute_type = "GEOMETRY"
        elif node.type == "GROUP" and role_of(node.node_tree) == foliage.role:
            _fix(node.inputs["Alpha"], 1.0)
            _fix(node.inputs["Art"], (1, 1, 1, 1))
    return stand_in


def new_glow_stand_in(material: Material) -> Material:
    """An opaque copy of a drift's additive material, since a bake sees through what is clear."""
    stand_in = material.copy()
    for link in stand_in.node_tree.links[:]:
        if link.from_node.type == "BSDF_TRANSPARENT":
            stand_in.node_tree.links.remove(link)
    return stand_in
