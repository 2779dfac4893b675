"""Artists open our trees to learn from them and to change them."""

import bpy

import greensward as gs


def test_trees_are_framed_in_small_blocks_and_show_every_link(scene):
    gs.add_preset("footpath")
    gs.grounds()[0].add_layer("Scree")
    owners = (*bpy.data.materials, *bpy.data.worlds)
    trees = [*bpy.data.node_groups, *(owner.node_tree for owner in owners)]
    assert len(trees) > 30
    for tree in trees:
        nodes = [node for node in tree.nodes if node.type != "FRAME"]
        assert sum(not node.parent for node in nodes) <= 50, tree.name
        assert all(node.parent.label for node in nodes if node.parent), tree.name
        assert len({tuple(node.location_absolute) for node in nodes}) == len(nodes), tree.name
        assert not any(link.from_socket.hide for link in tree.links), tree.name
