"""Lifts our figures, and placed objects, from the ground onto the bridges over it."""

import bpy
from bpy.types import Object

from ...blender.actions import request_purge
from ...blender.modifiers import add_modifier, input_of, modifier_of, set_inputs
from ...blender.objects import ON_GROUND, new_object
from ...core.found import Found
from ...core.stamps import is_editable, role_of, with_role
from ...nodes.walkways import walkways
from ..feature import UpkeepPass
from ..ground_groups import own_grounds
from ..paths.crossings import has_crossings
from ..sections import is_on_its_route
from .holds import new_constraint
from .standing import is_placed
from .walking import is_walker

# The role of the hidden object whose mesh is a ground's walkways.
WALKWAYS = "walkways"
# A constraint does not keep its target in the file, so this custom property does.
_KEY = "gs_walkways"
_ON_BRIDGES = f"{ON_GROUND}: Bridges"


def _ground_of(holder: Object) -> Found[Object]:
    return input_of(modifier_of(holder, walkways.role), "Ground").value


def _walkways_of(ground: Object) -> Object:
    known = filter(is_editable, with_role(bpy.data.objects, WALKWAYS))
    if holder := next((x for x in known if _ground_of(x) == ground), None):
        return holder
    holder = new_object("GS Walkways", WALKWAYS)
    set_inputs(add_modifier(holder, walkways.tree()), {"Ground": ground})
    return holder


def _bridged_ground(obj: Object, bridged: list[Object]) -> Object | None:
    """The ground whose bridges an object must stay on, if any."""
    is_figure = role_of(obj) == "prop" and not obj.parent and not is_walker(obj)
    if (drop := obj.constraints.get(ON_GROUND)) and (is_figure or is_placed(obj)):
        return drop.target if drop.target in bridged else None
    # A recipe keys its figures to the height of its one ground.
    return next(iter(bridged), None) if is_figure and is_on_its_route(obj) else None


def _wire(obj: Object, ground: Object | None) -> None:
    constraints = obj.constraints
    rise, drop = constraints.get(_ON_BRIDGES), constraints.get(ON_GROUND)
    if ground is None:
        if rise:
            constraints.remove(rise)
        if obj.pop(_KEY, None):
            request_purge()
        return
    if not rise:
        upward = {"project_axis": "POS_Z", "project_axis_space": "WORLD"}
        rise = new_constraint(obj, "SHRINKWRAP", _ON_BRIDGES, shrinkwrap_type="PROJECT", **upward)
        if drop:
            constraints.move(len(constraints) - 1, constraints.find(ON_GROUND) + 1)
    if not (rise.target and rise.target == obj.get(_KEY) and _ground_of(rise.target) == ground):
        obj[_KEY] = rise.target = _walkways_of(ground)
        request_purge()
    for name in ("use_track_normal", "track_axis") if drop else ():
        if getattr(rise, name) != getattr(drop, name):
            setattr(rise, name, getattr(drop, name))


def wire_bridges(upkeep: UpkeepPass) -> None:
    bridged = list(filter(has_crossings, own_grounds(upkeep.objects)))
    for obj in upkeep.objects:
        may_ride = bridged and (role_of(obj) == "prop" or is_placed(obj))
        if (may_ride or _KEY in obj) and obj.is_editable:
            _wire(obj, _bridged_ground(obj, bridged))
