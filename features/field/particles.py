"""The places of the objects that a plant's particle systems show, which nodes cannot read."""

import zlib

import bpy
import numpy as np

from ...blender.evaluation import attribute_array
from ...blender.objects import new_object
from ...blender.sampling import isolated_scene
from ...blender.transactions import borrowed, plain
from ...core.attributes import PLACEMENT
from ...core.stamps import is_editable, with_role

PARTICLES = "particles"
_SAMPLED_FROM = "gs_sampled_from"


def _systems(emitter: bpy.types.Object) -> list[bpy.types.ParticleSystem]:
    modifiers = [x for x in emitter.modifiers if x.type == "PARTICLE_SYSTEM" and x.show_render]
    return [modifier.particle_system for modifier in modifiers]


def particle_sources(emitter: bpy.types.Object) -> list[bpy.types.Object]:
    """The objects that an emitter's particles render as."""
    sources = []
    for settings in (system.settings for system in _systems(emitter)):
        if settings.render_type == "OBJECT" and settings.instance_object:
            sources.append(settings.instance_object)
        elif settings.render_type == "COLLECTION" and settings.instance_collection:
            sources += settings.instance_collection.all_objects
    return list(dict.fromkeys(sources))


def _signature(emitter: bpy.types.Object, source: bpy.types.Object) -> str:
    facts: list[object] = [emitter.name_full, source.name_full, plain(source.scale)]
    for struct in (x for system in _systems(emitter) for x in (system, system.settings)):
        own = [x for x in struct.bl_rna.properties if x.type not in ("POINTER", "COLLECTION")]
        facts += [plain(getattr(struct, x.identifier)) for x in own if not x.is_readonly]
    places = attribute_array(emitter.data, "position") if emitter.data.vertices else np.empty(0)
    return f"{zlib.crc32(repr(facts).encode(), zlib.crc32(places.tobytes())):x}"


def _matrices(emitter: bpy.types.Object, source: bpy.types.Object) -> np.ndarray:
    """In the emitter's own space. A scene of its own shows the emitter even if it is hidden."""
    with (
        borrowed(emitter, hide_viewport=False),
        isolated_scene(bpy.context.scene, [emitter]) as own,
    ):
        own.frame_set(bpy.context.scene.frame_current)
        graph = own.view_layers[0].depsgraph
        into_emitter = emitter.evaluated_get(graph).matrix_world.inverted_safe()
        found = [
            into_emitter @ each.matrix_world
            for each in graph.object_instances
            if each.particle_system and each.object.original == source
        ]
    return np.array(found, np.float32).reshape(-1, 4, 4)


def particle_places(emitter: bpy.types.Object, source: bpy.types.Object) -> bpy.types.Object:
    """A hidden object with a vertex, and a matrix on it, for each particle that shows `source`."""
    signature = _signature(emitter, source)
    for known in filter(is_editable, with_role(bpy.data.objects, PARTICLES)):
        if known.get(_SAMPLED_FROM) == signature:
            return known
    matrices, places = _matrices(emitter, source), new_object("GS Particles", PARTICLES)
    places.data.vertices.add(len(matrices))
    attribute = places.data.attributes.new(PLACEMENT, "FLOAT4X4", "POINT")
    attribute.data.foreach_set("value", matrices.transpose(0, 2, 1).ravel())
    places[_SAMPLED_FROM] = signature
    return places
