"""A terrain: adding it, eroding it, and freeing it for sculpting."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import bpy
import numpy as np
from bpy.types import Material, Modifier, Object

from ...blender.actions import action, after_upkeep, request_purge, request_upkeep
from ...blender.evaluation import attribute_array, evaluated, reveal, world_positions
from ...blender.lists import real_objects
from ...blender.modifiers import input_of, modifier_of, remove_modifier, set_inputs
from ...blender.objects import remove_object, scene_of
from ...blender.slots import Slot, checked, modifier_slot, node_slot
from ...blender.transactions import assign, borrowed, check_editable, scratch
from ...core.errors import GreenswardError
from ...core.found import Found
from ...core.jobs import finish
from ...core.setting import Setting
from ...core.stamps import stamp
from ...formats.packing import packed_image
from ...landform.erosion import erode
from ...nodes.land.terrain import terrain as terrain_group
from ...nodes.land.water import water as water_group
from ...settings.ground import GROUND
from ...settings.terrain import DETAIL, ERODE, SHAPE, TERRAIN, WATER
from ..ground.handle import Ground
from .heightmaps import ARGUMENTS, FILLED, check_against_map
from .level import noise_location
from .seams import Tile, eroded_tile, meet

# A finer terrain is eroded at this resolution, and the result is interpolated.
EROSION_RESOLUTION = 1025
_MADE_FOR = "gs_made_for"


class Terrain(Ground):
    """Land that Greensward generates. It has the settings of a ground too."""

    _SETTINGS = TERRAIN | GROUND

    def _slot(self, setting: Setting) -> Slot:
        if setting.name in GROUND:
            return super()._slot(setting)
        return (
            water_slot(self.object, setting)
            if setting in WATER
            else modifier_slot(self.object, setting)
        )

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        check_against_map(values, terrain_input(self.object, "Heightmap"))
        return values

    def settings(self) -> dict[str, Any]:
        """Every setting's current value, by name. A converted terrain has no shape settings."""
        gone = () if terrain_modifier(self.object) else (*SHAPE, *DETAIL)
        return {name: getattr(self, name) for name, s in self._SETTINGS.items() if s not in gone}

    @property
    def filled_cells(self) -> int:
        """How many cells of the heightmap had no data, and were filled from their neighbors."""
        heightmap = terrain_input(self.object, "Heightmap")
        return heightmap.get(FILLED, 0) if heightmap else 0

    @action()
    def heights(self) -> np.ndarray:
        """World heights in meters as evaluated, with the first row north."""
        return _as_map(self.object, world_positions(self.object)[:, 2])

    def erode(self, **arguments: Any) -> None:
        """Carve valleys and leave scree, in place of any earlier erosion.

        Takes `strength`, `thermal`, `talus_angle` and `seed`. The `erosion` setting dials it back.
        """
        finish(eroding(self, arguments))

    @action()
    def remove_erosion(self) -> None:
        set_inputs(_live(self.object, "remove its erosion"), {"Erosion Map": None})
        request_purge()

    @action()
    def convert_to_mesh(self) -> None:
        """Free the land for sculpting. Its grass, layers, paths and water stay."""
        obj = self.object
        modifier = _live(obj, "convert it only once, and keep a copy")
        with _bare_land(obj) as land:
            mesh = stamp(bpy.data.meshes.new_from_object(land), "terrain")
        mesh.materials.clear()
        mesh.materials.append(terrain_input(obj, "Material"))
        remove_modifier(modifier)
        assign(obj, data=mesh)
        request_purge()
        after_upkeep(lambda: setattr(mesh, "name", obj.name))

    @action()
    def remove(self) -> None:
        """Remove the terrain and its grass."""
        request_upkeep(scene_of(self.object))
        remove_object(self.object)
        request_purge()


def terrain_modifier(obj: Object) -> Found[Modifier]:
    """The modifier that generates the land, or None once the terrain is a plain mesh."""
    return modifier_of(obj, terrain_group.role)


def terrain_input(obj: Object, name: str) -> Any:
    modifier = terrain_modifier(obj)
    return modifier and input_of(modifier, name).value


def water_material(obj: Object) -> Found[Material]:
    sea = modifier_of(obj, water_group.role)
    return sea and input_of(sea, "Material").value


