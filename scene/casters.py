"""Which objects shade the grass, and which of those move."""

from typing import Any

from ..core.stamps import role_of
from .ground import is_ground
from .lookup import is_list
from .paths import is_path

# A heavier mesh would slow every rebuild of every field.
MAX_CASTER_FACES = 500_000
_DEFORMERS = {
    "ARMATURE", "CLOTH", "CURVE", "HOOK", "LATTICE", "MESH_CACHE", "MESH_DEFORM",
    "MESH_SEQUENCE_CACHE", "OCEAN", "SOFT_BODY", "SURFACE_DEFORM", "WARP", "WAVE",
}  # fmt: skip


def _is_animated(block: Any) -> bool:
    animation = block.animation_data
    return bool(animation and (animation.action or animation.drivers or animation.nla_tracks))


def deforms(obj: Any) -> bool:
    """Whether a mesh may change its shape from frame to frame."""
    own = [m for m in obj.modifiers if not (m.type == "NODES" and role_of(m.node_group))]
    guides = [getattr(m, name, None) for m in own for name in ("texture_coords_object", "origin")]
    return (
        getattr(obj.data, "shape_keys", None) is not None
        or any(modifier.type in _DEFORMERS for modifier in own)
        or (bool(own) and _is_animated(obj))
        or any(guide and _is_animated(guide) for guide in guides)
    )


def moves(obj: Any, walkers: set[Any]) -> bool:
    if obj is None:
        return False
    is_driven = _is_animated(obj) or obj.constraints or obj.rigid_body or obj in walkers
    return bool(is_driven) or deforms(obj) or moves(obj.parent, walkers)


def casts_shadow(obj: Any) -> bool:
    """Grounds shade their own grass, by another route."""
    is_solid = obj.type in ("MESH", "CURVE", "SURFACE", "FONT") or obj.instance_collection
    is_ours = role_of(obj) in ("grass", "field", "character", "probe", "baked")
    return bool(
        is_solid
        and obj.visible_shadow
        and not (obj.hide_render or is_ours or is_ground(obj) or is_path(obj))
        and (obj.type != "MESH" or len(obj.data.polygons) <= MAX_CASTER_FACES)
        and not all(c.hide_render for c in obj.users_collection if not is_list(c))
    )
