"""Each kind's models, as one hidden mesh that all its scatters share."""

from collections.abc import Callable

import bpy
import numpy as np
from bpy.types import ID, Material, Mesh, Object

from ...art.pieces import VECTORS, Piece
from ...art.plants import grow
from ...art.solids import join
from ...blender.objects import new_object
from ...core import attributes as names
from ...core.setting import title
from ...core.stamps import find_shared, with_role
from ...nodes.plants.placement import VARIANTS
from ...settings.species import SPECIES, Species
from ...shaders.plants import new_bark_material, new_foliage_material
from ..field.libraries import LIBRARY, SPECIES_KEY, species_text

# A model's height is this percentile of its vertices' heights, and not their maximum, since cards
# are mostly transparent at their corners.
_TOP_PERCENTILE = 99.3


def _shared(role: str, new: Callable[[], Material]) -> Material:
    return find_shared(bpy.data.materials, role) or new()


def _gathered(pieces: list[Piece], name: str, *width: int) -> np.ndarray:
    blank = np.zeros((max(len(x.solid.vertices) for x in pieces), *width))
    return np.concatenate([x.attributes.get(name, blank[: len(x.solid.vertices)]) for x in pieces])


def _height(pieces: list[Piece]) -> float:
    near = _gathered(pieces, names.DETAIL, 3)[:, 1] == 0
    heights = np.concatenate([piece.solid.vertices for piece in pieces])[near, 2]
    return max(float(np.percentile(heights, _TOP_PERCENTILE)), 0.05)


def new_models_mesh(name: str, models: list[list[Piece]]) -> Mesh:
    """One mesh of some models, each scaled to a height of 1."""
    pieces = [piece for model in models for piece in model]
    counts = [sum(len(piece.solid.vertices) for piece in model) for model in models]
    heights = np.repeat(list(map(_height, models)), counts)[:, None]
    vertices, faces = join([piece.solid for piece in pieces])
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata((vertices / heights).tolist(), [], faces, shade_flat=False)
    for key in VECTORS:
        values = _gathered(pieces, key, 3) / (heights if key in (names.ANCHOR, names.PUFF) else 1)
        layer = mesh.attributes.new(key, "FLOAT_VECTOR", "POINT")
        layer.data.foreach_set("vector", values.astype(np.float32).ravel())
    merges, variants = _gathered(pieces, names.MERGES) > 0, np.repeat(range(len(models)), counts)
    mesh.attributes.new(names.MERGES, "BOOLEAN", "POINT").data.foreach_set("value", merges.tolist())
    mesh.attributes.new(names.VARIANT, "INT8", "POINT").data.foreach_set("value", variants.tolist())
    is_leafy = np.repeat([x.is_leafy for x in pieces], [len(x.solid.faces) for x in pieces])
    mesh.materials.append(_shared("bark", new_bark_material))
    if is_leafy.any():
        mesh.materials.append(_shared("foliage", new_foliage_material))
        mesh.polygons.foreach_set("material_index", is_leafy.astype(np.int32))
    return mesh


def _new_mesh(species: Species) -> Mesh:
    models = [grow(species.form, species.full_shape, seed) for seed in range(VARIANTS)]
    return new_models_mesh(f"GS {title(species.name)}", models)


def made_for(species: Species, role: str, new_mesh: Callable[[Species], Mesh]) -> Object:
    """The hidden object of a role that all the scatters of a species share."""
    text = species_text(species)
    alike = [obj for obj in with_role(bpy.data.objects, role) if obj.get(SPECIES_KEY) == text]
    if found := find_shared(alike, role):
        return found
    mesh = new_mesh(species)
    obj = new_object(mesh.name, role, data=mesh)
    obj[SPECIES_KEY] = text
    return obj


def library_of(species: Species) -> Object:
    return made_for(species, LIBRARY, _new_mesh)


def renew_libraries(_rebuilt: list[ID]) -> None:
    """Replace the models of format 2, whose cards belong to another leaf sheet."""
    for name, species in SPECIES.items():
        for old in [x for x in with_role(bpy.data.objects, f"library.{name}") if not x.library]:
            old.user_remap(library_of(species))
            bpy.data.batch_remove([old, old.data])
