"""Many like props, grown and drawn together as if they were one scatter."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, modifier_group, setting_inputs
from ...formulas.basics import vector
from ...settings.scatter import PLANT, SOW_PROP
from ..basics import (
    hand_on,
    joined,
    members,
    moved,
    opened,
    read,
    store,
    switched,
    transformed,
    without,
)
from .placement import PICKS, VARIANTS, prop_random

# On a pooled prop's vertex: its random number, its shape within the pool, and its lift.
_OWN = "gs_own"


@modifier_group("Pooled Prop")
def pooled_prop(tree: Builder) -> None:
    """A vertex that tells a pool about this prop, and an unseen hull by which to select it."""
    tree.inputs.geometry("Geometry")
    own = setting_inputs(tree, PLANT.values(), SOW_PROP)
    with tree.inputs.panel("Data", default_closed=True):
        hull = g.ObjectInfo(tree.inputs.object("Hull"), as_instance=True).o.geometry
        height = tree.inputs.float("Hull Height", 1.0)
    values = vector(prop_random(own), own.seed % VARIANTS, own.lift)
    vertex = store(g.MeshLine(1).o.mesh, _OWN, values, "vector")
    hull = transformed(hull, g.CombineTransform(vector(z=own.lift), scale=height).o.transform)
    shown = joined(vertex, switched(g.IsViewport().o.is_viewport, None, hull))
    shown >> tree.outputs.geometry("Geometry")


@modifier_group("Sow Pool")
def sow_pool(tree: Builder) -> None:
    """One root for each pooled prop, in place of the single root of Sow Prop."""
    _, field = opened(tree)
    own = read(_OWN, "vector")
    with framed("Each prop's vertex and transform"):
        props = members(tree.inputs.collection("Props"))
        props = store(
            props, names.PLACEMENT, g.InstanceTransform().o.transform, "matrix", "instance"
        )
        props = g.RealizeInstances(props, realize_all=False, depth=1)
        roots = g.MeshToPoints(g.SeparateComponents(props).o.mesh, radius=0.0).o.points
    with framed("Roots"):
        placement = read(names.PLACEMENT, "matrix")
        lifted = g.CombineTransform(vector(z=own.z)).o.transform @ placement
        roots = store(roots, names.PLACEMENT, lifted, "matrix")
        roots = moved(roots, g.SeparateTransform(placement).o.translation)
        roots = store(roots, names.TUFT, vector(own.x, own.y / PICKS), "vector")
    hand_on(tree, without(roots, _OWN), field, count=g.Integer(integer=VARIANTS).o[0])
