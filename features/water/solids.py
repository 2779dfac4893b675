"""The lists of the objects that water foams around, and that keep the rain off."""

from bpy.types import Collection, Object, Scene

from ...blender.lists import fill_list, list_of, rendered_objects
from ...blender.motion import moves
from ..characters.handle import characters
from ..feature import UpkeepPass
from ..field.casters import casts_shadow

_STILL, _MOVING = "still solids", "moving solids"


def solids_of(scene: Scene) -> tuple[Collection | None, Collection | None]:
    """The scene's lists of still and of moving solids. An empty list is None."""
    return list_of(scene, _STILL), list_of(scene, _MOVING)


def list_solids(upkeep: UpkeepPass, is_needed: bool, was_needed: bool) -> None:
    """List the solids wherever they stand, so that moving one needs no upkeep."""
    scene = upkeep.scene
    if not is_needed:
        for name in (_STILL, _MOVING):
            fill_list(scene, name, [])
        return
    walkers = {member.object for member in characters(scene) if member.object}

    def wanted(obj: Object) -> str | None:
        return (_MOVING if moves(obj, walkers) else _STILL) if casts_shadow(obj) else None

    def present(obj: Object) -> str | None:
        lists = zip((_STILL, _MOVING), solids_of(scene), strict=True)
        return next((name for name, x in lists if x and x.objects.get(obj.name) == obj), None)

    if was_needed and upkeep.edited is not None:
        edited = [x for x in upkeep.edited if isinstance(x, Object)]
        if all(wanted(obj) == present(obj) for obj in edited):
            return
    places = {obj: wanted(obj) for obj in rendered_objects(scene)}
    for name in (_STILL, _MOVING):
        fill_list(scene, name, [obj for obj, place in places.items() if place == name])
