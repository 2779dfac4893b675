"""A scatter's impostor: one card for all its shapes, and a material that holds their atlas."""

from functools import partial
from typing import NamedTuple

import bpy
import numpy as np
from bpy.types import Image, Material, Mesh

from ...art import leaves
from ...art.impostors import VIEWS, Bounds, View, atlas_of, grid_for, shape_blocks
from ...art.pieces import UP, unit
from ...art.raster import Fragments
from ...blender.images import linear_pixels
from ...core import attributes as names
from ...core.attributes import Card
from ...core.found import Found
from ...core.stamps import role_of
from ...formats.colors import linear_to_srgb, srgb_to_linear
from ...formulas.basics import LUMINANCE
from ...nodes.plants.seasons import TWIGGY
from ...shaders.impostors import (
    BOUNDS,
    GRID,
    LEAFAGE,
    OWN_LAYERS,
    PAINTED_LAYERS,
    new_impostor_material,
)
from ...shaders.leaves import leaf_image
from ...shaders.plants import EDGE_ON, FOLIAGE, TINTED_FACING, TINTED_TONE
from ..baked_materials import TINTED
from ..description import Description, Surface
from ..own_materials import cut_out_of
from .axes import Y_UP
from .triangles import Channels, Triangles

# Every phone can read an image with this many pixels a side.
_LARGEST = 4096
_CORNERS = ((-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0))
# Moss grows where its tone and the normal's Z add up to this, and a crown darkens wood by this.
_MOSSY, _CROWN_SHADE = 1.6, 0.45
_OF_SPECIES = ("foliage", "bark")
_CUSTOM = (*((x, n) for x in (names.LEAF, names.TONE) for n in range(3)), (names.IS_FAR, 0))


class Impostor(NamedTuple):
    mesh: Mesh
    material: Material


class _Paint(NamedTuple):
    """What colors and cuts out the faces of one material."""

    role: str
    is_leafy: bool
    surface: Surface
    # Linear color and alpha, top row first.
    pixels: np.ndarray


class _Shape(NamedTuple):
    """Arrays by triangle, corner and channel, in Blender's axes."""

    corners: np.ndarray
    normals: np.ndarray
    uv: np.ndarray  # from the image's upper left
    colors: np.ndarray
    tones: np.ndarray
    # These have one value for each triangle. Wood is the card 0.
    slots: np.ndarray
    cards: np.ndarray
    dwindles: np.ndarray


def _paint(material: Found[Material], mesh: Mesh, description: Description) -> _Paint:
    material = material and material.original
    role = role_of(material) or ""
    if role in (*_OF_SPECIES, *TINTED):
        image = leaf_image() if role == "foliage" else cut_out_of(material).get("image")
        uv_map = next((layer.name for layer in mesh.uv_layers if layer.active_render), "")
        surface = Surface("prop", color=(1, 1, 1), image=image, uv_map=uv_map, is_cut_out=True)
    else:
        surface = description.surface(material, mesh)
    has_image = surface.image and all(surface.image.size)
    pixels = linear_pixels(surface.image) if has_image else np.ones((1, 1, 4), np.float32)
    if not surface.is_cut_out:
        pixels[..., 3] = 1
    is_leafy = bool(role) and FOLIAGE in material.node_tree.nodes
    return _Paint(role, is_leafy, surface, np.nan_to_num(pixels))


def _part(triangles: Triangles, chosen: np.ndarray, slot: int, paint: _Paint) -> _Shape:
    """The triangles of a shape that have one material."""
    own = triangles.surface(
        chosen, Channels(paint.surface.uv_map, paint.surface.attribute, _CUSTOM)
    )
    indices, count = own.indices.reshape(-1, 3), len(own.positions)
    corners, normals = (x[indices] @ Y_UP[:3, :3] for x in (own.positions, own.normals))
    leaf, tones, is_far = np.split(own.columns["custom"][indices], (3, 6), axis=2)
    uv = own.columns.get("uv", np.zeros((count, 2)))[indices]
    colors = srgb_to_linear(own.columns.get("color", np.full((count, 4), 255))[:, :3] / 255)
    cards = np.full(len(indices), Card.BLADE * paint.is_leafy)
    if paint.role == "foliage":
        uv, cards = leaf[..., :2] * (1, -1) + (0, 1), np.rint(leaf[:, 0, 2])
    elif paint.is_leafy:
        normals = unit(unit(corners) + normals * TINTED_FACING)
        tones = (normals[..., 2:] * TINTED_TONE).clip(0, 1)
    arrays = corners, normals, uv, colors[indices] * paint.surface.color[:3], tones
    dwindles = (cards >= Card.LEAF) & (is_far[:, 0, 0] == 0)
    slots = np.full(len(indices), slot)
    return _Shape(*(x.astype(np.float32) for x in arrays), slots, cards, dwindles)


