"""Finding and evaluating what is in a scene."""

from collections.abc import Iterator
from typing import Any

import bpy
import numpy as np
from mathutils import Vector

from ..core.errors import GreenswardError
from ..core.stamps import FORMAT_VERSION, role_of, stamp, version_of

# Lists that our node groups read. They are in the scene, so that deleting an object takes it off
# them and copying the scene copies them, but excluded from every view layer.
LISTS = "lists"


def is_editable(block: Any) -> bool:
    """Linked data is another file's, and data of another format is only changed by Upgrade."""
    return not (block.library or block.override_library) and version_of(block) == FORMAT_VERSION


def is_list(collection: Any) -> bool:
    return (role_of(collection) or "").startswith(LISTS)


def real_collections(collection: Any, only_rendered: bool = False) -> Iterator[Any]:
    """A collection and all below it, less our lists."""
    yield collection
    for child in collection.children:
        if not (is_list(child) or (only_rendered and child.hide_render)):
            yield from real_collections(child, only_rendered)


def _objects_of(collections: Iterator[Any]) -> list[Any]:
    return list(dict.fromkeys(obj for collection in collections for obj in collection.objects))


def real_objects(scene: Any) -> list[Any]:
    """The scene's objects, less those that only our lists hold."""
    return _objects_of(real_collections(scene.collection))


def rendered_objects(scene: Any) -> list[Any]:
    """Those of the real objects whose collections are not disabled in renders."""
    return _objects_of(real_collections(scene.collection, only_rendered=True))


def lists_of(scene: Any) -> Any:
    return next((c for c in scene.collection.children if role_of(c) == LISTS), None)


def list_of(scene: Any, name: str) -> Any:
    parent = lists_of(scene)
    role = f"{LISTS}.{name}"
    return next((c for c in parent.children if role_of(c) == role), None) if parent else None


def new_list(scene: Any, name: str) -> Any:
    collection = stamp(bpy.data.collections.new(f"GS {name.title()}"), f"{LISTS}.{name}")
    return keep_list(scene, collection)


def keep_list(scene: Any, collection: Any) -> Any:
    """Put a list among the scene's lists."""
    parent = lists_of(scene)
    if parent is None:
        parent = stamp(bpy.data.collections.new("Greensward Lists"), LISTS)
        scene.collection.children.link(parent)
    if collection not in parent.children.values():
        parent.children.link(collection)
    exclude_lists(scene)
    return collection


def exclude_lists(scene: Any) -> None:
    for view_layer in scene.view_layers:
        if lists_of(scene) and view_layer.layer_collection is None:
            # As in a scene fresh from `scenes.new`.
            view_layer.update()
        for layer in view_layer.layer_collection.children if view_layer.layer_collection else ():
            if role_of(layer.collection) == LISTS:
                for member in (layer, *layer.children):
                    if not member.exclude:
                        member.exclude = True


def scene_of(obj: Any) -> Any:
    """The current scene if the object is in it, and otherwise the first that it is in."""
    scenes = obj.users_scene
    if not scenes:
        raise GreenswardError(f"{obj.name!r} is in no scene: link it to a collection of one first")
    return bpy.context.scene if bpy.context.scene in scenes else scenes[0]


def checked_object(value: Any, what: str) -> Any:
    """The object that was given, or a handle's."""
    try:
        obj = getattr(value, "_object", value)
        if not isinstance(obj, bpy.types.Object):
            raise GreenswardError(f"The {what} must be a Blender object, not {value!r:.60}")
        scene_of(obj)
    except ReferenceError:
        raise GreenswardError(f"The {what} was deleted: give an object that exists") from None
    return obj


def depsgraph_of(scene: Any) -> Any:
    if scene == bpy.context.scene:
        return bpy.context.evaluated_depsgraph_get()
    with bpy.context.temp_override(scene=scene, view_layer=scene.view_layers[0]):
        return bpy.context.evaluated_depsgraph_get()


def evaluated(obj: Any) -> Any:
    return obj.evaluated_get(depsgraph_of(scene_of(obj)))


def attribute_array(data: Any, name: str) -> np.ndarray:
    """A float or vector attribute of a mesh or a point cloud."""
    attribute = data.attributes[name]
    is_vector = attribute.data_type == "FLOAT_VECTOR"
    values = np.empty((len(attribute.data), 3) if is_vector else len(attribute.data), np.float32)
    attribute.data.foreach_get("vector" if is_vector else "value", values.ravel())
    return values


def world_positions(obj: Any) -> np.ndarray:
    """The vertices of an object as evaluated."""
    result = evaluated(obj)
    matrix = np.array(result.matrix_world)
    return attribute_array(result.data, "position") @ matrix[:3, :3].T + matrix[:3, 3]


def ground_height(ground: Any, x: float, y: float) -> float:
    """The world height of the topmost ground at a place, or of its origin where there is none."""
    result = evaluated(ground)
    matrix = result.matrix_world
    top = max((matrix @ Vector(corner)).z for corner in result.bound_box) + 1.0
    inverse = matrix.inverted_safe()
    down = inverse.to_3x3() @ Vector((0, 0, -1))
    is_hit, place, _, _ = result.ray_cast(inverse @ Vector((x, y, top)), down)
    return (matrix @ place).z if is_hit else matrix.translation.z


def new_object(name: str, role: str, collection: Any = None, data: Any = None) -> Any:
    """An object of ours, with an empty mesh unless it is given data."""
    obj = stamp(bpy.data.objects.new(name, stamp(data or bpy.data.meshes.new(name), role)), role)
    if collection is not None:
        collection.objects.link(obj)
    return obj


def home_collection(obj: Any) -> Any:
    """Where a companion of this object belongs."""
    scene = scene_of(obj)
    own = [scene.collection, *scene.collection.children_recursive]
    usable = (c for c in obj.users_collection if c in own and not c.library)
    return next((c for c in usable if not is_list(c)), scene.collection)
