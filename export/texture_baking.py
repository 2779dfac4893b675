"""Baking any material to pixels, on a square of its UVs or on a mesh that is unwrapped for it."""

import math
from typing import Literal, NamedTuple

import bpy
import numpy as np
from bpy.types import Material, Mesh, Node, Scene
from mathutils import Matrix

from ..blender.evaluation import attribute_array, working_in
from ..blender.images import pixels_of
from ..core.color_spaces import rec_709
from ..formats.holes import fill_holes
from .baking import corner_vertices, uvs_of, write_uvs
from .material_graphs import emitting, new_image_node, shaders_of, with_real_shaders

# The UV map that lays out a bake's image.
BAKED_UV = "gs_baked_uv"
SMALLEST, LARGEST = 256, 2048
_PIXELS_A_METER, _PIXELS_A_FACE, _MARGIN = 128, 16, 2
# A picture from above stretches on a face that shows less than this share of its area.
STEEP = 0.6
# Where a surface's alpha is lower than this, its color is taken from the pixels around.
_LEAST_COVER = 0.02


class Textures(NamedTuple):
    """Linear Rec.709 pixels, top row first. A channel that the material lacks is None."""

    color: np.ndarray
    alpha: np.ndarray
    roughness: np.ndarray
    metallic: np.ndarray
    emission: np.ndarray | None
    normal: np.ndarray | None  # in tangent space, from 0 to 1


def uv_square(uv_maps: frozenset[str]) -> Mesh:
    """One face over which each UV map runs from 0 to 1."""
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    mesh = bpy.data.meshes.new("Square")
    mesh.from_pydata([(*corner, 0) for corner in corners.tolist()], [], [(0, 1, 2, 3)])
    for name in (BAKED_UV, *filter(None, uv_maps)):
        write_uvs(mesh, name, corners)
    return mesh


def areas_of(mesh: Mesh) -> np.ndarray:
    areas = np.empty(len(mesh.polygons), np.float32)
    mesh.polygons.foreach_get("area", areas)
    return areas


def upward_shares(mesh: Mesh) -> np.ndarray:
    """The Z of each face's normal, which is the share of its area that shows from above."""
    normals = np.empty((len(mesh.polygons), 3), np.float32)
    mesh.polygons.foreach_get("normal", normals.ravel())
    return normals[:, 2]


def side_for(mesh: Mesh) -> int:
    """The side of a texture that suits a mesh's area and its number of faces."""
    areas = areas_of(mesh)
    side = max(math.sqrt(areas.sum()) * _PIXELS_A_METER, math.sqrt(len(areas)) * _PIXELS_A_FACE)
    return int(np.clip(2 ** round(math.log2(max(side, 1))), SMALLEST, LARGEST))


def is_vast(mesh: Mesh, faces: np.ndarray, placement: Matrix | None) -> bool:
    """Whether the largest texture is too coarse for some faces of a mesh."""
    scale = 1.0 if placement is None else placement.median_scale
    return math.sqrt(areas_of(mesh)[faces].sum()) * scale * _PIXELS_A_METER > LARGEST


def _from_above(mesh: Mesh) -> np.ndarray | None:
    """UVs projected from above if a mesh is gentle land that covers a rectangle once, or else None.

    Unwrapping the many faces of land would take long.
    """
    shares, areas = upward_shares(mesh), areas_of(mesh)
    places = attribute_array(mesh, "position")[corner_vertices(mesh), :2]
    low, sides = places.min(axis=0), np.ptp(places, axis=0)
    is_land = shares.min() > STEEP and math.isclose(
        float(areas @ shares), float(sides.prod()), rel_tol=0.002
    )
    return (places - low) / sides if is_land and sides.all() else None


def unwrap(baker: Scene, mesh: Mesh, side: int) -> np.ndarray:
    """Give a mesh UVs for a bake, in which no two faces overlap. Returns those of its corners."""
    if (uvs := _from_above(mesh)) is None:
        copy = mesh.copy()
        while copy.uv_layers:
            copy.uv_layers.remove(copy.uv_layers[0])
        obj = bpy.data.objects.new("Subject", copy)
        baker.collection.objects.link(obj)
        with working_in(baker, obj):
            bpy.ops.object.mode_set(mode="EDIT")
            try:
                bpy.ops.mesh.select_all(action="SELECT")
                bpy.ops.uv.smart_project(
                    margin_method="FRACTION", island_margin=_MARGIN / side, correct_aspect=False
                )
            finally:
                bpy.ops.object.mode_set(mode="OBJECT")
        uvs = uvs_of(copy, copy.uv_layers[0].name)
        bpy.data.batch_remove([obj, copy])
    write_uvs(mesh, BAKED_UV, uvs)
    return uvs


