"""Which objects move or deform, and what moves them."""

import math
from collections.abc import Iterator

from bpy.types import ID, Collection, Constraint, FCurve, NlaStrip, NodeTree, Object, PoseBone

from ..core.found import Found
from ..core.stamps import role_of
from .animation import keyframe_curves
from .modifiers import blocks_read_by
from .objects import ON_GROUND

_DEFORMERS = {
    "ARMATURE", "CLOTH", "CURVE", "HOOK", "LATTICE", "MESH_CACHE", "MESH_DEFORM",
    "MESH_SEQUENCE_CACHE", "OCEAN", "SOFT_BODY", "SURFACE_DEFORM", "WARP", "WAVE",
}  # fmt: skip
_GUIDES = ("texture_coords_object", "origin", "target", "object")
_CLOCKS = {"GeometryNodeInputSceneTime", "GeometryNodeSimulationOutput"}


def strips_of(block: ID | None) -> list[NlaStrip]:
    animation = block and block.animation_data
    tracks = animation.nla_tracks if animation else ()
    return [strip for track in tracks if not track.mute for strip in track.strips]


def moving_curves(block: ID | None) -> list[FCurve]:
    """The F-curves of a data-block's action, of its NLA strips and of its drivers."""
    if not (block and block.animation_data):
        return []
    bags = [
        keys.channelbag(strip.action_slot)
        for strip in strips_of(block)
        if strip.action and strip.action_slot
        for layer in strip.action.layers
        for keys in layer.strips
    ]
    in_strips = [curve for bag in bags if bag for curve in bag.fcurves]
    return [*keyframe_curves(block), *in_strips, *block.animation_data.drivers]


def posed(obj: Object) -> list[Object | PoseBone]:
    return [obj, *(obj.pose.bones if obj.pose else ())]


def rig_of(obj: Object) -> Found[Object]:
    """The object itself if it is an armature, or else the armature that deforms it, or None."""
    rigs = [m.object for m in obj.modifiers if m.type == "ARMATURE" and m.object]
    return obj if obj.type == "ARMATURE" else next(iter(rigs), None)


def travelling_bone(rig: Object) -> Found[PoseBone]:
    """Of the bones that carry most of a rig, the one that moves farthest, or None if none moves."""
    curves, carriers, family = moving_curves(rig), [], [b for b in rig.pose.bones if not b.parent]

    def weight(bone: PoseBone) -> int:
        return sum(each.bone.use_deform for each in (bone, *bone.children_recursive))

    def reach(bone: PoseBone) -> float:
        own = [c for c in curves if c.data_path == bone.path_from_id("location")]
        if any(c.driver or c.modifiers for c in own) or any(map(_places, bone.constraints)):
            return math.inf
        keys = [[key.co.y for key in curve.keyframe_points] or [0.0] for curve in own]
        return max((max(each) - min(each) for each in keys), default=bone.location.length)

    total = sum(map(weight, family))
    while family and (weight(bone := max(family, key=weight)) * 2 > total or not carriers):
        carriers.append(bone)
        family = bone.children
    return max(filter(reach, carriers), key=reach, default=None)


def _places(constraint: Constraint) -> bool:
    return constraint.type in ("FOLLOW_PATH", "COPY_LOCATION", "COPY_TRANSFORMS", "CHILD_OF")


def _pose_holders(obj: Object) -> list[Object]:
    """The objects from whose geometry an object's constraints read its transform."""
    return [x.target for x in obj.constraints if x.type == "GEOMETRY_ATTRIBUTE" and x.target]


def _objects_read_by(holder: Object) -> Iterator[Object]:
    for block in blocks_read_by(holder, ID):
        if isinstance(block, Collection):
            yield from block.objects
        elif isinstance(block, Object):
            yield block


def movers_of(obj: Object | None, seen: set[Object]) -> Iterator[Object]:
    """An object and all objects that move it: parents, armatures and constraint targets."""
    if obj is None or obj in seen:
        return
    seen.add(obj)
    yield obj
    constraints = [constraint for owner in posed(obj) for constraint in owner.constraints]
    # An Armature constraint has a list of targets.
    aims = [aim for each in constraints for aim in getattr(each, "targets", [each])]
    targets = [getattr(aim, "target", None) for aim in aims]
    read = [x for holder in _pose_holders(obj) for x in _objects_read_by(holder)]
    for other in (obj.parent, rig_of(obj), *targets, *read):
        yield from movers_of(other, seen)


def _is_echo(curve: FCurve) -> bool:
    """Whether a driver only copies other values of its own object, as a stream's stage does."""
    driver = curve.driver
    sources = {target.id for x in driver.variables for target in x.targets} if driver else set()
    return sources == {curve.id_data} and driver.type == "AVERAGE"


def travels(obj: Object) -> bool:
    """Whether an object's transform may change with the frame."""
    return any(
        not all(map(_is_echo, moving_curves(mover)))
        or mover.rigid_body
        or any(
            _follows_time(x.node_group)
            for holder in _pose_holders(mover)
            for x in holder.modifiers
            if x.type == "NODES"
        )
        or (mover.type == "CURVE" and moving_curves(mover.data))
        for mover in movers_of(obj, set())
    )


def is_keyed(
    obj: Object | None, channels: tuple[str, ...] = ("location", "rotation_", "scale")
) -> bool:
    """Whether keyframes or drivers set some of the transform of an object, or of its parents."""
    if obj is None:
        return False
    paths = (curve.data_path.removeprefix("delta_") for curve in moving_curves(obj))
    return any(path.startswith(channels) for path in paths) or is_keyed(obj.parent, channels)


def _is_animated(block: ID) -> bool:
    animation = block.animation_data
    return bool(animation and (animation.action or animation.drivers or animation.nla_tracks))


def _follows_time(tree: NodeTree | None) -> bool:
    if tree is None:
        return False
    groups = {node.node_tree for node in tree.nodes if node.type == "GROUP"}
    has_clock = any(node.bl_idname in _CLOCKS for node in tree.nodes)
    return has_clock or _is_animated(tree) or any(map(_follows_time, groups))


def deforms(obj: Object) -> bool:
    """Whether a mesh may change its shape from frame to frame."""
    own = [m for m in obj.modifiers if not (m.type == "NODES" and role_of(m.node_group))]
    guides = [getattr(modifier, name, None) for modifier in own for name in _GUIDES]
    return (
        getattr(obj.data, "shape_keys", None) is not None
        or any(modifier.type in _DEFORMERS for modifier in own)
        or (bool(own) and _has_animated_modifier(obj))
        or any(guide and _is_animated(guide) for guide in guides)
        or any(_follows_time(modifier.node_group) for modifier in own if modifier.type == "NODES")
    )


def _has_animated_modifier(obj: Object) -> bool:
    return any(curve.data_path.startswith("modifiers[") for curve in moving_curves(obj))


def moves(obj: Object | None, walkers: set[Object]) -> bool:
    if obj is None:
        return False
    constraints = [
        x for x in obj.constraints if not x.name.startswith(ON_GROUND) or moves(x.target, walkers)
    ]
    is_driven = (
        not all(map(_is_echo, moving_curves(obj)))
        or constraints
        or obj.rigid_body
        or obj in walkers
    )
    return bool(is_driven) or deforms(obj) or moves(obj.parent, walkers)
