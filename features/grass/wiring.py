"""Gives fields exactly the stages that their settings and their scene call for."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

import bpy

from ...blender.drivers import drive, drive_axis, undrive
from ...blender.lights import lights_of, sun_of
from ...blender.lists import list_of, rendered_objects
from ...blender.modifiers import (
    add_modifier,
    input_of,
    modifier_of,
    optional_stage,
    path_of,
    remove_modifier,
    set_inputs,
)
from ...blender.motion import deforms, travels
from ...blender.reshading import reshaded_copy
from ...blender.sockets import set_node_inputs
from ...core.setting import title
from ...core.stamps import FORMAT_VERSION, is_editable, role_of, version_of, with_role
from ...formulas.drift import Travel
from ...nodes import drawing
from ...nodes.characters import characters, cutting
from ...nodes.endless import follow_camera, grow_ahead
from ...nodes.gusts import gusts
from ...nodes.paths import trodden_grass
from ...nodes.scatter import scatter
from ...nodes.shadows import moving_shadows
from ...nodes.tufts import tufts
from ...settings.grass import ACCENT_COUNT, GRASS
from ...settings.weather import GRASS_TOP, WEATHER, WIND, property_name, travel_property
from ...shaders.distance import FLOWER_COUNT
from ...shaders.grass import TURNING, grass_colored, new_plant_material
from ..characters.handle import characters as characters_in
from ..feature import Visit
from ..ground.groups import LOOK, RULES, show_look
from ..handle import may_have, slot_of, write_quietly
from ..layers.handle import layers_of
from ..markers import marker_of
from ..paths.handle import PATHS_KEY, paths_of
from ..scatter import parts
from ..weather.day import has_daylight
from ..weather.handle import may_shade, sheds_leaves
from .casters import has_untraced_casters, list_casters
from .handle import Grass, field_of, material_of, own_color
from .masks import wire_masks
from .material import fit_to_scene
from .names import follow_renames
from .own_models import OwnModels, is_cut_out, materials_of, own_models, set_library, wire_tints
from .routes import cameras_of, drop_idle_route
from .viewport_mesh import keep_viewport_mesh


class Surroundings(NamedTuple):
    """What a scene holds that its fields react to. A list that would be empty is None."""

    scene: Any
    sun: Any
    still: Any
    moving: Any
    characters: Any
    cutters: Any  # the characters again, if one of them cuts
    gusts: Any
    sun_moves: bool
    has_untraced: bool  # casters that only the shader can find
    stands: list[Any]  # the hidden fields of the scatters that render, in their order
    order: dict[bpy.types.Object, bpy.types.Object]  # all scatters and props, with their fields
    own_models: Callable[..., OwnModels]  # remembers its answers, since many props share objects


def surroundings(visit: Visit) -> Surroundings:
    scene = visit.scene
    is_planted = any(role_of(obj) in ("grass", "scatter") for obj in visit.objects)
    sun = sun_of(lights_of(scene)) if is_planted and may_shade(scene, "stylized") else None
    sun = sun if sun and sun.data.use_shadow else None
    sun_moves = bool(sun) and (travels(sun) or has_daylight(scene))
    casters = list_casters(visit, is_needed=bool(sun))
    shown = {obj for obj in with_role(rendered_objects(scene), "scatter") if not obj.hide_render}
    order = parts.fields_in_order(visit.objects)
    stands = [field for obj, field in order.items() if obj in shown]
    cast, blowing = list_of(scene, "characters"), list_of(scene, "gusts")
    own = [x for x in characters_in(scene) if version_of(marker_of(x)) == FORMAT_VERSION]
    cutters = cast if any(may_have(member, "cut") for member in own) else None
    return Surroundings(
        scene,
        sun,
        *casters,
        cast,
        cutters,
        blowing,
        sun_moves,
        bool(sun) and has_untraced_casters(scene),
        stands,
        order,
        cache(own_models),
    )


def wire_sun(modifier: Any, sun: Any) -> None:
    """Straight from the sun's transform, so that no other edit of the light rebuilds a field."""
    if sun is not None:
        drive_axis(modifier.id_data, path_of(modifier, "Sun"), sun, 2)
    elif undrive(modifier.id_data, path_of(modifier, "Sun")):
        set_inputs(modifier, {"Sun": (0.0, 0.0, 0.0)})


