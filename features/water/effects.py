"""The one object that draws the foam, the spray and the mirror planes of all a scene's water.

It reads the grounds and all that stands on them, so it cannot be a stage of a ground. It holds no
settings, and the upkeep makes it anew whenever it is missing.
"""

import bpy
from bpy.types import Object, Scene

from ...blender.actions import request_purge
from ...blender.drivers import drive
from ...blender.lists import fill_list, list_of, real_objects, rendered_objects
from ...blender.modifiers import (
    add_modifier,
    input_of,
    modifier_of,
    optional_stage,
    path_of,
    set_inputs,
)
from ...blender.objects import new_object
from ...blender.render_settings import allow_mirrored_cut_outs
from ...blender.slots import Slot
from ...core.found import Found
from ...core.stamps import find_shared, is_editable, role_of, stamp, with_role
from ...nodes.water.planes import INFLUENCE
from ...nodes.water.stages import chart_water, draw_foam, lay_foam, mirror_planes, wade
from ...settings.ground import GROUND
from ...settings.terrain import TERRAIN
from ...settings.weather import WEATHER, property_name
from ...shaders.foam import new_foam_material
from ...shaders.mirror import PARALLAX
from ...shaders.sky import PLAIN_PROBE
from ..characters.handle import WATERS
from ..feature import UpkeepPass
from ..field.scatters import fields_in_order, set_stands
from ..field.structures import structure_fields
from ..field.wiring import wire_camera
from ..ground_groups import GROUND_KEY, LOOK, is_ground
from ..streams.beds import has_beds
from ..terrain.handle import water_material, water_slot
from .solids import solids_of

EFFECTS, PROBE = "water effects", "mirror plane"
_MIRRORS, _REFLECTION = "mirrors", GROUND["reflection"]
# EEVEE mirrors the sky from the world's light probe, which must be this fine to show clouds.
_FINE_PROBE = "512"


def _has_water(ground: Object) -> bool:
    if not water_material(ground):
        return False
    lake = water_slot(ground, TERRAIN["water"])
    return has_beds(ground) or lake.read(TERRAIN["water"]) or lake.is_animated()


def watery_grounds(upkeep: UpkeepPass) -> list[Object]:
    """The grounds that render, and may have water on some frame."""
    grounds = [x for x in upkeep.objects if LOOK in x and is_ground(x) and _has_water(x)]
    shown = set(rendered_objects(upkeep.scene)) if grounds else ()
    return [x for x in grounds if x in shown and not x.hide_render and _is_current(x)]


def _is_current(ground: Object) -> bool:
    """False for a ground that is linked from a file of an earlier format."""
    return any(node.name == "Ground" for node in water_material(ground).node_tree.nodes)


def _input(obj: Object | None, role: str, name: str) -> Found[Object]:
    stage = obj and modifier_of(obj, role)
    return stage and input_of(stage, name).value


def _parts(effects: Object) -> tuple[Found[Object], Found[Object]]:
    view = _input(effects, draw_foam.role, "View")
    return view, _input(view, lay_foam.role, "Field")


def _is_sound(effects: Object, scene: Scene) -> bool:
    """False for an object that was appended, or copied with its scene, and reads other grounds."""
    grounds = _input(_parts(effects)[1], chart_water.role, "Grounds")
    return grounds is not None and grounds == list_of(scene, WATERS)


def _new_effects(scene: Scene) -> Object:
    chart, view = new_object("Water Chart", "view"), new_object("Water Foam", "view")
    set_inputs(add_modifier(chart, chart_water.tree()), {"Grounds": list_of(scene, WATERS)})
    material = find_shared(bpy.data.materials, "foam") or new_foam_material()
    set_inputs(add_modifier(view, lay_foam.tree()), {"Field": chart, "Material": material})
    # No collection of the user's holds it, since grass may read any of those as its obstacles.
    effects = new_object("Water Effects", EFFECTS, scene.collection)
    set_inputs(add_modifier(effects, draw_foam.tree()), {"View": view})
    effects.visible_shadow = effects.visible_raycast = effects.visible_diffuse = False
    effects.hide_select = True
    return effects


