"""The user's own objects, as the models of a field or a scatter.

A hidden library object gathers them. Each part of a plant uses a run of the library's modifiers,
from Take Part to Add Part, and Finish Models comes last. The current part is a flat list of
instances.
"""

import math

from ...core.attributes import PLACEMENT
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, modifier_group
from ...formulas.basics import FLAT, UP, mix, scaled, vector
from ..basics import (
    hand_on,
    index,
    instance_count,
    joined,
    keep,
    opened,
    point_count,
    position,
    read,
    read_or,
    realized,
    sample,
    store,
    switched,
    transformed,
    without,
)

# This lowest share of an object's height counts as its foot.
ANKLE = 0.08
# An origin that lies more than this share of a plant's size outside the plant is not used as its
# root.
_STRAY_ORIGIN = 0.1
_PART = "gs_part_"
_SLOT, _MODEL, _FIRST_TIER, _LAST_TIER = (f"{_PART}{x}" for x in ("slot", "model", "first", "last"))


def _shift(offset: Socket) -> Socket:
    return g.CombineTransform(offset).o.transform


@modifier_group("Take Part")
def take_part(tree: Builder) -> None:
    """Starts a part from one object, with the object's world transform."""
    _, library = opened(tree)
    source = g.ObjectInfo(tree.inputs.object("Object")).o
    is_outline = tree.inputs.boolean("Is Outline", description="Its curves do not render")
    parts = g.SeparateComponents(source.geometry).o
    shown = switched(is_outline, source.geometry, joined(parts.mesh, parts.instances))
    part = g.GeometryToInstance(shown).o.instances
    hand_on(tree, transformed(part, source.transform), library)


@modifier_group("Paint Part")
def paint_part(tree: Builder) -> None:
    """Gives the part a material that is linked to its object, since nodes cannot see such links."""
    part, library = opened(tree)
    slot, material = tree.inputs.integer("Slot"), tree.inputs.material("Material")
    # Setting a material changes the faces' material indices, so the first Paint Part stores the
    # original ones for the others.
    part = store(part, _SLOT, read_or(_SLOT, g.MaterialIndex().o.material_index), domain="face")
    hand_on(tree, g.SetMaterial(part, round(read(_SLOT)) == slot, material).o.geometry, library)


def _corner(number: int) -> Socket:
    return position().corner.at(g.CornersOfFace(sort_index=number).o.corner_index)


@modifier_group("Copy Part")
def copy_part(tree: Builder) -> None:
    """Repeats the part on the faces or vertices of its parent, as Blender's Instancing does."""
    part, library = opened(tree)
    parent, child = (g.ObjectInfo(tree.inputs.object(x)).o for x in ("Parent", "Child"))
    on_faces, is_turned = tree.inputs.boolean("On Faces"), tree.inputs.boolean("Follow Normals")
    factor = tree.inputs.float("Face Scale", description="0 leaves the size alone")
    turn = tree.inputs.vector("Turn", description="Of the child's axes, or of its parenting")
    stretch = tree.inputs.vector("Stretch", (1, 1, 1), "Of its parenting")
    mesh = g.SeparateComponents(parent.geometry).o.mesh
    own = g.CombineTransform(rotation=turn, scale=stretch).o.transform
    with framed("On faces"):
        facing = g.AxesToRotation(g.Normal().o.true_normal, _corner(1) - _corner(0))
        size = (factor > 0.0).switch.float(1.0, g.FaceArea().o.area.sqrt() * factor)
        pose = own.invert() @ g.CombineTransform(rotation=facing, scale=size).o.transform
        faces = g.MeshToPoints(store(mesh, _PART, pose, "matrix", "face"), mode="FACES")
    with framed("On vertices"):
        facing = g.AxesToRotation(g.Normal().o.true_normal, UP, secondary="Y")
        pose = g.CombineTransform(rotation=facing).o.transform @ own
        pose = is_turned.switch.matrix(_shift(vector()), pose)
        vertices = g.MeshToPoints(store(mesh, _PART, pose, "matrix"))
    with framed("Each copy turns about the child's origin"):
        points = switched(on_faces, vertices, faces)
        copies = g.InstanceOnPoints(g.Points(point_count(points)), instance=part)
        place = position().transform_direction(parent.transform)
        matrix = _shift(place) @ child.transform @ read(_PART, "matrix") @ child.transform.invert()
        copies = g.SetInstanceTransform(copies, transform=sample(points, matrix, index(), "matrix"))
    hand_on(tree, g.RealizeInstances(copies, realize_all=False, depth=1).o.geometry, library)


@modifier_group("Emit Part")
def emit_part(tree: Builder) -> None:
    """Repeats the part where an emitter's particles show it."""
    part, library = opened(tree)
    emitter, source, places = (
        g.ObjectInfo(tree.inputs.object(name)).o for name in ("Emitter", "Source", "Places")
    )
    copies = g.InstanceOnPoints(g.Points(point_count(places.geometry, "MESH")), instance=part)
    own = sample(places.geometry, read(PLACEMENT, "matrix"), index(), "matrix")
    matrix = emitter.transform @ own @ source.transform.invert()
    copies = g.SetInstanceTransform(copies, transform=matrix)
    hand_on(tree, g.RealizeInstances(copies, realize_all=False, depth=1).o.geometry, library)


