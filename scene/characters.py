"""Characters. Each is a hidden marker that follows an object or a bone, and holds its motion."""

import math
from typing import Any

import bpy
import numpy as np
from mathutils import Vector

from ..core import attributes as names
from ..core.blocks import atomic, purge_unused
from ..core.errors import GreenswardError
from ..core.setting import Setting, unknown
from ..core.stamps import role_of, with_role
from ..nodes.characters import NOWHERE
from ..nodes.characters import character as character_group
from ..settings.actors import CHARACTER, MAX_CHARACTERS
from . import watcher
from .handle import Handle, checked
from .lookup import checked_object, evaluated, list_of, new_list, new_object, scene_of
from .modifiers import add_modifier
from .motion import motion_signature, sampled_places
from .slots import Slot, modifier_slot

# On the user's object: one of its markers. A copy of the object inherits it, and gets its own.
MARKER_KEY = "gs_character"
MAX_TRAIL_FRAMES = 20_000
_BAKED_FROM = "gs_baked_from"
_BAKED_SETTINGS = {"trail", "permanent", "step_rate"}


class Character(Handle):
    """An object or a bone that parts the grass of every field in its scene."""

    _SETTINGS = CHARACTER

    def __init__(self, marker: Any) -> None:
        self._marker = marker

    def _slot(self, setting: Setting) -> Slot:
        return modifier_slot(self._marker, setting)

    @property
    def object(self) -> Any:
        constraints = self._marker.constraints
        return constraints[0].target if constraints else None

    @property
    def bone(self) -> str | None:
        return self._marker.constraints[0].subtarget or None

    def update(self, **values: Any) -> None:
        super().update(**_with_endless_trail(values))

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        _check_trail_length(scene_of(self._marker), values)
        return values

    def _changed(self, values: dict[str, Any]) -> None:
        if _BAKED_SETTINGS & set(values) and self.is_out_of_date:
            _bake(scene_of(self.object), [self])

    @property
    def _needs_motion(self) -> bool:
        return self.trail > 0 or self.permanent or self.step_rate > 0

    @property
    def is_out_of_date(self) -> bool:
        """Whether the trail no longer matches the animation. `bake_trails` mends it."""
        baked_from = self._marker.data.get(_BAKED_FROM)
        if not (self._needs_motion and self.object):
            return False
        return baked_from != motion_signature(self.object, scene_of(self._marker))

    def remove(self) -> None:
        obj, scene = self.object, scene_of(self._marker)
        bpy.data.objects.remove(self._marker)
        others = [other for other in characters(scene) if other.object == obj]
        if others:
            obj[MARKER_KEY] = others[0]._marker
        elif obj is not None and MARKER_KEY in obj:
            del obj[MARKER_KEY]
        watcher.refresh(scene)
        purge_unused()

    def __repr__(self) -> str:
        return f"<Character {self.object.name!r} {self.bone or ''}>"


def _with_endless_trail(values: dict[str, Any]) -> dict[str, Any]:
    is_endless = isinstance(values.get("trail"), float) and values["trail"] == math.inf
    return values | {"trail": 0.0, "permanent": True} if is_endless else values


def characters(scene: Any = None) -> list[Character]:
    """The characters of a scene, by default the current one."""
    markers = list_of(scene or bpy.context.scene, "characters")
    return [Character(m) for m in with_role(markers.objects if markers else (), "character")]


def _check_trail_length(scene: Any, values: dict[str, Any] | None = None) -> None:
    will_bake = values is None or any(values.get(name) for name in _BAKED_SETTINGS)
    if will_bake and scene.frame_end - scene.frame_start >= MAX_TRAIL_FRAMES:
        raise GreenswardError(
            f"Trails span at most {MAX_TRAIL_FRAMES:,} frames: shorten the scene's frame range"
        )


def _bake(scene: Any, cast: list[Character]) -> None:
    _check_trail_length(scene)
    frames = range(scene.frame_start, scene.frame_end + 1)
    places = sampled_places(scene, [member._marker for member in cast], frames)
    seconds = np.array([0, *frames], np.float32) * scene.render.fps_base / scene.render.fps
    for number, member in enumerate(cast):
        mesh = member._marker.data
        mesh.clear_geometry()
        edges = [(n, n + 1) for n in range(1, len(frames))]
        mesh.from_pydata(np.zeros((len(seconds), 3)).tolist(), edges, [])
        motion = np.concatenate([places[:1, number], places[:, number]])
        mesh.attributes.new(names.MOTION, "FLOAT_VECTOR", "POINT").data.foreach_set(
            "vector", motion.ravel()
        )
        mesh.attributes.new(names.SECONDS, "FLOAT", "POINT").data.foreach_set("value", seconds)
        mesh[_BAKED_FROM] = motion_signature(member.object, scene)
        mesh.update()


def bake_trails(scene: Any = None) -> int:
    """Sample the characters' motion again, over the frame range. Returns how many were baked."""
    scene = scene or bpy.context.scene
    cast = [member for member in characters(scene) if member.object and member._needs_motion]
    if cast:
        _bake(scene, cast)
    return len(cast)


def _drop(obj: Any) -> float:
    """From a mesh's origin down to its lowest point, where it touches the grass."""
    if obj.type != "MESH":
        return 0.0
    result = evaluated(obj)
    lowest = min((result.matrix_world @ Vector(corner)).z for corner in result.bound_box)
    return min(max(result.matrix_world.translation.z - lowest, 0.0), CHARACTER["drop"].high)


def add_character(obj: Any, *, bone: str | None = None, **settings: Any) -> Character:
    """Let an object, or one bone of an armature, part the grass. Adding it again updates it."""
    obj = checked_object(obj, "character")
    scene = scene_of(obj)
    if role_of(obj) in ("grass", "terrain"):
        raise GreenswardError(f"{obj.name!r} is {role_of(obj)}: give the object that walks in it")
    if bone is not None and obj.type != "ARMATURE":
        raise GreenswardError(f"{obj.name!r} is no armature, so it has no bones: leave out bone")
    if bone is not None and bone not in obj.data.bones:
        raise unknown("bone", bone, obj.data.bones.keys())
    values = checked(CHARACTER, _with_endless_trail(settings), "character")
    _check_trail_length(scene, values)
    cast = characters(scene)
    character = next((c for c in cast if (c.object, c.bone) == (obj, bone)), None)
    if character is None:
        if len(cast) >= MAX_CHARACTERS:
            raise GreenswardError(f"A scene has at most {MAX_CHARACTERS} characters: remove one")
        values = {"drop": _drop(obj)} | values
        with atomic():
            marker = new_object("GS Character", "character")
            marker.data.from_pydata([(0, 0, 0)], [], [])
            marker.location = NOWHERE
            follow = marker.constraints.new("COPY_LOCATION")
            follow.target, follow.subtarget = obj, bone or ""
            add_modifier(marker, character_group.tree())
            (list_of(scene, "characters") or new_list(scene, "characters")).objects.link(marker)
        if not obj.library:
            obj[MARKER_KEY] = marker
        character = Character(marker)
    character.update(**values)
    watcher.start(scene)
    return character
