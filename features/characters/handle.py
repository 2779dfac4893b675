"""Characters. Each is a hidden marker that follows an object or a bone, and holds its motion."""

import math
from typing import Any

import numpy as np

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.blocks import exists
from ...blender.evaluation import evaluated, world_corners
from ...blender.lists import list_of, new_list
from ...blender.modifiers import add_modifier
from ...blender.motion import motion_signature, sampled_places
from ...blender.objects import checked_object, checked_scene, new_object, remove_object, scene_of
from ...blender.slots import Slot, checked, modifier_slot
from ...blender.transactions import check_editable, link, on_commit, set_property
from ...core import attributes as names
from ...core.errors import GreenswardError
from ...core.setting import Setting, unknown
from ...core.stamps import role_of, with_role
from ...nodes.characters import NOWHERE
from ...nodes.characters import character as character_group
from ...settings.actors import CHARACTER, MAX_CHARACTERS
from ..handle import Handle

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

    @property
    def _block(self) -> Any:
        if not exists(self._marker):
            raise self._gone()
        return self._marker

    def _slot(self, setting: Setting) -> Slot:
        return modifier_slot(self._marker, setting)

    @property
    def object(self) -> Any:
        constraints = self._block.constraints
        return constraints[0].target if constraints else None

    @property
    def bone(self) -> str | None:
        return self._block.constraints[0].subtarget or None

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
        baked_from = self._block.data.get(_BAKED_FROM)
        if not (self._needs_motion and self.object):
            return False
        return baked_from != motion_signature(self.object, scene_of(self._marker))

    @action()
    def remove(self) -> None:
        obj, scene = self.object, scene_of(self._block)
        others = [
            c._marker for c in characters(scene) if c.object == obj and c._marker != self._marker
        ]
        remove_object(self._marker)
        if obj is not None and not obj.library:
            set_property(obj, MARKER_KEY, others[0] if others else None)
        request_upkeep(scene)
        request_purge()

    def __repr__(self) -> str:
        return f"<Character {self.object.name!r} {self.bone or ''}>"


def marker_of(character: Character) -> Any:
    return character._marker


def _with_endless_trail(values: dict[str, Any]) -> dict[str, Any]:
    is_endless = isinstance(values.get("trail"), float) and values["trail"] == math.inf
    return values | {"trail": 0.0, "permanent": True} if is_endless else values


def characters(scene: Any = None) -> list[Character]:
    """The characters of a scene, by default the current one."""
    markers = list_of(checked_scene(scene), "characters")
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
        check_editable(member._marker.data)
        signature = motion_signature(member.object, scene)
        on_commit(_store_motion, member._marker.data, places[:, number], seconds, signature)


def _store_motion(mesh: Any, places: np.ndarray, seconds: np.ndarray, signature: str) -> None:
    mesh.clear_geometry()
    edges = [(n, n + 1) for n in range(1, len(places))]
    mesh.from_pydata(np.zeros((len(seconds), 3)).tolist(), edges, [])
    motion = np.concatenate([places[:1], places])
    mesh.attributes.new(names.MOTION, "FLOAT_VECTOR", "POINT").data.foreach_set(
        "vector", motion.ravel()
    )
    mesh.attributes.new(names.SECONDS, "FLOAT", "POINT").data.foreach_set("value", seconds)
    mesh[_BAKED_FROM] = signature
    mesh.update()


@action()
def bake_trails(scene: Any = None) -> int:
    """Sample the characters' motion again, over the frame range. Returns how many were baked."""
    scene = checked_scene(scene)
    cast = [member for member in characters(scene) if member.object and member._needs_motion]
    if cast:
        _bake(scene, cast)
    return len(cast)


def _drop(obj: Any) -> float:
    """From a mesh's origin down to its lowest point, where it touches the grass."""
    if obj.type != "MESH":
        return 0.0
    lowest = float(world_corners(obj)[:, 2].min())
    origin = evaluated(obj, leaves_modes=False).matrix_world.translation
    return min(max(origin.z - lowest, 0.0), CHARACTER["drop"].high)


@action()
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
        marker = new_object("GS Character", "character")
        marker.data.from_pydata([(0, 0, 0)], [], [])
        marker.location = NOWHERE
        follow = marker.constraints.new("COPY_LOCATION")
        follow.target, follow.subtarget = obj, bone or ""
        add_modifier(marker, character_group.tree())
        link((list_of(scene, "characters") or new_list(scene, "characters")).objects, marker)
        if not obj.library:
            set_property(obj, MARKER_KEY, marker)
        character = Character(marker)
    character.update(**values)
    request_upkeep(scene, needs_weather=True)
    return character
