"""Gives scatters and props exactly the stages that their settings and their scene call for."""

import bpy
from bpy.types import Material, Modifier, Object

from ...blender.applied import keep_transform
from ...blender.blocks import copies_among
from ...blender.drivers import drive
from ...blender.modifiers import (
    input_of,
    modifier_of,
    modifiers_of,
    optional_stage,
    path_of,
    set_inputs,
)
from ...blender.reshading import reshaded_copy
from ...core.errors import GreenswardError
from ...core.found import Found
from ...core.setting import title
from ...core.stamps import is_editable, with_role
from ...nodes.field.own_models import swap_material
from ...nodes.forces.gusts import gust_plants
from ...nodes.plants.instances import dress_plants, watch_camera
from ...nodes.plants.models import grow_plants, shade_plants
from ...nodes.plants.motion import part_plants, sway_plants
from ...nodes.plants.placement import place_plants, sow_prop, sow_scatter
from ...nodes.plants.seasons import turn_plants
from ...settings.scatter import OWN
from ...shaders.plants import new_tinted_material, tinted_leaves
from ...shaders.weather import ENGINE
from ..feature import UpkeepPass
from ..field.copies import note_sources, take_sources
from ..field.furrows import wire_furrows
from ..field.libraries import species_in
from ..field.masks import wire_masks
from ..field.names import follow_renames
from ..field.nearby import most_of
from ..field.own_models import is_cut_out, materials_of, set_library, wire_tints
from ..field.regions import place_of, wire_region
from ..field.scatters import field_of, is_prop, own_parts, set_stands, view_of
from ..field.surroundings import Surroundings
from ..field.wiring import (
    wire_camera,
    wire_layers,
    wire_season,
    wire_sun,
    wire_sun_and_moon,
    wire_wind,
)
from ..ground_groups import GROUND_KEY, is_ground
from ..handle import may_have, slot_of, write_quietly
from ..levels import wire_level
from ..paths.handle import PATHS_KEY
from ..weather.handle import has_seasons
from .avenues import note_avenue
from .handle import (
    Plants,
    Scatter,
    drawing_handle,
    has_its_models,
    take_species,
)
from .seeds import SHIFTED_FOR
from .shafts import wire_shafts
from .species import find_species


def own_plants(objects: list[Object]) -> list[Plants]:
    """The scatters and props among these objects that the upkeep may change."""
    handles = filter(None, map(drawing_handle, filter(is_editable, with_role(objects, "scatter"))))
    return [handle for handle in handles if is_editable(field_of(handle.object))]


def separate_copies(upkeep: UpkeepPass) -> None:
    """Give copies their own hidden objects, which Blender's copy shares with the original."""
    objects = [handle.object for handle in own_plants(upkeep.objects)]
    copies = copies_among(objects, with_role(bpy.data.objects, "scatter"), view_of)
    for obj in copies:
        own_parts(obj)
        if not is_prop(obj):
            obj[SHIFTED_FOR] = ()
    # This is a second pass, since a mask may name another of the copies.
    for handle in own_plants(copies):
        take_sources(handle)


def _follow_kind(handle: Plants, grow: Modifier) -> None:
    """Apply the defaults and models of a kind that was written directly to the input."""
    if has_its_models(handle):
        return
    try:
        species = find_species(handle.kind)
    except GreenswardError:
        species = species_in(input_of(grow, "Library").value)
    for name, value in take_species(handle, species).items():
        write_quietly(handle, name, value)


def _wire_objects(handle: Plants, grow: Modifier, around: Surroundings) -> None:
    materials = []
    if handle.kind == OWN:
        library, objects = around.own_models(handle.plant, handle.plants)
        set_library(grow, library)
        materials = [] if handle.own_materials else materials_of(objects)
    has_leaves = any(map(is_cut_out, materials))

    def tinted(old: Found[Material]) -> Material:
        if is_cut_out(old):
            return reshaded_copy(old, "tinted", tinted_leaves)
        return new_tinted_material(is_leafy=not has_leaves)

    wire_tints(grow.id_data, materials, tinted)


