"""The image and the color attribute that color a mesh of the user's."""

from collections.abc import Iterator
from typing import Any

from ..core.stamps import role_of

_COLOR_INPUTS = ("Base Color", "Color")


def _upstream(start: Any) -> list[Any]:
    """A node and those that feed it, nearest first. Of a shader's inputs only its color counts."""
    found = [start]
    for node in found:
        is_shader = any(output.type == "SHADER" for output in node.outputs)
        feeders = [
            link.from_node
            for socket in node.inputs
            if socket.type == "SHADER" or not is_shader or socket.name in _COLOR_INPUTS
            for link in socket.links
        ]
        # The images in our own groups are noise.
        if node.type == "GROUP" and node.node_tree and not role_of(node.node_tree):
            feeders += [inner for inner in node.node_tree.nodes if inner.type == "GROUP_OUTPUT"]
        found += [feeder for feeder in dict.fromkeys(feeders) if feeder not in found]
    return found


def _color_nodes(ground: Any) -> Iterator[Any]:
    """The mesh's materials count too where our ground material hides them."""
    materials = [*(slot.material for slot in ground.material_slots), *ground.data.materials]
    for material in materials:
        if material and not role_of(material):
            output = material.node_tree.get_output_node("ALL")
            for link in output.inputs["Surface"].links if output else ():
                yield from _upstream(link.from_node)


def own_image(ground: Any) -> dict[str, Any]:
    """The grass settings that read the image of a ground's material, if it has one."""
    nodes = [n for n in _color_nodes(ground) if n.type == "TEX_IMAGE" and n.image]
    nodes = [node for node in nodes if all(node.image.size)]
    if not nodes:
        return {}
    # An image of data is a mask between colors.
    node = min(nodes, key=lambda n: n.image.colorspace_settings.is_data)
    named = [n.uv_map for n in _upstream(node) if n.type == "UVMAP"]
    rendered = [layer.name for layer in ground.data.uv_layers if layer.active_render]
    uv_maps = [name for name in (*named, *rendered) if name in ground.data.uv_layers]
    return {"color_image": node.image} | ({"uv_map": uv_maps[0]} if uv_maps else {})


def own_attribute(ground: Any) -> dict[str, Any]:
    """The grass settings that read a ground's active color attribute, if it has one."""
    colors = ground.data.color_attributes
    chosen = colors.active_color or next(iter(colors), None)
    return {"color_attribute": chosen.name} if chosen else {}
