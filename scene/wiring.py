"""Gives grounds and fields exactly the stages that their settings and their scene call for."""

from typing import Any, NamedTuple

from ..nodes import live
from ..nodes.characters import characters
from ..nodes.endless import follow_camera, grow_ahead
from ..nodes.paths import trodden_grass, worn_ground
from ..nodes.scatter import scatter
from ..nodes.shadows import moving_shadows
from ..nodes.terrain import terrain, water
from ..nodes.tufts import tufts
from ..settings.grass import ACCENT_COUNT
from ..settings.weather import GRASS_TOP, WIND, property_name
from ..shaders.grass import new_plant_material
from ..shaders.solid import new_dirt_material
from .casters import deforms
from .drivers import all_curves, drive, drive_axis, undrive
from .grass import Grass
from .ground import show_look
from .layers import LOOK, RULES, layers_of, link_textures
from .modifiers import (
    add_modifier,
    input_of,
    modifier_of,
    optional_stage,
    remove_modifier,
    set_inputs,
)
from .paths import PATHS_KEY, paths_of
from .routes import cameras_of, drop_idle_route
from .snapshots import keep_snapshot


class Surroundings(NamedTuple):
    """What a scene holds that its fields react to. A list that would be empty is None."""

    scene: Any
    sun: Any
    still: Any
    moving: Any
    characters: Any


def wire_ground(ground: Any) -> None:
    link_textures(ground)
    worn = optional_stage(ground, worn_ground, paths_of(ground), modifier_of(ground, water.role))
    if worn:
        dirt = input_of(worn, "Material").value or new_dirt_material(ground[LOOK])
        set_inputs(worn, {"Paths": ground[PATHS_KEY], "Material": dirt})
    if (land := modifier_of(ground, terrain.role)) and ground.material_slots:
        set_inputs(land, {"Material": ground.material_slots[0].material})


def _path_of(modifier: Any, name: str) -> str:
    return input_of(modifier, name).path_from_id("value")


def _wire_sun(modifier: Any, sun: Any) -> None:
    """Straight from the sun's transform, so that no other edit of the light rebuilds a field."""
    if sun is not None:
        drive_axis(modifier.id_data, _path_of(modifier, "Sun"), sun, 2)
    elif undrive(modifier.id_data, _path_of(modifier, "Sun")):
        set_inputs(modifier, {"Sun": (0.0, 0.0, 0.0)})


def wire_wind(modifier: Any, scene: Any) -> None:
    """Drive the inputs that `wind_inputs` made."""
    sources = {setting.label: f'["{property_name(setting.name)}"]' for setting in WIND}
    sources |= {"FPS": "render.fps", "FPS Base": "render.fps_base"}
    for name, path in sources.items():
        drive(modifier.id_data, _path_of(modifier, name), a=(scene, path))


def _wire_layers(field: Any, ground: Any, after: Any) -> None:
    stage, rules = modifier_of(field, "rules"), ground[RULES] if layers_of(ground) else None
    if stage and stage.node_group != rules:
        remove_modifier(stage)
        stage = None
    if rules and not stage:
        # Ahead of the masks, which may read the layers' weights.
        add_modifier(field, rules, before=field.modifiers[field.modifiers.find(after.name) + 1])


def _plants_have_materials(grass: Grass) -> bool:
    plants = [grass.plant, *(grass.plants.all_objects if grass.plants else ())]
    slots = [slot for plant in plants if plant for slot in plant.material_slots]
    return any(slot.material for slot in slots) or any(p and p.is_instancer for p in plants)


def _wire_camera(modifier: Any, scene: Any) -> None:
    """Nodes cannot tell that a camera is panoramic, and would cull what is behind it."""
    sees_all = any(camera.data.type in ("PANO", "CUSTOM") for camera in cameras_of(scene))
    set_inputs(modifier, {"Panoramic": sees_all})


def _is_ever_endless(grass: Grass) -> bool:
    path = _path_of(modifier_of(grass._field, scatter.role), "Endless")
    return grass.endless or any(curve.data_path == path for curve in all_curves(grass._field))


def _wire_field(grass: Grass, sun: Any, still: Any) -> None:
    field, ground = grass._field, grass.ground.object
    first, last = modifier_of(field, scatter.role), modifier_of(field, tufts.role)
    set_inputs(first, {"Ground": ground})
    if deforms(ground) and not ground.add_rest_position_attribute:
        ground.add_rest_position_attribute = True
    grass._adopt_own_color()
    _wire_layers(field, ground, after=first)
    if trodden := optional_stage(field, trodden_grass, paths_of(ground), before=last):
        set_inputs(trodden, {"Paths": ground[PATHS_KEY]})
    _wire_sun(last, sun)
    paint = None
    if grass.style == "object" and not (grass.own_materials and _plants_have_materials(grass)):
        paint = input_of(last, "Plant Material").value or new_plant_material(ground[LOOK])
    set_inputs(last, {"Casters": still, "Plant Material": paint})
    for material in (grass._material, paint):
        show_look(material, ground[LOOK])


def wire_grass(grass: Grass, around: Surroundings) -> None:
    sun = around.sun if grass.root_shadows else None
    _wire_field(grass, sun, sun and around.still)
    obj = grass.object
    # From the last stage to the first, so that each knows the one that it goes before.
    following = optional_stage(obj, live.plants, grass.style == "object")
    if following:
        wire_wind(following, around.scene)
        angle = grass._found("push_angle")[1].owner
        source = (grass._material, f"node_tree.{angle.path_from_id('default_value')}")
        drive(obj, _path_of(following, "Push Angle"), a=source)
    if shadows := optional_stage(obj, moving_shadows, sun and around.moving, following):
        set_inputs(shadows, {"Casters": around.moving})
        _wire_sun(shadows, sun)
        following = shadows
    if crowd := optional_stage(obj, characters, around.characters, following):
        set_inputs(crowd, {"Characters": around.characters})
        following = crowd
    is_endless = _is_ever_endless(grass)
    detail = optional_stage(obj, live.level_of_detail, grass.lod or is_endless, following)
    follower = optional_stage(obj, follow_camera, is_endless, detail)
    ahead = optional_stage(grass._field, grow_ahead, is_endless)
    for stage in filter(None, (detail, follower, ahead)):
        _wire_camera(stage, around.scene)
    drop_idle_route(grass)
    # Last, since it may evaluate the scene.
    keep_snapshot(grass._field, grass.ground.object, around.scene, grass.endless)


def note_grass_top(scene: Any, fields: list[Grass]) -> None:
    """Shadow rays in Cycles need to know where the grass ends."""

    def top(grass: Grass) -> float:
        scales = [getattr(grass, f"accent_{n + 1}_scale") for n in range(ACCENT_COUNT)]
        return grass.height * (1 + 3 * grass.height_deviation) * max(1, *scales) * 1.5

    highest = max(map(top, fields), default=0.0)
    if scene.get(GRASS_TOP) != highest:
        scene[GRASS_TOP] = highest
        scene.update_tag()
