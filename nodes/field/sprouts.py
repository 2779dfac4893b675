"""The roots that the masks and obstacles have left, and the report of their count."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group
from ..basics import (
    chance,
    has,
    index,
    keep,
    point_count,
    position,
    read,
    read_or,
    sample,
    store,
    switched,
)

# Attributes with this prefix place a tuft's template, and are removed before it is realized.
PLACE = "gs_place_"
# On the roots of an endless field: the number of their plot, and the tier of their blades.
PLOT_NUMBER, BLADE_TIER = f"{PLACE}plot", f"{PLACE}tier"
# On the roots of an endless field: true if the scene has no camera.
NO_CAMERA = f"{PLACE}no_camera"
# On the roots of an avenue: the room between them and the path that they line.
VERGE = "gs_verge"
# Grass that masks have shortened to less than this share of its height is left out.
_SHORTEST = 0.02
# A tuft inherits these attributes from its root, if the root has them.
_INHERITED = {
    names.NORMAL: "vector",
    names.RANK: "float",
    names.HEIGHT: "float",
    names.TINT: "vector",
    names.PUSH: "vector",
    names.FLOW: "float",
    names.SEDIMENT: "float",
    VERGE: "float",
    PLOT_NUMBER: "integer",
    BLADE_TIER: "integer",
}


@geometry_group("Sprout")
def sprout(tree: Builder) -> None:
    """The roots that the masks left, as fresh points.

    Fresh points keep the ground's attributes from being copied to millions of vertices.
    """
    with framed("Roots that grow"):
        grows = (chance(7) < read_or(names.DENSITY, 1.0)) & (read_or(names.HEIGHT, 1.0) > _SHORTEST)
        roots = keep(tree.inputs.geometry("Roots"), grows)

    def of_root(value: Socket, kind: str) -> Socket:
        return sample(roots, value, index(), kind)

    fresh = g.Points(point_count(roots), of_root(position(), "vector"), 0.0)
    fresh = store(g.SetID(fresh, id=of_root(g.ID(), "integer")), names.ROOT, position(), "vector")
    for name, kind in _INHERITED.items():
        with framed(f"Inherit {name}"):
            inherited = store(fresh, name, of_root(read(name, kind), kind), kind)
            fresh = switched(has(roots, name), fresh, inherited)
    fresh >> tree.outputs.geometry("Tufts")
    point_count(roots) >> tree.outputs.integer("Count")


def report(count: Socket, is_thinned: Socket, is_shown: Value = True, noun: str = "tufts") -> None:
    """Report the count and any thinning as node warnings, which the sidebar reads."""
    g.Warning.info(is_shown, g.FormatString(f"{{count}} {noun}", items={"count": count}))
    g.Warning.warning(is_thinned, f"Thinned to the {noun[:-1]} limit")
