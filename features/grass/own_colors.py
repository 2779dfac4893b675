"""The image and the color attribute that color a mesh of the user's."""

from typing import Any

from ...blender.materials import image_node, paint_of, uv_map_of
from ...core.stamps import role_of


def own_image(ground: Any) -> dict[str, Any]:
    """The grass settings that read the image of a ground's material, if it has one."""
    # The mesh's materials count too where our ground material hides them.
    materials = [*(slot.material for slot in ground.material_slots), *ground.data.materials]
    theirs = [material for material in materials if material and not role_of(material)]
    node = image_node([node for material in theirs for node in paint_of(material).nodes])
    if node is None:
        return {}
    uv_map = uv_map_of(node, ground.data)
    return {"color_image": node.image} | ({"uv_map": uv_map} if uv_map else {})


def own_attribute(ground: Any) -> dict[str, Any]:
    """The grass settings that read a ground's active color attribute, if it has one."""
    colors = ground.data.color_attributes
    chosen = colors.active_color or next(iter(colors), None)
    return {"color_attribute": chosen.name} if chosen else {}
