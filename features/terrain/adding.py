"""Adding a terrain, from noise or from a heightmap."""

from pathlib import Path
from typing import Any

import bpy

from ...blender.actions import action
from ...blender.file_paths import checked_path
from ...blender.modifiers import add_modifier, set_inputs
from ...blender.objects import new_object
from ...blender.slots import checked
from ...nodes.terrain import terrain as terrain_group
from ...nodes.water import water as water_group
from ...shaders.solid import new_ground_material
from ...shaders.water import new_water_material
from ..ground.groups import LOOK
from ..ground.handle import make_ground
from ..handle import settings_of
from .handle import Terrain
from .heightmaps import check_against_map, imported_heightmap


@action()
def add_terrain(
    *,
    heightmap: str | Path | None = None,
    raw_width: int | None = None,
    byte_order: str | None = None,
    **settings: Any,
) -> Terrain:
    """Add land around the origin of the current scene."""
    values, data = checked(settings_of(Terrain), settings, "terrain"), {}
    if heightmap is not None:
        path, options = (
            checked_path(heightmap, "heightmap"),
            {"raw_width": raw_width, "byte_order": byte_order},
        )
        implied, data = imported_heightmap(path, values, **options)
        values = implied | values
    check_against_map(values, data.get("Heightmap"))
    obj = new_object("Terrain", "terrain", bpy.context.scene.collection)
    make_ground(obj)
    material = new_ground_material(obj[LOOK])
    obj.data.materials.append(material)
    set_inputs(add_modifier(obj, terrain_group.tree()), {"Material": material} | data)
    set_inputs(add_modifier(obj, water_group.tree()), {"Material": new_water_material()})
    terrain = Terrain(obj)
    terrain.update(**values)
    return terrain
