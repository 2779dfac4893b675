"""Keeps a sheet of soil for each region on each ground under it.

The soil is an object of its own and no stage of the ground, or an edit of one region would rebuild
all that stands on the ground. It holds no state, so the upkeep can make it anew.
"""

import bpy
from bpy.types import Material, Modifier, NodeTree, Object

from ...blender.actions import request_purge
from ...blender.modifiers import add_modifier, input_of, modifier_of, set_inputs, set_list
from ...blender.objects import home_collection, new_object
from ...blender.sockets import set_node_inputs
from ...core.found import Found
from ...core.stamps import is_editable, role_of, with_role
from ...nodes.regions.soil import SOIL_LEVELS, draw_soil, soil
from ...settings.ground import GROUND
from ...shaders.soil import COVER_NODE, FOLLOWS_LAYERS, LAND_NODE, new_soil_material
from ..feature import Replaced, UpkeepPass
from ..field.regions import SOIL, Patchwork, Place, place_of
from ..ground.handle import ground_slot
from ..ground.looks import wire_solid_color, wire_switches
from ..ground_groups import LOOK, look_of
from ..layers.chain import layer_keys
from ..levels import wire_look
from .handle import Region

# A region follows its ground in these settings.
_SHARED = ("shade_light", "seasonal_ground")


def _land_look(material: Found[Material]) -> Found[NodeTree]:
    node = material.node_tree.nodes.get(LAND_NODE) if role_of(material) else None
    return getattr(node, "node_tree", None)


def rebuilt_material(old: Material, replaced: Replaced) -> Material | None:
    looks = [replaced.get(look, look) for look in (look_of(old), _land_look(old))]
    return new_soil_material(*looks) if all(looks) else None


def _new_sheet(place: Place) -> Object:
    sheet = new_object(f"{place.object.name} Soil", SOIL, home_collection(place.ground))
    place.plant(sheet)
    add_modifier(sheet, draw_soil.tree())
    sheet.lock_location = sheet.lock_rotation = sheet.lock_scale = (True, True, True)
    # A click goes through it to the ground, and rays that look for shadows do too.
    sheet.hide_select, sheet.visible_shadow, sheet.visible_raycast = True, False, False
    return sheet


def _levels(patchwork: Patchwork) -> dict[Object, int]:
    """A height for each region's soil that differs from its neighbors'.

    Cycles finds only one of two faces that coincide, even if that one is clear.
    """
    levels: dict[Object, int] = {}
    for curve in patchwork.tiles:
        taken = [level for other, level in levels.items() if patchwork.overlap(curve, other)]
        levels[curve] = min(range(SOIL_LEVELS), key=taken.count)
    return levels


def _wire_look(curve: Object, ground: Object) -> None:
    look = curve[LOOK]
    wire_look(look, ground)
    wire_switches(look)
    slots = {GROUND[name].key: ground_slot(ground, GROUND[name]) for name in _SHARED}
    values = {key: getattr(slot.owner, slot.property) for key, slot in slots.items()}
    set_node_inputs(look.nodes.get("Mix Layers"), values)


def _stage_of(sheet: Object) -> Modifier:
    """The modifier of a sheet's hidden field. A copy of a sheet gets a field of its own."""
    drawing = modifier_of(sheet, draw_soil.role)
    field = input_of(drawing, "Field").value
    stage = field and modifier_of(field, soil.role)
    if not stage or tuple(input_of(stage, x).value for x in ("Ground", "Region")) != place_of(
        sheet
    ):
        if field:
            request_purge()
        stage = add_modifier(field := new_object("Soil Field", "field"), soil.tree())
        set_inputs(drawing, {"Field": field})
    return stage


def _wire_sheet(sheet: Object, place: Place, covers: list[Object], level: int) -> None:
    stage, looks = _stage_of(sheet), (place.object[LOOK], place.ground[LOOK])
    material = input_of(stage, "Material").value
    if (look_of(material), _land_look(material)) != looks:
        if material:
            request_purge()
        material = new_soil_material(*looks)
    inputs = {"Ground": place.ground, "Region": place.region, "Material": material, "Level": level}
    set_inputs(stage, inputs)
    set_list(stage, "Covers", covers)
    region = Region(place.object)
    follows = region.follow_layers and bool(layer_keys(place.ground))
    set_node_inputs(material.node_tree.nodes.get(COVER_NODE), {FOLLOWS_LAYERS: follows})
    wire_solid_color(material)


def wire_soil(upkeep: UpkeepPass) -> None:
    patchwork, sheets = Patchwork(upkeep.objects), {}
    own = [curve for curve in patchwork.tiles if is_editable(curve[LOOK])]
    places = [Place(ground, curve) for curve in own for ground in patchwork.grounds(curve)]
    for sheet in filter(is_editable, with_role(upkeep.objects, SOIL)):
        place = place_of(sheet)
        if place in places and place not in sheets and modifier_of(sheet, draw_soil.role):
            sheets[place] = sheet
        elif place.region in own or place.region not in patchwork.tiles:
            upkeep.objects.remove(sheet)
            bpy.data.objects.remove(sheet)
            request_purge()
    levels = _levels(patchwork)
    for place in places:
        sheet = sheets.get(place) or _new_sheet(place)
        _wire_sheet(sheet, place, patchwork.covers(place), levels[place.object])
    for curve in own:
        _wire_look(curve, patchwork.grounds(curve)[0])
