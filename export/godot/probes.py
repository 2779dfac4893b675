"""Reading what the node groups compute, through objects that exist for one evaluation."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import bpy
import numpy as np

from ...core import attributes as names
from ...core.blocks import all_blocks
from ...core.nodebpy import g
from ...core.stamps import stamp
from ...core.trees import Builder, modifier_group
from ...formulas.basics import seed_offset
from ...nodes.basics import either, index, joined, opened, realized, store
from ...nodes.endless import follow_camera
from ...nodes.scatter import scatter
from ...nodes.templates import FAR_BLADE, templates
from ...scene.grass import Grass
from ...scene.lookup import attribute_array, depsgraph_of, new_object
from ...scene.modifiers import add_modifier, modifier_of, set_inputs
from ...settings.ground import PATCH_COUNT

# On the mesh of a field's probe. The templates come first, and then the plants.
SHAPE = "gs_shape"
FIRST_MODEL = FAR_BLADE + 1
MODEL_COUNT = "gs_model_count"


@modifier_group("Tuft Probe")
def tuft_probe(tree: Builder) -> None:
    """A field's tufts as points, and the shapes that they draw as one mesh."""
    _, field = opened(tree)
    models = field.get.geometry("models")
    count = g.DomainSize(models, component="INSTANCES").o.instance_count
    points = store(field.get.geometry("points"), MODEL_COUNT, count)
    for name, item in ((names.EYE, "eye"), (names.VIEW, "view")):
        seen = store(points, name, field.get.vector(item), "vector")
        points = either(field.get.boolean("endless"), points, seen)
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


@contextmanager
def leaving_no_data() -> Iterator[None]:
    before = {block.session_uid for block in all_blocks()}
    try:
        yield
    finally:
        bpy.data.batch_remove([b for b in all_blocks() if b.session_uid not in before])


def _geometry(probe: Any, scene: Any) -> Any:
    scene.collection.objects.link(probe)
    return probe.evaluated_get(depsgraph_of(scene)).evaluated_geometry()


@contextmanager
def probed_field(grass: Grass, scene: Any) -> Iterator[Any]:
    """Every tuft, whatever the viewport's share and the camera's view."""
    with leaving_no_data():
        probe = stamp(grass._field.copy(), "probe")
        if probe.animation_data:
            # The copy has this frame's values, and keys would undo those that follow.
            probe.animation_data.action = None
        set_inputs(modifier_of(probe, scatter.role), {"Viewport Share": 1.0, "LOD": False})
        if grass.endless:
            # With no route, just what this place needs is grown.
            probe.data = bpy.data.meshes.new(probe.name)
            set_inputs(add_modifier(probe, follow_camera.tree()), {"Panoramic": True})
        set_inputs(add_modifier(probe, tuft_probe.tree()), {"Quads": grass.quads})
        yield _geometry(probe, scene)


def patch_offsets(seed: int, scene: Any) -> np.ndarray:
    with leaving_no_data():
        probe = new_object("Patch Probe", "probe")
        set_inputs(add_modifier(probe, patch_probe.tree()), {"Seed": float(seed)})
        geometry = _geometry(probe, scene)
        return attribute_array(geometry.pointcloud, "position")
