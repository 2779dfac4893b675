"""A click in the 3D view selects what it shows, though that may be a part of the ground."""

import math
from dataclasses import dataclass, field

import bpy
from bpy.types import Context, Event, KeyMap, KeyMapItem, Object, Operator
from mathutils import Vector

from ..core.stamps import role_of
from ..features.curves import kind_of
from ..features.drifts.handle import Drift
from ..features.finding import grounds, handle_of
from ..features.grass.handle import is_grass
from ..features.ground_groups import GROUND_KEY, is_ground
from ..features.pointing import OVER_GRASS, UNDER_GRASS, drawn_at
from ..upgrades.upgrade import file_state
from .selection import activate
from .strokes import tool_settings
from .viewport import pixel_ray

TAB = "Greensward"
# A click within this many pixels of the last is a click on the same place.
_SAME_PLACE = 4
# A ray passes through at most this many drops or flakes.
_MOST_FLAKES = 16


@dataclass
class _LastClick:
    pixel: tuple[int, int] = (0, 0)
    # The names of the things at that pixel, from the top down.
    names: list[str] = field(default_factory=list)


_last = _LastClick()
_keys: list[tuple[KeyMap, KeyMapItem]] = []


def _is_drift(obj: Object) -> bool:
    return isinstance(handle_of(obj), Drift)


def _stands_on_land(obj: Object) -> bool:
    """Whether this is a plant, a fence or an object of the user's that a click can select."""
    is_land = is_ground(obj) or is_grass(obj) or kind_of(obj)
    return not (is_land or _is_drift(obj) or obj.hide_select)


def _whole(obj: Object) -> Object:
    """The figure of a limb, or else the object itself."""
    return _whole(obj.parent) if role_of(obj) == role_of(obj.parent) == "prop" else obj


def _first_hit(context: Context, start: Vector, way: Vector) -> tuple[Object, Vector] | None:
    """The object and the place that a ray meets first, past rain and other drifts."""
    graph = context.evaluated_depsgraph_get()
    for _ in range(_MOST_FLAKES):
        is_hit, place, _, _, obj, _ = context.scene.ray_cast(graph, start, way)
        if not is_hit:
            break
        if not _is_drift(obj.original):
            return obj.original, place
        start = place + way * 0.01
    return None


def things_along(context: Context, picked: Object, start: Vector, way: Vector) -> list[Object]:
    """What a click may mean, from the top down. `picked` is the object that Blender chose."""
    if not (hit := _first_hit(context, start, way)):
        return [picked]
    obj, place = hit
    over, under = (drawn_at(context.scene, place, kinds) for kinds in (OVER_GRASS, UNDER_GRASS))
    # Blender picks whatever is within a few pixels, so a tuft beside a path must not hide the path.
    grass = [x for x in (obj, picked) if is_grass(x)][:1]
    solid = [_whole(x) for x in (picked, obj) if _stands_on_land(x)][:1]
    lands = [x if is_ground(x) else x.get(GROUND_KEY) for x in (obj, picked)]
    # A click on a curve means that curve, unless it runs under a bridge.
    curve = [picked] if kind_of(picked) and picked not in over else []
    found = [*curve, *solid, *over, *grass, *under, *[x for x in lands if x][:1]]
    return [x for x in dict.fromkeys(found) if x.visible_get() and not x.hide_select] or [picked]


def _is_at_work(context: Context) -> bool:
    """Whether the user has our tab open or our tool in hand."""
    sidebar = next(region for region in context.area.regions if region.type == "UI")
    is_open = context.space_data.show_region_ui and sidebar.active_panel_category == TAB
    return bool(is_open or tool_settings(context))


class GREENSWARD_OT_click(Operator):
    """Select the thing under the mouse. Click again for what lies below it"""

    bl_idname = "greensward.click"
    bl_label = "Select"
    bl_options = {"UNDO", "INTERNAL"}

    @classmethod
    def poll(cls, context: Context) -> bool:
        cls.poll_message_set("Select with the left button, with the Greensward tab open")
        keys = context.window_manager.keyconfigs.active
        is_left = getattr(keys and keys.preferences, "select_mouse", "LEFT") == "LEFT"
        is_in_view = getattr(context.space_data, "type", "") == "VIEW_3D" and context.region_data
        if not (is_left and is_in_view and context.mode == "OBJECT" and _is_at_work(context)):
            return False
        return file_state() == "current" and bool(grounds(context.scene))

    def invoke(self, context: Context, event: Event) -> set[str]:
        pixel, objects = (event.mouse_region_x, event.mouse_region_y), context.view_layer.objects
        names = [name for name in _last.names if name in objects]
        is_again = math.dist(pixel, _last.pixel) <= _SAME_PLACE and len(names) > 1
        if is_again and objects.active and objects.active.name in names:
            following = (names.index(objects.active.name) + 1) % len(names)
            activate(context, objects[names[following]])
            return {"FINISHED"}
        bpy.ops.view3d.select(location=pixel, deselect_all=True)
        _last.pixel, _last.names, picked = pixel, [], objects.active
        is_ours = is_ground(picked) or kind_of(picked) or role_of(picked)
        if picked and picked.select_get() and is_ours:
            near, far = pixel_ray(context.region, pixel)
            things = things_along(context, picked, near, (far - near).normalized())
            _last.names = [obj.name for obj in things]
            # A scatter keeps Blender's outline, which shows the plants that belong to it.
            if things[0] != picked or is_grass(picked):
                activate(context, things[0])
        return {"FINISHED"}


def register() -> None:
    # Blender has no keys for add-ons when it runs without windows.
    if keys := bpy.context.window_manager.keyconfigs.addon:
        keymap = keys.keymaps.new(name="Object Mode")
        item = keymap.keymap_items.new(GREENSWARD_OT_click.bl_idname, "LEFTMOUSE", "CLICK")
        _keys.append((keymap, item))


def unregister() -> None:
    while _keys:
        keymap, item = _keys.pop()
        keymap.keymap_items.remove(item)
