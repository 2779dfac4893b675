"""Gusts and drifts."""

from typing import Any

import numpy as np
from mathutils import Vector

from ...blender.evaluation import depsgraph_of, ground_height
from ...features.records import DriftRecord, GustRecord
from ...nodes.drift import HABITS
from .library import Library
from .materials import Materials
from .values import Node, Resource, bounds, y_up_matrix

GUSTS = "greensward_gusts"
_EVERYWHERE = np.array([[-1e6] * 3, [1e6] * 3])


def gust_node(gust: GustRecord, scene: Any) -> Node:
    """In Godot a jet blows along its node's X axis."""
    settings, matrix = (
        dict(gust.settings),
        gust.object.evaluated_get(depsgraph_of(scene)).matrix_world,
    )
    name = settings.pop("axis")
    axis = Vector(np.identity(3)["xyz".index(name[-1])] * (-1 if "-" in name else 1))
    if settings["kind"] == "jet":
        matrix = matrix @ axis.to_track_quat("X", "Z").to_matrix().to_4x4()
    properties = {f"metadata/{name}": value for name, value in settings.items()}
    return Node("Gust", "Marker3D", properties, y_up_matrix(matrix), GUSTS)


def drift_node(drift: DriftRecord, library: Library, materials: Materials) -> Node:
    """Its shader places every quad, so all have the same transform."""
    camera, count = materials.description.scene.camera, drift.settings["count"]
    x, y, _ = camera.matrix_world.translation if camera else (0, 0, 0)
    floor = ground_height(drift.ground, x, y) if drift.ground else 0.0
    values = drift.settings | HABITS[drift.settings["kind"]]._asdict() | {"floor_height": floor}
    values |= {f"drift_{name}": value for name, value in values.items()}
    quads = {
        "transform_format": 1,
        "custom_aabb": bounds(_EVERYWHERE),
        "instance_count": count,
        "mesh": Resource("QuadMesh", {}),
        "buffer": np.tile(np.eye(3, 4, dtype=np.float32).ravel(), count),
    }
    properties = {
        "material_override": materials.new("drift", values),
        "cast_shadow": 0,
        "multimesh": library.add("mesh", Resource("MultiMesh", quads)),
    }
    return Node(drift.object.name, "MultiMeshInstance3D", properties)
