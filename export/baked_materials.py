"""Makes a plain material from the textures that were baked from one of the user's."""

from typing import Any

import numpy as np
from bpy.types import Image, Material, Node

from ..blender.materials import paint_of
from ..core.color_spaces import to_working_space
from ..core.stamps import role_of
from ..formats.colors import linear_to_srgb
from ..formats.packing import packed_image
from ..shaders.baked import new_textured_material
from .files import file_stem
from .material_graphs import (
    DETAILS,
    new_image_node,
    replace_output,
    shaders_of,
    surface_nodes,
)
from .optics import is_partly_clear
from .texture_baking import (
    Textures,
)

# The roles of our materials that keep only the cut-out of a user's material.
TINTED = ("tinted", "plant")


def image_nodes(material: Material) -> list[Node]:
    return [node for node in surface_nodes(material) if node.type == "TEX_IMAGE" and node.image]


def is_sharp(material: Material) -> bool:
    return {node.interpolation for node in image_nodes(material)} == {"Closest"}


def _is_even(pixels: np.ndarray) -> bool:
    return bool(np.ptp(pixels, axis=(0, 1)).max() < 1e-3)


def _image(name: str, pixels: np.ndarray, is_data: bool = False) -> Image:
    image = packed_image(name, "baked", pixels.clip(0, 1))
    image.colorspace_settings.is_data = is_data
    return image


def _inputs(name: str, textures: Textures) -> dict[str, Any]:
    """An image or a value for each input of a Principled BSDF, by the input's name."""

    def colors(kind: str, pixels: np.ndarray, *alpha: np.ndarray) -> Image | tuple[float, ...]:
        if _is_even(pixels) and not alpha:
            return (*to_working_space(pixels[0, 0]), 1.0)
        return _image(f"{name}_{kind}", np.dstack([linear_to_srgb(pixels), *alpha]))

    color, alpha, roughness, metallic, emission, normal = textures
    inputs: dict[str, Any] = {
        "Base Color": colors("color", color.clip(0, 1), *[alpha] * (not _is_even(alpha)))
    }
    inputs["Alpha"] = float(alpha[0, 0].round(3)) if _is_even(alpha) else inputs["Base Color"]
    for key, pixels in {"Roughness": roughness, "Metallic": metallic}.items():
        label = f"{name}_{key.lower()}"
        inputs[key] = float(pixels.mean()) if _is_even(pixels) else _image(label, pixels, True)
    if emission is not None:
        inputs["Emission Strength"] = strength = max(float(emission.max()), 1.0)
        inputs["Emission Color"] = colors("emission", emission / strength)
    if normal is not None:
        inputs["Normal"] = _image(f"{name}_normal", normal, True)
    return inputs


def baked_material(
    original: Material, source: Material, textures: Textures, has_emission: bool
) -> Material:
    """A material that shows what was baked from `source`."""
    name, role = file_stem(original.name), role_of(original)
    interpolation = "Closest" if is_sharp(source) else "Linear"
    if role:
        # Our light stays, and only what the user's nodes gave it is replaced.
        material = original.copy()
        color = textures.color * 0 + 1 if role in TINTED else linear_to_srgb(textures.color)
        image = _image(f"{name}_color", np.dstack([color, textures.alpha]))
        node, paint = new_image_node(material, image), paint_of(material)
        node.interpolation = interpolation
        if paint.alpha is not None and paint.alpha.is_linked:
            replace_output(paint.alpha.links[0].from_socket, node.outputs["Alpha"])
        if role not in TINTED:
            material.node_tree.links.new(node.outputs["Color"], paint.color)
        if textures.normal is not None:
            tree = material.node_tree
            normals = new_image_node(material, _image(f"{name}_normal", textures.normal, True))
            mapping = tree.nodes.new("ShaderNodeNormalMap")
            tree.links.new(normals.outputs["Color"], mapping.inputs["Color"])
            tree.links.new(mapping.outputs["Normal"], paint.normal)
    else:
        shaders, alpha = shaders_of(source), textures.alpha
        inputs = _inputs(name, textures)
        principled = next((x for x in shaders if x.type == "BSDF_PRINCIPLED"), None)
        for socket in principled.inputs if principled else ():
            if socket.name not in DETAILS and socket.type in ("VALUE", "RGBA"):
                inputs.setdefault(socket.name, socket.default_value)
        if principled and not has_emission:
            # The emission is then not baked, and is one color.
            inputs |= {x: principled.inputs[x].default_value for x in DETAILS if "Emission" in x}
        if shaders and all(x.type in ("BSDF_GLASS", "BSDF_REFRACTION") for x in shaders):
            inputs |= {"Transmission Weight": 1.0, "Roughness": 0.0}
        if all(x.type in ("BSDF_DIFFUSE", "BSDF_TRANSLUCENT") for x in shaders):
            inputs["Specular IOR Level"] = 0.0
        material = new_textured_material(
            f"{original.name} Baked",
            inputs,
            interpolation,
            is_cut_out=not is_partly_clear(alpha),
            is_glowing=bool(shaders) and all(x.type == "EMISSION" for x in shaders),
        )
        material.use_backface_culling = original.use_backface_culling
    return material
