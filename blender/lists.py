"""Lists of objects that our node groups read.

A list is a collection in the scene, so that deleting an object takes it off the list, and copying
the scene copies the list. Lists are excluded from every view layer.
"""

from collections.abc import Iterator
from itertools import chain

import bpy
from bpy.types import ID, Collection, LayerCollection, Object, Scene

from ..core.found import Found
from ..core.stamps import LISTS, role_of, stamp
from .transactions import link


def is_list(collection: ID) -> bool:
    return (role_of(collection) or "").startswith(LISTS)


def real_collections(collection: Collection) -> Iterator[Collection]:
    """A collection and all collections below it, except our lists."""
    yield collection
    for child in collection.children:
        if not is_list(child):
            yield from real_collections(child)


def _rendered_collections(layer: LayerCollection) -> Iterator[Collection]:
    if not (layer.exclude or layer.collection.hide_render or is_list(layer.collection)):
        yield layer.collection
    # Excluding a collection marks those below it too, but each can be included again.
    if not (layer.collection.hide_render or is_list(layer.collection)):
        for child in layer.children:
            yield from _rendered_collections(child)


def _objects_of(collections: Iterator[Collection]) -> list[Object]:
    return list(dict.fromkeys(chain.from_iterable(each.objects for each in collections)))


def real_objects(scene: Scene) -> list[Object]:
    """The scene's objects, except those that only our lists hold."""
    return _objects_of(real_collections(scene.collection))


def _top_layers(scene: Scene) -> Iterator[LayerCollection]:
    for view_layer in scene.view_layers:
        if view_layer.layer_collection is None:
            # A scene fresh from `scenes.new` has no layer collection until it is updated.
            view_layer.update()
        if view_layer.layer_collection:
            yield view_layer.layer_collection


def rendered_objects(scene: Scene) -> list[Object]:
    """The real objects that are in a collection which some view layer renders."""
    return _objects_of(c for top in _top_layers(scene) for c in _rendered_collections(top))


def lists_of(scene: Scene) -> Found[Collection]:
    return next((c for c in scene.collection.children if role_of(c) == LISTS), None)


def list_of(scene: Scene, name: str) -> Found[Collection]:
    parent = lists_of(scene)
    role = f"{LISTS}.{name}"
    return next((c for c in parent.children if role_of(c) == role), None) if parent else None


def new_list(scene: Scene, name: str) -> Collection:
    collection = stamp(bpy.data.collections.new(f"GS {name.title()}"), f"{LISTS}.{name}")
    return keep_list(scene, collection)


def keep_list(scene: Scene, collection: Collection) -> Collection:
    """Put a list among the scene's lists."""
    parent = lists_of(scene)
    if parent is None:
        parent = stamp(bpy.data.collections.new("Greensward Lists"), LISTS)
        link(scene.collection.children, parent)
    if collection not in parent.children.values():
        link(parent.children, collection)
    exclude_lists(scene)
    return collection


def fill_list(scene: Scene, name: str, members: list[Object]) -> None:
    """Make a list hold exactly these objects. A list with no members is removed."""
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


def loose_list(
    name: str, objects: list[Object], children: tuple[Collection, ...] = ()
) -> Collection:
    """A list that is in no scene, for hidden objects or those that the user does not delete."""
    collection = stamp(bpy.data.collections.new(f"GS {name.title()}"), f"{LISTS}.{name}")
    for obj in objects:
        collection.objects.link(obj)
    for child in children:
        collection.children.link(child)
    return collection


def exclude_lists(scene: Scene) -> None:
    for top in _top_layers(scene) if lists_of(scene) else ():
        for layer in top.children:
            if role_of(layer.collection) == LISTS:
                for member in (layer, *layer.children):
                    if not member.exclude:
                        member.exclude = True


def scenes_with(collection: Collection) -> list[Scene]:
    """The scenes that hold a list. A linked copy of a scene shares its lists."""
    parents = {scene: lists_of(scene) for scene in bpy.data.scenes}
    return [s for s, parent in parents.items() if parent and collection in parent.children[:]]


def objects_beside(collection: Collection) -> set[Object]:
    """The real objects of all scenes that hold a list."""
    return {obj for scene in scenes_with(collection) for obj in real_objects(scene)}
