"""Adding a terrain, from noise or from a heightmap."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import bpy

from ...blender.actions import action
from ...blender.modifiers import add_modifier, set_inputs
from ...blender.objects import new_object
from ...blender.slots import checked
from ...core.jobs import Job, finish
from ...nodes.land.terrain import terrain as terrain_group
from ...nodes.land.water import water as water_group
from ...shaders.solid import new_ground_material
from ...shaders.water import new_water_material
from ..ground.handle import fitted_look, make_ground
from ..ground_groups import LOOK
from ..handle import settings_of
from .handle import Terrain
from .heightmaps import Budget, check_against_map, heightmap_paths, imported_heightmap


@action()
def add_terrain(
    *,
    heightmap: str | Path | Iterable[str | Path] | None = None,
    raw_width: int | None = None,
    byte_order: str | None = None,
    encoding: str | None = None,
    normalize: bool = True,
    **settings: Any,
) -> Terrain:
    """Add land around the origin of the current scene.

    `heightmap` is a file, or a folder or list of tiles. With `normalize` off, a picture's black
    lies at `base` and its white at `base + height`. `encoding` is "gray", "terrain_rgb" or
    "terrarium".
    """
    if heightmap is None:
        return _new_terrain(checked(settings_of(Terrain), settings, "terrain"), {})
    options = {"raw_width": raw_width, "byte_order": byte_order, "encoding": encoding}
    return finish(importing(heightmap, settings, Budget(), normalize=normalize, **options))


def importing(
    heightmap: str | Path | Iterable[str | Path],
    settings: dict[str, Any],
    budget: Budget,
    **options: Any,
) -> Job[Terrain]:
    """The job that imports a heightmap as a terrain.

    Unless the settings give a resolution, the terrain gets the heightmap's, within the budget.
    """
    with action():
        values = checked(settings_of(Terrain), settings, "terrain")
        yield 0.0
        implied, data = imported_heightmap(heightmap_paths(heightmap), values, budget, **options)
        yield 0.7
        return _new_terrain(implied | values, data)


def _new_terrain(values: dict[str, Any], data: dict[str, Any]) -> Terrain:
    check_against_map(values, data.get("Heightmap"))
    obj = new_object("Terrain", "terrain", bpy.context.scene.collection)
    make_ground(obj)
    material = new_ground_material(obj[LOOK])
    obj.data.materials.append(material)
    set_inputs(add_modifier(obj, terrain_group.tree()), {"Material": material} | data)
    set_inputs(add_modifier(obj, water_group.tree()), {"Material": new_water_material(obj[LOOK])})
    terrain = Terrain(obj)
    terrain.update(**fitted_look(values.get("size", terrain.size)) | values)
    return terrain