def water_settings(obj: Object) -> dict[str, Any]:
    """The water settings of any ground that has water."""
    return {x.name: water_slot(obj, x).read(x) for x in WATER}


def water_slot(obj: Object, setting: Setting) -> Slot:
    if setting.home != "Water":
        return modifier_slot(obj, setting)
    material = water_material(obj)
    return node_slot(material and material.node_tree, "Water", setting)


def _live(obj: Object, deed: str) -> Modifier:
    if not (modifier := terrain_modifier(obj)):
        raise GreenswardError(f"{obj.name!r} was converted to a mesh: {deed} before converting")
    check_editable(obj)
    return modifier


def _as_map(obj: Object, values: np.ndarray) -> np.ndarray:
    """Arrange per-vertex values as a map, with the first row north.

    The vertices run south to north, in columns from west to east.
    """
    faces = evaluated(obj).data.polygons
    # The first face spans the first two columns, so its last vertex gives a column's length.
    rows = max(faces[0].vertices) - 1 if len(faces) else 0
    columns, rest = divmod(len(values), max(rows, 1))
    if rest or rows < 2 or len(faces) != (rows - 1) * (columns - 1):
        raise GreenswardError(
            f"{obj.name!r} is no longer a grid, since vertices were added or removed: "
            "read its mesh instead"
        )
    return np.ascontiguousarray(values.reshape(columns, rows).T[::-1])


@contextmanager
def _bare_land(obj: Object) -> Iterator[Object]:
    """The land itself, evaluated with no paths, water or modifiers of the user's."""
    reveal([obj], scene_of(obj))
    with ExitStack() as stack:
        for modifier in obj.modifiers:
            stack.enter_context(borrowed(modifier, show_viewport=modifier == terrain_modifier(obj)))
        yield evaluated(obj)


def _form(terrain: Terrain) -> str:
    """A signature of everything that erosion depends on."""
    ignored = ("erosion", "resolution", "base")
    # Format 1 had no ridges, and its erosion must not count as stale.
    ignored += ("ridges",) * (not terrain.ridges)
    values = [getattr(terrain, s.name) for s in SHAPE if s.name not in ignored]
    place = [] if terrain.shape == "heightmap" else noise_location(terrain.object)
    return repr([*values, *place])


def is_erosion_stale(terrain: Terrain) -> bool:
    eroded = terrain_input(terrain.object, "Erosion Map")
    return bool(eroded) and eroded.get(_MADE_FOR) != _form(terrain)


def _neighbors(obj: Object) -> list[Tile]:
    tiles = []
    for other in real_objects(scene_of(obj)):
        if other != obj and terrain_modifier(other):
            land, image = Terrain(other), terrain_input(other, "Erosion Map")
            aspect = terrain_input(other, "Map Aspect") if land.shape == "heightmap" else (1, 1)
            sides = np.multiply(aspect[:2], land.size)
            tiles.append(eroded_tile(other, sides, image, land.height, land.erosion))
    return tiles


def eroding(terrain: Terrain, arguments: dict[str, Any]) -> Generator[float]:
    """The job that erodes a terrain, which yields its progress from 0 to 1.

    Nothing changes before the end, so the job can be abandoned.
    """
    with action(), scratch():
        obj, arguments = terrain.object, checked(ERODE, arguments, "erosion")
        modifier, form, height = _live(obj, "erode it"), _form(terrain), terrain.height
        resolution = min(terrain.resolution, EROSION_RESOLUTION)
        set_inputs(modifier, {"Erosion Map": None, TERRAIN["resolution"].key: resolution})
        with _bare_land(obj) as land:
            points = attribute_array(land.data, "position")
            before = _as_map(obj, points[:, 2])
    width, length = np.ptp(points[:, :2], axis=0).tolist()
    cell = (width / (before.shape[1] - 1), length / (before.shape[0] - 1))
    after = yield from erode(before, cell, **arguments)
    with action():
        channels = np.dstack([after.heights - before, after.flow, after.sediment])
        channels = meet(Tile(obj, (width, length), channels), _neighbors(obj))
        # The change is stored as a share of the height, so that the valleys scale with the height.
        channels[..., 0] /= height or 1.0
        image = packed_image("GS Erosion", "erosion", channels, np.float32)
        image[_MADE_FOR], image[ARGUMENTS] = form, arguments
        set_inputs(_live(terrain.object, "erode it"), {"Erosion Map": image})
        request_purge()
