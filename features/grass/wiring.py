"""Gives fields exactly the stages that their settings and their scene call for."""

from typing import Any, NamedTuple

from ...blender.drivers import drive, drive_axis, undrive
from ...blender.modifiers import (
    add_modifier,
    input_of,
    modifier_of,
    optional_stage,
    path_of,
    remove_modifier,
    set_inputs,
)
from ...blender.motion import deforms
from ...nodes import drawing
from ...nodes.characters import characters
from ...nodes.endless import follow_camera, grow_ahead
from ...nodes.paths import trodden_grass
from ...nodes.scatter import scatter
from ...nodes.shadows import moving_shadows
from ...nodes.tufts import tufts
from ...settings.grass import ACCENT_COUNT, GRASS
from ...settings.weather import GRASS_TOP, WIND, property_name
from ...shaders.grass import new_plant_material
from ..ground.groups import LOOK, RULES, show_look
from ..handle import may_have, slot_of, write_quietly
from ..layers.handle import layers_of
from ..paths.handle import PATHS_KEY, paths_of
from ..weather.handle import may_shade
from .handle import Grass, field_of, material_of, own_color
from .material import fit_to_scene
from .names import follow_renames
from .routes import cameras_of, drop_idle_route
from .viewport_mesh import keep_viewport_mesh


class Surroundings(NamedTuple):
    """What a scene holds that its fields react to. A list that would be empty is None."""

    scene: Any
    sun: Any
    still: Any
    moving: Any
    characters: Any


def _wire_sun(modifier: Any, sun: Any) -> None:
    """Straight from the sun's transform, so that no other edit of the light rebuilds a field."""
    if sun is not None:
        drive_axis(modifier.id_data, path_of(modifier, "Sun"), sun, 2)
    elif undrive(modifier.id_data, path_of(modifier, "Sun")):
        set_inputs(modifier, {"Sun": (0.0, 0.0, 0.0)})


def wire_wind(modifier: Any, scene: Any) -> None:
    """Drive the inputs that `wind_inputs` made."""
    sources = {setting.key: f'["{property_name(setting.key)}"]' for setting in WIND}
    sources |= {"FPS": "render.fps", "FPS Base": "render.fps_base"}
    for name, path in sources.items():
        drive(modifier.id_data, path_of(modifier, name), a=(scene, path))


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


def _wire_field(grass: Grass, sun: Any, still: Any, is_real: bool) -> None:
    field, ground = field_of(grass.object), grass.ground.object
    first, last = modifier_of(field, scatter.role), modifier_of(field, tufts.role)
    set_inputs(first, {"Ground": ground})
    if deforms(ground) and not ground.library and not ground.add_rest_position_attribute:
        ground.add_rest_position_attribute = True
    follow_renames(grass)
    # For a color source that was picked in the sidebar, which writes it directly.
    for name, value in own_color(grass, {"color_source": grass.color_source}).items():
        write_quietly(grass, name, value)
    _wire_layers(field, ground, after=first)
    if trodden := optional_stage(field, trodden_grass, paths_of(ground), before=last):
        set_inputs(trodden, {"Paths": ground[PATHS_KEY]})
    _wire_sun(last, sun)
    paint = None
    if grass.style == "object" and not (grass.own_materials and _plants_have_materials(grass)):
        paint = input_of(last, "Plant Material").value or new_plant_material(ground[LOOK])
    set_inputs(last, {"Casters": still, "Plant Material": paint, "Ground Normals": is_real})
    for material in (material_of(grass.object), paint):
        show_look(material, ground[LOOK])


def wire_grass(grass: Grass, around: Surroundings) -> None:
    sun = around.sun if grass.root_shadows else None
    is_real = any(may_shade(scene, "scene") for scene in grass.object.users_scene)
    _wire_field(grass, sun, sun and around.still, is_real)
    is_pushed = bool(around.characters or paths_of(grass.ground.object))
    fit_to_scene(material_of(grass.object), is_real, is_pushed)
    obj = grass.object
    # From the last stage to the first, so that each knows the one that it goes before.
    following = optional_stage(obj, drawing.plants, grass.style == "object")
    if following:
        wire_wind(following, around.scene)
        angle = slot_of(grass, "push_angle").owner
        source = (material_of(grass.object), f"node_tree.{angle.path_from_id('default_value')}")
        drive(obj, path_of(following, GRASS["push_angle"].key), a=source)
    if shadows := optional_stage(obj, moving_shadows, sun and around.moving, following):
        set_inputs(shadows, {"Casters": around.moving})
        _wire_sun(shadows, sun)
        following = shadows
    if crowd := optional_stage(obj, characters, around.characters, following):
        set_inputs(crowd, {"Characters": around.characters})
        following = crowd
    is_endless = may_have(grass, "endless")
    detail = optional_stage(obj, drawing.level_of_detail, grass.lod or is_endless, following)
    follower = optional_stage(obj, follow_camera, is_endless, detail)
    ahead = optional_stage(field_of(grass.object), grow_ahead, is_endless)
    for stage in filter(None, (detail, follower, ahead)):
        _wire_camera(stage, around.scene)
    drop_idle_route(grass)
    # Last, since it may evaluate the scene.
    keep_viewport_mesh(field_of(grass.object), grass.ground.object, around.scene, grass.endless)


def note_grass_top(scene: Any, fields: list[Grass]) -> None:
    """Shadow rays in Cycles need to know where the grass ends."""

    def top(grass: Grass) -> float:
        scales = [getattr(grass, f"accent_{n + 1}_scale") for n in range(ACCENT_COUNT)]
        return grass.height * (1 + 3 * grass.height_deviation) * max(1, *scales) * 1.5

    highest = max(map(top, fields), default=0.0)
    if scene.get(GRASS_TOP) != highest:
        scene[GRASS_TOP] = highest
        scene.update_tag()
