"""Runs the upkeep after edits. Playing and rendering a file need none of it."""

from typing import Any

import bpy
from bpy.app.handlers import persistent

from .weather import add_weather, has_weather, remember_weather

_state = {"is_busy": False, "object_count": -1}


def refresh(scene: Any = None) -> None:
    """Bring a scene's grass up to date with its lights, objects and structural settings.

    This happens by itself after each edit, wherever the add-on is enabled or its API was used.
    """
    # The upkeep looks after everything in this package, and all of that calls back here.
    from .upkeep import tidy

    if _state["is_busy"]:
        return
    _state["is_busy"] = True
    try:
        tidy(scene or bpy.context.scene)
    finally:
        _state.update(is_busy=False, object_count=len(bpy.data.objects))


@persistent
def _after_edit(scene: Any, depsgraph: Any) -> None:
    is_dragging = any(update.is_updated_transform for update in depsgraph.updates) and not any(
        isinstance(update.id, bpy.types.Action | bpy.types.Collection)
        for update in depsgraph.updates
    )
    if bpy.app.background or not is_dragging or len(bpy.data.objects) != _state["object_count"]:
        refresh(scene.original)


@persistent
def _before_save(*_: Any) -> None:
    scenes = [scene for scene in (bpy.context.scene, *bpy.data.scenes) if has_weather(scene)]
    if scenes:
        remember_weather(scenes[0])


_HANDLERS = (("depsgraph_update_post", _after_edit), ("save_pre", _before_save))


def watch() -> None:
    for event, handler in _HANDLERS:
        if handler not in getattr(bpy.app.handlers, event):
            getattr(bpy.app.handlers, event).append(handler)


def stop_watching() -> None:
    for event, handler in _HANDLERS:
        if handler in getattr(bpy.app.handlers, event):
            getattr(bpy.app.handlers, event).remove(handler)


def start(scene: Any) -> None:
    """Make a scene ready for what was just added to it, and keep it so."""
    refresh(scene)
    if not has_weather(scene):
        add_weather(scene)
        refresh(scene)
    watch()
