"""The upkeep of fences: their curves, their copies, and the stages that they need."""

from functools import cache

import bpy

from ...blender.actions import request_purge
from ...blender.blocks import copies_among
from ...blender.lists import rendered_objects
from ...blender.modifiers import input_of, modifier_of, set_inputs, set_list
from ...blender.objects import home_collection, is_in_file
from ...core.setting import title
from ...core.stamps import is_editable, role_of
from ...nodes.fences.line import fence_line
from ...nodes.fences.stages import build_fence
from ...settings.scatter import OWN
from ..curves import PATHS
from ..feature import UpkeepPass
from ..field.copies import note_sources, settle, take_sources
from ..field.own_models import own_models
from ..field.structures import CURVE_KEY, structure_field
from ..field.surroundings import surroundings
from ..ground_groups import GROUND_KEY, is_ground
from ..handle import may_have, write_quietly
from .handle import SOURCES, STARTED_AS, Fence, defaults_of, fences_among
from .hedges import clear_bushes, has_bushes, wire_bushes
from .neighbors import tiles_of, wire_neighbors
from .parts import DRAWN, line_of, own_parts

# Custom property of a curve that a fence follows. With it, the upkeep notices the curve's moves.
IS_FENCED = "gs_is_fenced"
# Session IDs of the fences that the upkeep has seen. They tell a deleted curve from a curve that
# was appended with its fence but never linked to a scene.
_fences_seen: set[int] = set()
# Session IDs of the curves that fences have followed.
_followed: set[int] = set()


def _own_fences(upkeep: UpkeepPass) -> list[Fence]:
    fences = fences_among(upkeep.objects)
    return [x for x in fences if is_editable(x.object) and is_editable(structure_field(x.object))]


def arrive(upkeep: UpkeepPass) -> bool:
    """Link what an appended fence needs, and remove those whose curve or ground was deleted."""
    staying, has_changed = [], False
    for obj in [fence.object for fence in _own_fences(upkeep)]:
        curve, is_new = obj.get(CURVE_KEY), obj.session_uid not in _fences_seen
        _fences_seen.add(obj.session_uid)
        if curve and (is_in_file(curve) or curve.library):
            staying.append(obj)
        elif curve and is_new:
            home_collection(obj).objects.link(curve)
            has_changed = True
        else:
            bpy.data.objects.remove(obj)
            has_changed = True
    return settle(upkeep, staying) or has_changed


def separate(upkeep: UpkeepPass) -> None:
    if objects := [fence.object for fence in _own_fences(upkeep)]:
        everywhere = [fence.object for fence in fences_among(bpy.data.objects[:])]
        for obj in copies_among(objects, everywhere, structure_field):
            own_parts(obj)
            take_sources(Fence(obj))


def prune(upkeep: UpkeepPass) -> bool:
    """Let go of the curves that no fence follows. One that was drawn for a fence goes with it."""
    if not (curves := [obj for obj in upkeep.objects if IS_FENCED in obj and obj.is_editable]):
        return False
    fences = [x for x in fences_among(bpy.data.objects[:]) if is_in_file(x.object)]
    idle = set(curves) - {fence.object.get(CURVE_KEY) for fence in fences}
    for curve in idle:
        del curve[IS_FENCED]
        # A copy of a drawn curve has the same role, but the user made that one.
        if role_of(curve) == DRAWN and curve.session_uid in _followed and not curve.modifiers:
            upkeep.objects.remove(curve)
            bpy.data.objects.remove(curve)
    return bool(idle)


def _wire_site(fence: Fence, has_tiles: bool) -> None:
    build = modifier_of(structure_field(fence.object), build_fence.role)
    ground = fence.object.get(GROUND_KEY)
    others = tiles_of(fence)[1:] if ground and has_tiles else []
    set_inputs(build, {"Ground": ground, "Paths": ground and ground.get(PATHS.key)})
    set_list(build, "Tiles", others)
    set_list(build, "Paths Of Tiles", [path for tile in others for path in PATHS.curves_of(tile)])


def _wire_fence(fence: Fence) -> None:
    obj, curve = fence.object, fence.curve
    # The sidebar writes the kind directly, so a newly picked kind gets its defaults here.
    if obj.get(STARTED_AS) != fence.kind:
        for name, value in defaults_of(fence.kind).items():
            write_quietly(fence, name, value)
        obj[STARTED_AS] = fence.kind
    if IS_FENCED not in curve and curve.is_editable:
        curve[IS_FENCED] = True
    _followed.add(curve.session_uid)
    set_inputs(modifier_of(line_of(obj), fence_line.role), {"Curve": curve})
    build = modifier_of(structure_field(obj), build_fence.role)
    for name in SOURCES:
        source = getattr(fence, name) if may_have(fence, "kind", OWN) else None
        library, key = source and own_models(source, None).library, f"{title(name)} Library"
        if input_of(build, key).value != library:
            set_inputs(build, {key: library})
            request_purge()
    note_sources(fence)


def wire(upkeep: UpkeepPass) -> None:
    if not (fences := [x for x in _own_fences(upkeep) if x.object.get(CURVE_KEY)]):
        return
    around = cache(lambda: surroundings(upkeep))
    has_tiles = sum(map(is_ground, upkeep.objects)) > 1
    for fence in fences:
        _wire_fence(fence)
        _wire_site(fence, has_tiles)
        if may_have(fence, "kind", "hedge"):
            wire_bushes(fence, around())
        elif has_bushes(fence.object):
            clear_bushes(fence)
            request_purge()
    rendered = set(rendered_objects(upkeep.scene))
    wire_neighbors(fences, [x for x in fences if x.object in rendered and not x.object.hide_render])