def has_stale_objects(handle: Plants, field: Object, around: Surroundings) -> bool:
    """Whether the user's objects have changed in a way that their library does not follow."""
    grow = modifier_of(field, grow_plants.role)
    if input_of(grow, "Kind").value != title(OWN):
        return False
    library, objects = around.own_models(handle.plant, handle.plants)
    tinted = [input_of(x, "Old").value for x in modifiers_of(field, swap_material.role)]
    is_stale = input_of(grow, "Library").value != library
    return is_stale or not (handle.own_materials or tinted == materials_of(objects))


def stands_in_reach(scatter: Scatter, fields: list[Object], around: Surroundings) -> list[Object]:
    """The fields whose plants may shade a scatter's, or come within its clearance."""
    ground = scatter.object.get(GROUND_KEY)
    margin = most_of(slot_of(scatter, "clearance")) if ground else None
    return around.nearby.stands(fields, place_of(scatter.object), margin)


def _wire_placing(scatter: Scatter, around: Surroundings, before: list[Object]) -> None:
    field, ground = field_of(scatter.object), scatter.ground.object
    place = modifier_of(field, place_plants.role)
    follow_renames(scatter)
    first = modifier_of(field, sow_scatter.role)
    confining = wire_region(first, place_of(scatter.object), around.patchwork, not scatter.along)
    wire_layers(field, ground, after=confining)
    wire_furrows(scatter)
    note_avenue(scatter.object, scatter.along)
    wire_masks(field, ground.get(PATHS_KEY), before)
    # Placing uses the greatest keyed height, so that a growing wood keeps the same plants.
    height = slot_of(scatter, "height").highest()
    set_inputs(place, {"Paths": ground.get(PATHS_KEY), "Plant Height": height})
    set_stands(place, before)


def wire_reactions(
    handle: Plants, obj: Object, around: Surroundings, following: Modifier | None
) -> None:
    """Wire the stages that change dressed plants, on a scatter or a probe, from last to first."""
    if blowing := optional_stage(obj, gust_plants, around.gusts, following):
        set_inputs(blowing, {"Gusts": around.gusts})
        wire_wind(blowing, around.scene)
        following = blowing
    is_pushed = around.characters and may_have(handle, "push_angle")
    if parting := optional_stage(obj, part_plants, is_pushed, following):
        set_inputs(parting, {"Characters": around.characters})
        following = parting
    if shade := optional_stage(
        obj, shade_plants, around.sun_moves and handle.root_shadows, following
    ):
        wire_sun_and_moon(shade, around.sun, around.scene)
        following = shade
    turns = has_seasons(around.scene) and may_have(handle, "seasonal")
    if turning := optional_stage(obj, turn_plants, turns, following):
        wire_season(turning, around.scene, "season")


def wire_plants(handle: Plants, around: Surroundings, before: list[Object]) -> None:
    """Wire one scatter or prop. `before` holds the fields of the scatters that it gives way to."""
    obj, ground = handle.object, handle.object.get(GROUND_KEY)
    if not isinstance(handle, Scatter):
        keep_transform(obj)
    field, view = field_of(obj), view_of(obj)
    grow, sway = modifier_of(field, grow_plants.role), modifier_of(obj, sway_plants.role)
    first = modifier_of(field, sow_scatter.role) or modifier_of(field, sow_prop.role)
    set_inputs(first, {"Ground": ground})
    _follow_kind(handle, grow)
    _wire_objects(handle, grow, around)
    if isinstance(handle, Scatter) and is_ground(ground):
        wire_level(first, ground)
        _wire_placing(handle, around, before)
    sun = around.sun if handle.root_shadows else None
    sun_moves = bool(sun and around.sun_moves)
    wire_sun(grow, None if sun_moves else sun)
    set_inputs(grow, {"Casters": sun and around.still, "Sun Moves": sun_moves})
    set_stands(grow, before if sun else [])
    dress = modifier_of(view, dress_plants.role)
    if camera := optional_stage(view, watch_camera, may_have(handle, "lod"), dress):
        wire_camera(camera, around.scene)
    wire_reactions(handle, obj, around, wire_shafts(obj, around, sway) or sway)
    if sway:
        wire_wind(sway, around.scene)
        drive(obj, path_of(sway, "Engine"), a=(around.scene, ENGINE))
    note_sources(handle)
