"""Gusts, drifts, and the shafts of sun under crowns."""

from functools import partial
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Vector

from ...blender.evaluation import depsgraph_of
from ...core.stamps import find_shared
from ...features.records import DriftRecord, GustRecord, ScatterRecord
from ...nodes.forces.drift import HABITS
from ...nodes.plants.shafts import LOWEST_CROWN, SHAFT_FADE, SHAFTS_PER_CROWN
from ...settings.actors import GUST
from ...settings.drift import DRIFT, DRIFT_DEFAULTS
from ...shaders.shafts import SHAFTS_ROLE
from ..level.axes import y_up_matrix
from ..level.flakes import flake_mesh
from ..level.roofs import roofs_of
from ..shading.flakes import (
    SPLASHING,
    FlakeInputs,
    RainInputs,
    drift_values,
    habit_values,
    rain_values,
)
from ..shading.inputs import absent_air
from ..shading.shafts import ShaftInputs
from ..shading.uniforms import tracks_of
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
    material = drift.materials[habit.glows or habit.streaks]
    is_rain = own["kind"] == "rain"
    inputs = partial(RainInputs if is_rain else FlakeInputs, materials.is_scene_shaded)
    twin = materials.twin(material, None, inputs)
    frames = [x.settings for x in materials.timeline.records(drift, DRIFT, DRIFT.keys() - {"kind"})]
    twin = twin.keyed(tracks_of(list(map(drift_values, frames))))
    values = drift_values(own) | habit_values(habit)
    values |= rain_values(roofs_of(materials.description), library) if is_rain else {}
    rain = {"splashing": SPLASHING, "steady_rain": DRIFT_DEFAULTS["rain"]["count"]}
    properties = {
        "script": File("Script", "drift.gd"),
        "materials": [materials.new(twin, **values, **(land.values if land else {}))],
        "flake": library.add("mesh", array_mesh([flake_mesh(habit)])),
        **(rain if is_rain else {}),
        "count": own["count"],
    }
    counts = [{"count": settings["count"]} for settings in frames]
    return animate(Node(drift.object.name, "Node3D", properties), counts)


def shaft_nodes(materials: Materials) -> list[Node]:
    """The node that draws shafts, if the scene has plants and ever shows any shafts."""
    description, material = materials.description, find_shared(bpy.data.materials, SHAFTS_ROLE)
    if "sun_shafts" in absent_air(description.weather) or not material:
        return []
    twin = materials.twin(material, None, partial(ShaftInputs, materials.is_scene_shaded))
    properties = {
        "script": File("Script", "shafts.gd"),
        "materials": [materials.new(twin)],
        "lowest": LOWEST_CROWN,
        "per_crown": SHAFTS_PER_CROWN,
        "fade": vector(SHAFT_FADE),
    }
    return [Node("Shafts", "Node3D", properties)] if description.shown(ScatterRecord) else []
