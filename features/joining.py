"""Repairs a scene after Ctrl+J, which deletes joined objects with their modifiers and properties.

What grew on a joined ground goes on growing there. An object whose geometry comes from our nodes
has no mesh to add to a join, and cannot show a mesh that is joined into it, so it is restored. Such
an object's mesh is a single vertex, called the witness.
"""

from functools import partial

import bpy
from bpy.types import Object, Scene

from ..blender.actions import after_upkeep, request_purge
from ..blender.applied import has_witness
from ..blender.blocks import exists
from ..blender.joins import Join, find_join, remove_vertices, vertex_samples
from ..blender.lists import is_list
from ..blender.objects import ON_GROUND, home_collection, is_in_file
from ..core.stamps import ROLE, VERSION, is_editable, role_of
from .field.handle import Field
from .field.pooled import POOLED
from .finding import handle_of
from .ground.joined_looks import keep_joined_look
from .ground_groups import GROUND_KEY, LOOK, RULES, is_ground, own_grounds
from .levels import hand_over_level

# Custom property of the scene. Its pointers make Blender keep a joined object until `follow_joins`
# has seen it.
_HELD = "gs_held"


def _is_generated(obj: Object) -> bool:
    return bool(role_of(obj)) and is_editable(obj) and has_witness(obj)


def _watched(objects: list[Object]) -> list[Object]:
    # Pooled props are left out, since each deletion of one would search all meshes for a join.
    generated = [obj for obj in objects if role_of(obj) != POOLED and _is_generated(obj)]
    return list(dict.fromkeys([*generated, *own_grounds(objects)]))


def _hold(scene: Scene, objects: list[Object]) -> None:
    held = dict(scene.get(_HELD, {}))
    if len(held) == len(objects) and set(held.values()) == set(objects):
        return
    scene.pop(_HELD, None)
    if objects:
        scene[_HELD] = {str(number): obj for number, obj in enumerate(objects)}


def hold_for_joins(scene: Scene, objects: list[Object]) -> None:
    _hold(scene, _watched(objects))


def _release(objects: list[Object]) -> None:
    for scene in [scene for scene in bpy.data.scenes if _HELD in scene and is_editable(scene)]:
        _hold(scene, [obj for obj in scene[_HELD].values() if obj and obj not in objects])


def _split_off(generated: Object) -> Object:
    """Move all that was joined into a generated object to a new, plain object.

    The first vertex of the new mesh is still the witness.
    """
    mesh = generated.data.copy()
    del mesh[ROLE], mesh[VERSION]
    obj = bpy.data.objects.new("Joined", mesh)
    mesh.name, obj.matrix_world = obj.name, generated.matrix_world
    home_collection(generated).objects.link(obj)
    remove_vertices(generated.data, range(1, len(mesh.vertices)))
    return obj


def _put_back(obj: Object, join: Join) -> None:
    remove_vertices(join.target.data, join.vertices)
    ground = obj.get(GROUND_KEY)
    home_collection(ground if _is_shown(ground) else join.target).objects.link(obj)


def _is_shown(obj: Object | None) -> bool:
    return bool(obj and obj.users_scene)


def _standing_on(ground: Object) -> list[Object]:
    return [x for x in bpy.data.objects if x.get(GROUND_KEY) == ground and x.is_editable]


def _fields_on(ground: Object) -> list[Field]:
    handles = map(handle_of, filter(_is_shown, _standing_on(ground)))
    return [handle for handle in handles if isinstance(handle, Field)]


def _hand_over_parts(ground: Object, target: Object) -> None:
    """Move a ground's look, rules and curves to the object that it was joined into.

    A target that is already a ground keeps its own colors and layers, and offers the others.
    """
    if is_ground(target):
        keep_joined_look(ground, target)
    else:
        target[LOOK], target[RULES] = ground[LOOK], ground[RULES]
        hand_over_level(ground, target)
    del ground[LOOK], ground[RULES]
    for key, curves in list(ground.items()):
        if isinstance(curves, bpy.types.Collection) and is_list(curves):
            if target.get(key) is None:
                target[key] = curves
            for curve in set(curves.objects) - set(target[key].objects):
                target[key].objects.link(curve)
            del ground[key]


def _hand_over(ground: Object, join: Join, earlier_fields: list[Field]) -> None:
    """Move all that stands on a joined ground to the join's target.

    New masks keep each field on the faces that it had, so the join does not change the picture.
    """
    target = join.target
    if fields := _fields_on(ground):
        group = target.vertex_groups.new(name=ground.name)
        group.add(list(join.vertices), 1.0, "REPLACE")
        for field in fields + earlier_fields:
            mask = {"group": group.name, "invert": field not in fields}
            after_upkeep(partial(field.add_mask, "vertex_group", **mask))
    _hand_over_parts(ground, target)
    for obj in _standing_on(ground):
        obj[GROUND_KEY] = target
    for obj in bpy.data.objects:
        for drop in [x for x in obj.constraints if x.name.startswith(ON_GROUND)]:
            if drop.target == ground and obj.is_editable:
                drop.target = target


def follow_joins(objects: list[Object]) -> None:
    """Repair what a join did. `objects` are the objects of the scene that was edited."""
    ours = [obj for obj in objects if ROLE in obj and obj.type == "MESH"]
    split = [_split_off(obj) for obj in ours if len(obj.data.vertices) > 1 and _is_generated(obj)]
    held = [obj for obj in _watched(list(bpy.data.objects)) if obj.users or role_of(obj)]
    gone = [obj for obj in held if not is_in_file(obj)]
    for obj in filter(_is_generated, gone):
        if join := find_join(vertex_samples(obj)):
            _put_back(obj, join)
    for obj in split:
        if not obj.data.polygons and len(obj.data.vertices) == 1:
            bpy.data.batch_remove([obj, obj.data])
    grounds = [obj for obj in gone if not _is_generated(obj)]
    joins = {obj: join for obj in grounds if (join := find_join(vertex_samples(obj)))}
    earlier = {join.target: _fields_on(join.target) for join in joins.values()}
    for ground, join in joins.items():
        _hand_over(ground, join, earlier[join.target])
    for obj in filter(exists, split):
        # The witness is removed later, since characters and gusts must first find their joined
        # vertices, which come after it in the mesh.
        after_upkeep(partial(remove_vertices, obj.data, range(1)))
    _release(gone)
    if joins:
        request_purge()
