"""The feature declaration for terrains."""

from pathlib import Path

import numpy as np
from bpy.types import Image, Material, Object, Scene
from mathutils import Vector

from ...blender.applied import applied_transform, keep_transform
from ...blender.images import SOURCE, pixels_of
from ...blender.lists import real_objects
from ...blender.modifiers import input_of, modifier_of, set_inputs
from ...core.jobs import Job
from ...core.stamps import role_of
from ...formats.images import write_image
from ...nodes.land.water import water
from ...settings.terrain import ERODE, TERRAIN, WATER
from ...shaders.ground import new_look
from ...shaders.water import new_water_material
from ..feature import Chapter, Feature, Replaced, UpkeepPass
from ..ground_groups import LOOK, is_ground, look_of, own_grounds, show_look
from ..levels import follow_level
from ..records import Record, WaterRecord
from ..sections import Saving, Section, Table, Target, file_in
from .adding import add_terrain
from .erosion import EROSION_MAP, eroding, note_shape, renewing
from .handle import Terrain, water_material
from .heightmaps import ARGUMENTS
from .land import terrain_input, terrain_modifier
from .level import keep_land
from .shading import wire_shading


def _handle_of(obj: Object) -> Terrain | None:
    return Terrain(obj) if role_of(obj) == "terrain" and is_ground(obj) else None


def _find(scene: Scene) -> list[Terrain]:
    return list(filter(None, map(_handle_of, real_objects(scene))))


def _follow_transform(ground: Object, upkeep: UpkeepPass) -> None:
    if land := terrain_modifier(ground):
        keep_transform(ground)
        follow_level(ground, upkeep.objects, is_generated=True)
        keep_land(ground, land)
        return
    follow_level(ground, upkeep.objects)
    if (applied := applied_transform(ground)) and (lake := modifier_of(ground, water.role)):
        # The lake's level is measured in the mesh's own space.
        level = input_of(lake, TERRAIN["water_level"].key)
        level.value = (applied @ Vector((0, 0, level.value))).z
        ground.update_tag()


def _wire(upkeep: UpkeepPass) -> None:
    for ground in own_grounds(upkeep.objects):
        if role_of(ground) == "terrain":
            _follow_transform(ground, upkeep)
        if (land := terrain_modifier(ground)) and ground.material_slots:
            set_inputs(land, {"Material": ground.material_slots[0].material})
        show_look(water_material(ground), ground[LOOK])
        if land:
            note_shape(ground)
        if _handle_of(ground):
            wire_shading(Terrain(ground))


def _renew(upkeep: UpkeepPass) -> Job[None]:
    for ground in own_grounds(upkeep.objects):
        yield from renewing(ground)


def _check(table: Table, folder: Path) -> Table:
    if isinstance(tiles := table.get("heightmap"), list):
        table["heightmap"] = [file_in({"heightmap": tile}, "heightmap", folder) for tile in tiles]
    elif "heightmap" in table:
        table["heightmap"] = file_in(table, "heightmap", folder)
    return table


def _build(target: Target, table: Table) -> None:
    target.ground = add_terrain(**table).object


def _saved_heightmap(saving: Saving, image: Image) -> Table:
    source, arguments = image.get(SOURCE, ""), dict(image.get(ARGUMENTS, {}))
    paths = list(map(Path, [source] if isinstance(source, str) else source))
    if source and all(path.exists() for path in paths):
        names = list(map(saving.file_name, paths))
        return {"heightmap": names[0] if isinstance(source, str) else names, **arguments}
    copy = saving.path.with_name(f"{saving.path.stem}_heightmap.exr")
    write_image(copy, pixels_of(image)[..., 0], np.float32)
    spans, aspect = np.array(image.size) - 1, terrain_input(saving.ground, "Map Aspect")
    if not np.allclose(aspect[:2], spans / spans.max(), atol=1e-3):
        saving.lost.append(f"The proportions of {paths[0].name}, since that file is gone")
    return {"heightmap": copy.name, "normalize": arguments.get("normalize")}


def _save(saving: Saving) -> Table:
    obj, lost = saving.ground, saving.lost
    saving.has_ground = bool(_handle_of(obj) and terrain_modifier(obj))
    if not saving.has_ground:
        lost.append(f"The mesh of {obj.name!r}, for which the default terrain stands in")
        return {}
    if not obj.matrix_world.is_identity:
        lost.append(f"The location, rotation and scale of {obj.name!r}")
    if any(m.type != "NODES" or not role_of(m.node_group) for m in obj.modifiers):
        lost.append(f"Your own modifiers on {obj.name!r}")
    image = terrain_input(obj, "Heightmap")
    return (_saved_heightmap(saving, image) if image else {}) | saving.table(Terrain(obj), TERRAIN)


def _build_erosion(target: Target, table: Table) -> Job[None]:
    return eroding(target.ground, table)


def _save_erosion(saving: Saving) -> Table | None:
    eroded = saving.has_ground and terrain_input(saving.ground, EROSION_MAP)
    return eroded[ARGUMENTS].to_dict() if eroded else None


def _describe(scene: Scene) -> list[Record]:
    flooded = [(land, m) for land in _find(scene) if (m := water_material(land.object))]
    return [
        WaterRecord(land.object, material, {s.name: getattr(land, s.name) for s in WATER})
        for land, material in flooded
    ]


def _rebuilt_water(old: Material, replaced: Replaced) -> Material:
    """Earlier water has no look. The upkeep swaps a new one for that of the water's ground."""
    look = look_of(old)
    return new_water_material(replaced.get(look, look) or new_look())


FEATURE = Feature(
    "terrain",
    "RNDCURVE",
    api=(add_terrain,),
    reference=(
        Chapter("Terrain", TERRAIN, "`add_terrain()`, `[terrain]`"),
        Chapter("Erosion", ERODE, "`terrain.erode()`, `[erosion]`"),
    ),
    find=_find,
    handle_of=_handle_of,
    wire=_wire,
    renew=_renew,
    rebuilds={("MATERIAL", "water"): _rebuilt_water},
    sections=(
        Section(
            "terrain",
            TERRAIN,
            _build,
            _save,
            check=_check,
            other_keys=("heightmap", "raw_width", "byte_order", "encoding", "normalize"),
            seed="seed",
        ),
        Section("erosion", ERODE, _build_erosion, _save_erosion, is_optional=True),
    ),
    describe=_describe,
)
