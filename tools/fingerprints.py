"""Hashes of our node trees, which tell when a change needs a new format version."""

import contextlib
import hashlib
import tempfile
from typing import Any

import bpy
import numpy as np
from sample_scenes import build_scenes

from greensward.blender.blocks import all_blocks, tree_of
from greensward.blender.transactions import plain
from greensward.core.stamps import role_of
from greensward.upgrades.groups import all_groups


def _facts(struct: Any, kind: Any) -> list[Any]:
    """A struct's values, less those that all of its kind have, such as a place and a color."""
    common, facts = kind.bl_rna.properties, []
    for own in struct.bl_rna.properties:
        if own.identifier in common or own.type == "COLLECTION":
            continue
        value = plain(getattr(struct, own.identifier))
        if own.type == "POINTER":
            value = role_of(value) if isinstance(value, bpy.types.ID) else None
        elif own.type == "FLOAT":
            value = [f"{number:.4g}" for number in np.ravel(value)]
        facts.append((own.identifier, sorted(value) if isinstance(value, set) else value))
    return facts


def fingerprint(tree: Any) -> str:
    """Changes with what a tree computes and what its sockets are called, but not its layout."""
    nodes = [node for node in tree.nodes if node.type != "FRAME"]
    facts = [
        [(n.name, n.bl_idname, _facts(n, bpy.types.Node)) for n in nodes],
        [_facts(x, bpy.types.NodeSocket) for n in nodes for x in (*n.inputs, *n.outputs)],
        [(x.from_socket.path_from_id(), x.to_socket.path_from_id()) for x in tree.links],
        [(x.name, _facts(x, bpy.types.NodeTreeInterfaceSocket)) for x in tree.interface.items_tree],
    ]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]


def our_trees() -> list[Any]:
    """The node groups, materials and worlds."""
    return [b for b in all_blocks() if role_of(b) and tree_of(b) and b.id_type != "LIGHT"]


def fingerprints() -> dict[str, list[str]]:
    """By role: of every shared group, and of the other trees of ours in the sample."""
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        build_scenes()
    for group in all_groups().values():
        group.tree()
    found: dict[str, set[str]] = {}
    for block in our_trees():
        found.setdefault(role_of(block), set()).add(fingerprint(tree_of(block)))
    return {role: sorted(found[role]) for role in sorted(found)}
