"""Lets the land follow the hand during a drag: slow plants wait, and a slow terrain is coarser.

What an edit reaches is left to Blender. The first step of a drag is evaluated with all plants held.
Blender reports the fields that it would have rebuilt, and the other plants are released before
anything is drawn. A draft exists only in the viewport's dependency graph: see `blender/waiting.py`.
"""

import math
import time
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field

import bpy
from bpy.types import ID, Depsgraph, GeometryNodeTree, NodesModifier, Object, Scene

from ..blender import waiting
from ..blender.modifiers import input_of
from ..core.stamps import is_editable, role_of
from ..features.field.casters import is_listed
from ..features.field.parts import drawn_objects, hidden_parts
from ..features.field.regions import SOIL
from ..features.field.scatters import is_prop, is_scatter
from ..features.field.structures import CURVE_KEY, STRUCTURE
from ..features.ground_groups import is_ground, is_rooted
from ..nodes.land.stages import DRAFT, STAGE_OF, Stage
from . import mouse
from .edits import is_plain

# Land, and plants, that Blender rebuilds within this time follow the hand as they are.
QUICK_SECONDS = 0.04
# A coarser terrain would lose its streams and paths.
FEWEST_CELLS = 128
# Blender misses a release over another program's window, so a still mouse ends a draft in the end.
_PATIENCE_SECONDS = 5.0
_SHAPES = ("MESH", "CURVE", "CURVES", "GREASEPENCIL", "KEY", "LATTICE", "TEXTURE", "IMAGE")
# The input that says how many vertices the stage that generates a ground puts along a side.
_RESOLUTION = "Resolution"

# Each object's hidden parts, and the time that their last rebuild took.
type _Plants = dict[Object, tuple[list[Object], float]]


@dataclass
class Draft:
    # The session IDs of the plants that wait, and how often each terrain's cells are halved.
    plants: set[int]
    halvings: dict[int, int]


@dataclass
class _Drag:
    # The session IDs of what the user edited in the last step, and whether a ground is among them.
    edited: set[int] = field(default_factory=set)
    moves_ground: bool = False
    # Whether editing those is slow. It is None until that has been tried.
    is_slow: bool | None = None
    # The plants that a first step holds, or None in any other step.
    tried: _Plants | None = None
    draft: Draft | None = None
    is_in_step: bool = False
    is_asking: bool = False
    last_step: float = 0.0
    # These are open from the start of a step's evaluation.
    plants: ExitStack = field(default_factory=ExitStack)
    lands: ExitStack = field(default_factory=ExitStack)


_drag = _Drag()


def is_drafting() -> bool:
    return _drag.draft is not None


def is_in_draft_step() -> bool:
    return _drag.is_in_step and is_drafting()


def moves_ground() -> bool:
    """Whether the user is dragging a ground itself, or one of its settings."""
    return _drag.moves_ground


def is_asking() -> bool:
    """Whether it is our own question about the mouse that makes Blender evaluate a step."""
    return _drag.is_asking


def _may_be_slow(block: ID, scene: Scene) -> bool:
    if not isinstance(block, Object):
        return isinstance(block, GeometryNodeTree) or block.id_type in _SHAPES
    return block.type != "CAMERA" and (not is_plain(block) or is_listed(block, scene))


def _seconds(objects: Iterable[Object], depsgraph: Depsgraph) -> float:
    return sum(x.execution_time for obj in objects for x in obj.evaluated_get(depsgraph).modifiers)


def _are_slow(plants: _Plants) -> bool:
    return sum(seconds for _, seconds in plants.values()) > QUICK_SECONDS


def _storey(obj: Object) -> int:
    """Props, structures and soil come first, then scatters, then the rest, which read those."""
    if role_of(obj) in (STRUCTURE, SOIL):
        return 0
    return (0 if is_prop(obj) else 1) if is_scatter(obj) else 2


def _plants_to_try(scene: Scene, depsgraph: Depsgraph, edited: set[ID]) -> _Plants:
    """The plants that may have to wait. Those that the user is editing stay in sight."""
    # A dragged prop may be drawn by a pool, which is a prop too.
    lowest = int(any(isinstance(block, Object) and is_rooted(block) for block in edited))
    found: _Plants = {}
    for obj in [obj for obj in drawn_objects(scene) if _storey(obj) >= lowest]:
        if edited.isdisjoint((obj, obj.get(CURVE_KEY), *(parts := hidden_parts(obj)))):
            found[obj] = parts, _seconds([obj, *parts], depsgraph)
    return found if _are_slow(found) else {}


def _slow_plants(tried: _Plants, rebuilt: set[Object]) -> set[Object]:
    """The tried plants that have to wait. As many storeys stay in sight as are quick together."""
    reached = {obj: x for obj, x in tried.items() if not rebuilt.isdisjoint(x[0])}
    storeys = {obj: _storey(obj) for obj in reached}
    for storey in sorted(set(storeys.values())):
        if _are_slow({obj: x for obj, x in reached.items() if storeys[obj] <= storey}):
            return {obj for obj in reached if storeys[obj] >= storey}
    return set()


