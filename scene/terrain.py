"""Terrain: land from noise or from a heightmap."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from ..core.blocks import atomic, purge_unused
from ..core.errors import GreenswardError
from ..core.setting import Setting
from ..core.stamps import stamp
from ..formats.heightmaps import read_heightmap
from ..formats.packing import packed_image
from ..landform.erosion import erode
from ..nodes.terrain import terrain as terrain_group
from ..nodes.terrain import water as water_group
from ..settings.ground import GROUND
from ..settings.terrain import ERODE, MAX_NOISE_RESOLUTION, SHAPE, TERRAIN
from ..shaders.solid import new_ground_material, new_water_material
from . import watcher
from .ground import Ground, make_ground
from .handle import checked
from .images import SOURCE
from .layers import LOOK
from .lookup import attribute_array, evaluated, new_object, scene_of, world_positions
from .modifiers import add_modifier, input_of, modifier_of, remove_modifier, set_inputs
from .slots import Slot, modifier_slot, node_slot

# Erosion of a finer terrain is computed at this resolution and spread over it.
EROSION_RESOLUTION = 1025
# The cell size of elevation data that does not state its own, in meters.
_USUAL_CELL = 30.0
_FILLED, _MADE_FOR, _ARGUMENTS = "gs_filled", "gs_made_for", "gs_arguments"


class Terrain(Ground):
    """Land of ours. It has the settings of a ground too."""

    _SETTINGS = TERRAIN | GROUND

    def _slot(self, setting: Setting) -> Slot:
        if setting.name in GROUND:
            return super()._slot(setting)
        if setting.home == "Water":
            sea = modifier_of(self.object, water_group.role)
            material = sea and input_of(sea, "Material").value
            return node_slot(material and material.node_tree, "Water", setting)
        return modifier_slot(self.object, setting)

    @property
    def _modifier(self) -> Any:
        """None once the terrain is a plain mesh."""
        return modifier_of(self.object, terrain_group.role)

    def _data(self, name: str) -> Any:
        return self._modifier and input_of(self._modifier, name).value

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        _check_against_map(values, self._data("Heightmap"))
        return values

    def settings(self) -> dict[str, Any]:
        """Every setting's current value, by name. A converted terrain has no shape settings."""
        gone = () if self._modifier else SHAPE
        return {name: getattr(self, name) for name, s in self._SETTINGS.items() if s not in gone}

    @property
    def filled_cells(self) -> int:
        """How many cells of the heightmap had no data, and were filled from their neighbors."""
        heightmap = self._data("Heightmap")
        return heightmap.get(_FILLED, 0) if heightmap else 0

    def heights(self) -> np.ndarray:
        """World heights in meters as evaluated, with the first row north."""
        return self._as_map(world_positions(self.object)[:, 2])

    def _as_map(self, values: np.ndarray) -> np.ndarray:
        """Values at the vertices, which run south to north in columns from west to east."""
        faces = evaluated(self.object).data.polygons
        # The first face spans the first two columns.
        rows = max(faces[0].vertices) - 1 if len(faces) else 0
        columns, rest = divmod(len(values), max(rows, 1))
        if rest or rows < 2 or len(faces) != (rows - 1) * (columns - 1):
            raise GreenswardError(
                f"{self.object.name!r} is no longer a grid, since vertices were added or removed: "
                "read its mesh instead"
            )
        return np.ascontiguousarray(values.reshape(columns, rows).T[::-1])

    def _live(self, action: str) -> Any:
        if not self._modifier:
            raise GreenswardError(
                f"{self.object.name!r} was converted to a mesh: {action} before converting"
            )
        return self._modifier

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Only the land itself: no paths, water or modifiers of the user's."""
        others = [m for m in self.object.modifiers if m != self._modifier and m.show_viewport]
        for modifier in others:
            modifier.show_viewport = False
        try:
            yield
        finally:
            for modifier in others:
                modifier.show_viewport = True

    def _form(self) -> str:
        """Everything that erosion depends on."""
        ignored = ("erosion", "resolution", "base")
        values = [getattr(self, s.name) for s in SHAPE if s.name not in ignored]
        place = [] if self.shape == "heightmap" else list(self.object.location.xy)
        return repr([*values, *place])

    @property
    def _erosion_is_stale(self) -> bool:
        eroded = self._data("Erosion Map")
        return bool(eroded) and eroded.get(_MADE_FOR) != self._form()

    def _eroding(self, arguments: dict[str, Any]) -> Generator[float]:
        """Yields progress from 0 to 1. Nothing changes before the end, so it can be abandoned."""
        modifier = self._live("erode it")
        form, height = self._form(), self.height
        arguments = checked(ERODE, arguments, "erosion")
        kept = {"Erosion Map": self._data("Erosion Map"), "Resolution": self.resolution}
        set_inputs(
            modifier, {"Erosion Map": None, "Resolution": min(self.resolution, EROSION_RESOLUTION)}
        )
        try:
            with self._alone():
                points = attribute_array(evaluated(self.object).data, "position")
                before = self._as_map(points[:, 2])
        finally:
            set_inputs(modifier, kept)
        width, length = np.ptp(points[:, :2], axis=0).tolist()
        cell = (width / (before.shape[1] - 1), length / (before.shape[0] - 1))
        after = yield from erode(before, cell, **arguments)
        modifier = self._live("erode it")
        # As a share of the height, so that the valleys follow a later change of it.
        change = (after.heights - before) / (height or 1.0)
        channels = np.dstack([change, after.flow, after.sediment])
        image = packed_image("GS Erosion", "erosion", channels, np.float32)
        image[_MADE_FOR], image[_ARGUMENTS] = form, arguments
        set_inputs(modifier, {"Erosion Map": image})
        purge_unused()

    def erode(self, **arguments: Any) -> None:
        """Carve valleys and leave scree, in place of any earlier erosion.

        Takes `strength`, `thermal`, `talus_angle` and `seed`. The `erosion` setting dials it back.
        """
        for _ in self._eroding(arguments):
            pass

    def remove_erosion(self) -> None:
        set_inputs(self._live("remove its erosion"), {"Erosion Map": None})
        purge_unused()

    def convert_to_mesh(self) -> None:
        """Free the land for sculpting. Its grass, layers, paths and water stay."""
        obj, modifier = self.object, self._live("convert it only once, and keep a copy")
        with self._alone():
            mesh = stamp(bpy.data.meshes.new_from_object(evaluated(obj)), "terrain")
        mesh.materials.clear()
        mesh.materials.append(self._data("Material"))
        remove_modifier(modifier)
        obj.data = mesh
        purge_unused()
        mesh.name = obj.name

    def remove(self) -> None:
        """Remove the terrain and its grass."""
        scene = scene_of(self.object)
        bpy.data.objects.remove(self.object)
        watcher.refresh(scene)
        purge_unused()


