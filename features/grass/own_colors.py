"""Finds the image and the color attribute that color the user's own mesh."""

from typing import Any

import numpy as np
from bpy.types import Image, Node, Object

from ...blender.mapping import SPACES, Mapping, mapping_of
from ...blender.materials import image_node, paint_of, uv_map_of
from ...core.stamps import role_of

_EXTENSIONS = {"REPEAT": 0, "EXTEND": 1, "CLIP": 1, "MIRROR": 2}


def _color_nodes(ground: Object) -> list[Node]:
    # The mesh's materials count too where our ground material hides them.
    materials = [*(slot.material for slot in ground.material_slots), *ground.data.materials]
    theirs = [material for material in materials if material and not role_of(material)]
    return [node for material in theirs for node in paint_of(material).nodes]


def own_image(ground: Object) -> dict[str, Any]:
    """The grass settings that read the image of a ground's material, if it has one."""
    node = image_node(_color_nodes(ground))
    if node is None:
        return {}
    uv_map = uv_map_of(node, ground.data)
    return {"color_image": node.image} | ({"uv_map": uv_map} if uv_map else {})


def own_mapping(ground: Object, image: Image | None) -> dict[str, Any]:
    """The modifier inputs that place an image as a ground's material does, or on plain UVs."""
    nodes = _color_nodes(ground) if image else []
    node = next((n for n in nodes if n.type == "TEX_IMAGE" and n.image == image), None)
    space, matrix = mapping_of(node, ground) if node else Mapping()
    # Round to the modifier's precision, so that an unchanged mapping is not written again.
    u, v = np.nan_to_num(np.array(matrix, np.float32)[:2]).tolist()
    return {
        "Image Space": SPACES.index(space),
        "Image U": tuple(u[:3]),
        "Image V": tuple(v[:3]),
        "Image Offset": (u[3], v[3], 0.0),
        "Image Extension": _EXTENSIONS[node.extension] if node else 0,
    }


def own_attribute(ground: Object) -> dict[str, Any]:
    """The grass settings that read a ground's active color attribute, if it has one."""
    colors = ground.data.color_attributes
    chosen = colors.active_color or next(iter(colors), None)
    return {"color_attribute": chosen.name} if chosen else {}