def wire_wind(modifier: Any, scene: Any, travel: str = "wind") -> None:
    """Drive the inputs that `wind_inputs` made. Its way is that of the named travel."""
    sources = {setting.key: f'["{property_name(setting.key)}"]' for setting in WIND}
    sources |= {"FPS": "render.fps", "FPS Base": "render.fps_base"}
    for name, path in sources.items():
        drive(modifier.id_data, path_of(modifier, name), a=(scene, path))
    for part in Travel._fields:
        path, key = path_of(modifier, title(f"wind_{part}")), travel_property(travel, part)
        for axis in range(3):
            drive(modifier.id_data, path, axis, a=(scene, f'["{key}"][{axis}]'))


def wire_season(modifier: Any, scene: Any, *names: str) -> None:
    for key in (WEATHER[name].key for name in names):
        drive(modifier.id_data, path_of(modifier, key), a=(scene, f'["{property_name(key)}"]'))


def _wire_from_material(grass: Grass, modifier: Any, *names: str) -> None:
    for name in names:
        path = slot_of(grass, name).owner.path_from_id("default_value")
        source = (material_of(grass.object), f"node_tree.{path}")
        drive(grass.object, path_of(modifier, GRASS[name].key), a=source)


def wire_layers(field: Any, ground: Any, after: Any) -> None:
    stage, rules = modifier_of(field, "rules"), ground[RULES] if layers_of(ground) else None
    if stage and stage.node_group != rules:
        remove_modifier(stage)
        stage = None
    if rules and not stage:
        # Ahead of the masks, which may read the layers' weights.
        add_modifier(field, rules, before=field.modifiers[field.modifiers.find(after.name) + 1])


def tinted_plant(original: Any, look: Any) -> Any:
    if not is_cut_out(original):
        return new_plant_material(look)
    return reshaded_copy(original, "plant", partial(grass_colored, look))


def _wire_plants(grass: Grass, look: Any) -> None:
    field, sources = field_of(grass.object), (grass.plant, grass.plants)
    last, is_planted = modifier_of(field, tufts.role), grass.style == "object"
    library, objects = own_models(*sources if is_planted else (None, None))
    set_library(last, library)
    has_own = any(slot.material for obj in objects for slot in obj.material_slots)
    is_tinted, materials = (
        is_planted and not (grass.own_materials and has_own),
        materials_of(objects),
    )
    # One material serves all, unless some have an alpha to keep.
    swapped = materials if is_tinted and any(map(is_cut_out, materials)) else []
    paint = None
    if is_tinted and not swapped:
        paint = input_of(last, "Plant Material").value or new_plant_material(look)
    set_inputs(last, {"Plant Material": paint})
    for material in (paint, *wire_tints(field, swapped, lambda old: tinted_plant(old, look))):
        show_look(material, look)
        if material:
            set_node_inputs(material.node_tree.nodes.get(TURNING), {"Seasonal": grass.seasonal})


def wire_camera(modifier: Any, scene: Any) -> None:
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
    wire_layers(field, ground, after=first)
    if trodden := optional_stage(field, trodden_grass, paths_of(ground), before=last):
        set_inputs(trodden, {"Paths": ground[PATHS_KEY]})
    wire_sun(last, sun)
    wire_masks(field, ground.get(PATHS_KEY))
    _wire_plants(grass, ground[LOOK])
    set_inputs(last, {"Casters": still, "Ground Normals": is_real})
    show_look(material_of(grass.object), ground[LOOK])


