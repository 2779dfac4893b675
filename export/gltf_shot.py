"""Adds a scene's lights, and the motion of its props, lights and camera, to a glTF file."""

import math
from typing import Any

import numpy as np
from bpy.types import Object

from ..blender.evaluation import evaluated
from .description import Description
from .gltf_file import GltfFile, poses_of
from .level.animation import motions_of
from .level.axes import Y_UP
from .level.shot import Light, light_of
from .timeline import Timeline

_LIGHTS = "KHR_lights_punctual"
_KINDS = {"SUN": "directional", "POINT": "point", "SPOT": "spot", "AREA": "spot"}


def _punctual(light: Light) -> dict[str, Any]:
    """A light whose intensity is in Blender's units, which suit the unlit colors beside it."""
    peak = max(*light.color, 1.0)
    entry: dict[str, Any] = {
        "name": light.name,
        "type": _KINDS[light.kind],
        "color": [channel / peak for channel in light.color],
        "intensity": light.energy * peak * math.pi,
    }
    if entry["type"] == "spot":
        outer = min(math.radians(light.spot_angle), 1.57)
        blend = 1.0 if light.kind == "AREA" else max(light.spot_blend, 1e-3)
        inner = math.acos(math.cos(outer) + (1 - math.cos(outer)) * blend)
        entry["spot"] = {"innerConeAngle": inner, "outerConeAngle": outer}
    return entry


def _poses(obj: Object, matrices: np.ndarray) -> dict[str, np.ndarray]:
    if obj.type not in ("CAMERA", "LIGHT"):
        return poses_of(matrices)
    # These keep their own axes, since they look down their -Z in glTF too. They have no scale.
    poses = poses_of(matrices @ Y_UP)
    del poses["scale"]
    return poses


def _short_way(turns: np.ndarray) -> np.ndarray:
    """Quaternions with the signs at which each lies nearest to the one before."""
    flips = np.where((turns[1:] * turns[:-1]).sum(axis=1) < 0, -1, 1)
    return turns * np.cumprod([1, *flips])[:, None]


class Shot:
    """The lights and the motion of a scene. Make it before the export reads evaluated data."""

    def __init__(self, description: Description, grounds: list[Object], timeline: Timeline) -> None:
        scene, weather = description.scene, description.weather
        skies = [x for x in (weather.sun, weather.moon) if x]
        lights = {obj: light_of(obj, scene) for obj in (*skies, *description.lamps)}
        self._lights = {obj: light for obj, light in lights.items() if light.energy > 0}
        cameras = [scene.camera] if scene.camera and scene.camera.type == "CAMERA" else []
        # The day cycle also tints the sun and the land, so its course alone would be wrong.
        free = [x for x in self._lights if not (weather.course and x in skies)]
        objects = [*description.props, *free, *cameras]
        # For each object that moves, its world matrix at each frame.
        self.motions = motions_of(objects, grounds, timeline, has_parents=False)
        placed = (*self._lights, *self.motions)
        self._matrices = {obj: np.array(evaluated(obj).matrix_world) for obj in placed}
        self._times = np.arange(len(timeline.frames)) * scene.render.fps_base / scene.render.fps

    def _add_lights(self, file: GltfFile) -> dict[Object, int]:
        gltf, nodes = file.json, {}
        for number, (obj, light) in enumerate(self._lights.items()):
            nodes[obj] = len(gltf["nodes"])
            gltf["nodes"].append({"name": light.name, "extensions": {_LIGHTS: {"light": number}}})
        if nodes:
            file.use(_LIGHTS)
            lights = list(map(_punctual, self._lights.values()))
            gltf.setdefault("extensions", {})[_LIGHTS] = {"lights": lights}
            gltf["scenes"][0]["nodes"] += nodes.values()
        return nodes

    def write(self, file: GltfFile, sources: dict[str, Object]) -> None:
        """`sources` has the scene's object for each node that moves, by the node's name."""
        nodes, channels, samplers = file.json["nodes"], [], []
        owners = {n: sources[x["name"]] for n, x in enumerate(nodes) if x.get("name") in sources}
        owners |= {number: obj for obj, number in self._add_lights(file).items()}
        times = file.add_accessor(self._times) if self.motions else None
        for number, obj in owners.items():
            now = _poses(obj, self._matrices[obj][None])
            nodes[number] |= {path: rows[0].tolist() for path, rows in now.items()}
            poses = _poses(obj, self.motions[obj]) if obj in self.motions else {}
            for path, rows in poses.items():
                rows = _short_way(rows) if path == "rotation" else rows
                target = {"node": number, "path": path}
                channels.append({"sampler": len(samplers), "target": target})
                samplers.append({"input": times, "output": file.add_accessor(rows)})
        if channels:
            file.json["animations"] = [
                {"name": "Scene", "channels": channels, "samplers": samplers}
            ]
