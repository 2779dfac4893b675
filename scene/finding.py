"""Getting handles back, in a reopened file too."""

from typing import Any

import bpy

from ..core.errors import GreenswardError
from ..core.stamps import role_of
from . import watcher
from .characters import characters
from .grass import Grass, is_grass
from .ground import Ground, is_ground
from .lookup import checked_object, real_objects, scene_of
from .paths import Path, is_path
from .terrain import Terrain
from .weather import Weather


def handle_of(obj: Any) -> Any:
    """The handle for an object in a scene, or None if it is nothing of ours."""
    if is_grass(obj):
        return Grass(obj)
    if is_ground(obj):
        return Terrain(obj) if role_of(obj) == "terrain" else Ground(obj)
    if is_path(obj):
        return Path(obj)
    return next((c for c in characters(scene_of(obj)) if c.object == obj), None)


def find(obj: Any) -> Any:
    """The Terrain, Ground, Grass, Path or Character of an object, or of the object of that name."""
    if isinstance(obj, str):
        if obj not in bpy.data.objects:
            raise GreenswardError(f"There is no object named {obj!r}: check its name")
        obj = bpy.data.objects[obj]
    obj = checked_object(obj, "object")
    watcher.watch()
    watcher.catch_up(scene_of(obj))
    handle = handle_of(obj)
    if handle is None:
        raise GreenswardError(f"{obj.name!r} is no terrain, ground, grass, path or character")
    return handle


def _objects(scene: Any) -> list[Any]:
    scene = scene or bpy.context.scene
    # With windows a timer does this, since a panel that lists fields may not write.
    if bpy.app.background:
        watcher.catch_up(scene)
    return real_objects(scene)


def fields(scene: Any = None) -> list[Grass]:
    """The fields of grass in a scene, by default the current one."""
    return [Grass(obj) for obj in _objects(scene) if is_grass(obj)]


def grounds(scene: Any = None) -> list[Ground]:
    """The terrains and other grounds in a scene, by default the current one."""
    return [handle_of(obj) for obj in _objects(scene) if is_ground(obj)]


def weather(scene: Any = None) -> Weather:
    """The weather of a scene, by default the current one."""
    scene = scene or bpy.context.scene
    watcher.start(scene)
    return Weather(scene)
