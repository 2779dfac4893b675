"""Keeps a scene whole while the user edits it in Blender's ordinary ways.

It writes plain data only, and nothing at all when everything is in order.
"""

from typing import Any

import bpy

from ..core.blocks import purge_unused
from ..core.stamps import FORMAT_VERSION, role_of, version_of, with_role
from . import pixel_art, strays
from .casters import casts_shadow, moves
from .characters import characters
from .copies import adopt_characters, note_sources, separate_copies
from .grass import GROUND_KEY, Grass, field_of, is_grass
from .ground import is_ground
from .layers import LOOK
from .lights import sun_of, wire_lights
from .lookup import (
    exclude_lists,
    is_editable,
    list_of,
    lists_of,
    new_list,
    real_objects,
    rendered_objects,
)
from .routes import renew_route
from .weather import add_weather, has_weather, weather_group_of
from .wiring import Surroundings, note_grass_top, wire_grass, wire_ground

_STILL, _MOVING = "still shadows", "moving shadows"


def _fill(scene: Any, name: str, members: list[Any]) -> None:
    """Make a list hold just these objects. An empty one is removed."""
    collection = list_of(scene, name)
    if not members:
        if collection:
            bpy.data.collections.remove(collection)
        return
    collection = collection or new_list(scene, name)
    present = set(collection.objects)
    for obj in present.difference(members):
        collection.objects.unlink(obj)
    for obj in members:
        if obj not in present:
            collection.objects.link(obj)


def _shadow_list(obj: Any, walkers: set[Any]) -> str | None:
    if not casts_shadow(obj):
        return None
    return _MOVING if moves(obj, walkers) else _STILL


def _list_casters(scene: Any, walkers: set[Any], edited: list[Any] | None) -> None:
    lists = {name: found for name in (_STILL, _MOVING) if (found := list_of(scene, name))}

    def is_listed_right(obj: Any) -> bool:
        listed = next((n for n, c in lists.items() if c.objects.get(obj.name) == obj), None)
        return listed == _shadow_list(obj, walkers)

    if lists and edited is not None and all(map(is_listed_right, edited)):
        return
    places = {obj: _shadow_list(obj, walkers) for obj in rendered_objects(scene)}
    for name in (_STILL, _MOVING):
        _fill(scene, name, [obj for obj, place in places.items() if place == name])


def _surroundings(
    scene: Any, lights: list[Any], has_grass: bool, edited: list[Any] | None
) -> Surroundings:
    sun = sun_of(lights)
    sun = sun if sun and sun.data.use_shadow else None
    cast = characters(scene)
    _fill(scene, "characters", [member._marker for member in cast])
    if has_grass and sun:
        _list_casters(scene, {member.object for member in cast}, edited)
    else:
        for name in (_STILL, _MOVING):
            _fill(scene, name, [])
    return Surroundings(scene, sun, *(list_of(scene, n) for n in (_STILL, _MOVING, "characters")))


def _adopt_weather(scene: Any) -> None:
    """Give a scene the weather that grass or a terrain from another file came with."""
    for obj in real_objects(scene):
        if role_of(obj) in ("grass", "terrain") and version_of(obj) == FORMAT_VERSION:
            add_weather(scene, weather_group_of(obj.active_material))
            return


def _own_grounds(objects: list[Any]) -> list[Any]:
    grounds = [obj for obj in objects if LOOK in obj and is_ground(obj)]
    return [g for g in grounds if not (g.library or g.override_library) and is_editable(g[LOOK])]


def _own_grass(objects: list[Any]) -> list[Any]:
    grass = filter(is_grass, with_role(objects, "grass"))
    return [obj for obj in grass if is_editable(obj) and is_editable(field_of(obj))]


def _regroup(scene: Any) -> bool:
    """Follow objects that were added, copied or deleted. True if that left anything unused."""
    has_cleared = strays.put_away_appended(scene)
    objects = real_objects(scene)
    if strays.settle_grass(objects):
        has_cleared, objects = True, real_objects(scene)
    grounds = _own_grounds(objects)
    separate_copies(grounds, _own_grass(objects))
    adopt_characters(scene, objects)
    has_cleared |= strays.prune_characters(scene, objects)
    return strays.prune_paths(scene, grounds, objects) or has_cleared


def _wire(scene: Any, edited: list[Any] | None) -> None:
    objects = real_objects(scene)
    lights, grass = [obj for obj in objects if obj.type == "LIGHT"], _own_grass(objects)
    wire_lights(scene, lights)
    around = _surroundings(scene, lights, bool(grass), edited)
    for ground in _own_grounds(objects):
        wire_ground(ground)
    for obj in grass:
        if is_ground(obj.get(GROUND_KEY)):
            wire_grass(Grass(obj), around)
            note_sources(Grass(obj))
    drawn = [obj for obj in with_role(objects, "grass") if version_of(obj) == FORMAT_VERSION]
    note_grass_top(scene, [Grass(obj) for obj in drawn if is_grass(obj)])
    pixel_art.keep_up(scene)
    if (parent := lists_of(scene)) and not parent.children:
        bpy.data.collections.remove(parent)
    exclude_lists(scene)


def tidy(scene: Any, edited: list[Any] | None = None) -> None:
    """`edited` says that no object came or went, and that only these were changed."""
    is_thorough, has_cleared = edited is None, False
    if is_thorough and not (scene.library or has_weather(scene)):
        _adopt_weather(scene)
    if has_weather(scene) and is_editable(scene):
        has_cleared = is_thorough and _regroup(scene)
        _wire(scene, edited)
    if has_cleared or (is_thorough and strays.has_orphans()):
        purge_unused()


def renew_routes(scene: Any) -> None:
    """A new route rebuilds its field, so this is not done while the user drags the camera."""
    for obj in _own_grass(real_objects(scene)) if is_editable(scene) else ():
        # Scenes that share a field would take turns at it.
        if is_ground(obj.get(GROUND_KEY)) and obj.users_scene[0] == scene:
            renew_route(Grass(obj), scene)
