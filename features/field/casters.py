"""Which objects shade the grass, and which of those move."""

from typing import NamedTuple

import bpy
from bpy.types import Collection, Object, Scene

from ...blender.lists import fill_list, list_of, rendered_objects
from ...blender.motion import moves
from ...core.stamps import role_of
from ..characters.handle import characters
from ..curves import kind_of
from ..feature import UpkeepPass
from ..ground_groups import GROUND_KEY, is_ground, is_rooted
from .reach import Reach, may_shade_land, reach_of

# The most faces that one shadow caster may have, and that all its linked copies may have together.
# More would slow every rebuild of every field.
MAX_CASTER_FACES = 500_000
MAX_COPIED_FACES = 2_000_000
_STILL, _MOVING = "still shadows", "moving shadows"
_INSTANCERS = {"GeometryNodeInstanceOnPoints", "GeometryNodeCollectionInfo"}
# The untraced casters of each scene, so that an edit need not go over all of its objects.
_untraced: dict[int, set[int]] = {}


class _Listing(NamedTuple):
    """All that decides which list an object belongs on, apart from the object itself."""

    walkers: frozenset[int]
    reach: Reach


# What each scene's lists were filled for, by session ID. A scene with no sun has no lists.
_listings: dict[int, _Listing] = {}


def _is_light(obj: Object) -> bool:
    shared = obj.instance_collection or obj.data
    parts = obj.instance_collection.all_objects if obj.instance_collection else [obj]
    faces = sum(len(part.data.polygons) for part in parts if part.type == "MESH")
    return faces <= MAX_CASTER_FACES and faces * shared.users <= MAX_COPIED_FACES


def _is_bare_line(obj: Object) -> bool:
    """Whether an object is a curve with no faces, as one is before it becomes a path."""
    data = obj.data
    if obj.type != "CURVE" or obj.modifiers or not isinstance(data, bpy.types.Curve):
        return False
    is_filled = data.dimensions == "2D" and data.fill_mode != "NONE"
    return not (is_filled or data.bevel_depth or data.bevel_object or data.extrude)


def _blocks_the_sun(obj: Object) -> bool:
    """Whether an object shades the grass. Grounds do not count: they shade it another way."""
    is_solid = obj.type in ("MESH", "CURVE", "SURFACE", "FONT") or obj.instance_collection
    is_ours = is_rooted(obj) or role_of(obj) in ("field", "character", "probe")
    return bool(
        is_solid
        and obj.visible_shadow
        and not (obj.hide_render or is_ours or is_ground(obj) or kind_of(obj) or _is_bare_line(obj))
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
    is_heavy = bool(obj.data or obj.instance_collection) and not _is_light(obj)
    return is_shown and (_scatters(obj) or (is_heavy and _blocks_the_sun(obj)))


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


def _shadow_list(obj: Object, listing: _Listing, walkers: set[Object]) -> str | None:
    """The list that an object belongs on. A field is rebuilt whenever a still caster is edited."""
    if not casts_shadow(obj):
        return None
    if moves(obj, walkers):
        return _MOVING
    return _STILL if may_shade_land(obj, listing.reach) else None


def _list_with(obj: Object, scene: Scene) -> str | None:
    lists = ((name, list_of(scene, name)) for name in (_STILL, _MOVING))
    return next((name for name, x in lists if x and x.objects.get(obj.name) == obj), None)


def is_listed(obj: Object, scene: Scene) -> bool:
    """Whether the fields read an object as a still caster."""
    return _list_with(obj, scene) == _STILL


def _walkers(scene: Scene) -> set[Object]:
    return {member.object for member in characters(scene) if member.object}


def are_listed_right(objects: list[Object], scene: Scene) -> bool:
    """Whether these objects are on the lists that they belong on, if nothing else has changed."""
    if (listing := _listings.get(scene.session_uid)) is None:
        return True
    walkers = _walkers(scene) if listing.walkers else set()
    return all(_list_with(obj, scene) == _shadow_list(obj, listing, walkers) for obj in objects)


def _fill_lists(upkeep: UpkeepPass, sun: Object, sun_moves: bool) -> None:
    scene, walkers = upkeep.scene, _walkers(upkeep.scene)
    planted = [obj for obj in upkeep.objects if role_of(obj) in ("grass", "scatter")]
    grounds = filter(None, dict.fromkeys(obj.get(GROUND_KEY) for obj in planted))
    numbers = frozenset(obj.session_uid for obj in walkers)
    listing = _Listing(numbers, reach_of(grounds, None if sun_moves else sun))
    if upkeep.edited is not None and _listings.get(scene.session_uid) == listing:
        edited = [block for block in upkeep.edited if isinstance(block, Object)]
        if are_listed_right(edited, scene):
            return
    _listings[scene.session_uid] = listing
    places = {obj: _shadow_list(obj, listing, walkers) for obj in rendered_objects(scene)}
    for name in (_STILL, _MOVING):
        fill_list(scene, name, [obj for obj, place in places.items() if place == name])


def list_casters(
    upkeep: UpkeepPass, sun: Object | None, sun_moves: bool
) -> tuple[Collection | None, Collection | None]:
    """The scene's lists of still and of moving shadow casters. An empty list is None."""
    scene = upkeep.scene
    if sun:
        _fill_lists(upkeep, sun, sun_moves)
    else:
        _listings.pop(scene.session_uid, None)
        for name in (_STILL, _MOVING):
            fill_list(scene, name, [])
    return list_of(scene, _STILL), list_of(scene, _MOVING)
