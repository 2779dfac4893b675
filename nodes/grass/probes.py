"""Modifiers for temporary objects, through which Python reads what the node groups compute."""

from ...core.attributes import MODEL_COUNT, SHAPE
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import modifier_group
from ..basics import hand_on, index, joined, opened, position, realized, store, switched
from ..field.own_models import nearest_tier
from ..field.stage_closures import STEPS, applied
from ..rows.layout import Layout, roots_in_rows
from ..texture_space import with_texture_space
from .tuft_meshes import FAR_BLADE, templates

# The templates come first on the mesh of a probe, and then the plants.
FIRST_MODEL = FAR_BLADE + 1
ROW_NUMBER = "gs_row_number"


@modifier_group("Map Rows")
def map_rows(tree: Builder) -> None:
    """Follows Map Points. Stores each point's row number, and may clear the furrows."""
    points, field = opened(tree)
    points = store(points, ROW_NUMBER, Layout.of(field).number(position()))
    cleared = roots_in_rows(roots=points, field=field)
    hand_on(tree, switched(tree.inputs.boolean("Has Furrows"), points, cleared), field)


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


@modifier_group("Tint Probe")
def tint_probe(tree: Builder) -> None:
    """Follows Map Points. Keeps the points on dry land, with the ground's data at each."""
    points, field = opened(tree)
    tinted = applied(field.get.closure(STEPS), points)
    g.PointsToVertices(tinted).o.mesh >> tree.outputs.geometry("Geometry")