def _shape(triangles: Triangles, chosen: np.ndarray, paints: dict[int, _Paint]) -> _Shape:
    masks = {slot: chosen & (triangles.slots == slot) for slot in paints}
    parts = [_part(triangles, x, slot, paints[slot]) for slot, x in masks.items() if x.any()]
    return _Shape(*map(np.concatenate, zip(*parts, strict=True)))


def _bare(shape: _Shape) -> _Shape:
    """A shape after its leaves have fallen, as Shed Leaves makes it. What is gone has no slot."""
    is_shed = np.isin(shape.cards, (Card.LEAF, Card.BUD))
    is_gone = is_shed & (shape.tones[:, 0, 2] * 17 % 1 > TWIGGY) | (shape.cards == Card.FRUIT)
    column, row = leaves.place_of("twigs")
    twigs = (shape.uv * leaves.GRID % 1 + (column, leaves.GRID[1] - 1 - row)) / leaves.GRID
    return shape._replace(
        uv=np.where(is_shed[:, None, None], twigs.astype(np.float32), shape.uv),
        slots=np.where(is_gone, -1, shape.slots),
        cards=np.where(is_shed, Card.TWIG, shape.cards),
        dwindles=shape.dwindles & ~is_shed,
    )


def _read(shape: _Shape, paints: dict[int, _Paint], fragments: Fragments) -> np.ndarray:
    """The color and the alpha of each fragment's image."""
    uv, slots = fragments.blend(shape.uv), shape.slots[fragments.triangle]
    found = np.zeros((len(uv), 4), np.float32)
    for slot, paint in paints.items():
        (rows, columns, _), own = paint.pixels.shape, np.flatnonzero(slots == slot)
        x, y = (
            np.floor(uv[own, n] * side).astype(int) % side for n, side in enumerate((columns, rows))
        )
        found[own] = paint.pixels.reshape(-1, 4).take(y * columns + x, axis=0)
    return found


def _front(shape: _Shape, paints: dict[int, _Paint], facing: np.ndarray, view: View) -> Fragments:
    edge_on = (np.abs(facing) * EDGE_ON[0] + EDGE_ON[1]).clip(0, 1)
    thresholds = 0.5 + edge_on * shape.dwindles * 0.51
    alpha = _read(shape, paints, view.fragments)[:, 3]
    return view.front(alpha > thresholds[view.fragments.triangle])


def _face_normals(shape: _Shape) -> np.ndarray:
    """They point out of the faces' fronts, given that the triangles wind clockwise."""
    first, second, third = shape.corners.swapaxes(0, 1)
    return unit(np.cross(third - first, second - first))


def _in_own_colors(
    shape: _Shape, paints: dict[int, _Paint], faces: np.ndarray, view: View
) -> np.ndarray:
    front = _front(shape, paints, facing := faces @ view.toward_eye, view)
    normals = unit(front.blend(shape.normals)) * np.sign(facing)[front.triangle, None]
    colors = linear_to_srgb(
        (_read(shape, paints, front)[:, :3] * front.blend(shape.colors)).clip(0, 1)
    )
    closeness = front.blend(view.closeness[..., None])[:, 0]
    picture = view.picture(front, *normals.T / 2, 1, *colors.T, closeness / 2)
    return picture + (0.5, 0.5, 0.5, 0, 0, 0, 0, 0.5)


def _painted(
    shape: _Shape, bare: _Shape | None, paints: dict[int, _Paint], faces: np.ndarray, view: View
) -> np.ndarray:
    front = _front(shape, paints, facing := faces @ view.toward_eye, view)
    cards, normals = shape.cards[front.triangle], unit(front.blend(shape.normals))
    light, depth, _ = front.blend(shape.tones).T
    # On wood the first tone is moss, which has the leaves' color.
    is_wood = (cards == 0) & ~((light > 0) & (normals[:, 2] + light > _MOSSY))
    # A card cannot shade its own trunk, so wood is darker under a crown.
    under_crown = _CROWN_SHADE * (shape.cards >= Card.LEAF).any()
    depth = np.where(is_wood, under_crown + depth * 0.4, depth * (cards > 0))
    closeness = front.blend(view.closeness[..., None])[:, 0]
    summer = view.picture(
        front, *normals.T / 2, 1, light * (cards > 0), depth, is_wood, closeness / 2
    )
    winter = summer[:, [3, 6]]
    if bare:
        left = _front(bare, paints, facing, view)
        winter = view.picture(left, 1, bare.cards[left.triangle] == 0)
        # Twigs reach a little past the leaves, and need a normal there too.
        past = left.where(summer[left.pixel, 3] == 0)
        summer[past.pixel, :3] = unit(past.blend(shape.normals)) / 2
    blooms = view.picture(front, cards >= Card.FRUIT, cards == Card.BUD)
    return np.hstack([summer + (0.5, 0.5, 0.5, 0, 0, 0, 0, 0.5), winter, blooms])


