"""Changing a value on a few tufts of a field, while all other tiles pass by reference.

The value is worked out once for each tuft, on one cloud of the roots nearby. Evaluating a large
formula on each tile in turn would cost more to set up than to run.
"""

from collections.abc import Callable

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import geometry_group
from ..basics import index, joined, point_count, read, sample, store, switched
from .tiles import COUNT, SLOT, TILE


@geometry_group("Roots Nearby")
def roots_nearby(tree: Builder) -> None:
    """The roots of the near tiles, and the table of tiles with a count of 0 for the other tiles."""
    field, is_near = tree.inputs.bundle("Field"), tree.inputs.boolean("Is Near")
    all_roots, count = field.get.geometry("points"), read(COUNT, "integer")
    whole = field.get.geometry("table")
    table = store(whole, COUNT, is_near.switch.integer(0, count), "integer")
    skipped = sample(whole, count.point.trailing(), index(), "integer") - count.point.trailing()
    marks = store(
        g.Points(point_count(table)), SLOT, sample(table, skipped, index(), "integer"), "integer"
    )
    copies = g.DuplicateElements.point(marks, amount=sample(table, count, index(), "integer"))
    number = read(SLOT, "integer") + index()
    place = sample(all_roots, read(names.ROOT, "vector"), number, "vector")
    g.SetPosition(copies.o.geometry, position=place) >> tree.outputs.geometry("Roots")
    table >> tree.outputs.geometry("Table")
    normal = sample(all_roots, read(names.NORMAL, "vector"), number, "vector")
    normal >> tree.outputs.vector("Normal")


@geometry_group("Changed Tiles")
def changed_tiles(tree: Builder) -> None:
    """Separates the tiles with a root that changed, and gives each face the index of its root."""
    tiles, table = tree.inputs.geometry("Tiles"), tree.inputs.geometry("Table")
    roots, is_changed = tree.inputs.geometry("Roots"), tree.inputs.boolean("Is Changed")
    count = read(COUNT, "integer")
    so_far = is_changed.switch.integer(0, 1).point.leading()
    first, last = (
        sample(roots, so_far, row - 1, "integer")
        for row in (count.point.trailing(), count.point.leading())
    )
    tile = read(TILE, "integer")
    parts = g.SeparateGeometry.instance(tiles, sample(table, last > first, tile, "boolean")).o
    parts.selection >> tree.outputs.geometry("Changed")
    parts.inverted >> tree.outputs.geometry("Unchanged")
    row = sample(table, count.point.trailing(), tile, "integer") + read(SLOT, "integer")
    row >> tree.outputs.integer("Root")


def add_to_tufts(
    grass: Socket,
    field: Socket,
    is_near: Socket,
    name: str,
    kind: str,
    add: Callable[[Socket, Socket], Socket],
    finish: Callable[[Socket], Socket] | None = None,
) -> Socket:
    """Add to an attribute of the tufts in the near tiles, and return the changed grass.

    `add(points, normal)` adds to the named attribute of some roots. Vectors are summed, and for
    numbers the greatest counts. `finish` is applied to the changed tiles.
    """
    parts, value = g.SeparateComponents(grass).o, read(name, kind)
    nearby = roots_nearby(field=field, is_near=is_near).o
    roots = add(nearby.roots, nearby.normal)
    size = value.length() if kind == "vector" else value
    tiles = changed_tiles(
        tiles=parts.instances, table=nearby.table, roots=roots, is_changed=size > 0.0
    ).o
    added = sample(roots, value, tiles.root, kind)
    total = value + added if kind == "vector" else value.max(added)
    changed = store(tiles.changed, name, total, kind, "face")
    plants = add(parts.point_cloud, read(names.NORMAL, "vector"))
    plants = switched(point_count(parts.point_cloud) > 0, None, plants)
    return joined(tiles.unchanged, finish(changed) if finish else changed, plants)