def _check_against_map(values: dict[str, Any], heightmap: Any) -> None:
    if values.get("shape") == "heightmap" and not heightmap:
        raise GreenswardError("This terrain has no heightmap: add one with heightmap=PATH")
    finest = max(MAX_NOISE_RESOLUTION, *(heightmap.size if heightmap else (0,)))
    if values.get("resolution", 0) > finest:
        raise TERRAIN["resolution"].refusal(values["resolution"], f"at most {finest}")


def _imported(path: Path, values: dict[str, Any], **options: Any) -> tuple[dict, dict]:
    """The settings that a heightmap implies, and the modifier inputs that hold it."""
    heightmap = read_heightmap(path, **options)
    samples = heightmap.samples
    lowest, highest = float(samples.min()), float(samples.max())
    rows, columns = samples.shape
    extent = heightmap.extent or ((columns - 1) * _USUAL_CELL, (rows - 1) * _USUAL_CELL)
    implied: dict[str, Any] = {"shape": "heightmap", "resolution": max(rows, columns)}
    if heightmap.is_elevation:
        implied["size"] = max(extent)
        if "height" not in values:
            implied |= {"height": highest - lowest, "base": lowest}
    image = packed_image(path.name, "heightmap", samples, np.float32)
    image[SOURCE], image[_FILLED] = str(path.resolve()), heightmap.filled
    image[_ARGUMENTS] = {name: value for name, value in options.items() if value is not None}
    data = {
        "Heightmap": image,
        "Map Lowest": lowest,
        "Map Relief": highest - lowest,
        "Map Aspect": (extent[0] / max(extent), extent[1] / max(extent), 0.0),
    }
    try:
        return checked(TERRAIN, {k: v for k, v in implied.items() if k not in values}, ""), data
    except GreenswardError as error:
        raise GreenswardError(f"{path.name}: its {error}") from None


def add_terrain(
    *,
    heightmap: str | Path | None = None,
    raw_width: int | None = None,
    byte_order: str | None = None,
    **settings: Any,
) -> Terrain:
    """Add land around the origin of the current scene."""
    scene = bpy.context.scene
    with atomic():
        values, data = checked(Terrain._SETTINGS, settings, "terrain"), {}
        if heightmap is not None:
            path = Path(bpy.path.abspath(str(heightmap)))
            implied, data = _imported(path, values, raw_width=raw_width, byte_order=byte_order)
            values = implied | values
        _check_against_map(values, data.get("Heightmap"))
        obj = new_object("Terrain", "terrain", scene.collection)
        make_ground(obj)
        material = new_ground_material(obj[LOOK])
        obj.data.materials.append(material)
        set_inputs(add_modifier(obj, terrain_group.tree()), {"Material": material} | data)
        set_inputs(add_modifier(obj, water_group.tree()), {"Material": new_water_material()})
        terrain = Terrain(obj)
        terrain.update(**values)
    watcher.start(scene)
    return terrain
