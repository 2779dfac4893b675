"""A scatter's impostor for a game engine, from the mesh of its models and their materials."""

from typing import NamedTuple

import numpy as np
from bpy.types import Material, Mesh

from ...art.impostor_layers import BLANK, Shape, on_leaf_sheet
from ...art.pieces import unit
from ...blender.images import linear_pixels
from ...core import attributes as names
from ...core.attributes import Card
from ...core.found import Found
from ...core.jobs import finish
from ...core.stamps import role_of
from ...features.scatter.impostors import drawing_atlas
from ...formats.colors import srgb_to_linear
from ...shaders.impostors import new_impostor_material
from ...shaders.leaves import leaf_image
from ...shaders.plants import FOLIAGE, TINTED_FACING, TINTED_TONE
from ..baked_materials import TINTED
from ..description import Description, Surface
from ..own_materials import cut_out_of
from .axes import Y_UP
from .triangles import Channels, Triangles

# The roles of the materials that take their colors from the scatter.
_PAINTED = ("foliage", "bark", *TINTED)
_CUSTOM = (*((x, n) for x in (names.LEAF, names.TONE) for n in range(3)), (names.IS_FAR, 0))


class Impostor(NamedTuple):
    mesh: Mesh
    material: Material


class _Paint(NamedTuple):
    """What colors and cuts out the faces of one material."""

    role: str
    is_leafy: bool
    surface: Surface
    sheet: np.ndarray


def _paint(material: Found[Material], mesh: Mesh, description: Description) -> _Paint:
    material = material and material.original
    role = role_of(material) or ""
    if role in _PAINTED:
        image = leaf_image() if role == "foliage" else cut_out_of(material).get("image")
        uv_map = next((layer.name for layer in mesh.uv_layers if layer.active_render), "")
        surface = Surface("prop", color=(1, 1, 1), image=image, uv_map=uv_map, is_cut_out=True)
    else:
        surface = description.surface(material, mesh)
    image = surface.image
    sheet = np.nan_to_num(linear_pixels(image) if image and all(image.size) else BLANK)
    if role in TINTED:
        sheet[..., :3] = 1
    if not surface.is_cut_out:
        sheet[..., 3] = 1
    return _Paint(role, role in _PAINTED and FOLIAGE in material.node_tree.nodes, surface, sheet)


def _part(triangles: Triangles, chosen: np.ndarray, slot: int, paint: _Paint) -> Shape:
    """The triangles of a shape that have one material."""
    channels = Channels(paint.surface.uv_map, paint.surface.attribute, _CUSTOM)
    own = triangles.surface(chosen, channels)
    indices, count = own.indices.reshape(-1, 3), len(own.positions)
    corners, normals = (x[indices] @ Y_UP[:3, :3] for x in (own.positions, own.normals))
    leaf, tones, is_far = np.split(own.columns["custom"][indices], (3, 6), axis=2)
    uv = own.columns.get("uv", np.zeros((count, 2)))[indices]
    colors = srgb_to_linear(own.columns.get("color", np.full((count, 4), 255))[:, :3] / 255)
    cards = np.full(len(indices), Card.BLADE * paint.is_leafy)
    if paint.role == "foliage":
        uv, cards = on_leaf_sheet(leaf)
    elif paint.is_leafy:
        normals = unit(unit(corners) + normals * TINTED_FACING)
        tones = (normals[..., 2:] * TINTED_TONE).clip(0, 1)
    arrays = corners, normals, uv, colors[indices] * paint.surface.color[:3], tones
    slots = np.full(len(indices), slot)
    return Shape._make([*(x.astype(np.float32) for x in arrays), slots, cards, is_far[:, 0, 0] > 0])


def _shape(triangles: Triangles, chosen: np.ndarray, paints: dict[int, _Paint]) -> Shape | None:
    masks = {slot: chosen & (triangles.slots == slot) for slot in paints}
    parts = [_part(triangles, x, slot, paints[slot]) for slot, x in masks.items() if x.any()]
    return Shape(*map(np.concatenate, zip(*parts, strict=True))) if parts else None


def impostor_of(
    mesh: Mesh, shapes: list[np.ndarray], description: Description, sheds: bool, size: int = 64
) -> Impostor:
    """The impostor of a scatter's models. This adds data-blocks, so call it in a scratch.

    Each of `shapes` picks some of the mesh's triangles, and at least one picks any. A view has
    `size` pixels a side.
    """
    triangles, materials = Triangles(mesh), [*mesh.materials, None]
    slots = np.unique(triangles.slots[np.any(shapes, axis=0)]).tolist()
    paints = {n: _paint(materials[min(n, len(materials) - 1)], mesh, description) for n in slots}
    has_own_colors = any(paint.role not in _PAINTED for paint in paints.values())
    drawn = [_shape(triangles, chosen, paints) for chosen in shapes]
    sheets = {slot: paint.sheet for slot, paint in paints.items()}
    atlas = finish(drawing_atlas(drawn, sheets, size, has_own_colors=has_own_colors, sheds=sheds))
    material = new_impostor_material(atlas.new_image(), has_own_colors, is_filtered=True)
    card = atlas.new_card()
    card.materials.append(material)
    return Impostor(card, material)
