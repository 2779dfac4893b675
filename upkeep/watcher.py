"""Runs the upkeep after edits. Playing and rendering a file need none of it."""

import inspect
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import bpy
from bpy.types import ID, Depsgraph, DepsgraphUpdate, Object, Scene

from ..blender import waiting
from ..blender.actions import action, finish_chores, is_button, request_upkeep
from ..blender.blocks import exists
from ..blender.evaluation import depsgraph_of
from ..blender.late_lists import put_lists_aside, put_lists_back
from ..blender.lists import is_list
from ..blender.objects import checked_scene
from ..blender.transactions import has_changes, outside_transactions
from ..core.jobs import Job, finish
from ..features.field.casters import are_listed_right
from ..features.weather.handle import add_weather, adopt_weather, has_weather
from . import drafts, mouse
from .edits import is_selection, moved_objects
from .tidy import remember, renewing, sample, tidy, wire_land

_app: Any = bpy.app
_CHECK_SECONDS = 0.25
_DRAG_CHECK_SECONDS = 0.05
# A camera is taken to be at rest this long after the last edit.
_REST_SECONDS = 1.0
# How long a renewal runs before the windows get their turn.
_SLICE_SECONDS = 0.04
_state = {"is_busy": False, "is_selection": False}
# The `_outline` of each scene when it was last tidied, by session ID.
_outlines: dict[int, tuple[int, ...]] = {}
# Time of the last edit, for scenes that need sampling again.
_edit_times: dict[int, float] = {}
# The scenes whose last edit seemed to need no upkeep. A script may have changed more along with
# it, so they get the upkeep all the same before they are sampled.
_skipped: set[int] = set()
# The renewals that run while the user pauses.
_renewals: dict[int, Job[None]] = {}


def _outline(scene: Scene) -> tuple[int, ...]:
    """Counts that change when objects come and go in ways the dependency graph does not report."""
    root = scene.collection
    counted = (bpy.data.objects, bpy.data.scenes, root.objects, root.children, scene.view_layers)
    return tuple(map(len, counted))


def _is_behind(scene: Scene) -> bool:
    return _outlines.get(scene.session_uid) != _outline(scene)


def _look_after(scene: Scene, work: Callable[[], None]) -> bool:
    """Run upkeep work, or return False if it has to wait. All the upkeep's writes pass here."""
    if _state["is_busy"]:
        return False
    if has_changes():
        request_upkeep(scene)
        return False
    # A render reads the scene from another thread. The timer catches up afterward.
    if _app.is_job_running("RENDER"):
        _outlines.pop(scene.session_uid, None)
        return False
    _state["is_busy"] = True
    try:
        with outside_transactions():
            work()
    finally:
        _state["is_busy"] = False
    return True


def _tidy(scene: Scene, edited: list[ID] | None) -> None:
    if _look_after(scene, lambda: tidy(scene, edited)):
        finish_chores()
        _outlines[scene.session_uid] = _outline(scene)
        _skipped.discard(scene.session_uid)


def _sample(scene: Scene) -> None:
    if scene.session_uid in _skipped:
        _tidy(scene, [scene])
    if _look_after(scene, lambda: sample(scene)):
        _edit_times.pop(scene.session_uid, None)


def _stop_renewals() -> None:
    while _renewals:
        _renewals.popitem()[1].close()


def _renew_now(scene: Scene, for_renders: bool = False) -> None:
    if not _state["is_busy"]:
        _stop_renewals()
    _look_after(scene, lambda: finish(renewing(scene, for_renders)))


def _renew_a_little(scene: Scene) -> None:
    key, deadline = scene.session_uid, time.monotonic() + _SLICE_SECONDS
    job = _renewals.pop(key)
    for _ in job:
        if time.monotonic() > deadline:
            # What the job has touched so far is evaluated now, or it would count as a new edit.
            depsgraph_of(scene)
            _renewals[key] = job
            return


