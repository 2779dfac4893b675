"""While the user drags, plants that are slow to rebuild wait, so that the land follows the hand.

Which plants an edit reaches is left to Blender. The first step of a drag is evaluated with all
plants held. Blender reports the fields that it would have rebuilt, and the other plants are
released before anything is drawn.
"""

import time
from contextlib import ExitStack
from dataclasses import dataclass, field

import bpy
from bpy.types import ID, Depsgraph, GeometryNodeTree, Object, Scene

from ..blender import waiting
from ..core.stamps import role_of
from ..features.field.casters import is_listed
from ..features.field.parts import drawn_objects, hidden_parts
from ..features.field.scatters import is_prop, is_scatter
from ..features.ground_groups import is_rooted
from . import mouse
from .edits import is_plain

# Plants that rebuild within this time follow the hand as well.
QUICK_SECONDS = 0.05
_CHECK_SECONDS = 0.05
# Blender misses a release over another program's window, so a still mouse ends a draft in the end.
_PATIENCE_SECONDS = 5.0
_SHAPES = ("MESH", "CURVE", "CURVES", "GREASEPENCIL", "KEY", "LATTICE", "TEXTURE", "IMAGE")


type _Plants = dict[Object, tuple[list[Object], float]]


@dataclass
class _Drag:
    # The session IDs of what the user edited in the last step.
    edited: set[int] = field(default_factory=set)
    # Whether editing those rebuilds a slow field. It is None until that has been tried.
    is_slow: bool | None = None
    is_drafted: bool = False
    is_asking: bool = False
    last_step: float = 0.0
    # The hold on the plants, from the start of a step's evaluation to its end.
    hold: ExitStack | None = None
    # For each object that a first step holds: its hidden parts, and the time of its last rebuild.
    tried: _Plants = field(default_factory=dict)


_drag = _Drag()


def is_drafting() -> bool:
    return _drag.is_drafted and waiting.is_waiting()


def is_asking() -> bool:
    """Whether it is our own question about the mouse that makes Blender evaluate a step."""
    return _drag.is_asking


def _may_reach_plants(block: ID, scene: Scene) -> bool:
    if not isinstance(block, Object):
        return isinstance(block, GeometryNodeTree) or block.id_type in _SHAPES
    return block.type != "CAMERA" and (not is_plain(block) or is_listed(block, scene))


def _are_slow(plants: _Plants) -> bool:
    return sum(seconds for _, seconds in plants.values()) > QUICK_SECONDS


def _storey(obj: Object) -> int:
    """Props come first, then scatters, then the rest. Each storey reads only those before it."""
    return (0 if is_prop(obj) else 1) if is_scatter(obj) else 2


def _plants_to_try(scene: Scene, depsgraph: Depsgraph, edited: set[ID]) -> _Plants:
    """The plants that may have to wait. Those that the user is editing stay in sight."""
    # A dragged prop may be drawn by a pool, which is a prop too.
    lowest = int(any(isinstance(block, Object) and is_rooted(block) for block in edited))
    found: _Plants = {}
    for obj in [obj for obj in drawn_objects(scene) if _storey(obj) >= lowest]:
        if edited.isdisjoint((obj, *(parts := hidden_parts(obj)))):
            stages = [x for each in (obj, *parts) for x in each.evaluated_get(depsgraph).modifiers]
            found[obj] = parts, sum(stage.execution_time for stage in stages)
    return found if _are_slow(found) else {}


def begin_step(scene: Scene, depsgraph: Depsgraph) -> None:
    """Hold the plants, if the evaluation that Blender is about to start may be a step of a drag."""
    _drag.tried = {}
    if is_drafting():
        plants = list(filter(waiting.is_waiting, drawn_objects(scene)))
    else:
        waiting.release()
        edited = {update.id.original for update in waiting.pending_updates(depsgraph) or ()}
        if (numbers := {block.session_uid for block in edited}) != _drag.edited:
            _drag.edited, _drag.is_slow = numbers, None
        is_new = _drag.is_slow is None
        if any(_may_reach_plants(x, scene) for x in edited) if is_new else _drag.is_slow:
            _drag.tried = _plants_to_try(scene, depsgraph, edited)
        plants = list(_drag.tried)
    if plants:
        _drag.hold = ExitStack()
        _drag.hold.enter_context(waiting.held(plants))


def _slow_plants(updated: set[ID]) -> set[Object]:
    """The tried plants that have to wait. As many storeys stay in sight as are quick together."""
    reached = {obj: x for obj, x in _drag.tried.items() if not updated.isdisjoint(x[0])}
    storeys = {obj: _storey(obj) for obj in reached}
    for storey in sorted(set(storeys.values())):
        if _are_slow({obj: x for obj, x in reached.items() if storeys[obj] <= storey}):
            return {obj for obj in reached if storeys[obj] >= storey}
    return set()


def end_step(depsgraph: Depsgraph, updated: list[ID]) -> None:
    """After a step's evaluation and its upkeep, release the plants that need not wait."""
    hold, tried, _drag.hold = _drag.hold, _drag.tried, None
    if hold is None:
        # A plain object can turn out to reach the plants, as the parent or the hook of a curve.
        if any(role_of(block) == "field" for block in updated):
            _drag.is_slow = True
        return
    with hold:
        slow = _slow_plants(set(updated))
        is_drag = bool(slow) and (mouse.is_transforming() or mouse.is_button_down(False))
        # What the upkeep has changed is evaluated here, while the plants are still held.
        depsgraph.update()
    _drag.last_step = time.monotonic()
    if tried:
        _drag.is_slow, _drag.is_drafted = bool(slow), is_drag
        waiting.release(tried.keys() - slow if is_drag else tried)
        _drag.tried = {}
    if is_drag and not bpy.app.timers.is_registered(_await_release):
        bpy.app.timers.register(_await_release, persistent=True)


def _is_still_dragging() -> bool:
    if mouse.is_transforming():
        return True
    _drag.is_asking = True
    try:
        return mouse.is_button_down(True) and time.monotonic() - _drag.last_step < _PATIENCE_SECONDS
    finally:
        _drag.is_asking = False


def _await_release() -> float | None:
    if is_drafting() and _is_still_dragging():
        return _CHECK_SECONDS
    end_draft()
    return None


def end_draft() -> None:
    """Bring back the plants that wait."""
    if is_drafting():
        # The evaluation that brings them back is no step of a drag.
        _drag.edited = {obj.session_uid for obj in filter(waiting.is_waiting, bpy.data.objects)}
        _drag.is_slow = False
        for window in bpy.context.window_manager.windows:
            for area in window.screen.areas:
                area.tag_redraw()
    _drag.is_drafted = False
    waiting.release()