def _baked(
    baker: Scene,
    mesh: Mesh,
    stand_in: Material,
    size: tuple[int, int],
    kind: Literal["EMIT", "NORMAL"] = "EMIT",
) -> np.ndarray:
    """Bake a stand-in material to pixels. Their alpha is 0 where no face lies."""
    image = bpy.data.images.new("Baked", *size, alpha=True, float_buffer=True, is_data=True)
    target = new_image_node(stand_in, image)
    target.select, stand_in.node_tree.nodes.active = True, target
    mesh.materials.clear()
    mesh.materials.append(stand_in)
    mesh.uv_layers.active = mesh.uv_layers[BAKED_UV]
    obj = bpy.data.objects.new("Subject", mesh)
    baker.collection.objects.link(obj)
    with working_in(baker, obj):
        bpy.ops.object.bake(type=kind, margin=_MARGIN, margin_type="EXTEND", use_clear=True)
    pixels = np.nan_to_num(pixels_of(image))
    bpy.data.batch_remove([obj, image])
    return pixels


def _spread(pixels: np.ndarray, holes: np.ndarray) -> np.ndarray:
    """Fill holes from around them, so that mipmaps blend no black into an edge."""
    if holes.all():
        return np.zeros_like(pixels)
    channels = [np.ascontiguousarray(x, np.float32) for x in np.moveaxis(pixels, 2, 0)]
    for number, channel in enumerate(channels):
        known = channel[~holes]
        is_even = np.ptp(known) < 1e-4
        channels[number] = (
            np.full_like(channel, known[0]) if is_even else fill_holes(channel, holes)
        )
    return np.dstack(channels)


def bake_emission(baker: Scene, mesh: Mesh, material: Material, side: int) -> np.ndarray:
    """What a material emits over the mesh's `BAKED_UV`, as linear Rec.709 pixels."""
    pixels = _baked(baker, mesh, material.copy(), (side, side))
    return _spread(rec_709(pixels), pixels[..., 3] == 0)


def bake_alpha(baker: Scene, mesh: Mesh, material: Material, side: int) -> np.ndarray:
    """A material's alpha over the mesh's `BAKED_UV`."""
    numbers = _baked(baker, mesh, emitting(material, "numbers"), (side, side))
    return _spread(numbers[..., :1].clip(0, 1), numbers[..., 3] == 0)[..., 0]


def _glows(shader: Node) -> bool:
    strength = shader.inputs.get("Emission Strength")
    return bool(strength and (strength.is_linked or strength.default_value))


def bake_textures(
    baker: Scene, mesh: Mesh, material: Material, size: tuple[int, int], has_emission: bool
) -> Textures:
    """Bake a material over the mesh's `BAKED_UV`. Its emission needs `has_emission`."""
    numbers = _baked(baker, mesh, emitting(material, "numbers"), size)
    cover, is_outside = numbers[..., :1], numbers[..., 3] == 0

    def straight(pixels: np.ndarray) -> np.ndarray:
        """Divide pixels by the cover, and fill the holes.

        Each shader was weighted by its alpha, and added shaders count more than once.
        """
        holes = is_outside | (cover[..., 0] < _LEAST_COVER)
        return _spread(pixels / np.maximum(cover, _LEAST_COVER), holes)

    def colors(channel: str) -> np.ndarray:
        return straight(rec_709(_baked(baker, mesh, emitting(material, channel), size)))

    shaders = shaders_of(material)
    normal = None
    if any("Normal" in x.inputs and x.inputs["Normal"].is_linked for x in shaders):
        normal = _baked(baker, mesh, with_real_shaders(material), size, "NORMAL")[..., :3]
        normal[is_outside] = (0.5, 0.5, 1.0)
    roughness, metallic = np.moveaxis(straight(numbers[..., 1:3]).clip(0, 1), 2, 0)
    alpha = _spread(cover.clip(0, 1), is_outside)[..., 0]
    emission = colors("emission") if has_emission and any(map(_glows, shaders)) else None
    return Textures(colors("color"), alpha, roughness, metallic, emission, normal)
