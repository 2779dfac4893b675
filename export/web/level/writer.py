"""Gathers a whole level."""

from collections import defaultdict
from collections.abc import Collection

import numpy as np
from bpy.types import Object

from ....blender.evaluation import depsgraph_of, world_corners, world_positions
from ....core.jobs import Job, part_of
from ....features.records import DriftRecord, FieldRecord, ScatterRecord
from ...description import Description
from ...level.animation import motions_of
from ...level.axes import y_up, y_up_matrix
from ...level.lands import Land, read_land
from ...level.solids import grounds_of, markers_of
from ...sampling import has_area
from ...shading.uniforms import track
from .air import actors_of, drift_data, shafts_data
from .grass import field_data
from .lands import land_data
from .materials import Materials
from .meshes import matrix_data
from .packing import Data, Pack
from .plants import scatters_data
from .solids import Solids, model_data
from .waters import rings_data
from .weather import weather_data


class LevelWriter:
    """Make it inside `described` and `scratch`, before any evaluated data is read."""

    def __init__(self, description: Description) -> None:
        self._description, self._scene = description, description.scene
        self._grounds = grounds_of(description)
        self._pack = Pack()
        self.materials = Materials(description, self._pack)
        self.timeline, self.losses = self.materials.timeline, self.materials.losses
        self.lands: dict[Object, Land] = {}
        # The corners of the grounds' boxes, in Blender's axes.
        self.corners = np.concatenate([world_corners(obj) for obj in self._grounds])
        self._level: Data = {}
        self._models: Data = {}

    def _node(self, obj: Object, may_hide: bool = True) -> Data:
        hidden = self.timeline.samples(obj, "hide_render") if may_hide else None
        return {
            "name": obj.name,
            "visible": None if hidden is None else track(~hidden.astype(bool)),
        }

    def _land_number(self, ground: Object) -> int | None:
        return list(self.lands).index(ground) if ground in self.lands else None

    def _things(self, solids: Solids) -> tuple[list[Data], np.ndarray | None]:
        """The nodes of solids, empties and actors, and the matrices of a sun that has keyframes."""
        actors: dict[Object, dict[str, list[Data]]] = defaultdict(lambda: defaultdict(list))
        for obj, kind, data in actors_of(self.materials):
            actors[obj][kind].append(data)
        objects = list(dict.fromkeys([*solids.owners, *markers_of(self._description), *actors]))
        weather = self._description.weather
        suns = [weather.sun] if weather.sun and not weather.course else []
        motions = motions_of([*objects, *suns], self._grounds, self.timeline, has_parents=False)
        things = []
        for obj in objects:
            matrix = y_up_matrix(obj.evaluated_get(depsgraph_of(self._scene)).matrix_world)
            # The chunks of a terrain are placed in the level's space.
            matrix = np.identity(4) if obj in solids.terrains else matrix
            may_hide = obj in solids.owners and obj not in self._grounds
            thing = (
                self._node(obj, may_hide) | actors.get(obj, {}) | {"matrix": matrix_data(matrix)}
            )
            if obj in motions:
                poses = y_up_matrix(motions[obj]).swapaxes(1, 2).reshape(-1, 16)
                thing["poses"] = {"samples": self._pack.floats(poses, 18), "isStepped": False}
            if obj in solids.terrains:
                thing["terrain"] = solids.terrains[obj] | {"land": self._land_number(obj)}
            drawn = {"copies": solids.copies(obj, matrix), "gates": solids.gates(obj, matrix)}
            things.append(thing | drawn)
        return things, motions.get(suns[0]) if suns else None

    def steps(self, without: Collection[Object] = ()) -> Job[None]:
        """Read the scene. The objects `without` are not drawn, but still act and collide."""
        description, scene, materials = self._description, self._scene, self.materials
        fields, scatters = description.shown(FieldRecord), description.shown(ScatterRecord)
        flat = [x for x in self._grounds if has_area(world_positions(x))]
        ends = np.linspace(0, 1, len(flat) + len(fields) + len(scatters) + 3).tolist()
        spans = zip(ends, ends[1:], strict=False)
        for ground in flat:
            self.lands[ground] = yield from part_of(read_land(description, ground), *next(spans))
        solids = Solids(materials, self.lands, without)
        things, sun_motion = self._things(solids)
        yield next(spans)[1]
        growing: dict[str, list[Data]] = {"fields": [], "scatters": [], "drifts": []}
        for grass in fields:
            job = field_data(grass, self.lands.get(grass.ground), materials)
            data = (yield from part_of(job, *next(spans))) | self._node(grass.object)
            growing["fields"].append(data | {"land": self._land_number(grass.ground)})
        written = yield from part_of(scatters_data(scatters, materials), next(spans)[0], 1.0)
        growing["scatters"] = [data | self._node(plants.object) for plants, data in written]
        for drift in description.shown(DriftRecord):
            data = drift_data(drift, materials) | self._node(drift.object)
            growing["drifts"].append(data | {"land": self._land_number(drift.ground) or 0})
        corners, view = y_up(self.corners), scene.view_settings
        lands = [land_data(description, *each, self._pack) for each in self.lands.items()]
        self._level = {
            **growing,
            "things": things,
            "shapes": solids.shapes,
            "colliders": solids.colliders(),
            "lands": lands,
            "rings": rings_data(materials) if any(land["water"] for land in lands) else None,
            "shafts": shafts_data(materials),
            "sky": materials.sky(scene.world),
            "weather": weather_data(description, self.timeline, sun_motion),
            "low": corners.min(axis=0),
            "high": corners.max(axis=0),
            "startFrame": scene.frame_current,
            "firstFrame": scene.frame_start,
            "frameCount": len(self.timeline.frames),
            "fps": scene.render.fps / scene.render.fps_base,
            "viewTransform": view.view_transform,
            "exposure": 2**view.exposure,
        }

    def add_model(self, name: str, obj: Object) -> None:
        """Add an object and its children, which a page gets from the level by this name."""
        self._models[name] = model_data(obj, self.materials)

    def packed(self) -> bytes:
        """The level as one gzipped file."""
        return self._pack.packed(self._level | self.materials.data() | {"models": self._models})
