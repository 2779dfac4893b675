"""Tufts as realized tiles, at three levels of detail."""

import math

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.trees import Builder, geometry_group
from ..formulas.basics import FLAT, vector
from ..formulas.pose import stem
from .basics import either, index, position, read, realized, sample, store
from .templates import BLADE_SEGMENTS, templates

# These place a tuft's template, and are dropped before it is realized.
SIZE, YAW, TEMPLATE = "gs_place_size", "gs_place_yaw", "gs_place_template"


@geometry_group("Tile Mesh")
def tile_mesh(tree: Builder) -> None:
    """The tufts of one tile that rank below a share, as one instance."""
    tufts, shapes = tree.inputs.geometry("Tufts"), tree.inputs.geometry("Templates")
    share, has_stems = tree.inputs.float("Share", 1.0), tree.inputs.boolean("Has Stems")
    instances = g.InstanceOnPoints(
        tufts,
        read(names.TUFT, "vector").y <= share,
        shapes,
        pick_instance=True,
        instance_index=read(TEMPLATE, "integer"),
        rotation=vector(z=read(YAW)),
        scale=read(SIZE, "vector"),
    )
    mesh = realized(g.RemoveNamedAttribute(instances, pattern_mode="Wildcard", name="gs_place_*"))
    with g.Frame("Stems take their rest bend"):
        point, lean = read(names.POINT, "vector"), read(names.LEAN, "vector")
        length = position().z - read(names.ROOT, "vector").z
        bent = store(mesh, names.POINT, point * FLAT + vector(z=length), "vector")
        offset = stem(lean * FLAT, lean.z, point.y, point.z) - vector(z=point.z)
        bent = g.SetPosition(bent, offset=offset)
    g.GeometryToInstance(either(has_stems, mesh, bent)) >> tree.outputs.geometry("Tile")


@geometry_group("Tiles")
def tiles(tree: Builder) -> None:
    """Each tier has one instance for each tile, in the same order."""
    tufts, size = tree.inputs.geometry("Tufts"), tree.inputs.float("Tile Size", 5.0)
    material, quads = tree.inputs.material("Material"), tree.inputs.integer("Quads", 2)
    has_stems, lod = tree.inputs.boolean("Has Stems"), tree.inputs.boolean("LOD")
    cell = (position() / size).floor()
    number = math.floor(cell.x) % 32768 * 32768 + math.floor(cell.y) % 32768
    # Splitting points is far quicker than splitting the finished mesh.
    groups = g.SplitToInstances.point(tufts, group_id=number).o.instances

    shapes = [templates(quads=quads, blade_segments=n, material=material) for n in BLADE_SEGMENTS]
    zone = g.ForEachGeometryElementZone.instance(groups)
    points = realized(zone.element)
    tiers = []
    for tier, share in enumerate(names.TIER_SHARES):
        tile = tile_mesh(
            tufts=points, templates=shapes[tier].o.templates, share=share, has_stems=has_stems
        ).o.tile
        made = either(lod, None, tile) if tier else tile
        tiers.append(zone.generated_items.geometry(made, f"Tier {tier}").output)

    with g.Frame("Every tier takes the bounds of the whole tile"):
        bounds = g.InstanceBounds(use_radius=False).o
        center = sample(tiers[0], (bounds.min + bounds.max) * 0.5, index(), "vector", "instance")
        radius = sample(tiers[0], bounds.min.distance(bounds.max) * 0.5, index(), domain="instance")
        for tier, (name, instances) in enumerate(
            zip(("Near", "Middle", "Far"), tiers, strict=True)
        ):
            instances = store(instances, names.CENTER, center, "vector", "instance")
            instances = store(instances, names.RADIUS, radius, domain="instance")
            store(instances, names.TIER, tier, domain="instance") >> tree.outputs.geometry(name)
