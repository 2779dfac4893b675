"""Which objects shade the grass, and which of those move."""

from typing import Any

from ..core.stamps import role_of
from .ground import is_ground
from .motion import moving_curves
from .paths import is_path

# Of one mesh, and of all its linked copies. More would slow every rebuild of every field.
MAX_CASTER_FACES = 500_000
MAX_COPIED_FACES = 2_000_000
_DEFORMERS = {
    "ARMATURE", "CLOTH", "CURVE", "HOOK", "LATTICE", "MESH_CACHE", "MESH_DEFORM",
    "MESH_SEQUENCE_CACHE", "OCEAN", "SOFT_BODY", "SURFACE_DEFORM", "WARP", "WAVE",
}  # fmt: skip
_GUIDES = ("texture_coords_object", "origin", "target", "object")
_CLOCKS = {"GeometryNodeInputSceneTime", "GeometryNodeSimulationOutput"}


def _is_animated(block: Any) -> bool:
    animation = block.animation_data
    return bool(animation and (animation.action or animation.drivers or animation.nla_tracks))


def _follows_time(tree: Any) -> bool:
    if tree is None:
        return False
    groups = {node.node_tree for node in tree.nodes if node.type == "GROUP"}
    has_clock = any(node.bl_idname in _CLOCKS for node in tree.nodes)
    return has_clock or _is_animated(tree) or any(map(_follows_time, groups))


def deforms(obj: Any) -> bool:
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


def _has_animated_modifier(obj: Any) -> bool:
    return any(curve.data_path.startswith("modifiers[") for curve in moving_curves(obj))


def moves(obj: Any, walkers: set[Any]) -> bool:
    if obj is None:
        return False
    is_driven = _is_animated(obj) or obj.constraints or obj.rigid_body or obj in walkers
    return bool(is_driven) or deforms(obj) or moves(obj.parent, walkers)


def _is_light(obj: Any) -> bool:
    shared = obj.instance_collection or obj.data
    parts = obj.instance_collection.all_objects if obj.instance_collection else [obj]
    faces = sum(len(part.data.polygons) for part in parts if part.type == "MESH")
    return faces <= MAX_CASTER_FACES and faces * shared.users <= MAX_COPIED_FACES


def casts_shadow(obj: Any) -> bool:
    """Grounds shade their own grass, by another route."""
    is_solid = obj.type in ("MESH", "CURVE", "SURFACE", "FONT") or obj.instance_collection
    is_ours = role_of(obj) in ("grass", "field", "character", "probe", "baked")
    return bool(
        is_solid
        and obj.visible_shadow
        and not (obj.hide_render or is_ours or is_ground(obj) or is_path(obj))
        and _is_light(obj)
    )