def _stages(obj: Object) -> dict[Stage, NodesModifier]:
    """Our modifiers that shape a ground."""
    own = [(role_of(x.node_group), x) for x in obj.modifiers if isinstance(x, NodesModifier)]
    return {STAGE_OF[role]: modifier for role, modifier in own if role in STAGE_OF}


def _halvings(rebuilt: set[Object], depsgraph: Depsgraph) -> dict[int, int]:
    """How often to halve the cells of each rebuilt terrain. Once takes a quarter of the time."""
    lands = {x: stage for x in rebuilt if (stage := _stages(x).get(Stage.BASE))}
    wanted = math.log(max(_seconds(lands, depsgraph) / QUICK_SECONDS, 1), 4)
    found = {}
    for obj, stage in lands.items():
        if is_editable(obj) and is_editable(stage.node_group):
            most = math.log2(max((input_of(stage, _RESOLUTION).value - 1) / FEWEST_CELLS, 1))
            found[obj.session_uid] = min(math.ceil(wanted), round(most))
    return found if wanted else {}


def _coarsen(stack: ExitStack, scene: Scene, draft: Draft) -> list[Object]:
    lands = [obj for obj in scene.objects if obj.session_uid in draft.halvings]
    for obj in lands:
        for place, stage in _stages(obj).items():
            if place == Stage.BASE:
                holder = input_of(stage, _RESOLUTION)
                cells = max((holder.value - 1) >> draft.halvings[obj.session_uid], 1)
                stack.enter_context(waiting.swapped(holder, cells + 1))
            if DRAFT in stage.node_group.interface.items_tree:
                stack.enter_context(waiting.swapped(input_of(stage, DRAFT), 1))
    return lands


def begin_step(scene: Scene, depsgraph: Depsgraph) -> None:
    """Set up the draft, if the evaluation that Blender is about to start may be a drag's step."""
    _drag.tried, _drag.is_in_step = None, True
    if draft := _drag.draft:
        waiting.mark(_coarsen(_drag.lands, scene, draft))
        plants = [obj for obj in scene.objects if obj.session_uid in draft.plants]
    else:
        waiting.release()
        edited = {update.id.original for update in waiting.pending_updates(depsgraph) or ()}
        if (numbers := {block.session_uid for block in edited}) != _drag.edited:
            _drag.edited, _drag.is_slow = numbers, None
            _drag.moves_ground = any(isinstance(x, Object) and is_ground(x) for x in edited)
        is_new = _drag.is_slow is None
        if any(_may_be_slow(x, scene) for x in edited) if is_new else _drag.is_slow:
            _drag.tried = _plants_to_try(scene, depsgraph, edited)
        plants = list(_drag.tried or ())
    if plants or draft or _drag.tried is not None:
        _drag.plants.enter_context(waiting.held(plants))


def restore_lands() -> None:
    """Give the terrains their own resolution again, before anything reads it."""
    _drag.lands.close()


def end_step(depsgraph: Depsgraph, rebuilt: set[Object]) -> None:
    """After a step's evaluation and its upkeep, decide on a draft, and put the file back."""
    if not _drag.is_in_step:
        return
    tried, _drag.tried, _drag.is_in_step = _drag.tried, None, False
    with _drag.plants, _drag.lands:
        if tried is not None:
            slow = {obj.session_uid for obj in _slow_plants(tried, rebuilt)}
            halvings = _halvings(rebuilt, depsgraph)
            _drag.is_slow = bool(slow or halvings)
            if _drag.is_slow and (mouse.is_transforming() or mouse.is_button_down(False)):
                _drag.draft = Draft(slow, halvings)
        elif not _drag.draft and any(role_of(obj) == "field" or is_ground(obj) for obj in rebuilt):
            # A plain object can turn out to reach the land, as the parent or the hook of a curve.
            _drag.is_slow = True
        if _drag.draft and waiting.is_holding():
            # What the upkeep has changed is evaluated here, as a part of the draft.
            _coarsen(_drag.lands, depsgraph.scene, _drag.draft)
            depsgraph.update()
    kept = _drag.draft.plants if _drag.draft else ()
    waiting.release(obj for obj in tried or () if obj.session_uid not in kept)
    _drag.last_step = time.monotonic()


def is_drag_over() -> bool:
    """Whether the user has let go."""
    if mouse.is_transforming():
        return False
    _drag.is_asking = True
    try:
        is_down = mouse.is_button_down(True)
    finally:
        _drag.is_asking = False
    return not is_down or time.monotonic() - _drag.last_step > _PATIENCE_SECONDS


def end_draft() -> None:
    """Bring back the plants that wait, and the land's full resolution."""
    if _drag.draft:
        # The evaluation that brings them back is no step of a drag.
        _drag.edited = {obj.session_uid for obj in filter(waiting.is_waiting, bpy.data.objects)}
        _drag.is_slow, _drag.draft = False, None
        for window in bpy.context.window_manager.windows:
            for area in window.screen.areas:
                area.tag_redraw()
    waiting.release()