def _probe() -> Object:
    if probe := find_shared(bpy.data.objects, PROBE):
        return probe
    plane = stamp(bpy.data.lightprobes.new("GS Mirror Plane", "PLANE"), PROBE)
    assert isinstance(plane, bpy.types.LightProbePlane)
    plane.influence_distance, plane.parallax_distance, plane.show_influence = (
        INFLUENCE,
        PARALLAX,
        False,
    )
    return new_object("GS Mirror Plane", PROBE, data=plane)


def _may_mirror(ground: Object) -> bool:
    """False too if the user has removed the node that holds the setting."""
    node = ground[LOOK].nodes.get(_REFLECTION.home)
    amount = node and node.inputs.get(_REFLECTION.key)
    return bool(amount and (amount.default_value or Slot(amount, "default_value").is_animated()))


def _wire_mirrors(effects: Object, grounds: list[Object], scene: Scene) -> None:
    fill_list(scene, _MIRRORS, list(filter(_may_mirror, grounds)))
    mirrors = list_of(scene, _MIRRORS)
    if not mirrors and modifier_of(effects, mirror_planes.role):
        request_purge()
    set_inputs(modifier_of(_parts(effects)[1], chart_water.role), {"Mirrors": mirrors})
    if planes := optional_stage(effects, mirror_planes, mirrors):
        if not input_of(planes, "Probe").value:
            set_inputs(planes, {"Probe": _probe()})
            allow_mirrored_cut_outs(scene)
        wire_camera(planes, scene)


def _wire_sky(scene: Scene) -> None:
    world, has_mirrors = scene.world, bool(list_of(scene, _MIRRORS))
    if role_of(world) == "world" and is_editable(world):
        wanted, other = (_FINE_PROBE, PLAIN_PROBE) if has_mirrors else (PLAIN_PROBE, _FINE_PROBE)
        is_shared = not has_mirrors and any(
            list_of(x, _MIRRORS) for x in bpy.data.scenes if x.world == world
        )
        if world.probe_resolution == other and not is_shared:
            world.probe_resolution = wanted


def _wire_foam(effects: Object, upkeep: UpkeepPass) -> None:
    scene, (still, moving) = upkeep.scene, solids_of(upkeep.scene)
    foam = modifier_of(_parts(effects)[0], lay_foam.role)
    set_inputs(foam, {"Solids": still})
    shown = {obj for obj in rendered_objects(scene) if not obj.hide_render}
    fields = structure_fields(upkeep.objects) | fields_in_order(upkeep.objects)
    set_stands(foam, [field for obj, field in fields.items() if obj in shown])
    cast = list_of(scene, "characters")
    if wading := optional_stage(effects, wade, moving or cast):
        material = input_of(foam, "Material").value
        set_inputs(wading, {"Solids": moving, "Characters": cast, "Material": material})
        frames = (scene, f'["{property_name(WEATHER["loop_frames"].key)}"]')
        rate = {"fps": (scene, "render.fps"), "base": (scene, "render.fps_base")}
        drive(effects, path_of(wading, "Loop"), -1, "frames * base / fps", frames=frames, **rate)


def wire_effects(upkeep: UpkeepPass, grounds: list[Object]) -> None:
    scene = upkeep.scene
    fill_list(scene, WATERS, grounds)
    found = list(filter(is_editable, with_role(upkeep.objects, EFFECTS)))
    effects = next((x for x in found if grounds and _is_sound(x, scene)), None)
    if (idle := [x for x in found if x != effects]) or (grounds and not effects):
        for obj in idle:
            bpy.data.objects.remove(obj)
        effects = effects or (_new_effects(scene) if grounds else None)
        upkeep.objects = real_objects(scene)
        request_purge()
    if effects:
        if effects.get(GROUND_KEY) != grounds[0]:
            effects[GROUND_KEY] = grounds[0]
        _wire_mirrors(effects, grounds, scene)
        _wire_foam(effects, upkeep)
        # Foam would float in the air where the user has hidden the land.
        layer = scene.view_layers[0]
        is_hidden = not any(x.visible_get(view_layer=layer) for x in grounds)
        if effects.hide_viewport != is_hidden:
            effects.hide_viewport = is_hidden
    else:
        fill_list(scene, _MIRRORS, [])
    _wire_sky(scene)
