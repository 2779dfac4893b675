"""Gusts and drifts."""

from functools import partial
from typing import Any

import numpy as np
from mathutils import Matrix, Vector

from ...blender.evaluation import depsgraph_of
from ...core import attributes as names
from ...features.records import DriftRecord, GustRecord
from ...nodes.forces.drift import CEILING, HABITS, SHELLS
from ...settings.actors import GUST
from ...settings.drift import DRIFT
from ..level.axes import y_up_matrix
from ..level.flakes import flake_mesh
from ..timeline import Timeline
from ..translation.values import Rate, Source, Value, given
from .inputs import Inputs
from .keys import animate, tracks_of
from .lands import WrittenLand
from .library import Library
from .materials import Materials
from .meshes import array_mesh
from .values import File, Node, color, vector

GUSTS = "greensward_gusts"


def _gust_turn(settings: dict[str, Any]) -> np.ndarray:
    """How a gust's node is turned against its object. In Godot a jet blows along the X axis."""
    name = settings["axis"] if settings["kind"] == "jet" else "x"
    axis = Vector(np.identity(3)["xyz".index(name[-1])] * (-1 if "-" in name else 1))
    return y_up_matrix(axis.to_track_quat("X", "Z").to_matrix().to_4x4())


def _gust_properties(settings: dict[str, Any]) -> dict[str, Any]:
    return {f"metadata/{name}": value for name, value in settings.items() if name != "axis"}


def gust_node(gust: GustRecord, timeline: Timeline) -> Node:
    placement = gust.object.evaluated_get(depsgraph_of(timeline.scene)).matrix_world
    matrix = y_up_matrix(placement) @ _gust_turn(gust.settings)
    frames = [
        _gust_properties(x.settings)
        | {"rotation": vector(np.array(Matrix(_gust_turn(x.settings).tolist()).to_euler("ZXY")))}
        for x in timeline.records(gust, GUST, GUST)
    ]
    return animate(Node("Gust", "Marker3D", _gust_properties(gust.settings), matrix, GUSTS), frames)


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


def _drift_values(own: dict[str, Any]) -> dict[str, Any]:
    values = {f"drift_{name}": float(own[name]) for name in ("size", "fall_speed", "reach")}
    colors = {f"drift_{name}": color(own[name]) for name in ("color", "second_color")}
    return values | colors | {"drift_seed": float(own["seed"] % 65521)}


def drift_node(
    drift: DriftRecord, land: WrittenLand | None, library: Library, materials: Materials
) -> Node:
    own = drift.settings
    # A habit's fields may be sockets in a tree, but those in the table are plain numbers.
    habit: Any = HABITS[own["kind"]]
    material = drift.materials[habit.glows or habit.streaks]
    twin = materials.twin(material, None, partial(_FlakeInputs, materials.is_scene_shaded))
    frames = [x.settings for x in materials.timeline.records(drift, DRIFT, DRIFT.keys() - {"kind"})]
    twin, values = twin.keyed(tracks_of(list(map(_drift_values, frames)))), _drift_values(own)
    values |= {f"habit_{x}": bool(getattr(habit, x)) for x in ("tumbles", "streaks", "glows")}
    values |= {"habit_paces": vector(habit[:3]), "habit_shells": vector(SHELLS)}
    values |= {"habit_ceiling": CEILING}
    properties = {
        "script": File("Script", "drift.gd"),
        "materials": [materials.new(twin, **values, **(land.values if land else {}))],
        "flake": library.add("mesh", array_mesh([flake_mesh(habit)])),
        "count": own["count"],
    }
    counts = [{"count": settings["count"]} for settings in frames]
    return animate(Node(drift.object.name, "Node3D", properties), counts)
