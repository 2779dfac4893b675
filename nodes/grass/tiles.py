"""Tufts as realized tiles, at three levels of detail."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, UP, vector
from ...formulas.pose import stem
from ...formulas.thinning import kept_share
from ..basics import (
    cell_number,
    has,
    index,
    joined,
    point_count,
    position,
    read,
    realized,
    sample,
    store,
    switched,
    without,
)
from ..field.sprouts import PLACE, PLOT_NUMBER
from .tuft_meshes import BLADE, MIDDLE_BLADE

SIZE, YAW, TEMPLATE = f"{PLACE}size", f"{PLACE}yaw", f"{PLACE}template"
# A face belongs to the tuft in this slot of this tile.
TILE, SLOT = "gs_tile", "gs_slot"
# Each row of the table of tiles stores the number of tufts in its tile.
COUNT = "gs_count"


def tier_at(distance: Socket, view: Socket) -> Socket:
    """The lightest tier that has every tuft which is drawn at a distance."""
    share = kept_share(distance, view)
    _, middle, far = names.TIER_SHARES
    return (share > far * 1.0001).switch.integer(2, (share > middle).switch.integer(1, 0))


def template_for(tier: Socket) -> Socket:
    template = read(TEMPLATE, "integer")
    return ((template == BLADE) & (tier > 0)).switch.integer(template, tier + (MIDDLE_BLADE - 1))


@geometry_group("Tile Mesh")
def tile_mesh(tree: Builder) -> None:
    """One tier of one tile, as an instance."""
    tufts, shapes = tree.inputs.geometry("Tufts"), tree.inputs.geometry("Templates")
    tile, tier = tree.inputs.integer("Tile"), tree.inputs.integer("Tier")
    has_stems, has_normals = (tree.inputs.boolean(n) for n in ("Has Stems", "Ground Normals"))
    with framed("Most tiles lie far from any path, and need no push on their vertices"):
        push = read(names.PUSH, "vector").length()
        is_pushed = g.AttributeStatistic.point.float(tufts, attribute=push).o.sum > 0.0
        tufts = switched(is_pushed, without(tufts, names.PUSH), tufts)
    with framed("Sprites are sheared in Y, which only Solid shading sees, so that each shows"):
        numbers = read(names.TUFT, "vector")
        slant = ((numbers.x * 17.0).fraction() - 0.5) * 1.9 * (numbers.z < 0.5)
    instances = g.InstanceOnPoints(
        tufts,
        read(names.TUFT, "vector").y <= g.IndexSwitch.float(tier, names.TIER_SHARES).o.output,
        shapes,
        pick_instance=True,
        instance_index=template_for(tier),
        rotation=vector(z=read(YAW) + slant),
        scale=read(SIZE, "vector") * vector(1.0 / slant.cos(), 1.0, 1.0),
    )
    for name in (PLACE, *names.ON_FACES):
        instances = without(instances, name)
    mesh, slot = realized(instances), read(SLOT, "integer")

    def of_tuft(value: Socket, kind: str) -> Socket:
        return getattr(g.SampleIndex.point, kind)(tufts, value, slot, clamp=True).o.value

    # This comes first, since a vertex that reads its faces needs a map that is slow to build.
    with framed("Stems take their rest bend"):
        point, lean = read(names.POINT, "vector"), read(names.LEAN, "vector")
        length = position().z - of_tuft(read(names.ROOT, "vector").z, "float")
        bent = store(mesh, names.POINT, point * FLAT + vector(z=length), "vector")
        offset = stem(lean * FLAT, lean.z, point.y, point.z) - point * UP
        bent = switched(has(tufts, names.LEAN), bent, g.SetPosition(bent, offset=offset))
        mesh = switched(has_stems, mesh, bent)
    with framed("On faces, these take a quarter of the memory"):
        first = g.VertexOfCorner(g.CornersOfFace().o.corner_index).o.vertex_index
        mesh = store(mesh, SLOT, slot.point.at(first), "integer", "face")
        mesh = store(mesh, TILE, tile, "integer", "face")
        for name in names.ON_FACES:
            mesh = store(mesh, name, of_tuft(read(name, "vector"), "vector"), "vector", "face")
    with framed("Cycles takes no light from below the mesh's own normal"):
        smooth = g.SetShadeSmooth(mesh)
        normal = read(names.NORMAL, "vector")
        upright = g.SetMeshNormal(smooth, custom_normal=normal, mode="FREE", domain="POINT")
    g.GeometryToInstance(switched(has_normals, mesh, upright)) >> tree.outputs.geometry("Tile")


@geometry_group("Tiles")
def tiles(tree: Builder) -> None:
    """Each tier has one instance for each tile, in the order of the table and of the tufts."""
    tufts, size = tree.inputs.geometry("Tufts"), tree.inputs.float("Tile Size", 5.0)
    shapes = tree.inputs.geometry("Templates")
    has_stems, has_tiers = tree.inputs.boolean("Has Stems"), tree.inputs.boolean("Has Tiers")
    has_normals = tree.inputs.boolean("Ground Normals")
    first = tree.inputs.integer("First Tile", description="The number of tiles that go before")
    number = has(tufts, PLOT_NUMBER).switch.integer(cell_number(size), read(PLOT_NUMBER, "integer"))
    # Splitting points is far quicker than splitting the finished mesh.
    groups = g.SplitToInstances.point(tufts, group_id=number).o

    zone = g.ForEachGeometryElementZone.instance(groups.instances)
    own_number = zone.index + first
    points = store(realized(zone.element), SLOT, index(), "integer")
    tiers = []
    for tier in range(len(names.TIER_SHARES)):
        tile = tile_mesh(
            tufts=points,
            templates=shapes,
            tile=own_number,
            tier=tier,
            has_stems=has_stems,
            ground_normals=has_normals,
        ).o.tile
        made = switched(has_tiers, None, tile) if tier else tile
        tiers.append(zone.generated_items.geometry(made, f"Tier {tier}").output)
    zone.generated_items.geometry(points, "Tufts").output >> tree.outputs.geometry("Tufts")
    row = store(g.Points(1), COUNT, point_count(points), "integer")
    table = zone.generated_items.geometry(row, "Table").output

    with framed("Every tier takes the bounds of the whole tile"):
        bounds = g.InstanceBounds(use_radius=False).o
        center = sample(tiers[0], (bounds.min + bounds.max) * 0.5, index(), "vector", "instance")
        radius = sample(tiers[0], bounds.min.distance(bounds.max) * 0.5, index(), domain="instance")

        def bounded(geometry: Socket, domain: str) -> Socket:
            geometry = store(geometry, names.CENTER, center, "vector", domain)
            return store(geometry, names.RADIUS, radius, domain=domain)

        bounded(table, "point") >> tree.outputs.geometry("Table")
        key = sample(groups.instances, groups.group_id, index(), "integer", "instance")
        tiers[0] = store(tiers[0], PLOT_NUMBER, key, "integer", "instance")
        for tier, instances in enumerate(tiers):
            instances = bounded(instances, "instance")
            instances = store(instances, TILE, index() + first, "integer", "instance")
            tiers[tier] = store(instances, names.TIER, tier, domain="instance")
    tiers[0] >> tree.outputs.geometry("Near")
    joined(*tiers) >> tree.outputs.geometry("Tiers")
