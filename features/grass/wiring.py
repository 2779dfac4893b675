"""Gives fields exactly the stages that their settings and their scene call for."""

from functools import partial

from bpy.types import Material, Modifier, NodeTree, Object, Scene

from ...blender.drivers import drive
from ...blender.modifiers import (
    input_of,
    modifier_of,
    optional_stage,
    path_of,
    set_inputs,
)
from ...blender.motion import deforms
from ...blender.reshading import reshaded_copy
from ...blender.sockets import set_node_inputs
from ...core.found import Found
from ...core.stamps import is_editable
from ...nodes.forces.characters import characters, cutting
from ...nodes.forces.gusts import gusts
from ...nodes.grass import display
from ...nodes.grass.endless.stages import follow_camera, grow_ahead
from ...nodes.grass.moving_shadows import moving_shadows
from ...nodes.grass.roots import scatter
from ...nodes.grass.trodden import trodden_grass
from ...nodes.grass.tufts import tufts
from ...settings.grass import ACCENT_COUNT, GRASS
from ...settings.weather import GRASS_TOP
from ...shaders.distance import FLOWER_COUNT
from ...shaders.grass import TURNING, grass_colored, new_plant_material
from ..field.furrows import wire_furrows
from ..field.masks import wire_masks
from ..field.names import follow_renames
from ..field.own_models import is_cut_out, materials_of, own_models, set_library, wire_tints
from ..field.regions import place_of, wire_region
from ..field.scatters import set_stands
from ..field.surroundings import Surroundings
from ..field.wiring import wire_camera, wire_layers, wire_sun, wire_wind
from ..ground.looks import wire_solid_color
from ..ground_groups import LOOK, show_look
from ..handle import may_have, slot_of, write_quietly
from ..levels import wire_level
from ..paths.handle import PATHS_KEY, paths_of
from ..weather.handle import may_shade, sheds_leaves
from .handle import Grass, field_of, material_of, own_color
from .material import fit_to_scene
from .routes import drop_idle_route
from .viewport_mesh import keep_viewport_mesh

# In Solid shading, grass is this much lighter than its ground, so that it stands out.
_SOLID_BRIGHTNESS = 1.25


def _wire_from_material(grass: Grass, modifier: Modifier, *names: str) -> None:
    for name in names:
        path = slot_of(grass, name).owner.path_from_id("default_value")
        source = (material_of(grass.object), f"node_tree.{path}")
        drive(grass.object, path_of(modifier, GRASS[name].key), a=source)


def tinted_plant(original: Found[Material], look: NodeTree) -> Material:
    if not is_cut_out(original):
        return new_plant_material(look)
    return reshaded_copy(original, "plant", partial(grass_colored, look))


def _wire_plants(grass: Grass, look: NodeTree) -> None:
    field, sources = field_of(grass.object), (grass.plant, grass.plants)
    last, is_planted = modifier_of(field, tufts.role), grass.style == "object"
    library, objects = own_models(*sources if is_planted else (None, None))
    set_library(last, library)
    has_own = any(slot.material for obj in objects for slot in obj.material_slots)
    is_tinted, materials = (
        is_planted and not (grass.own_materials and has_own),
        materials_of(objects),
    )
    # One tinted material serves all plants, unless some materials have an alpha to keep.
    swapped = materials if is_tinted and any(map(is_cut_out, materials)) else []
    paint = None
    if is_tinted and not swapped:
        paint = input_of(last, "Plant Material").value or new_plant_material(look)
    set_inputs(last, {"Plant Material": paint})
    for material in (paint, *wire_tints(field, swapped, lambda old: tinted_plant(old, look))):
        show_look(material, look)
        if material:
            set_node_inputs(material.node_tree.nodes.get(TURNING), {"Seasonal": grass.seasonal})


def _wire_field(grass: Grass, around: Surroundings, sun: Object | None, is_real: bool) -> None:
    field, ground, place = field_of(grass.object), grass.ground.object, place_of(grass.object)
    first, last = modifier_of(field, scatter.role), modifier_of(field, tufts.role)
    set_inputs(first, {"Ground": ground})
    wire_level(first, ground)
    if deforms(ground) and not ground.library and not ground.add_rest_position_attribute:
        ground.add_rest_position_attribute = True
    follow_renames(grass)
    # The sidebar writes the color source directly, so its image or attribute is filled in here.
    for name, value in own_color(grass, {"color_source": grass.color_source}).items():
        write_quietly(grass, name, value)
    wire_layers(field, ground, after=wire_region(first, place, around.patchwork))
    if trodden := optional_stage(field, trodden_grass, paths_of(ground), before=last):
        set_inputs(trodden, {"Paths": ground[PATHS_KEY]})
    wire_sun(last, sun)
    _wire_plants(grass, place.object[LOOK])
    set_inputs(last, {"Casters": sun and around.still, "Ground Normals": is_real})
    show_look(material_of(grass.object), place.object[LOOK])
    wire_solid_color(material_of(grass.object), _SOLID_BRIGHTNESS)


