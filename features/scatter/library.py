"""Each kind's models, as one hidden mesh that all its scatters share."""

from collections.abc import Callable

import bpy
import numpy as np
from bpy.types import Material, Mesh, Object

from ...art.pieces import VECTORS, Piece
from ...art.plants import MODELS
from ...art.solids import join
from ...blender.objects import new_object
from ...core import attributes as names
from ...core.stamps import find_shared
from ...nodes.plants.placement import VARIANTS
from ...shaders.plants import new_bark_material, new_foliage_material

LIBRARY = "library."
# A model's height is this percentile of its vertices' heights, and not their maximum, since cards
# are mostly transparent at their corners.
_TOP_PERCENTILE = 99.3


def _shared(role: str, new: Callable[[], Material]) -> Material:
    return find_shared(bpy.data.materials, role) or new()


def _gathered(pieces: list[Piece], name: str, *width: int) -> np.ndarray:
    blanks = (np.zeros((len(piece.solid.vertices), *width)) for piece in pieces)
    return np.concatenate(
        [x.attributes.get(name, blank) for x, blank in zip(pieces, blanks, strict=True)]
    )


def _height(pieces: list[Piece]) -> float:
    near = _gathered(pieces, names.DETAIL, 3)[:, 1] == 0
    heights = np.concatenate([piece.solid.vertices for piece in pieces])[near, 2]
    return float(np.percentile(heights, _TOP_PERCENTILE))


def _new_mesh(kind: str) -> Mesh:
    models = [MODELS[kind](np.random.default_rng(seed)) for seed in range(VARIANTS)]
    pieces = [piece for model in models for piece in model]
    counts = [sum(len(piece.solid.vertices) for piece in model) for model in models]
    heights = np.repeat(list(map(_height, models)), counts)[:, None]
    vertices, faces = join([piece.solid for piece in pieces])
    mesh = bpy.data.meshes.new(f"GS {kind.title()}")
    mesh.from_pydata((vertices / heights).tolist(), [], faces, shade_flat=False)
    for name in VECTORS:
        values = _gathered(pieces, name, 3) / (heights if name in (names.ANCHOR, names.PUFF) else 1)
        layer = mesh.attributes.new(name, "FLOAT_VECTOR", "POINT")
        layer.data.foreach_set("vector", values.astype(np.float32).ravel())
    merges, variants = _gathered(pieces, names.MERGES) > 0, np.repeat(range(VARIANTS), counts)
    mesh.attributes.new(names.MERGES, "BOOLEAN", "POINT").data.foreach_set("value", merges.tolist())
    mesh.attributes.new(names.VARIANT, "INT8", "POINT").data.foreach_set("value", variants.tolist())
    is_leafy = np.repeat([x.is_leafy for x in pieces], [len(x.solid.faces) for x in pieces])
    mesh.materials.append(_shared("bark", new_bark_material))
    if is_leafy.any():
        mesh.materials.append(_shared("foliage", new_foliage_material))
        mesh.polygons.foreach_set("material_index", is_leafy.astype(np.int32))
    return mesh


def library_of(kind: str) -> Object:
    role = LIBRARY + kind
    found = find_shared(bpy.data.objects, role)
    return found or new_object(f"GS {kind.title()}", role, data=_new_mesh(kind))
