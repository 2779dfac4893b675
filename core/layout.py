"""Lays a tree out in columns, left to right, with each frame as one block.

nodebpy's own layout takes ten times as long as building the nodes, which the user would wait for.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bpy.types import Node, NodeTree

_GAP = (50.0, 24.0)
_FRAME_PADDING = 40.0
# Height of the buttons above a node's sockets, where there are more than usual.
_HEADERS = {"TEX_IMAGE": 250.0}
_MANY_OUTPUTS = 12
_COLLAPSED = {"MATH", "VECT_MATH", "BOOLEAN_MATH", "COMBXYZ", "SEPXYZ", "CLAMP", "COMPARE"}


def _size(node: Node) -> tuple[float, float]:
    if node.hide:
        return node.width, 44.0
    sockets = [s for s in (*node.inputs, *node.outputs) if s.enabled and not s.hide]
    rows = sum(4 if s.type == "VECTOR" and not (s.is_output or s.is_linked) else 1 for s in sockets)
    return node.width, _HEADERS.get(node.type, 90.0) + 22.0 * rows


def _columns(members: list[Node], feeds: dict[Node, list[Node]]) -> list[list[Node]]:
    """Each member stands one column left of the leftmost member that it feeds."""
    depths: dict[Node, int] = {}

    def depth(member: Node) -> int:
        if member not in depths:
            # Two frames may feed each other, so a provisional depth ends the recursion.
            depths[member] = 0
            depths[member] = max((depth(user) + 1 for user in feeds[member]), default=0)
        return depths[member]

    columns: dict[int, list[Node]] = defaultdict(list)
    for member in members:
        columns[depth(member)].append(member)
    return [columns[index] for index in sorted(columns)]


def _arrange(
    members: list[Node], feeds: dict[Node, list[Node]], sizes: Mapping[Node, Sequence[float]]
) -> dict[Node, tuple[float, float]]:
    """Places members level with what they feed. Returns their top left corners, from (0, 0)."""
    corners: dict[Node, tuple[float, float]] = {}
    left = 0.0

    def level(member: Node) -> float:
        levels = [corners[user][1] for user in feeds[member] if user in corners]
        return sum(levels) / len(levels) if levels else 0.0

    for column in _columns(members, feeds):
        left -= max(sizes[member][0] for member in column) + _GAP[0]
        free = 0.0
        for member in sorted(column, key=level):
            top = max(free, level(member))
            corners[member] = (left, top)
            free = top + sizes[member][1] + _GAP[1]
    return {member: (x - left, y) for member, (x, y) in corners.items()}


def lay_out(tree: NodeTree) -> None:
    nodes = [node for node in tree.nodes if node.type != "FRAME"]
    frames: dict[Node, list[Node]] = defaultdict(list)
    # These are written in bulk, because Blender updates the whole tree after each single write.
    tree.nodes.foreach_set("hide", [node.type in _COLLAPSED for node in tree.nodes])
    tree.nodes.foreach_set("select", [False] * len(tree.nodes))
    for node in nodes:
        if node.type == "GROUP_INPUT" or (
            node.type == "GROUP" and len(node.outputs) > _MANY_OUTPUTS
        ):
            node.outputs.foreach_set("hide", [not socket.is_linked for socket in node.outputs])
        if node.parent:
            frames[node.parent].append(node)
    inner: dict[Node, list[Node]] = defaultdict(list)
    outer: dict[Node, list[Node]] = defaultdict(list)
    for link in tree.links:
        source, user = link.from_node, link.to_node
        if source.parent and source.parent == user.parent:
            inner[source].append(user)
        else:
            outer[source.parent or source].append(user.parent or user)

    sizes: dict[Node, tuple[float, ...]] = {node: _size(node) for node in nodes}
    within = {frame: _arrange(members, inner, sizes) for frame, members in frames.items()}
    for frame, corners in within.items():
        sizes[frame] = tuple(
            max(corner[axis] + sizes[node][axis] for node, corner in corners.items())
            + 2 * _FRAME_PADDING
            for axis in (0, 1)
        )
    blocks = [node for node in nodes if not node.parent] + list(frames)
    places = {}
    for block, (x, y) in _arrange(blocks, outer, sizes).items():
        places[block] = (x, -y)
        for node, (across, down) in within.get(block, {}).items():
            places[node] = (x + across + _FRAME_PADDING, -y - down - _FRAME_PADDING)
    flat = [axis for node in tree.nodes for axis in places.get(node, (0.0, 0.0))]
    tree.nodes.foreach_set("location_absolute", flat)
