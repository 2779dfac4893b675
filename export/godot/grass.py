"""A field of grass as nodes that draw its batches of tufts."""

from dataclasses import replace
from functools import partial
from typing import Any

from ...core.errors import GreenswardError
from ...core.jobs import Job
from ...features.records import FieldRecord
from ...nodes.grass.probes import FIRST_MODEL
from ...nodes.grass.tuft_meshes import BLADE, CAP, CROSS
from ...settings.grass import GRASS
from ..level.fields import SIZES, Batch, Chunk, batches_of, growth_of
from ..shading.tufts import PLAYED, TuftInputs, field_values
from ..shading.uniforms import tracks_of
from .keys import animate
from .lands import WrittenLand, paged_map
from .library import Library
from .materials import Materials
from .meshes import array_mesh
from .values import File, Node, Resource, bounds

_NAMES = {BLADE: "Blades", CROSS: "Crosses", CAP: "Caps"}


def _batch_properties(settings: dict[str, Any], batch: Batch) -> dict[str, Any]:
    return {
        "cast_shadows": settings["cast_shadows"],
        "detail_distance": settings["detail_distance"] * bool(batch.detail_distance),
        **({"reach": settings["reach"]} if batch.land else {}),
    }


def _chunk_file(chunk: Chunk, library: Library) -> File:
    data = {"bounds": bounds(chunk.roots), "counts": chunk.counts, "buffer": chunk.rows.ravel()}
    return library.add("tufts", Resource("Resource", {f"metadata/{x}": data[x] for x in data}))


def _batch_node(
    batch: Batch,
    states: list[FieldRecord],
    written: WrittenLand | None,
    library: Library,
    materials: Materials,
) -> Node:
    """The node for a batch of tufts. `written` is the land of an endless field, or None.

    `states` has the field as it is now, and then at each frame if its settings are keyed.
    """
    values, *frames = (field_values(x.settings, batch.grass.settings) for x in states)
    own, *own_frames = (_batch_properties(x.settings, batch) for x in states)
    if written:
        values |= {"plot_side": batch.plot_side} | written.values
        settings = batch.grass.settings
        values |= {"row_furrows": settings["furrows"]} if settings["rows"] else {}
    inputs = partial(TuftInputs, materials.is_scene_shaded, batch)
    twin = materials.twin(batch.material, batch.mesh, inputs).keyed(tracks_of(frames))
    meshes = [array_mesh([batch.triangles.surface(x, twin.channels)]) for x in batch.tiers]
    properties = {
        "script": File("Script", "endless.gd" if written else "tufts.gd"),
        "materials": [materials.new(twin, **values)],
        "meshes": [library.add("mesh", tier) for tier in meshes],
        "chunks": [_chunk_file(chunk, library) for chunk in batch.chunks],
        "margin": batch.margin,
    }
    name = "Plants" if batch.shape >= FIRST_MODEL else _NAMES.get(batch.shape, "Sprites")
    return animate(Node(name, "Node3D", properties | own), own_frames)


def field_node(
    grass: FieldRecord, written: WrittenLand | None, library: Library, materials: Materials
) -> Job[Node]:
    node, description = Node(grass.object.name, "Node3D"), materials.description
    if grass.settings["endless"] and not written:
        raise GreenswardError(
            f"{grass.ground.name!r} has no area from above for endless grass: lay it flat"
        )
    if written:
        growth = yield from growth_of(description, grass, written.land)
        node.properties = {
            "script": File("Script", "field.gd"),
            "land": written.resource,
            "growth_map": paged_map(growth, library),
            "seasonal": bool(grass.settings["seasonal"]),
        }
    # An endless field reads the maps of one land, so a region across tiles has all its tufts.
    sown = written if grass.settings["endless"] and len(grass.grounds) == 1 else None
    states = [grass, *materials.timeline.records(grass, GRASS, PLAYED)]
    highest = {name: max(state.settings[name] for state in states) for name in SIZES}
    grown = replace(grass, settings=grass.settings | highest)
    batches = batches_of(description, grown, sown.land if sown else None)
    node.children += [_batch_node(batch, states, sown, library, materials) for batch in batches]
    return node
