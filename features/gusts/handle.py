"""Gusts. Each is a hidden marker that follows an object."""

from collections.abc import Sequence
from typing import Any

import bpy
from bpy.types import Collection, Object, Scene
from mathutils import Vector

from ...blender.actions import action, request_upkeep
from ...blender.objects import checked_object, checked_scene, scene_of
from ...blender.slots import checked
from ...blender.transactions import link
from ...core.errors import GreenswardError
from ...core.stamps import role_of
from ...nodes.forces.gusts import gust as gust_group
from ...settings.actors import GUST, MAX_GUSTS
from ..ground_groups import is_rooted
from ..handle import ObjectHandle
from ..markers import Follower, Markers

MARKERS = Markers("gust", gust_group)


class Gust(Follower):
    """An object that blows on the grass and the plants around it."""

    _SETTINGS = GUST
    _MARKERS = MARKERS

    def __repr__(self) -> str:
        return f"<Gust {self.object.name!r}>"


def gusts(scene: Scene | None = None) -> list[Gust]:
    """The gusts of a scene, by default the current one."""
    return [gust for gust in map(Gust, MARKERS.all_in(checked_scene(scene))) if gust.object]


def new_source(collection: Collection, location: Sequence[float] | Vector) -> Object:
    """An empty for a gust to blow from."""
    empty = bpy.data.objects.new("Gust", None)
    empty.location, empty.empty_display_type = location, "ARROWS"
    link(collection.objects, empty)
    return empty


def can_blow(obj: Object) -> bool:
    """Whether an object can be a gust. An object that gusts move would depend on itself."""
    return not (is_rooted(obj) or role_of(obj) == "terrain")


@action()
def add_gust(obj: Object | ObjectHandle, kind: str = "blast", **settings: Any) -> Gust:
    """Let an object blow a "blast", a "swirl" or a "jet". Adding it again updates it."""
    obj = checked_object(obj, "source of a gust")
    if not can_blow(obj):
        raise GreenswardError(f"{obj.name!r} is {role_of(obj)}: give the object that blows on it")
    values, scene = checked(GUST, {"kind": kind} | settings, "gust"), scene_of(obj)
    gust = next((gust for gust in gusts(scene) if gust.object == obj), None)
    if gust is None:
        if len(gusts(scene)) >= MAX_GUSTS:
            raise GreenswardError(f"A scene has at most {MAX_GUSTS} gusts: remove one")
        gust = Gust(MARKERS.new(obj, "COPY_ROTATION"))
    gust.update(**values)
    request_upkeep(scene, needs_weather=True)
    return gust
