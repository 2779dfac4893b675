"""Evaluated geometry, whatever state its object is in."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import bpy
import numpy as np
from bpy.types import Depsgraph, Mesh, Object, PointCloud, Scene, ViewLayer, bpy_prop_collection
from mathutils import Vector

from ..core.errors import GreenswardError
from ..core.stamps import stamp
from . import waiting
from .actions import hooks, need_plants, plants_may_wait
from .animation import all_curves
from .objects import is_in_file, new_object, scene_of
from .transactions import borrowed, is_open, link, on_release, until_release

# In these modes Blender edits a separate copy of the mesh, and turns some of its modifiers off.
EDIT_MODES = ("EDIT", "SCULPT")


def _evaluate(scene: Scene) -> Depsgraph:
    if scene == bpy.context.scene:
        return bpy.context.evaluated_depsgraph_get()
    with bpy.context.temp_override(scene=scene, view_layer=scene.view_layers[0]):
        return bpy.context.evaluated_depsgraph_get()


def depsgraph_of(scene: Scene) -> Depsgraph:
    """The scene's dependency graph, with everything evaluated."""
    need_plants()
    return _evaluate(scene)


def _depsgraph_for(objects: list[Object], scene: Scene) -> Depsgraph:
    """The scene's dependency graph. In an action, plants wait unless they are among `objects`."""
    if waiting.is_holding() or not plants_may_wait():
        return _evaluate(scene)
    if any(map(waiting.is_waiting, objects)):
        return depsgraph_of(scene)
    layer = bpy.context.view_layer if scene == bpy.context.scene else scene.view_layers[0]
    updates = waiting.pending_updates(layer.depsgraph) if layer.depsgraph else None
    if updates is not None and all(map(waiting.is_echo, updates)):
        # A graph that reports no update at all may never have been evaluated.
        return layer.depsgraph if updates else _evaluate(scene)
    plants = hooks.plants(scene)
    if not set(objects).isdisjoint(plants):
        return depsgraph_of(scene)
    if plants:
        # The watcher releases the plants for any evaluation but ours, such as an operator's.
        hooks.watch()
    with waiting.held(plants):
        return _evaluate(scene)


def _set_mode(obj: Object, mode: str) -> None:
    scene = scene_of(obj)
    layer = bpy.context.view_layer if scene == bpy.context.scene else scene.view_layers[0]
    with bpy.context.temp_override(scene=scene, view_layer=layer, active_object=obj, object=obj):
        bpy.ops.object.mode_set(mode=mode)  # pyright: ignore[reportArgumentType]


def _show(obj: Object, scene: Scene, view_layer: ViewLayer) -> None:
    for curve in all_curves(obj):
        if curve.data_path == "hide_viewport":
            until_release(borrowed(curve, mute=True))
    until_release(borrowed(obj, hide_viewport=False))
    # The scene's own collection can be neither excluded nor disabled.
    if scene.collection not in obj.users_collection:
        if scene.library:
            raise GreenswardError(f"{obj.name!r} is hidden in a linked scene: make the scene local")
        scene.collection.objects.link(obj)
        on_release(lambda: scene.collection.objects.unlink(obj))
    _depsgraph_for([obj], scene)
    if obj.hide_get(view_layer=view_layer):
        obj.hide_set(False, view_layer=view_layer)
        on_release(lambda: obj.hide_set(True, view_layer=view_layer))


def reveal(objects: Iterable[Object], scene: Scene, leaves_modes: bool = True) -> Depsgraph:
    """The scene's dependency graph, with these objects evaluated as in Object Mode.

    The objects are unhidden, and leave Edit and Sculpt Mode, until the transaction ends.
    """
    objects = list(objects)
    depsgraph, is_stale = _depsgraph_for(objects, scene), False
    for obj in objects if is_open() else ():
        # Blender evaluates a hidden object only as far as others need it, and lists no instances.
        if not obj.visible_get(view_layer=depsgraph.view_layer):
            _show(obj, scene, depsgraph.view_layer)
            is_stale = True
        if leaves_modes and obj.mode in EDIT_MODES:
            on_release(partial(_set_mode, obj, obj.mode))
            _set_mode(obj, "OBJECT")
            is_stale = True
    return _depsgraph_for(objects, scene) if is_stale else depsgraph


