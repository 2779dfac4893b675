"""A scatter's impostor for a game engine, from the mesh of its models and their materials."""

from typing import NamedTuple

import numpy as np
from bpy.types import Material, Mesh
from mathutils import Matrix

from ...art.impostor_layers import BLANK
from ...blender.images import linear_pixels
from ...blender.materials import UVReading
from ...core.jobs import finish
from ...core.stamps import role_of
from ...features.scatter.impostor_shapes import Coat, ModelMesh
from ...features.scatter.impostors import drawing_atlas
from ...shaders.impostors import Shading, new_impostor_material
from ...shaders.leaves import leaf_image
from ...shaders.plants import FOLIAGE
from ..baked_materials import TINTED
from ..description import Description, Surface
from ..own_materials import cut_out_of

# The roles of the materials that take their colors from the scatter.
_PAINTED = ("foliage", "bark", *TINTED)


class Impostor(NamedTuple):
    mesh: Mesh
    material: Material


def _coat(material: Material | None, mesh: Mesh, description: Description) -> Coat:
    role = role_of(material) or ""
    if role == "foliage":
        return Coat(linear_pixels(leaf_image()), "cards")
    if material and role in _PAINTED:
        image, is_leafy = cut_out_of(material).get("image"), FOLIAGE in material.node_tree.nodes
        surface = Surface("prop", color=(1, 1, 1), image=image, is_cut_out=True)
    else:
        surface, is_leafy = description.surface(material, mesh), False
    image = surface.image
    sheet = np.nan_to_num(linear_pixels(image) if image and all(image.size) else BLANK)
    sheet[..., :3] = 1 if role in TINTED else sheet[..., :3] * surface.color[:3]
    if not surface.is_cut_out:
        sheet[..., 3] = 1
    uvs = UVReading(surface.uv_map, Matrix.Identity(4)) if image else None
    return Coat(sheet, "tinted" if is_leafy else "", uvs, surface.attribute or None)


def impostor_of(
    mesh: Mesh, shapes: list[np.ndarray], description: Description, sheds: bool, size: int = 64
) -> Impostor:
    """The impostor of a scatter's models. This adds data-blocks, so call it in a scratch.

    Each of `shapes` picks some of the mesh's triangles, and at least one picks any. A view has
    `size` pixels a side.
    """
    models = ModelMesh(mesh)
    materials = models.materials(shapes)
    coats = {slot: _coat(material, mesh, description) for slot, material in materials.items()}
    has_own_colors = any(role_of(material) not in _PAINTED for material in materials.values())
    drawn, sheets = models.shapes(shapes, coats), {slot: x.sheet for slot, x in coats.items()}
    atlas = finish(drawing_atlas(drawn, sheets, size, has_own_colors=has_own_colors, sheds=sheds))
    shading = Shading("toon" if has_own_colors else "painted")
    material = new_impostor_material(atlas.new_image(), shading, for_games=True)
    card = atlas.new_card()
    card.materials.append(material)
    return Impostor(card, material)
