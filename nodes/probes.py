"""Modifiers for temporary objects, through which Python reads what the node groups compute."""

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.trees import Builder, modifier_group
from .basics import hand_on, index, joined, keep, opened, read, realized, store, transformed
from .own_models import nearest_tier
from .steps import STEPS, applied
from .surface import Ground
from .templates import FAR_BLADE, templates
from .texture_space import with_texture_space

# On the mesh of a field's probe. The templates come first, and then the plants.
SHAPE = "gs_shape"
FIRST_MODEL = FAR_BLADE + 1
MODEL_COUNT = "gs_model_count"


@modifier_group("Layer Probe")
def layer_probe(tree: Builder) -> None:
    """A ground's vertices as if they were roots."""
    tree.inputs.geometry("Geometry")
    source = g.ObjectInfo(tree.inputs.object("Ground")).o
    ground = Ground(g.SeparateComponents(source.geometry).o.mesh, source.transform, False)
    mesh = store(ground.mesh, names.NORMAL, ground.world_normal(g.Normal().o.normal), "vector")
    transformed(mesh, ground.matrix) >> tree.outputs.geometry("Geometry")


@modifier_group("Tuft Probe")
def tuft_probe(tree: Builder) -> None:
    """A field's tufts as points, and the shapes that they draw as one mesh."""
    _, field = opened(tree)
    models = nearest_tier(field.get.geometry("models"), field.get.integer("model_count"))
    count = g.DomainSize(models, component="INSTANCES").o.instance_count
    points = store(field.get.geometry("points"), MODEL_COUNT, count)
    built_in = templates(quads=tree.inputs.integer("Quads", 2)).o.templates
    shapes = joined(
        store(built_in, SHAPE, index(), "integer", "instance"),
        store(with_texture_space(models), SHAPE, index() + FIRST_MODEL, "integer", "instance"),
    )
    mesh = g.SeparateComponents(realized(shapes)).o.mesh
    joined(points, mesh) >> tree.outputs.geometry("Geometry")


@modifier_group("Model Probe")
def model_probe(tree: Builder) -> None:
    """A scatter's plants as points, and its models as one mesh."""
    _, field = opened(tree)
    points = store(field.get.geometry("plants"), MODEL_COUNT, field.get.integer("count"))
    models = with_texture_space(field.get.geometry("models"))
    models = store(models, SHAPE, index(), "integer", "instance")
    joined(points, g.SeparateComponents(realized(models)).o.mesh) >> tree.outputs.geometry(
        "Geometry"
    )


@modifier_group("Pick Plants")
def pick_plants(tree: Builder) -> None:
    """Keeps the plants whose roots lie on the vertices of an object."""
    plants, field = opened(tree)
    places = g.ObjectInfo(tree.inputs.object("Places")).o.geometry
    root = read(names.ROOT, "vector")
    near = g.GeometryProximity(places, sample_position=root, target_element="POINTS").o
    hand_on(tree, keep(plants, near.distance < 1e-5, "instance"), field)


@modifier_group("Tint Probe")
def tint_probe(tree: Builder) -> None:
    """After Map Points: those on dry land, with what the ground says there."""
    points, field = opened(tree)
    tinted = applied(field.get.closure(STEPS), points)
    g.PointsToVertices(tinted).o.mesh >> tree.outputs.geometry("Geometry")
