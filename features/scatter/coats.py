"""What an impostor in Blender must know of its plants' materials, to look as they do."""

from typing import NamedTuple

import numpy as np
from bpy.types import Material, Node

from ...art.impostor_layers import BLANK
from ...blender.images import checksum_of, linear_pixels, pixels_of
from ...blender.materials import BLENDERS_GRAY, output_of, paint_of
from ...blender.motion import moving_curves
from ...blender.plain_paint import (
    ColorAttribute,
    NotPlainError,
    Operation,
    Term,
    Texture,
    parts_of,
    pixels_for,
    shaders_at,
    term_at,
)
from ...core.stamps import role_of
from ...shaders.impostors import Shading
from ...shaders.leaves import leaf_image
from ...shaders.plants import FOLIAGE
from ...shaders.solid import toon_material
from .impostor_shapes import Coat

# A Principled BSDF with any of these looks unlike its color.
_UNLIKE = ("Metallic", "Transmission Weight", "Sheen Weight", "Coat Weight")
# An image of roughness is taken as this one value.
_USUAL_ROUGHNESS = 0.7


class Reading(NamedTuple):
    """A material, as far as that can be told without reading any pixels."""

    shading: Shading
    color: Term = [1.0]
    alpha: Term = [1.0]
    role: str = ""
    is_leafy: bool = False

    def _parts[T](self, kind: type[T]) -> list[T]:
        return parts_of(self.color, kind) + parts_of(self.alpha, kind)

    def facts(self) -> list[object]:
        """These change with the material's look. A painted image has no checksum."""
        images = dict.fromkeys(texture.image for texture in self._parts(Texture))
        return [self, *(checksum_of(x) or pixels_of(x).sum(dtype=float) for x in images)]

    def coat(self) -> Coat:
        if self.role in ("foliage", "bark"):
            return Coat(linear_pixels(leaf_image()), "cards") if self.is_leafy else Coat(BLANK)
        color, alpha = np.broadcast_arrays(
            pixels_for(self.color) * np.ones(3), pixels_for(self.alpha)
        )
        return Coat(
            np.dstack([color, alpha[..., 0]]).astype(np.float32),
            "tinted" if self.is_leafy else "",
            next((texture.uvs for texture in self._parts(Texture)), None),
            next((attribute.name for attribute in self._parts(ColorAttribute)), None),
        )


def _shading_of(shader: Node, translucency: float) -> Shading:
    if role_of(getattr(shader, "node_tree", None)) == toon_material.role and not translucency:
        return Shading("toon")
    if shader.type == "BSDF_DIFFUSE":
        return Shading("real", 1.0, 0.0, translucency)
    if shader.type != "BSDF_PRINCIPLED":
        raise NotPlainError
    inputs = shader.inputs
    glow, roughness = inputs["Emission Color"], inputs["Roughness"]
    is_bright = inputs["Emission Strength"].is_linked or inputs["Emission Strength"].default_value
    glows = is_bright and (glow.is_linked or any(glow.default_value[:3]))
    if glows or any(not inputs[x].is_linked and inputs[x].default_value > 0.1 for x in _UNLIKE):
        raise NotPlainError
    rough = _USUAL_ROUGHNESS if roughness.is_linked else roughness.default_value
    return Shading("real", rough, inputs["Specular IOR Level"].default_value, translucency)


def _alpha_of(material: Material) -> Term:
    paint = paint_of(material)
    if paint.alpha is None:
        return [1.0]
    alpha = term_at(paint.alpha)
    # An even alpha makes glass, which no cut-out can show.
    if not parts_of(alpha, Texture):
        raise NotPlainError
    return Operation("SUBTRACT", ([1.0], alpha)) if paint.is_inverted else alpha


def reading_of(material: Material | None) -> Reading:
    """This raises NotPlainError if no impostor could look like the material."""
    if material is None:
        return Reading(Shading("real"), list(BLENDERS_GRAY))
    role, output = role_of(material) or "", output_of(material)
    if role in ("foliage", "bark"):
        return Reading(Shading("painted"), role=role, is_leafy=role == "foliage")
    if output is None or moving_curves(material.node_tree):
        raise NotPlainError
    if role == "tinted":
        is_leafy = FOLIAGE in material.node_tree.nodes
        return Reading(Shading("painted"), alpha=_alpha_of(material), role=role, is_leafy=is_leafy)
    shaders = list(shaders_at(output.inputs["Surface"]))
    bodies = [(node, share) for node, share in shaders if node.type != "BSDF_TRANSLUCENT"]
    if len(bodies) != 1:
        raise NotPlainError
    ((body, share),) = bodies
    shading = _shading_of(body, 1 - share)
    color = term_at(next(socket for socket in body.inputs if socket.type == "RGBA"))
    reading = Reading(shading, color, _alpha_of(material))
    # One sheet holds all images, so they must lie on the faces alike.
    uvs = [texture.uvs for texture in reading._parts(Texture)]
    if any(other != uvs[0] for other in uvs) or len(reading._parts(ColorAttribute)) > 1:
        raise NotPlainError
    return reading
