"""The user's own objects, as the models of a field or a scatter."""

import math

from ..core.nodebpy import g
from ..core.trees import Builder, Socket, framed, geometry_group, modifier_group
from ..formulas.basics import vector
from .basics import (
    grass_inputs,
    hand_on,
    index,
    instance_count,
    joined,
    members,
    opened,
    position,
    realized,
    switched,
)


def _stand_in_plant() -> Socket:
    """A fan of spikes, until the user picks a plant."""
    spike = g.Cone(3, radius_bottom=0.05, depth=1.0).o.mesh
    fan = vector(0.15 + index() % 3 * 0.2, 0.0, index() * math.tau / 7)
    return g.GeometryToInstance(
        realized(g.InstanceOnPoints(g.Points(7), instance=spike, rotation=fan))
    )


@geometry_group("Plant Models")
def plant_models(tree: Builder) -> None:
    """The user's objects as instances at the origin, with the tallest one meter high."""
    own, material = grass_inputs(tree, "plant", "plants"), tree.inputs.material("Material")
    one = g.ObjectInfo(own.plant, as_instance=True, transform_space="RELATIVE").o.geometry
    models = g.SetPosition(joined(one, members(own.plants)), offset=-position()).o.geometry
    with framed("A family's objects one by one, since a collection would leave out hidden ones"):
        families = members(tree.inputs.collection("Families"))
        zone = g.ForEachGeometryElementZone.instance(g.SetPosition(families, offset=-position()))
        parts = g.RealizeInstances(zone.element, realize_all=False, depth=1)
        whole = zone.generated_items.geometry(g.GeometryToInstance(parts), "Models").output
    models = switched(instance_count(families) > 0, models, whole)
    models = switched(instance_count(models) > 0, _stand_in_plant(), models)
    top = g.BoundingBox(realized(models), use_radius=False).o.max.z.max(1e-4)
    models = g.TransformGeometry(models, scale=1.0 / top).o.geometry
    is_repainted = g.Compare.material.not_equal(material, None).o.result
    repainted = g.SetMaterial(models, material=material)
    switched(is_repainted, models, repainted) >> tree.outputs.geometry("Models")


@modifier_group("Swap Material")
def swap_material(tree: Builder) -> None:
    """Gives the models a tinted material in place of one of their own."""
    geometry, field = opened(tree)
    old, new = tree.inputs.material("Old"), tree.inputs.material("New")
    # Setting a material on no face gives a mesh that has none an empty slot.
    models = g.SetMaterial(field.get.geometry("models"), index() < 0, new)
    hand_on(tree, geometry, field, models=g.ReplaceMaterial(models, old, new).o.geometry)
