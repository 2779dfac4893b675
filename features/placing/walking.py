"""Follow Path: a hidden object works out the pose at each frame, and a constraint reads it."""

from typing import Any

import numpy as np
from bpy.types import ID, Object, Scene

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.drivers import drive, map_driver, undrive
from ...blender.evaluation import world_corners
from ...blender.lines import lines_of
from ...blender.lists import real_objects
from ...blender.modifiers import add_modifier, input_of, modifier_of, path_of, set_inputs, set_list
from ...blender.motion import is_keyed
from ...blender.objects import ON_GROUND, checked_object, new_object, parented_matrix, scene_of
from ...blender.sampling import sampled_property
from ...blender.slots import Slot, checked, modifier_slot
from ...blender.transactions import set_property
from ...core.errors import GreenswardError
from ...core.setting import Setting
from ...core.stamps import role_of, with_role
from ...nodes.walking import POSE, SWING, walk
from ...settings.placing import WALKER
from ...settings.weather import WEATHER, property_name
from ..characters.handle import add_character, characters
from ..curve_checks import check_lines
from ..curves import kind_of
from ..ground.twins import tiles_around
from ..ground_groups import own_grounds
from ..handle import ObjectHandle
from ..props.models import STRIDE, SWINGS
from .feet import Feet, feet_of, measure
from .holds import (
    checked_mover,
    let_go,
    new_constraint,
    remove_constraints,
    take_hold,
    update_numbers,
)

# The role of the hidden object.
WALK = "walk"
# Custom properties of a walker. Blender remaps the last two when it copies a scene.
WALK_KEY, PATH_KEY, LAND_KEY = "gs_walk", "gs_walks_along", "gs_walks_on"
# This custom property is set if Follow Path made the walker a character.
_MADE_CHARACTER = "gs_walk_parts_grass"
# The first constraint puts the feet at the world's origin, from where the second takes them along.
FOLLOW = "Follow Path"
_FEET, _POSE = f"{FOLLOW}: Feet", f"{FOLLOW}: Pose"
_EYE_HEIGHT = 1.6


def is_walker(obj: Object) -> bool:
    return obj.get(WALK_KEY) is not None


def is_led(obj: Object) -> bool:
    return _POSE in obj.constraints


class Walker(ObjectHandle):
    """An object that follows a path."""

    _SETTINGS = WALKER

    @property
    def _block(self) -> ID:
        if not is_walker(self.object):
            raise self._gone()
        return self.object[WALK_KEY]

    def _slot(self, setting: Setting) -> Slot:
        return modifier_slot(self.object[WALK_KEY], setting)

    def _changed(self, values: dict[str, Any]) -> None:
        request_upkeep(scene_of(self.object))

    @action()
    def keyframe(self, name: str, frame: float) -> None:
        super().keyframe(name, frame)
        request_upkeep(scene_of(self.object))

    @action()
    def remove(self) -> None:
        """Release the object, which goes back to its own place."""
        self._found("speed")
        obj = self.object
        for member in characters(scene_of(obj)) if obj.get(_MADE_CHARACTER) else ():
            if (member.object, member.bone) == (obj, None):
                member.remove()
        release(obj)
        request_upkeep(scene_of(obj))
        request_purge()


def release(obj: Object) -> None:
    for part in (obj, *_limbs(obj)):
        remove_constraints(part, FOLLOW)
    for key in (WALK_KEY, PATH_KEY, LAND_KEY, _MADE_CHARACTER):
        set_property(obj, key, None)
    let_go(obj)


def _limbs(obj: Object) -> dict[Object, int]:
    """The limbs of one of our figures, but for a lantern's arm, with their places in `SWINGS`."""
    parts = with_role(obj.children, "prop") if role_of(obj) == "prop" else []
    numbers = {
        x: n
        for x in parts
        for n, name in enumerate(SWINGS)
        if x.data and x.data.name.startswith(name)
    }
    return {limb: n for limb, n in numbers.items() if is_keyed(limb) or not limb.rotation_euler.y}


def wire_walker(obj: Object, scene: Scene) -> None:
    stage = modifier_of(holder := obj[WALK_KEY], walk.role)
    set_inputs(stage, {"Path": obj[PATH_KEY]})
    set_list(stage, "Grounds", tiles_around(obj[LAND_KEY]))
    loop = f'["{property_name(WEATHER["loop_frames"].key)}"]'
    for name, source in {
        "FPS": "render.fps",
        "FPS Base": "render.fps_base",
        "Loop Frames": loop,
    }.items():
        drive(holder, path_of(stage, name), a=(scene, source))
    for part in (obj, *_limbs(obj)):
        if (pose := part.constraints.get(_POSE)) and pose.target != holder:
            pose.target = holder


def _spread(feet: Feet, turn: float) -> tuple[float, float]:
    """How far the feet reach along X and Y, once the object's Z rotation is taken back."""
    turned = (feet.outline[:, 0] + feet.outline[:, 1] * 1j) * np.exp(-1j * turn)
    return float(np.ptp(turned.real)), float(np.ptp(turned.imag))


