"""Characters. Each is a hidden marker that follows an object or a bone, and holds its motion."""

import math
from contextlib import nullcontext
from typing import Any

import numpy as np
from bpy.types import FCurve, Mesh, Object, Scene

from ...blender.actions import action, request_upkeep
from ...blender.animation import keyframe_curves
from ...blender.evaluation import evaluated, world_corners
from ...blender.lists import list_of
from ...blender.motion import rig_of, travelling_bone
from ...blender.objects import checked_object, checked_scene, scene_of
from ...blender.physics import is_being_dragged, is_simulated, physics_signature, simulating
from ...blender.sampling import sampled_places
from ...blender.signatures import motion_signature
from ...blender.slots import checked
from ...blender.transactions import check_editable, on_commit
from ...core import attributes as names
from ...core.errors import GreenswardError
from ...core.found import Found
from ...core.setting import unknown
from ...core.stamps import is_editable, role_of
from ...nodes.forces.characters import character as character_group
from ...settings.actors import CHARACTER, MAX_CHARACTERS
from ..ground_groups import is_rooted
from ..handle import ObjectHandle, may_have, slot_of
from ..markers import Follower, Markers, marker_of

MARKERS = Markers("character", character_group)
MAX_TRAIL_FRAMES = 20_000
# The scene's list of the grounds that have water, in which a character leaves rings.
WATERS = "waters"
_BAKED_FROM = "gs_baked_from"
_BAKED_SETTINGS = {"trail", "permanent", "step_rate", "cut"}
# Names of the two constraints that make a marker follow a rig's travelling bone, and then lower it
# from that bone to the height of the object's origin.
_TRAVEL, _DOWN = "Travelling Bone", "Down to the Origin"


class Character(Follower):
    """An object or a bone that parts the grass of every field in its scene."""

    _SETTINGS = CHARACTER
    _MARKERS = MARKERS

    @property
    def bone(self) -> str | None:
        return self._block.constraints[0].subtarget or None

    def update(self, **values: Any) -> None:
        super().update(**_with_endless_trail(values))

    @action()
    def keyframe(self, name: str, frame: float) -> None:
        super().keyframe(name, frame)
        request_upkeep(scene_of(marker_of(self)))

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        _check_trail_length(scene_of(marker_of(self)), values)
        return values

    def _changed(self, values: dict[str, Any]) -> None:
        if _BAKED_SETTINGS & set(values) and self.is_out_of_date:
            _bake(scene_of(self.object), [self])
        if "cut" in values:
            request_upkeep(scene_of(marker_of(self)))

    @property
    def _needs_motion(self) -> bool:
        has_trail = self.trail > 0 or self.permanent or may_have(self, "cut")
        may_wade = any(list_of(scene, WATERS) for scene in self._block.users_scene)
        return has_trail or self.step_rate > 0 or may_wade

    @property
    def is_out_of_date(self) -> bool:
        """Whether the trail no longer matches the animation. The upkeep soon samples it again."""
        baked_from = self._block.data.get(_BAKED_FROM)
        if not (self._needs_motion and self.object):
            return False
        return baked_from != _signature(self)

    def __repr__(self) -> str:
        return f"<Character {self.object.name!r} {self.bone or ''}>"


def _cut_keys(member: Character) -> Found[FCurve]:
    slot = slot_of(member, "cut")
    path = slot.owner.path_from_id(slot.property)
    return next((c for c in keyframe_curves(marker_of(member)) if c.data_path == path), None)


def _signature(member: Character) -> str:
    travel, keys = marker_of(member).constraints.get(_TRAVEL), _cut_keys(member)
    scene = scene_of(marker_of(member))
    return (
        motion_signature(member.object, scene)
        + (physics_signature(scene) if is_simulated(member.object) else "")
        + (travel.subtarget if travel else "")
        + (repr([key.co[:] for key in keys.keyframe_points]) if keys else "")
    )


def follow_rig(member: Character) -> None:
    """Make the marker follow the rig's travelling bone, if the rig has one.

    A rig may walk by its root bone while its object stays in place.
    """
    constraints, obj = marker_of(member).constraints, member.object
    rig: Found[Object] = None if member.bone else rig_of(obj)
    if not (bone := rig and rig.pose and travelling_bone(rig)):
        for constraint in filter(None, map(constraints.get, (_TRAVEL, _DOWN))):
            constraints.remove(constraint)
        return
    if _TRAVEL not in constraints:
        constraints.new("COPY_LOCATION").name = _TRAVEL
        constraints.new("TRANSFORM").name = _DOWN
    height = (rig.matrix_world @ bone.bone.head_local).z - obj.matrix_world.translation.z
    travel, down = constraints[_TRAVEL], constraints[_DOWN]
    if (travel.target, travel.subtarget, down.target) != (rig, bone.name, rig):
        travel.target = down.target = rig
        travel.subtarget = bone.name
    if abs(down.to_min_z + height) > 0.01:
        down.to_min_z = down.to_max_z = -height