def _leafage(shape: _Shape, paints: dict[int, _Paint], sheds: bool) -> tuple[float, float, float]:
    """The card's `LEAFAGE`, from points that are spread over a shape's leaves."""
    cards = np.flatnonzero(shape.cards >= Card.BLADE).repeat(32)[:200_000]
    weights = np.random.default_rng(0).dirichlet((1, 1, 1), len(cards))
    art = _read(shape, paints, Fragments(cards, cards, weights))
    brightness = art[art[:, 3] > 0.5, :3] @ LUMINANCE
    has_art = len(brightness) and any(paint.role == "foliage" for paint in paints.values())
    has_twigs = np.isin(shape.cards, (Card.TWIG, Card.LEAF, Card.BUD)).any()
    return float(brightness.mean()) if has_art else 1.0, float(sheds), float(has_twigs)


def _new_image(pixels: np.ndarray) -> Image:
    image = bpy.data.images.new("Impostor", pixels.shape[1], len(pixels), alpha=True, is_data=True)
    image.alpha_mode = "CHANNEL_PACKED"
    image.pixels.foreach_set(pixels[::-1].ravel() / np.float32(255))
    return image


def _new_card(bounds: Bounds, values: dict[str, tuple[float, ...]]) -> Mesh:
    corners = np.array(_CORNERS, np.float32)
    mesh = bpy.data.meshes.new("Impostor")
    at_rest = corners[:, [0, 2, 1]] * bounds.radii + UP * bounds.middle
    mesh.from_pydata(at_rest.tolist(), [], [range(4)], shade_flat=False)
    for name, value in ({names.POINT: corners, BOUNDS: bounds} | values).items():
        rows = np.broadcast_to(np.array(value, np.float32), (4, 3))
        mesh.attributes.new(name, "FLOAT_VECTOR", "POINT").data.foreach_set("vector", rows.ravel())
    return mesh


def impostor_of(
    mesh: Mesh, shapes: list[np.ndarray], description: Description, sheds: bool, size: int = 64
) -> Impostor:
    """The impostor of a scatter's models. This adds data-blocks, so call it in a scratch.

    Each of `shapes` picks some of the mesh's triangles, and at least one picks any. A view has
    `size` pixels a side, or fewer if there are too many shapes for one image.
    """
    triangles, materials = Triangles(mesh), [*mesh.materials, None]
    slots = np.unique(triangles.slots[np.any(shapes, axis=0)]).tolist()
    paints = {n: _paint(materials[min(n, len(materials) - 1)], mesh, description) for n in slots}
    has_own_colors = any(paint.role not in (*_OF_SPECIES, *TINTED) for paint in paints.values())
    layers = OWN_LAYERS if has_own_colors else PAINTED_LAYERS
    columns, rows = grid_for(len(shapes) * layers)
    while columns * VIEWS * size > _LARGEST and size > 4:
        size //= 2
    drawn = {n: _shape(triangles, x, paints) for n, x in enumerate(shapes) if x.any()}
    bounds = Bounds.around(np.concatenate([x.corners for x in drawn.values()]).reshape(-1, 3))
    blocks = np.zeros((len(shapes), layers, VIEWS * size, VIEWS * size, 4), np.uint8)
    for number, shape in drawn.items():
        if has_own_colors:
            paint = partial(_in_own_colors, shape, paints, _face_normals(shape))
        else:
            bare = _bare(shape) if sheds else None
            paint = partial(_painted, shape, bare, paints, _face_normals(shape))
        blocks[number] = shape_blocks(shape.corners, bounds, paint, size)
    atlas = _new_image(atlas_of(blocks.reshape(-1, *blocks.shape[2:])))
    leafage = _leafage(next(iter(drawn.values())), paints, sheds)
    card = _new_card(bounds, {GRID: (columns, rows, size), LEAFAGE: leafage})
    card.materials.append(material := new_impostor_material(atlas, has_own_colors))
    return Impostor(card, material)
