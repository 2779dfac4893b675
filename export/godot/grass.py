"""A field of grass as nodes that draw its batches of tufts."""

from functools import partial
from typing import Any

from ...core.errors import GreenswardError
from ...core.jobs import Job
from ...features.records import FieldRecord
from ...nodes.grass.probes import FIRST_MODEL
from ...nodes.grass.tuft_meshes import BLADE, CAP, CROSS
from ...settings.grass import GRASS
from ..level.fields import Batch, Chunk, batches_of, growth_of
from .lands import WrittenLand, paged_map
from .library import Library
from .materials import Materials
from .meshes import array_mesh
from .tufts import TuftInputs
from .values import File, Node, Resource, bounds, vector

_NAMES = {BLADE: "Blades", CROSS: "Crosses", CAP: "Caps"}


def _field_values(settings: dict[str, Any], density: float) -> dict[str, Any]:
    own = ("height", "width", "density", "stiffness", "push_angle", "curve")
    values = {f"grass_{name}": float(GRASS[name].stored(settings[name])) for name in own}
    return values | {"grown_with": vector([settings["width"], density, settings["height"]])}


def _chunk_file(chunk: Chunk, library: Library) -> File:
    data = {"bounds": bounds(chunk.roots), "counts": chunk.counts, "buffer": chunk.rows.ravel()}
    return library.add("tufts", Resource("Resource", {f"metadata/{x}": data[x] for x in data}))


def _batch_node(
    batch: Batch, written: WrittenLand | None, library: Library, materials: Materials
) -> Node:
    """The node for a batch of tufts. `written` is the land of an endless field, or None."""
    grass, settings = batch.grass, batch.grass.settings
    values, own = _field_values(settings, settings["density"]), {}
    if written:
        values |= {"plot_side": batch.plot_side} | written.values
        own = {"reach": settings["reach"]}
    inputs = partial(TuftInputs, materials.is_scene_shaded, batch)
    twin = materials.twin(batch.material, batch.mesh, inputs)
    meshes = [array_mesh([batch.triangles.surface(x, twin.channels)]) for x in batch.tiers]
    properties = {
        "script": File("Script", "endless.gd" if written else "tufts.gd"),
        "materials": [materials.new(twin, **values)],
        "cast_shadows": bool(grass.object.visible_shadow),
        "meshes": [library.add("mesh", tier) for tier in meshes],
        "chunks": [_chunk_file(chunk, library) for chunk in batch.chunks],
        "detail_distance": batch.detail_distance,
        "margin": batch.margin,
    }
    name = "Plants" if batch.shape >= FIRST_MODEL else _NAMES.get(batch.shape, "Sprites")
    return Node(name, "Node3D", properties | own)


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
    sown = written if grass.settings["endless"] else None
    batches = batches_of(description, grass, sown.land if sown else None)
    node.children += [_batch_node(batch, sown, library, materials) for batch in batches]
    return node