def _with_endless_trail(values: dict[str, Any]) -> dict[str, Any]:
    is_endless = isinstance(values.get("trail"), float) and values["trail"] == math.inf
    return values | {"trail": 0.0, "permanent": True} if is_endless else values


def characters(scene: Scene | None = None) -> list[Character]:
    """The characters of a scene, by default the current one."""
    return [Character(marker) for marker in MARKERS.all_in(checked_scene(scene))]


def _check_trail_length(scene: Scene, values: dict[str, Any] | None = None) -> None:
    will_bake = values is None or any(values.get(name) for name in _BAKED_SETTINGS)
    if will_bake and scene.frame_end - scene.frame_start >= MAX_TRAIL_FRAMES:
        raise GreenswardError(
            f"Trails span at most {MAX_TRAIL_FRAMES:,} frames: shorten the scene's frame range"
        )


def _bake(scene: Scene, cast: list[Character]) -> None:
    _check_trail_length(scene)
    frames = range(scene.frame_start, scene.frame_end + 1)
    has_physics = any(is_simulated(member.object) for member in cast)
    # Grass and plants would take most of the time that stepping through the real scene needs.
    plants = [obj for obj in scene.objects if is_rooted(obj) and not obj.rigid_body]
    markers = list(map(marker_of, cast))
    with simulating(scene, markers, plants) if has_physics else nullcontext():
        places = sampled_places(scene, markers, frames)
    seconds = np.array([0, *frames], np.float32) * scene.render.fps_base / scene.render.fps
    for number, member in enumerate(cast):
        check_editable(marker_of(member).data)
        signature = _signature(member)
        on_commit(_store_motion, marker_of(member).data, places[:, number], seconds, signature)
        if keys := _cut_keys(member):
            on_commit(_store_cuts, marker_of(member).data, list(map(keys.evaluate, (0, *frames))))


def _store_cuts(mesh: Mesh, cuts: list[float]) -> None:
    mesh.attributes.new(names.CUTS, "FLOAT", "POINT").data.foreach_set("value", cuts)


def _store_motion(mesh: Mesh, places: np.ndarray, seconds: np.ndarray, signature: str) -> None:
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
def bake_trails(scene: Scene | None = None) -> int:
    """Sample the characters' motion again, over the frame range. Returns how many were baked."""
    scene = checked_scene(scene)
    cast = [member for member in characters(scene) if member.object and member._needs_motion]
    if cast:
        _bake(scene, cast)
    return len(cast)


def renew_motion(scene: Scene) -> None:
    """For the upkeep: sample the characters whose trails or cuts are out of date."""
    cast = [x for x in characters(scene) if x.object and is_editable(marker_of(x))]
    if is_being_dragged():
        cast = [member for member in cast if not is_simulated(member.object)]
    stale = [member for member in cast if member.is_out_of_date]
    if stale and scene.frame_end - scene.frame_start < MAX_TRAIL_FRAMES:
        _bake(scene, stale)


def _drop(obj: Object) -> float:
    """The distance from a mesh's origin down to its lowest point, where it touches the grass."""
    if obj.type != "MESH":
        return 0.0
    lowest = float(world_corners(obj)[:, 2].min())
    origin = evaluated(obj, leaves_modes=False).matrix_world.translation
    return min(max(origin.z - lowest, 0.0), CHARACTER["drop"].high)


@action()
def add_character(
    obj: Object | ObjectHandle, *, bone: str | None = None, **settings: Any
) -> Character:
    """Let an object, or one bone of an armature, part the grass. Adding it again updates it."""
    obj = checked_object(obj, "character")
    scene = scene_of(obj)
    if role_of(obj) in ("grass", "terrain", "drift"):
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
        character = Character(MARKERS.new(obj))
        marker_of(character).constraints[0].subtarget = bone or ""
        follow_rig(character)
    character.update(**values)
    request_upkeep(scene, needs_weather=True)
    return character
