"""A scene's own compositor tree for a finish."""

from typing import Any

import bpy
from bpy.types import NodeTree, Scene

from ...core.color_spaces import srgb_name
from ...core.found import Found
from ...core.nodebpy import c
from ...core.socket_types import Socket, Value
from ...core.stamps import stamp
from ...core.trees import building, group_node
from ..compositor import land_matte, render_layers
from ..crowns import CROWN_AOV
from .gouache import gouache
from .ink import ink
from .watercolor import watercolor

FINISHES = {"gouache": gouache, "watercolor": watercolor, "ink": ink}
# The name of the node that holds the settings.
FINISH_NODE = "Finish"


def _through(own: NodeTree, image: Socket) -> Socket:
    """The result of the user's tree, or the image itself if that tree gives no picture."""
    ends = [node.inputs[0] for node in own.nodes if node.type == "GROUP_OUTPUT"]
    if not any(end.is_linked for end in ends):
        return image
    group = group_node(own, "Your Compositor")
    for start in [x for x in group.node.inputs if x.type == "RGBA"][:1]:
        group.node.id_data.links.new(image.socket, start)
    return group.o[0]


def _as_displayed(image: Socket, scene: Scene, view: dict[str, Any]) -> Socket:
    """Apply a view transform before the painting, since it would turn white paper gray."""
    display = c.ConvertToDisplay(c.Exposure(image, view["exposure"]).o.image)
    node: Any = display.node
    node.display_settings.display_device = scene.display_settings.display_device
    node.view_settings.view_transform = view["view_transform"]
    node.view_settings.look = view["look"]
    linear = c.ConvertColorspace(c.Gamma(display.o.image, 1.0 / view["gamma"]).o.color)
    node = linear.node
    node.from_color_space, node.to_color_space = srgb_name(), "scene_linear"
    return linear.o.image


def new_finish_tree(
    scene: Scene, kind: str, own: Found[NodeTree], view: dict[str, Any]
) -> NodeTree:
    """Paint over the user's own tree and view settings, if there are any.

    Every finish needs the depth pass, and ink the passes of outlines too.
    """
    tree = stamp(
        bpy.data.node_groups.new(f"GS {kind.title()} Finish", "CompositorNodeTree"), "finish"
    )
    with building(tree) as builder:
        layers = render_layers(scene).o
        image = _through(own, layers.image) if own else layers.image
        inputs: dict[str, Value] = {
            "image": _as_displayed(image, scene, view) if view else image,
            "depth": layers["Depth"],
        }
        if kind == "ink":
            inputs |= {"crown": layers[CROWN_AOV], "land": land_matte(scene, layers.image)}
        FINISHES[kind](FINISH_NODE, **inputs).o.image >> builder.outputs.color("Image")
    return tree
