"""Which objects shade the grass, and which of those move."""

from typing import Any

import bpy
from bpy.types import ID, Collection, Object, Scene

from ...blender.lists import fill_list, list_of, rendered_objects
from ...blender.motion import moves
from ...core.stamps import role_of
from ..characters.handle import characters
from ..curves import kind_of
from ..feature import UpkeepPass
from ..ground_groups import is_ground, is_rooted

# The most faces that one shadow caster may have, and that all its linked copies may have together.
# More would slow every rebuild of every field.
MAX_CASTER_FACES = 500_000
MAX_COPIED_FACES = 2_000_000
_STILL, _MOVING = "still shadows", "moving shadows"
_INSTANCERS = {"GeometryNodeInstanceOnPoints", "GeometryNodeCollectionInfo"}
# The untraced casters of each scene, so that an edit need not go over all of its objects.
_untraced: dict[int, set[int]] = {}


def _is_light(obj: Object) -> bool:
    shared = obj.instance_collection or obj.data
    parts = obj.instance_collection.all_objects if obj.instance_collection else [obj]
    faces = sum(len(part.data.polygons) for part in parts if part.type == "MESH")
    return faces <= MAX_CASTER_FACES and faces * shared.users <= MAX_COPIED_FACES


def _blocks_the_sun(obj: Object) -> bool:
    """Whether an object shades the grass. Grounds do not count: they shade it another way."""
    is_solid = obj.type in ("MESH", "CURVE", "SURFACE", "FONT") or obj.instance_collection
    is_ours = is_rooted(obj) or role_of(obj) in ("field", "character", "probe")
    return bool(
        is_solid
        and obj.visible_shadow
        and not (obj.hide_render or is_ours or is_ground(obj) or kind_of(obj))
    )


def casts_shadow(obj: Object) -> bool:
    """Whether the shadow rays from the roots are traced against this object."""
    return _blocks_the_sun(obj) and _is_light(obj)


def _makes_instances(tree: bpy.types.NodeTree | None) -> bool:
    if tree is None or role_of(tree):
        return False
    groups = {node.node_tree for node in tree.nodes if node.type == "GROUP"}
    has_own = any(node.bl_idname in _INSTANCERS for node in tree.nodes)
    return has_own or any(map(_makes_instances, groups))


def _scatters(obj: Object) -> bool:
    kinds = {system.settings.render_type for system in obj.particle_systems}
    trees = [modifier.node_group for modifier in obj.modifiers if modifier.type == "NODES"]
    return (
        obj.instance_type in ("VERTS", "FACES")
        or bool(kinds & {"OBJECT", "COLLECTION"})
        or any(map(_makes_instances, trees))
    )


def _is_untraced(obj: Object) -> bool:
    is_shown = obj.visible_shadow and not obj.hide_render
    return is_shown and (_scatters(obj) or (_blocks_the_sun(obj) and not _is_light(obj)))


def has_untraced_casters(upkeep: UpkeepPass) -> bool:
    """Whether any shadow caster is too large for the roots' rays, as the user's own wood can be."""
    key = upkeep.scene.session_uid
    known, edited = _untraced.get(key), upkeep.edited
    if (
        known is None
        or edited is None
        or any(_is_untraced(x) != (x.session_uid in known) for x in edited if isinstance(x, Object))
    ):
        known = {obj.session_uid for obj in rendered_objects(upkeep.scene) if _is_untraced(obj)}
        _untraced[key] = known
    return bool(known)


def _shadow_list(obj: Object, walkers: set[Object]) -> str | None:
    if not casts_shadow(obj):
        return None
    return _MOVING if moves(obj, walkers) else _STILL


def _fill_lists(scene: Scene, walkers: set[Object], edited: list[ID] | None) -> None:
    lists = {name: found for name in (_STILL, _MOVING) if (found := list_of(scene, name))}

    def is_listed_right(obj: Any) -> bool:
        listed = next((n for n, c in lists.items() if c.objects.get(obj.name) == obj), None)
        return listed == _shadow_list(obj, walkers)

    if (
        lists
        and edited is not None
        and all(is_listed_right(x) for x in edited if x.id_type == "OBJECT")
    ):
        return
    places = {obj: _shadow_list(obj, walkers) for obj in rendered_objects(scene)}
    for name in (_STILL, _MOVING):
        fill_list(scene, name, [obj for obj, place in places.items() if place == name])


def list_casters(
    upkeep: UpkeepPass, is_needed: bool
) -> tuple[Collection | None, Collection | None]:
    """The scene's lists of still and of moving shadow casters. An empty list is None."""
    scene = upkeep.scene
    if is_needed:
        _fill_lists(scene, {member.object for member in characters(scene)}, upkeep.edited)
    else:
        for name in (_STILL, _MOVING):
            fill_list(scene, name, [])
    return list_of(scene, _STILL), list_of(scene, _MOVING)