def evaluated(obj: Object, leaves_modes: bool = True) -> Object:
    # The collection of a ground may be unlinked while its grass stays in the scene.
    scene = scene_of(obj) if obj.users_scene or not is_in_file(obj) else bpy.context.scene
    return obj.evaluated_get(reveal([obj], scene, leaves_modes))


def has_faces(obj: Object) -> bool:
    return bool(len(evaluated(obj, leaves_modes=False).data.polygons))


def attribute_names(obj: Object) -> list[str]:
    """The names of a mesh's vertex groups, UV maps and attributes, also those from modifiers."""
    attributes = evaluated(obj, leaves_modes=False).data.attributes
    return [*obj.vertex_groups.keys(), *attributes.keys()]


def attribute_array(data: Mesh | PointCloud, name: str) -> np.ndarray:
    """A float or vector attribute of a mesh or a point cloud."""
    attribute = data.attributes[name]
    is_vector = attribute.data_type == "FLOAT_VECTOR"
    values = np.empty((len(attribute.data), 3) if is_vector else len(attribute.data), np.float32)
    attribute.data.foreach_get("vector" if is_vector else "value", values.ravel())
    return values


def integers_of(items: "bpy_prop_collection[Any]", name: str) -> np.ndarray:
    values = np.empty(len(items), np.int32)
    items.foreach_get(name, values)
    return values


def world_positions(obj: Object) -> np.ndarray:
    """The vertices of an object as evaluated."""
    result = evaluated(obj)
    if not len(result.data.vertices):
        return np.empty((0, 3))
    matrix = np.array(result.matrix_world)
    return attribute_array(result.data, "position") @ matrix[:3, :3].T + matrix[:3, 3]


def world_corners(obj: Object) -> np.ndarray:
    """The eight corners of an object's bounds."""
    result = evaluated(obj, leaves_modes=False)
    matrix = np.array(result.matrix_world)
    return np.array(result.bound_box) @ matrix[:3, :3].T + matrix[:3, 3]


def ground_hit(ground: Object, x: float, y: float) -> float | None:
    """The world height of a ground's top surface at x and y, or None beyond its edge."""
    result = evaluated(ground)
    matrix = result.matrix_world
    top = max((matrix @ Vector(corner)).z for corner in result.bound_box) + 1.0
    inverse = matrix.inverted_safe()
    down = inverse.to_3x3() @ Vector((0, 0, -1))
    is_hit, place, _, _ = result.ray_cast(inverse @ Vector((x, y, top)), down)
    return (matrix @ place).z if is_hit else None


def ground_height(ground: Object, x: float, y: float) -> float:
    """The world height of a ground's top surface at x and y, or of its origin beyond its edge."""
    height = ground_hit(ground, x, y)
    return evaluated(ground).matrix_world.translation.z if height is None else height


def new_probe(scene: Scene, obj: Object | None = None) -> Object:
    """A temporary object, through whose modifiers Python reads what node groups compute."""
    probe = stamp(obj, "probe") if obj else new_object("Probe", "probe")
    link(scene.collection.objects, probe)
    return probe


@contextmanager
def working_in(scene: Scene, active: Object | None = None) -> Iterator[None]:
    """Make a scene current for a while, since Blender's operators act on the current scene.

    The window's scene is restored afterwards, because the glTF exporter switches it.
    """
    layer, window = scene.view_layers[0], bpy.context.window
    with ExitStack() as stack:
        if window:
            stack.enter_context(borrowed(window, scene=scene, view_layer=layer))
        if active:
            layer.update()
            for obj in layer.objects:
                obj.select_set(obj == active, view_layer=layer)
            layer.objects.active = active
        stack.enter_context(bpy.context.temp_override(scene=scene, view_layer=layer))
        yield
