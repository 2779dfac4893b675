"""Modifiers for temporary objects, through which Python reads the plants of a scatter."""

from ...core import attributes as names
from ...core.attributes import MODEL_COUNT, SHAPE
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import modifier_group
from ..basics import hand_on, index, joined, keep, opened, read, realized, store
from ..texture_space import with_texture_space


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