def wire_grass(grass: Grass, around: Surroundings) -> None:
    sun = around.sun if grass.root_shadows else None
    # Shadows that change all over the field are found in the shader. Planted objects have none.
    is_changing = around.sun_moves or (around.stands and sheds_leaves(around.scene))
    is_live = bool(sun and (is_changing or around.has_untraced) and grass.style != "object")
    sun = None if is_live else sun
    is_real = any(may_shade(scene, "scene") for scene in grass.object.users_scene)
    _wire_field(grass, sun, sun and around.still, is_real)
    parts.set_stands(modifier_of(field_of(grass.object), tufts.role), around.stands)
    is_pushed = bool(around.characters or around.gusts or paths_of(grass.ground.object))
    fit_to_scene(material_of(grass.object), is_real, is_pushed, is_live)
    obj = grass.object
    # From the last stage to the first, so that each knows the one that it goes before.
    following = optional_stage(obj, drawing.plants, grass.style == "object")
    if following:
        wire_wind(following, around.scene)
        _wire_from_material(grass, following, "push_angle", "stiffness")
    if shadows := optional_stage(obj, moving_shadows, sun and around.moving, following):
        set_inputs(shadows, {"Casters": around.moving})
        wire_sun(shadows, sun)
        following = shadows
    if blowing := optional_stage(obj, gusts, around.gusts, following):
        set_inputs(blowing, {"Gusts": around.gusts})
        wire_wind(blowing, around.scene)
        _wire_from_material(grass, blowing, "stiffness")
        following = blowing
    for group, cast in ((cutting, around.cutters), (characters, around.characters)):
        if crowd := optional_stage(obj, group, cast, following):
            set_inputs(crowd, {"Characters": cast})
            following = crowd
    is_endless = may_have(grass, "endless")
    detail = optional_stage(obj, drawing.level_of_detail, grass.lod or is_endless, following)
    follower = optional_stage(obj, follow_camera, is_endless, detail)
    ahead = optional_stage(field_of(grass.object), grow_ahead, is_endless)
    for stage in filter(None, (detail, follower, ahead)):
        wire_camera(stage, around.scene)
    drop_idle_route(grass)
    # Last, since it may evaluate the scene.
    keep_viewport_mesh(field_of(grass.object), grass.ground.object, around.scene, grass.endless)


def note_flowers(ground: bpy.types.Object, fields: list[Grass]) -> None:
    """Far grass has the commonest flowers of its ground's first field, and none without a field."""
    values: dict[str, object] = {f"Share {n + 1}": 0.0 for n in range(FLOWER_COUNT)}
    if grass := next((x for x in fields if not x.object.hide_render), None):
        accents = [f"accent_{n + 1}" for n in range(ACCENT_COUNT)]
        accents.sort(
            key=lambda x: (
                "stalks" in str(getattr(grass, f"{x}_sprite")),
                -getattr(grass, f"{x}_share"),
            )
        )
        for number, accent in enumerate(accents[:FLOWER_COUNT], 1):
            color = GRASS[f"{accent}_color"]
            values[f"Flower {number}"] = color.stored(getattr(grass, color.name))
            values[f"Share {number}"] = getattr(grass, f"{accent}_share") / 100
    if is_editable(ground[LOOK]):
        set_node_inputs(ground[LOOK].nodes.get("Mix Layers"), values)


def note_grass_top(scene: Any, fields: list[Grass]) -> None:
    """Shadow rays in Cycles need to know where the grass ends."""

    def top(grass: Grass) -> float:
        scales = [getattr(grass, f"accent_{n + 1}_scale") for n in range(ACCENT_COUNT)]
        return grass.height * (1 + 3 * grass.height_deviation) * max(1, *scales) * 1.5

    highest = max(map(top, fields), default=0.0)
    if scene.get(GRASS_TOP) != highest:
        scene[GRASS_TOP] = highest
        scene.update_tag()
