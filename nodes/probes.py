"""Modifiers for temporary objects, through which Python reads what the node groups compute."""

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.trees import Builder, modifier_group
from ..formulas.basics import seed_offset
from ..settings.ground import PATCH_COUNT
from .basics import index, joined, opened, realized, store, switched, transformed
from .surface import Ground
from .templates import FAR_BLADE, templates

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
    models = field.get.geometry("models")
    count = g.DomainSize(models, component="INSTANCES").o.instance_count
    points = store(field.get.geometry("points"), MODEL_COUNT, count)
    for name, item in ((names.EYE, "eye"), (names.VIEW, "view")):
        seen = store(points, name, field.get.vector(item), "vector")
        points = switched(field.get.boolean("endless"), points, seen)
    built_in = templates(quads=tree.inputs.integer("Quads", 2)).o.templates
    shapes = joined(
        store(built_in, SHAPE, index(), "integer", "instance"),
        store(models, SHAPE, index() + FIRST_MODEL, "integer", "instance"),
    )
    mesh = g.SeparateComponents(realized(shapes)).o.mesh
    joined(points, mesh) >> tree.outputs.geometry("Geometry")


@modifier_group("Patch Probe")
def patch_probe(tree: Builder) -> None:
    """A point at each patch's place in the noise."""
    tree.inputs.geometry("Geometry")
    seed = tree.inputs.float("Seed") + (index() + 1.0) / 8
    g.Points(PATCH_COUNT, seed_offset(seed)) >> tree.outputs.geometry("Geometry")
