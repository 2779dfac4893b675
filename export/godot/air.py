"""Gusts and drifts."""

from functools import partial
from typing import Any

import numpy as np
from bpy.types import Scene
from mathutils import Vector

from ...blender.evaluation import depsgraph_of
from ...core import attributes as names
from ...features.records import DriftRecord, GustRecord
from ...nodes.forces.drift import CEILING, HABITS, SHELLS
from ..level.axes import y_up_matrix
from ..level.flakes import flake_mesh
from ..translation.values import Rate, Source, Value, given
from .inputs import Inputs
from .lands import WrittenLand
from .library import Library
from .materials import Materials
from .meshes import array_mesh
from .values import File, Node, color, vector

GUSTS = "greensward_gusts"


def gust_node(gust: GustRecord, scene: Scene) -> Node:
    """A gust's marker node. In Godot a jet blows along its node's X axis."""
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


class _FlakeInputs(Inputs):
    includes = ("land", "drift")
    start = ("Flake flake = place_flake(INSTANCE_ID, VERTEX, VIEW_TO_LAND, PROJECTION_MATRIX);",)
    position_source = Source("flake.position", "LAND_POSITION")
    normal_source = Source("UP", "UP")
    key = "flakes"

    def attribute(self, name: str) -> Value | None:
        point = given("point", "vec3", Source(None, "vec3(UV, float(habit_glows))"), Rate.PIXEL)
        return {names.TINT: given("tint", "vec3", Source("flake.tint")), names.POINT: point}.get(
            name
        )


def drift_node(
    drift: DriftRecord, land: WrittenLand | None, library: Library, materials: Materials
) -> Node:
    own = drift.settings
    # A habit's fields may be sockets in a tree, but those in the table are plain numbers.
    habit: Any = HABITS[own["kind"]]
    material = drift.materials[habit.glows or habit.streaks]
    twin = materials.twin(material, None, partial(_FlakeInputs, materials.is_scene_shaded))
    values = {f"drift_{name}": float(own[name]) for name in ("size", "fall_speed", "reach")}
    values |= {f"drift_{name}": color(own[name]) for name in ("color", "second_color")}
    values |= {f"habit_{x}": bool(getattr(habit, x)) for x in ("tumbles", "streaks", "glows")}
    values |= {"habit_paces": vector(habit[:3]), "habit_shells": vector(SHELLS)}
    values |= {"habit_ceiling": CEILING, "drift_seed": float(own["seed"] % 65521)}
    properties = {
        "script": File("Script", "drift.gd"),
        "materials": [materials.new(twin, **values, **(land.values if land else {}))],
        "flake": library.add("mesh", array_mesh([flake_mesh(habit)])),
        "count": own["count"],
    }
    return Node(drift.object.name, "Node3D", properties)
