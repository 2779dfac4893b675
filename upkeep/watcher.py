"""Runs the upkeep after edits. Playing and rendering a file need none of it."""

import time
from collections.abc import Callable
from typing import Any

import bpy
from bpy.types import ID, Depsgraph, Scene

from ..blender.actions import action, finish_chores, request_upkeep
from ..blender.lists import is_list
from ..blender.objects import checked_scene
from ..blender.transactions import has_changes, outside_transactions
from ..features.weather.handle import add_weather, adopt_weather, has_weather, remember_weather
from .tidy import sample, tidy

_app: Any = bpy.app
_CHECK_SECONDS = 0.25
# A camera is taken to be at rest this long after the last edit.
_REST_SECONDS = 1.0
_state = {"is_busy": False}
# The `_outline` of each scene when it was last tidied, by session ID.
_outlines: dict[int, tuple[int, ...]] = {}
# Time of the last edit, for scenes that need sampling again.
_edit_times: dict[int, float] = {}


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


def _sample(scene: Scene) -> None:
    if _look_after(scene, lambda: sample(scene)):
        _edit_times.pop(scene.session_uid, None)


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
    _sample(scene)
    watch()


def catch_up(scene: Scene) -> None:
    """Tidy a scene that changed without a report.

    Blender reports no edit when a scene is copied, and the copy shares our hidden objects.
    """
    if _after_edit in _app.handlers.depsgraph_update_post and _is_behind(scene):
        _tidy(scene, None)


def sample_now(scene: Scene) -> None:
    """Tidy and sample at once. A render or export cannot wait, and a script has no timer."""
    catch_up(scene)
    _sample(scene)


def _check_windows() -> float:
    for window in bpy.context.window_manager.windows:
        catch_up(window.scene)
        edited = _edit_times.get(window.scene.session_uid)
        if edited and time.monotonic() - edited > _REST_SECONDS:
            _sample(window.scene)
    return _CHECK_SECONDS


@_app.handlers.persistent
def _after_edit(scene: Scene, depsgraph: Depsgraph) -> None:
    if depsgraph.mode != "VIEWPORT" or _state["is_busy"]:
        return
    scene = scene.original
    _edit_times[scene.session_uid] = time.monotonic()
    blocks = [update.id.original for update in depsgraph.updates]
    kinds = {block.id_type for block in blocks if not is_list(block)}
    if kinds & {"ACTION", "COLLECTION"} or _is_behind(scene):
        _tidy(scene, None)
    elif has_weather(scene):
        _tidy(scene, blocks)


@_app.handlers.persistent
def _after_jump(*_: object) -> None:
    """Mark all scenes for tidying, since an undo step holds a scene from before the upkeep ran."""
    _outlines.clear()


@_app.handlers.persistent
def _before_save(*_: object) -> None:
    scenes = [s for s in dict.fromkeys((bpy.context.scene, *bpy.data.scenes)) if has_weather(s)]
    for scene in scenes:
        _tidy(scene, None)
        _sample(scene)
    if scenes:
        _look_after(scenes[0], lambda: remember_weather(scenes[0]))


@_app.handlers.persistent
def _before_render(scene: Scene, *_: object) -> None:
    sample_now(scene)


_HANDLERS = (
    ("render_init", _before_render),
    ("depsgraph_update_post", _after_edit),
    ("undo_post", _after_jump),
    ("redo_post", _after_jump),
    ("save_pre", _before_save),
)


def watch() -> None:
    for event, handler in _HANDLERS:
        if handler not in getattr(_app.handlers, event):
            getattr(_app.handlers, event).append(handler)
    if not (_app.background or _app.timers.is_registered(_check_windows)):
        _app.timers.register(_check_windows, persistent=True)


def stop_watching() -> None:
    for event, handler in _HANDLERS:
        if handler in getattr(_app.handlers, event):
            getattr(_app.handlers, event).remove(handler)
    if _app.timers.is_registered(_check_windows):
        _app.timers.unregister(_check_windows)
