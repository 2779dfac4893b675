"""Modifiers for temporary objects, through which Python reads what the node groups compute."""

from ..core.attributes import NORMAL
from ..core.nodebpy import g
from ..core.trees import Builder, modifier_group
from .basics import store, transformed
from .surface import Ground


@modifier_group("Layer Probe")
def layer_probe(tree: Builder) -> None:
    """A ground's vertices as if they were roots."""
    tree.inputs.geometry("Geometry")
    source = g.ObjectInfo(tree.inputs.object("Ground")).o
    ground = Ground(g.SeparateComponents(source.geometry).o.mesh, source.transform, False)
    mesh = store(ground.mesh, NORMAL, ground.world_normal(g.Normal().o.normal), "vector")
    transformed(mesh, ground.matrix) >> tree.outputs.geometry("Geometry")
