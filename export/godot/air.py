"""Gusts, drifts, and the shafts of sun under crowns."""

from typing import Any

import numpy as np
from mathutils import Matrix, Vector

from ...blender.evaluation import depsgraph_of
from ...features.records import DriftRecord, GustRecord
from ...nodes.forces.drift import HABITS
from ...nodes.plants.shafts import LOWEST_CROWN, SHAFT_FADE, SHAFTS_PER_CROWN
from ...settings.actors import GUST
from ...settings.drift import DRIFT_DEFAULTS
from ..level.axes import y_up_matrix
from ..level.flakes import flake_mesh
from ..shading.flakes import SPLASHING, drift_twin
from ..shading.shafts import shaft_twin
from ..timeline import Timeline
from .keys import animate
from .lands import WrittenLand
from .library import Library
from .materials import Materials
from .meshes import array_mesh
from .values import File, Node, vector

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


def drift_node(
    drift: DriftRecord, land: WrittenLand | None, library: Library, materials: Materials
) -> Node:
    own = drift.settings
    # A habit's fields may be sockets in a tree, but those in the table are plain numbers.
    habit: Any = HABITS[own["kind"]]
    twin, frames = drift_twin(drift, materials, library)
    rain = {"splashing": SPLASHING, "steady_rain": DRIFT_DEFAULTS["rain"]["count"]}
    properties = {
        "script": File("Script", "drift.gd"),
        "materials": [materials.new(twin, **(land.values if land else {}))],
        "flake": library.add("mesh", array_mesh([flake_mesh(habit)])),
        **(rain if own["kind"] == "rain" else {}),
        "count": own["count"],
    }
    counts = [{"count": settings["count"]} for settings in frames]
    return animate(Node(drift.object.name, "Node3D", properties), counts)


def shaft_nodes(materials: Materials) -> list[Node]:
    """The node that draws shafts, if the scene has plants and ever shows any shafts."""
    if not (twin := shaft_twin(materials)):
        return []
    properties = {
        "script": File("Script", "shafts.gd"),
        "materials": [materials.new(twin)],
        "lowest": LOWEST_CROWN,
        "per_crown": SHAFTS_PER_CROWN,
        "fade": vector(SHAFT_FADE),
    }
    return [Node("Shafts", "Node3D", properties)]