def fit_feet(obj: Object) -> None:
    """Tell the constraints and the nodes where the feet are, as the object is scaled and turned."""
    measure(obj)
    stage, own = modifier_of(obj[WALK_KEY], walk.role), parented_matrix(obj)
    feet = feet_of(obj, own)
    limits = {
        f"{end}_{axis}": -x
        for end in ("min", "max")
        for axis, x in zip("xyz", feet.middle.tolist(), strict=True)
    }
    update_numbers(obj.constraints.get(_FEET), **limits)
    along_x, along_y = _spread(feet, input_of(stage, "Rest Turn").value)
    # Single precision makes a value that has not changed compare equal to the stored one.
    sizes = (
        np.array([along_x / 2, along_y / 2, 0, STRIDE * own.median_scale])
        .round(3)
        .astype(np.float32)
        .tolist()
    )
    set_inputs(stage, {"Stance": tuple(sizes[:3]), "Stride": sizes[3]})


def sample_speed(obj: Object, scene: Scene) -> None:
    """Add up an animated speed into the distance gone, which a driver then plays."""
    stage = modifier_of(holder := obj[WALK_KEY], walk.role)
    travel, first = path_of(stage, "Travel"), round(Walker(obj).start_frame)
    frames = range(first, max(scene.frame_end, first) + 2)
    speeds = sampled_property(scene, holder, path_of(stage, WALKER["speed"].key), frames)
    set_inputs(stage, {"Is Sampled": speeds is not None})
    if speeds is None:
        undrive(holder, travel)
        return
    steps = (speeds[:-1] + speeds[1:]) / 2 / scene.render.fps * scene.render.fps_base
    drive(holder, travel, expression="frame")
    map_driver(holder, travel, -1, [first - 1, *frames], [0, 0, *steps.cumsum()])


def _ground_of(curve: Object) -> Object:
    """The ground that a curve is drawn on, or else the one that most of it lies over."""
    if (kind := kind_of(curve)) and (drawn_on := kind.grounds_of(curve)):
        return drawn_on[0]
    points = np.concatenate([line.points[:, :2] for line in lines_of(curve)])

    def covered(ground: Object) -> int:
        corners = world_corners(ground)[:, :2]
        return int(((points >= corners.min(axis=0)) & (points <= corners.max(axis=0))).all(1).sum())

    ground = max(own_grounds(real_objects(scene_of(curve))), key=covered, default=None)
    if not (ground and covered(ground)):
        raise GreenswardError(
            f"The curve {curve.name!r} lies over no ground: "
            "move it above the land, or add it as a path"
        )
    return ground


def _fitted(obj: Object, first_frame: int) -> dict[str, Any]:
    """The settings that suit an object's shape. Whatever is longer than high goes on all fours."""
    values: dict[str, Any] = {"start_frame": first_frame}
    if obj.type == "CAMERA":
        return values | {"forward": "y", "lift": _EYE_HEIGHT}
    own = parented_matrix(obj)
    feet = feet_of(obj, own)
    along_x, along_y = _spread(feet, own.to_euler().z)
    is_long = max(along_x, along_y) > feet.height * 0.6
    faces_x = role_of(obj) == "prop" or (is_long and along_x > along_y * 1.3)
    return values | {"forward": "x" if faces_x else "-y", "tilt": bool(is_long)}


def _start_walking(obj: Object) -> None:
    holder = new_object("GS Walk", WALK)
    holder.data.from_pydata([(swing, 0, 0) for swing in SWINGS.values()], [], [])
    set_inputs(add_modifier(holder, walk.tree()), {"Rest Turn": parented_matrix(obj).to_euler().z})
    set_property(obj, WALK_KEY, holder)
    remove_constraints(obj, ON_GROUND)
    limits = {f"use_{end}_{axis}": True for end in ("min", "max") for axis in "xyz"}
    new_constraint(obj, "LIMIT_LOCATION", _FEET, **limits)
    reading = {"attribute_name": POSE, "data_type": "FLOAT4X4", "mix_mode": "BEFORE_FULL"}
    new_constraint(obj, "GEOMETRY_ATTRIBUTE", _POSE, target=holder, **reading)
    for limb, number in _limbs(obj).items():
        reading = {"attribute_name": SWING, "data_type": "QUATERNION", "sample_index": number}
        new_constraint(
            limb, "GEOMETRY_ATTRIBUTE", _POSE, target=holder, owner_space="LOCAL", **reading
        )


@action()
def follow_path(
    obj: Object | ObjectHandle,
    path: Object | ObjectHandle,
    *,
    character: bool = True,
    **settings: Any,
) -> Walker:
    """Walk an object or a rig along a path, or along any curve over a ground.

    It faces forward, with its feet on the ground and on bridges. With `character`, it parts the
    grass. Calling this again updates the walker.
    """
    obj, curve = checked_mover(obj, "walker"), checked_object(path, "path")
    values, scene = checked(WALKER, settings, "walker"), scene_of(obj)
    check_lines(curve, "path")
    ground = _ground_of(curve)
    take_hold(obj, ground, curve)
    measure(obj)
    if not is_walker(obj):
        values = _fitted(obj, scene.frame_start) | values
        _start_walking(obj)
    set_property(obj, PATH_KEY, curve)
    set_property(obj, LAND_KEY, ground)
    wire_walker(obj, scene)
    fit_feet(obj)
    walker = Walker(obj)
    walker.update(**values)
    is_known = any(member.object in (obj, *obj.children) for member in characters(scene))
    if character and not is_known and obj.type not in ("CAMERA", "LIGHT"):
        feet = feet_of(obj, parented_matrix(obj))
        radius = np.linalg.norm(np.ptp(feet.outline, axis=0)) / 2 + 0.4
        add_character(obj, radius=min(radius, 100), drop=np.clip(-feet.middle[2], 0, 1000))
        set_property(obj, _MADE_CHARACTER, True)
    return walker