@action()
def refresh(scene: Scene | None = None) -> None:
    """Bring a scene's grass up to date with its lights, objects and structural settings.

    This happens by itself after each edit, wherever the add-on is enabled or its API was used.
    """
    request_upkeep(checked_scene(scene))


def look_after(scene: Scene, needs_weather: bool) -> None:
    """Run all of the upkeep now, and start running it after each edit."""
    if needs_weather and not (has_weather(scene) or scene.library):
        # Appended grass brings its own weather.
        adopt_weather(scene)
        add_weather(scene)
    _tidy(scene, None)
    if _app.background or not is_button():
        _renew_now(scene)
    _sample(scene)
    watch()


def catch_up(scene: Scene) -> None:
    """Tidy a scene that changed without a report.

    Blender reports no edit when a scene is copied, and the copy shares our hidden objects.
    """
    if _after_edit in _app.handlers.depsgraph_update_post and _is_behind(scene):
        _tidy(scene, None)


def sample_now(scene: Scene, for_renders: bool = False) -> None:
    """Tidy and sample at once. A render or export cannot wait, and a script has no timer."""
    waiting.release()
    catch_up(scene)
    _renew_now(scene, for_renders)
    _sample(scene)


def _check_windows() -> float:
    windows = () if drafts.is_drafting() else bpy.context.window_manager.windows
    scenes = {window.scene.session_uid: window.scene for window in windows}
    if not _renewals.keys() <= scenes.keys():
        _stop_renewals()
    for key, scene in scenes.items():
        catch_up(scene)
        if (edited := _edit_times.get(key)) and time.monotonic() - edited > _REST_SECONDS:
            _sample(scene)
            _renewals.setdefault(key, renewing(scene, for_renders=True))
        if key in _renewals:
            _look_after(scene, partial(_renew_a_little, scene))
    return 0.01 if _renewals else _CHECK_SECONDS


def _await_release() -> float | None:
    if drafts.is_drafting() and not drafts.is_drag_over():
        return _DRAG_CHECK_SECONDS
    drafts.end_draft()
    for window in bpy.context.window_manager.windows:
        catch_up(window.scene)
    return None


def _is_main_thread() -> bool:
    """False in the handlers that renders, previews and exports call for graphs of their own."""
    return threading.current_thread() is threading.main_thread()


def _depsgraph_in_use(scene: Scene) -> Depsgraph | None:
    """The graph that Blender is about to evaluate, which it does not tell a handler."""
    if scene == bpy.context.scene:
        return bpy.context.view_layer.depsgraph
    windows = [x for x in bpy.context.window_manager.windows if x.scene == scene]
    return windows[0].view_layer.depsgraph if windows else None


@_app.handlers.persistent
def _before_edit(scene: Scene, *_: object) -> None:
    if not _is_main_thread():
        return
    _state["is_selection"] = False
    if waiting.is_holding() or _app.is_job_running("RENDER"):
        return
    depsgraph = _depsgraph_in_use(scene)
    # A handler has no caller in Python when Blender evaluates for its windows. A script that asks
    # for an evaluation gets all of it.
    frame = inspect.currentframe()
    is_for_windows = (frame and frame.f_back is None) or drafts.is_asking()
    if depsgraph and is_for_windows and not (_app.background or _state["is_busy"]):
        drafts.begin_step(scene, depsgraph)
    else:
        waiting.release()
    _state["is_selection"] = bool(
        depsgraph and has_weather(scene) and is_selection(scene, depsgraph)
    )