@modifier_group("Nest Part")
def nest_part(tree: Builder) -> None:
    """Moves the part to where an instance of its collection shows it."""
    part, library = opened(tree)
    instancer = g.ObjectInfo(tree.inputs.object("Instancer")).o.transform
    hand_on(tree, transformed(part, instancer @ _shift(-tree.inputs.vector("Offset"))), library)


@modifier_group("Add Part")
def add_part(tree: Builder) -> None:
    """Adds the part to some levels of detail of a model, relative to the root object's origin."""
    part, library = opened(tree)
    root = g.ObjectInfo(tree.inputs.object("Root")).o.location
    # Only instances are kept, because Blender adds an empty mesh to the geometry between modifiers.
    part = transformed(without(g.SeparateComponents(part).o.instances, _SLOT), _shift(-root))
    for name, label in ((_MODEL, "Model"), (_FIRST_TIER, "First Tier"), (_LAST_TIER, "Last Tier")):
        part = store(part, name, tree.inputs.integer(label), "integer", "instance")
    hand_on(tree, None, library, parts=joined(library.get.geometry("parts"), part))


@geometry_group("On Its Foot")
def on_its_foot(tree: Builder) -> None:
    """Brings a model whose origin lies far outside it, as after Apply Location, to the origin."""
    model = tree.inputs.geometry("Model")
    whole = realized(model)
    bounds = g.BoundingBox(whole, use_radius=False).o
    gap, slack = (
        bounds.min.max(0.0) + bounds.max.min(0.0),
        bounds.min.distance(bounds.max) * _STRAY_ORIGIN,
    )
    with framed("The middle of its lowest part"):
        soles = keep(whole, position().z <= mix(bounds.min.z, bounds.max.z, ANKLE))
        foot = g.BoundingBox(soles, use_radius=False).o
    across = scaled(
        (foot.min + foot.max) * FLAT, ((gap * FLAT).length() > slack).switch.float(0.0, 0.5)
    )
    down = (gap.z.abs() > slack).switch.float(0.0, bounds.min.z)
    transformed(model, _shift(-across - vector(z=down))) >> tree.outputs.geometry("Model")


def _one_meter_high(models: Socket, measured: Socket) -> Socket:
    top = g.BoundingBox(realized(measured), use_radius=False).o.max.z.max(1e-4)
    return g.TransformGeometry(models, scale=1.0 / top).o.geometry


@modifier_group("Finish Models")
def finish_models(tree: Builder) -> None:
    """Makes an instance for each model in each tier, scaled so that the tallest is one meter."""
    _, library = opened(tree)
    count, tiers = tree.inputs.integer("Count"), tree.inputs.integer("Tiers")
    zone = g.ForEachGeometryElementZone.point(g.Points(count * tiers))
    with framed("The parts of one model in one tier"):
        model, first, last = (read(x, "integer") for x in (_MODEL, _FIRST_TIER, _LAST_TIER))
        tier = zone.index // count
        is_in = (model == zone.index % count) & (first <= tier) & (last >= tier)
        parts = without(keep(library.get.geometry("parts"), is_in, "instance"), _PART)
    whole = g.GeometryToInstance(on_its_foot(model=parts))
    models = zone.generated_items.geometry(whole, "Models").output
    models = _one_meter_high(models, nearest_tier(models, count))
    g.SetGeometryBundle(models, g.CombineBundle({"count": count})) >> tree.outputs.geometry(
        "Geometry"
    )


def nearest_tier(models: Socket, count: Socket) -> Socket:
    return keep(models, index() < count, "instance")


def model_number(models: Socket, count: Socket, tier: Socket, variant: Socket) -> Socket:
    """The index of a model among all tiers. Models without levels of detail have only one tier."""
    return (
        g.IntegerMath.minimum(tier, instance_count(models) // count - 1).o.value * count + variant
    )


def _stand_in_plant() -> Socket:
    """A fan of spikes that stands in until the user picks a plant."""
    spike = g.Cone(3, radius_bottom=0.05, depth=1.0).o.mesh
    fan = vector(0.15 + index() % 3 * 0.2, 0.0, index() * math.tau / 7)
    plant = g.GeometryToInstance(
        realized(g.InstanceOnPoints(g.Points(7), instance=spike, rotation=fan))
    )
    return _one_meter_high(plant, plant)


@geometry_group("Plant Models")
def plant_models(tree: Builder) -> None:
    """The models of a library of the user's objects, and how many each tier has."""
    library = g.GetGeometryBundle(tree.inputs.geometry("Library"), remove=True).o
    models = g.SeparateComponents(library.geometry).o.instances
    material, has_models = tree.inputs.material("Material"), instance_count(models) > 0
    models = switched(has_models, _stand_in_plant(), models)
    is_repainted = g.Compare.material.not_equal(material, None).o.result
    repainted = g.SetMaterial(models, material=material)
    switched(is_repainted, models, repainted) >> tree.outputs.geometry("Models")
    has_models.switch.integer(1, library.bundle.get.integer("count")) >> tree.outputs.integer(
        "Count"
    )


@modifier_group("Swap Material")
def swap_material(tree: Builder) -> None:
    """Gives the models a tinted material in place of one of their own."""
    geometry, field = opened(tree)
    old, new = tree.inputs.material("Old"), tree.inputs.material("New")
    # Setting a material on no faces gives an empty slot to any mesh that has no slots, so that the
    # slot can be replaced.
    models = g.SetMaterial(field.get.geometry("models"), index() < 0, new)
    hand_on(tree, geometry, field, models=g.ReplaceMaterial(models, old, new).o.geometry)
