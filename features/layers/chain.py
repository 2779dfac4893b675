"""Chains a ground's layers. Each has a node in the geometry group and one in the shader group."""

from collections.abc import Iterable

from bpy.types import Node, NodeTree, Object

from ...blender.drivers import drive, undrive
from ...blender.sockets import set_node_inputs
from ...blender.transactions import assign, check_editable, on_commit, on_undo
from ...core.layout import lay_out
from ...core.setting import Setting
from ...core.stamps import role_of
from ...core.trees import building
from ...nodes.field import masks
from ...settings.ground import BLENDING, RULE
from ...shaders import ground as shading
from ..ground_groups import LOOK, RULES
from .textures import wire_textures

NODE_SUFFIXES = {"rule": "", "paint": "", "texture": shading.TEXTURE, "projection": " Projection"}


def layer_keys(ground: Object) -> list[str]:
    """The names of the layers' nodes, in order."""
    nodes = [n for n in ground[RULES].nodes if n.type == "GROUP"]
    nodes = [node for node in nodes if role_of(node.node_tree) == masks.layer.role]
    numbers = {node.name: node.inputs["Number"].default_value for node in nodes}
    return sorted((key for key in numbers if numbers[key]), key=numbers.__getitem__)


def _mirror(ground: Object, node_name: str, settings: Iterable[Setting]) -> None:
    """Drive a shader node's inputs from the node of the same name in the geometry group."""
    rules, look = ground[RULES], ground[LOOK]
    for setting in settings:
        source, target = (t.nodes[node_name].inputs[setting.key] for t in (rules, look))
        target.default_value = source.default_value
        path = source.path_from_id("default_value")
        drive(look, target.path_from_id("default_value"), a=(rules, path))


def _chain(tree: NodeTree, keys: list[str], carried: tuple[str, ...]) -> None:
    site, previous = tree.nodes["Blending"], None
    for number, node in enumerate([*(tree.nodes[key] for key in keys), tree.nodes["Mix Layers"]]):
        if "Number" in node.inputs:
            node.inputs["Number"].default_value = number + 1
            for name in ("Form", "Land", "Edges"):
                tree.links.new(site.outputs[name], node.inputs[name])
        for name in carried:
            for link in node.inputs[name].links:
                tree.links.remove(link)
            if previous:
                tree.links.new(previous.outputs[name], node.inputs[name])
            elif name == "Points":
                tree.links.new(site.outputs[name], node.inputs[name])
        previous = node
    lay_out(tree)


def rewire(ground: Object, keys: list[str] | None = None) -> None:
    """Link the layers in order, and drive the shader side from the geometry side."""
    keys = layer_keys(ground) if keys is None else keys
    _chain(ground[RULES], keys, ("Points", "Sums"))
    _chain(ground[LOOK], keys, ("Colors", "Sums", *shading.PATTERN_SUMS))
    ground[LOOK].nodes["Mix Layers"].inputs["Has Layers"].default_value = bool(keys)
    _mirror(ground, "Blending", [setting for setting in BLENDING if setting.home == "Blending"])
    for key in keys:
        _mirror(ground, key, RULE)


def link_textures(ground: Object) -> None:
    """Link the layers' textures, and leave the patterns out of the shader if none is used."""
    look, keys = ground[LOOK], layer_keys(ground)
    has_patterns = any(look.nodes[key].inputs["Pattern"].default_value != "Plain" for key in keys)
    set_node_inputs(look.nodes.get("Mix Layers"), {shading.HAS_PATTERNS: has_patterns})
    wire_textures(look)


def rewire_on_undo(ground: Object) -> None:
    """Restore the chain if the transaction fails. Call this before any change to the chain."""
    for tree in (ground[RULES], ground[LOOK]):
        check_editable(tree)
    on_undo(rewire, ground, layer_keys(ground))


def _nodes_of(ground: Object, key: str) -> list[Node]:
    suffixes = dict.fromkeys([*NODE_SUFFIXES.values(), shading.CELL, shading.PACKED])
    names = [key + suffix for suffix in suffixes]
    return [
        t.nodes[name] for t in (ground[RULES], ground[LOOK]) for name in names if name in t.nodes
    ]


def _delete(nodes: list[Node]) -> None:
    for node in nodes:
        tree = node.id_data
        feeders = {link.from_node for socket in node.inputs for link in socket.links}
        undrive(tree, node.path_from_id())
        tree.nodes.remove(node)
        for feeder in feeders:
            if feeder.type == "GROUP_INPUT" and not any(s.is_linked for s in feeder.outputs):
                tree.nodes.remove(feeder)


def add_nodes(ground: Object, key: str, name: str) -> None:
    on_undo(lambda: _delete(_nodes_of(ground, key)))
    with building(ground[RULES]):
        masks.layer(key, name=name)
    with building(ground[LOOK]):
        shading.add_layer_nodes(key)


def remove_nodes(ground: Object, key: str) -> None:
    """Take a layer off the list and free its key at once. Its nodes are deleted at the commit."""
    nodes = _nodes_of(ground, key)
    assign(nodes[0].inputs["Number"], default_value=0)
    for node in nodes:
        assign(node, name="Removed")
    on_commit(_delete, nodes)