def _within_reach(around: Surroundings, grass: Grass) -> Surroundings:
    """The surroundings without the moving things that never come near a field."""
    nearby, place = around.nearby, place_of(grass.object)
    return around._replace(
        characters=nearby.markers(around.characters, place),
        cutters=nearby.markers(around.cutters, place),
        gusts=nearby.markers(around.gusts, place),
        moving=nearby.casters(around.moving, place),
    )


def wire_grass(grass: Grass, around: Surroundings, is_one_of_many: bool) -> None:
    sun = around.sun if grass.root_shadows else None
    # When shadows change all over the field, the shader computes them. Grass of the object style
    # has no such live shadows.
    is_changing = around.sun_moves or (around.may_have_leaves and sheds_leaves(around.scene))
    is_live = bool(sun and (is_changing or around.has_untraced) and grass.style != "object")
    sun = None if is_live else sun
    is_real = any(may_shade(scene, "scene") for scene in grass.object.users_scene)
    _wire_field(grass, around, sun, is_real)
    stands = around.nearby.stands(around.stands, place_of(grass.object), 0.0)
    set_stands(modifier_of(field_of(grass.object), tufts.role), stands)
    wire_masks(field_of(grass.object), grass.ground.object.get(PATHS_KEY), stands)
    is_pushed = bool(around.characters or around.gusts or paths_of(grass.ground.object))
    fit_to_scene(material_of(grass.object), is_real, is_pushed, is_live)
    obj, around = grass.object, (_within_reach(around, grass) if is_one_of_many else around)
    # The stages are wired from last to first, so that each knows which stage it goes before.
    following = wire_furrows(grass)
    if swaying := optional_stage(obj, display.plants, grass.style == "object", following):
        wire_wind(swaying, around.scene)
        _wire_from_material(grass, swaying, "push_angle", "stiffness")
        following = swaying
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
    detail = optional_stage(obj, display.level_of_detail, grass.lod or is_endless, following)
    follower = optional_stage(obj, follow_camera, is_endless, detail)
    ahead = optional_stage(field_of(grass.object), grow_ahead, is_endless)
    for stage in filter(None, (detail, follower, ahead)):
        wire_camera(stage, around.scene)
    drop_idle_route(grass)
    # This comes last, since it may evaluate the scene.
    keep_viewport_mesh(field_of(grass.object), grass.ground.object, around.scene, grass.endless)


def note_flowers(look: NodeTree, fields: list[Grass]) -> None:
    """Give far grass the commonest flowers of the first field, or none without a field.

    A keyed accent gives the same flowers whichever frame the upkeep runs on.
    """
    values: dict[str, object] = {f"Share {n + 1}": 0.0 for n in range(FLOWER_COUNT)}
    if grass := next((x for x in fields if not x.object.hide_render), None):
        accents = [f"accent_{n + 1}" for n in range(ACCENT_COUNT)]
        shares = {x: slot_of(grass, f"{x}_share").highest() for x in accents}
        accents.sort(key=lambda x: ("stalks" in str(getattr(grass, f"{x}_sprite")), -shares[x]))
        for number, accent in enumerate(accents[:FLOWER_COUNT], 1):
            values[f"Flower {number}"] = slot_of(grass, f"{accent}_color").first_color()
            values[f"Share {number}"] = GRASS[f"{accent}_share"].shown(shares[accent]) / 100
    if is_editable(look):
        set_node_inputs(look.nodes.get("Mix Layers"), values)


def note_grass_top(scene: Scene, fields: list[Grass]) -> None:
    """Store the height of the tallest grass on the scene, since shadow rays in Cycles need it."""

    def top(grass: Grass) -> float:
        names = (
            "height",
            "height_deviation",
            *(f"accent_{n + 1}_scale" for n in range(ACCENT_COUNT)),
        )
        height, deviation, *scales = (slot_of(grass, name).highest() for name in names)
        return height * (1 + 3 * deviation) * max(1, *scales) * 1.5

    highest = max(map(top, fields), default=0.0)
    if scene.get(GRASS_TOP) != highest:
        scene[GRASS_TOP] = highest
        scene.update_tag()
