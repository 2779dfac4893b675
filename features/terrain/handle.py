"""A terrain: adding it, eroding it, and freeing it for sculpting."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import bpy
import numpy as np
from bpy.types import Material, Object

from ...blender.actions import action, after_upkeep, request_purge, request_upkeep
from ...blender.evaluation import evaluated, reveal, world_positions
from ...blender.modifiers import input_of, modifier_of, remove_modifier, set_inputs
from ...blender.objects import remove_object, scene_of
from ...blender.slots import Slot, checked, modifier_slot, node_slot
from ...blender.transactions import assign, borrowed
from ...core.found import Found
from ...core.jobs import finish
from ...core.setting import Setting
from ...core.stamps import stamp
from ...nodes.land.water import water as water_group
from ...settings.ground import GROUND
from ...settings.terrain import DETAIL, SHAPE, TERRAIN, WATER
from ..ground.handle import Ground
from .erosion import EROSION_MAP, eroding, outdate_erosion, renewing, request_renewal
from .heightmaps import FILLED, check_against_map, heightmap_name, heightmap_paths, swap_heightmap
from .land import as_map, live_modifier, terrain_input, terrain_modifier

# What `update` takes beside the settings, to read another heightmap.
_FILE_OPTIONS = ("raw_width", "byte_order", "encoding", "normalize")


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

    def _changed(self, values: dict[str, Any]) -> None:
        super()._changed(values)
        request_renewal(self.object)

    @action()
    def update(self, **values: Any) -> None:
        """Write several settings: all of them, or none if one is refused.

        `heightmap` takes the land from another file, or from the same file again, with the options
        of `add_terrain`. All that is on the terrain stays.
        """
        if "heightmap" in values:
            obj, paths = self.object, heightmap_paths(values.pop("heightmap"))
            options = {name: values.pop(name) for name in _FILE_OPTIONS if name in values}
            values = checked(self._SETTINGS, values, "terrain")
            modifier = live_modifier(obj, "give it a heightmap")
            values = swap_heightmap(modifier, paths, self.settings(), values, options)
            outdate_erosion(obj)
            request_upkeep(scene_of(obj))
            request_purge()
            image, name = terrain_input(obj, "Heightmap"), heightmap_name(paths)
            after_upkeep(lambda: setattr(image, "name", name))
        super().update(**values)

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
        return as_map(self.object, world_positions(self.object)[:, 2])

    def erode(self, **arguments: Any) -> None:
        """Carve valleys and leave scree, in place of any earlier erosion.

        Takes `strength`, `thermal`, `talus_angle` and `seed`. The `erosion` setting dials it back.
        """
        finish(eroding(self.object, arguments))

    @action()
    def remove_erosion(self) -> None:
        set_inputs(live_modifier(self.object, "remove its erosion"), {EROSION_MAP: None})
        request_purge()

    @action()
    def convert_to_mesh(self) -> None:
        """Free the land for sculpting. Its landforms, grass, layers, paths and water stay."""
        obj = self.object
        modifier = live_modifier(obj, "convert it only once, and keep a copy")
        finish(renewing(obj))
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


@contextmanager
def _bare_land(obj: Object) -> Iterator[Object]:
    """The land itself, evaluated with no landforms, paths, water or modifiers of the user's."""
    reveal([obj], scene_of(obj))
    with ExitStack() as stack:
        for modifier in obj.modifiers:
            stack.enter_context(borrowed(modifier, show_viewport=modifier == terrain_modifier(obj)))
        yield evaluated(obj)
