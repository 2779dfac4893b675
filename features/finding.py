"""Finds the handles of existing objects, also in a reopened file, without upgrading the file."""

from collections.abc import Iterator
from typing import Any, cast

import bpy
from bpy.types import Object, Scene

from ..blender.actions import hooks
from ..blender.lists import real_objects
from ..blender.objects import checked_object, checked_scene, scene_of
from ..core.errors import GreenswardError
from ..core.found import Found
from ..core.stamps import role_of
from .catalog import FEATURES
from .feature import Feature
from .field.handle import Field
from .field.regions import Place, is_region, region_of
from .field.structures import CURVE_KEY
from .grass.handle import Grass, fields_in
from .ground.handle import Ground
from .ground_groups import is_ground
from .handle import Handle, ObjectHandle
from .props.declaration import FEATURE as PROPS
from .props.handle import Prop
from .scatter.avenues import ALONG_KEY
from .scatter.handle import Scatter, plants_in


def _handles(obj: Object) -> Iterator[Handle]:
    return filter(None, (feature.handle_of(obj) for feature in FEATURES if feature.handle_of))


def handles_of(obj: Object) -> list[Handle]:
    """All handles of an object. It may have several, as when it is a character and a gust."""
    return list(_handles(obj))


def handle_of(obj: Object) -> Found[Handle]:
    """The handle for an object in a scene, or None if it is nothing of ours."""
    return next(_handles(obj), None)


def is_model(obj: Object) -> bool:
    """Whether an object is our house or figure, and not one of a figure's limbs."""
    return role_of(obj) == "prop" and role_of(obj.parent) != "prop"


def listed_under(obj: Object) -> Object | None:
    """The region that an object grows in, or whose edge it follows as a fence or an avenue."""
    curve = obj.get(CURVE_KEY) or obj.get(ALONG_KEY)
    return region_of(obj) or (curve if is_region(curve) else None)


def listed(scene: Scene) -> list[tuple[Feature, Object]]:
    """Each thing on the land, with its feature. What belongs to a region follows that."""
    found: dict[Object, Feature] = {}
    for feature in FEATURES:
        for handle in feature.find(scene) if feature.handle_of else ():
            found.setdefault(handle.object, feature)
    for obj in filter(is_model, scene.objects):
        found.setdefault(obj, PROPS)
    ranks = {obj: rank for rank, obj in enumerate(found)}
    grouped = sorted(
        found, key=lambda obj: (ranks.get(listed_under(obj) or obj, ranks[obj]), ranks[obj])
    )
    return [(found[obj], obj) for obj in grouped]


def find(obj: Object | ObjectHandle | str) -> Any:
    """The handle of an object, or of the object of that name."""
    if isinstance(obj, str):
        if obj not in bpy.data.objects:
            raise GreenswardError(f"There is no object named {obj!r}: check its name")
        obj = bpy.data.objects[obj]
    obj = checked_object(obj, "object")
    hooks.watch()
    hooks.catch_up(scene_of(obj))
    # A figure that is a character or a walker has that handle, since a prop's has no settings.
    handle = handle_of(obj) or (Prop(obj) if is_model(obj) else None)
    if handle is None:
        raise GreenswardError(
            f"{obj.name!r} is no terrain, ground, grass, path or anything else that Greensward "
            "lists: give an object that shows under On the Land"
        )
    return handle


def _caught_up(scene: Scene | None) -> Scene:
    scene = checked_scene(scene)
    # In the application a timer runs the upkeep, since a panel that lists fields may not write.
    if bpy.app.background:
        hooks.catch_up(scene)
    return scene


def fields(scene: Scene | None = None) -> list[Grass]:
    """The fields of grass in a scene, by default the current one."""
    return fields_in(_caught_up(scene))


def scatters(scene: Scene | None = None) -> list[Scatter]:
    """The scatters in a scene, by default the current one."""
    return [handle for handle in plants_in(_caught_up(scene)) if isinstance(handle, Scatter)]


def fields_at(place: Place) -> list[Field]:
    """The grass of a ground or a region, followed by its scatters."""
    scene = scene_of(place.object)
    found = [*fields_in(scene), *(x for x in plants_in(scene) if isinstance(x, Scatter))]
    return [field for field in found if place.holds(field.object)]


def grounds(scene: Scene | None = None) -> list[Ground]:
    """The terrains and other grounds in a scene, by default the current one."""
    found = [handle_of(obj) for obj in real_objects(_caught_up(scene)) if is_ground(obj)]
    return cast(list[Ground], found)
