"""Texts that tell what an impostor was drawn from, so that it is drawn again only after a change.

Each is empty for plants that change with the frame, which can have no impostor.
"""

import hashlib
import json
import zlib
from collections.abc import Iterator

import bpy
import numpy as np
from bpy.types import Collection, GeometrySet, Material, Mesh, Object, Scene

from ...blender.evaluation import attribute_array, depsgraph_of
from ...blender.modifiers import input_of, modifier_of, modifiers_of
from ...blender.motion import deforms, travels
from ...blender.plain_paint import NotPlainError
from ...nodes.field.own_models import swap_material
from ...nodes.plants.models import SHAPING, grow_plants
from ..field.libraries import species_of, species_text
from ..field.own_plants import plants_of
from ..field.scatters import field_of
from ..handle import slot_of
from .coats import reading_of
from .handle import Scatter
from .seeds import sown_seed


def species_source(scatter: Scatter) -> str:
    species = species_of(field_of(scatter.object))
    if not species or any(slot_of(scatter, x).is_animated() for x in (*SHAPING, "seed")):
        return ""
    values = [getattr(scatter, name) for name in SHAPING]
    return json.dumps([species_text(species), sown_seed(scatter.object), *values])


def _mesh_facts(mesh: Mesh) -> Iterator[int | Material | None]:
    yield zlib.crc32(attribute_array(mesh, "position").tobytes())
    layers = [(mesh.polygons, "material_index", 1), (mesh.corner_normals, "vector", 3)]
    layers += [(layer.uv, "vector", 2) for layer in mesh.uv_layers]
    layers += [(layer.data, "color", 4) for layer in mesh.color_attributes]
    for items, name, width in layers:
        values = np.empty(len(items) * width, np.float32 if width > 1 else np.int32)
        items.foreach_get(name, values)
        yield zlib.crc32(values.tobytes())
    yield from (material and material.original for material in mesh.materials)


def _facts(source: GeometrySet | Object | Collection | None) -> Iterator[int | Material | None]:
    """Checksums of all that some geometry shows, and its materials."""
    if isinstance(source, Collection):
        yield from (fact for obj in source.all_objects for fact in _facts(obj))
    elif isinstance(source, Object):
        yield from _mesh_facts(source.data) if source.type == "MESH" else ()
    elif source is not None:
        yield from _mesh_facts(source.mesh) if source.mesh else ()
        if (points := source.instances_pointcloud()) is not None:
            poses = np.empty(len(points.points) * 16, np.float32)
            points.attributes["instance_transform"].data.foreach_get("value", poses)
            yield zlib.crc32(poses.tobytes())
            yield from (fact for inner in source.instance_references() for fact in _facts(inner))


def own_source(scatter: Scatter, scene: Scene) -> str | None:
    """None if that cannot be told, since the scatter is disabled in the viewport."""
    field, graph = field_of(scatter.object), depsgraph_of(scene)
    library = input_of(modifier_of(field, grow_plants.role), "Library").value
    parts = [part.object for plant in plants_of(scatter.plant, scatter.plants) for part in plant]
    if library is None or any(travels(part) or deforms(part) for part in parts):
        return ""
    if not (library := library.evaluated_get(graph)).is_evaluated:
        return None
    swaps = modifiers_of(field, swap_material.role)
    tinted = {input_of(stage, "Old").value: input_of(stage, "New").value for stage in swaps}
    facts: list[object] = [bpy.data.colorspace.working_space_interop_id, bool(tinted)]
    for fact in dict.fromkeys(_facts(library.evaluated_geometry())):
        try:
            facts += [fact] if isinstance(fact, int) else reading_of(tinted.get(fact, fact)).facts()
        except NotPlainError:
            # It may belong to a tier that the impostor does not show.
            facts.append("not plain")
    return hashlib.sha256(repr(facts).encode()).hexdigest()