def _follow_edit(scene: Scene, updates: list[DepsgraphUpdate]) -> None:
    """Run as much of the upkeep as an edit needs."""
    blocks, moved = [update.id.original for update in updates], moved_objects(updates)
    # Counting the objects takes time, and none comes or goes in an edit that only moves some.
    is_behind = scene.session_uid not in _outlines if moved else _is_behind(scene)
    if (moved or _state["is_selection"]) and not is_behind and are_listed_right(moved, scene):
        if not moved or len(moved) < len(updates):
            _skipped.add(scene.session_uid)
        return
    _stop_renewals()
    if drafts.is_in_draft_step():
        # The whole upkeep runs when the drag is over.
        _outlines.pop(scene.session_uid, None)
        if drafts.moves_ground():
            _look_after(scene, partial(wire_land, scene, blocks))
    elif _is_behind(scene) or {x.id_type for x in blocks if not is_list(x)} & {
        "ACTION",
        "COLLECTION",
    }:
        _tidy(scene, None)
    elif has_weather(scene):
        _tidy(scene, blocks)


def _end_step(depsgraph: Depsgraph, rebuilt: list[ID]) -> None:
    _state["is_busy"] = True
    try:
        drafts.end_step(depsgraph, {x for x in rebuilt if isinstance(x, Object) and exists(x)})
    finally:
        _state["is_busy"] = False
    if drafts.is_drafting() and not _app.timers.is_registered(_await_release):
        _app.timers.register(_await_release, persistent=True)


@_app.handlers.persistent
def _after_edit(scene: Scene, depsgraph: Depsgraph) -> None:
    if _state["is_busy"] or not _is_main_thread():
        return
    drafts.restore_lands()
    is_shown = depsgraph.mode == "VIEWPORT"
    # `list` would ask for the length first, which goes over the whole graph once more.
    updates = list(iter(depsgraph.updates)) if is_shown and not _state["is_selection"] else []
    rebuilt = [update.id.original for update in updates if update.is_updated_geometry]
    try:
        if is_shown:
            _edit_times[scene.original.session_uid] = time.monotonic()
            _follow_edit(scene.original, updates)
    finally:
        _end_step(depsgraph, rebuilt)


@_app.handlers.persistent
def _before_undo(*_: object) -> None:
    put_lists_aside()


@_app.handlers.persistent
def _after_jump(*_: object) -> None:
    """Mark all scenes for tidying, since an undo step holds a scene from before the upkeep ran.

    A renewal is stopped, since it holds data that an undo or another file replaces.
    """
    put_lists_back()
    _outlines.clear()
    _stop_renewals()
    drafts.end_draft()


@_app.handlers.persistent
def _before_save(*_: object) -> None:
    waiting.release()
    scenes = [s for s in dict.fromkeys((bpy.context.scene, *bpy.data.scenes)) if has_weather(s)]
    for scene in scenes:
        _tidy(scene, None)
        _renew_now(scene, for_renders=True)
        _sample(scene)
    if scenes:
        _look_after(scenes[0], lambda: remember(scenes[0]))


@_app.handlers.persistent
def _before_render(scene: Scene, *_: object) -> None:
    sample_now(scene, for_renders=True)


_HANDLERS = (
    ("render_init", _before_render),
    ("depsgraph_update_pre", _before_edit),
    ("depsgraph_update_post", _after_edit),
    ("undo_pre", _before_undo),
    ("redo_pre", _before_undo),
    ("undo_post", _after_jump),
    ("redo_post", _after_jump),
    ("load_pre", _after_jump),
    ("save_pre", _before_save),
)


def watch() -> None:
    for event, handler in _HANDLERS:
        if handler not in getattr(_app.handlers, event):
            getattr(_app.handlers, event).append(handler)
    if not (_app.background or _app.timers.is_registered(_check_windows)):
        _app.timers.register(_check_windows, persistent=True)
        mouse.register()


def stop_watching() -> None:
    for event, handler in _HANDLERS:
        if handler in getattr(_app.handlers, event):
            getattr(_app.handlers, event).remove(handler)
    for timer in filter(_app.timers.is_registered, (_check_windows, _await_release)):
        _app.timers.unregister(timer)
    _stop_renewals()
    drafts.end_draft()
    mouse.unregister()
