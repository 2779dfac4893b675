"""Keeps a scene whole while the user edits it in Blender's ordinary ways.

It writes plain data only, and nothing at all when everything is in order.
"""

from typing import Any

import bpy

from ..core.blocks import purge_unused
from ..core.stamps import FORMAT_VERSION, role_of, version_of, with_role
from ..shaders.weather import weather_group
from .casters import casts_shadow, moves
from .characters import characters
from .copies import adopt_characters, copies_among, separate_grass, separate_ground
from .grass import GROUND_KEY, Grass, field_of, is_grass
from .ground import is_ground
from .layers import LOOK, RULES
from .lights import sun_of, wire_lights
from .lookup import LISTS, exclude_lists, list_of, lists_of, new_list, real_objects
from .paths import PATHS_KEY, is_path
from .weather import add_weather, has_weather
from .wiring import Surroundings, note_grass_top, wire_grass, wire_ground


def _is_current(block: Any) -> bool:
    """Data of another format version is only ever changed by Upgrade."""
    return not block.library and version_of(block) == FORMAT_VERSION


def _fill(scene: Any, name: str, members: list[Any]) -> Any:
    """Make a list hold just these objects. Returns it, or None if it is empty."""
    collection = list_of(scene, name)
    if not members:
        if collection:
            bpy.data.collections.remove(collection)
        return None
    collection = collection or new_list(scene, name)
    present, wanted = set(collection.objects), set(members)
    for obj in present - wanted:
        collection.objects.unlink(obj)
    for obj in members:
        if obj not in present:
            collection.objects.link(obj)
    return collection


def _weather_of(material: Any) -> Any:
    """The Weather group that a material came with."""
    waiting = [material.node_tree] if material else []
    while waiting:
        tree = waiting.pop()
        if role_of(tree) == weather_group.role:
            return tree
        waiting += [
            node.node_tree for node in tree.nodes if node.type == "GROUP" and node.node_tree
        ]
    return None


def _clear_away(scene: Any, objects: list[Any]) -> bool:
    """Remove what has lost its purpose. True if anything went."""
    present = set(objects)
    doomed = [m._marker for m in characters(scene) if m.object not in present]
    for obj in objects:
        if role_of(obj) == "grass" and _is_current(obj):
            ground = obj.get(GROUND_KEY)
            if ground is None or not (ground.users_scene or ground.library):
                doomed.append(obj)
        elif role_of(obj) in ("field", "character"):
            # Appending links these hidden objects to the scene.
            for collection in obj.users_collection:
                if not (collection.library or role_of(collection)):
                    collection.objects.unlink(obj)
    doomed += [obj for obj in with_role(bpy.data.objects, "field") if obj.users == 0]
    if doomed:
        bpy.data.batch_remove(doomed)
    return bool(doomed)


def _tidy_paths(scene: Any, grounds: list[Any], objects: list[Any]) -> None:
    parent, present = lists_of(scene), set(objects)
    for ground in grounds:
        curves = ground.get(PATHS_KEY)
        if curves is not None and not any(is_path(curve) for curve in curves.objects):
            del ground[PATHS_KEY]
    used = {ground.get(PATHS_KEY) for ground in grounds}
    for curves in with_role(parent.children if parent else (), f"{LISTS}.paths"):
        if curves not in used:
            bpy.data.collections.remove(curves)
            continue
        for curve in [c for c in curves.objects if c not in present]:
            curves.objects.unlink(curve)


def _surroundings(scene: Any, objects: list[Any], has_grass: bool) -> Surroundings:
    sun = sun_of(objects)
    sun = sun if sun and sun.data.use_shadow else None
    cast = characters(scene)
    walkers = {member.object for member in cast}
    casters = [obj for obj in objects if casts_shadow(obj)] if has_grass and sun else []
    moving = [obj for obj in casters if moves(obj, walkers)]
    return Surroundings(
        scene,
        sun,
        _fill(scene, "still shadows", sorted(set(casters) - set(moving), key=lambda o: o.name)),
        _fill(scene, "moving shadows", moving),
        _fill(scene, "characters", [member._marker for member in cast]),
    )


def tidy(scene: Any) -> None:
    if scene.library or (has_weather(scene) and not _is_current(scene)):
        return
    objects = real_objects(scene)
    if not has_weather(scene):
        appended = next((obj for obj in objects if is_grass(obj) and _is_current(obj)), None)
        if appended is None:
            return
        add_weather(scene, _weather_of(Grass(appended)._material))
    has_cleared = _clear_away(scene, objects)
    objects = real_objects(scene)
    grounds = [o for o in objects if is_ground(o) and not o.library and _is_current(o[LOOK])]
    grass = [obj for obj in objects if is_grass(obj) and _is_current(obj)]
    for ground in copies_among(grounds, lambda obj: obj.get(RULES)):
        separate_ground(ground)
    for obj in copies_among(grass, field_of):
        separate_grass(obj)
    adopt_characters(scene, objects)

    _tidy_paths(scene, grounds, objects)
    wire_lights(scene, objects)
    around = _surroundings(scene, objects, bool(grass))
    for ground in grounds:
        wire_ground(ground)
    for obj in grass:
        if is_ground(obj[GROUND_KEY]):
            wire_grass(Grass(obj), around)
    note_grass_top(scene, [Grass(obj) for obj in grass])
    if (parent := lists_of(scene)) and not parent.children:
        bpy.data.collections.remove(parent)
    exclude_lists(scene)
    if has_cleared:
        purge_unused()
