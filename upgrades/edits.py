"""Tells whether the user has edited one of our trees, from the fingerprints of each release."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import bpy
import numpy as np
from bpy.types import ID, Node, NodeSocket, NodeTree

from ..blender.animation import all_curves
from ..blender.blocks import tree_of
from ..blender.transactions import plain
from ..core.color_spaces import rec_709, working_matrix
from ..core.stamps import ROLE, role_of, version_of
from ..formats.colors import parse_hex, to_hex
from ..shaders.crowns import crown_aov
from ..shaders.light import lamps
from ..shaders.surface import aovs

RELEASED = Path(__file__).with_name("released")
# The upkeep gives these shared groups as many nodes as the file needs.
_GROWING = (lamps.role, aovs.role, crown_aov.role)
_NUMBERS = re.compile(r"[. ]\d+")
_COLOR = "#"
# The options of these compositor nodes follow the scene's view layers and objects.
_SCENE_NODES = ("CompositorNodeRLayers", "CompositorNodeCryptomatteV2", "CompositorNodeImage")

# For each type of node, the names of the properties and inputs that it had at a release.
type Fields = dict[str, set[str]]
type _ColorText = Callable[[Sequence[float]], str]


class Release(NamedTuple):
    # A later Blender may give a node more fields, and those must not count as edits.
    fields: Fields
    # For each role, all the fingerprints that an unedited tree may have.
    fingerprints: dict[str, set[str]]


@cache
def release_of(version: int) -> Release:
    """Read what `tools/released_trees.py` stored for a format. An unreleased format is empty."""
    path = RELEASED / f"format_{version}.json"
    stored = json.loads(path.read_text("utf-8")) if path.exists() else {}
    parts = (stored.get(name, {}) for name in Release._fields)
    return Release(*({key: set(words.split()) for key, words in part.items()} for part in parts))


def _word(identifier: str) -> str:
    return identifier.replace(" ", "_")


@cache
def _options(kind: str) -> list[str]:
    """The properties of a type of node, except those that all nodes have, such as the location."""
    common = Node.bl_rna.properties
    return [
        prop.identifier
        for prop in ([] if kind in _SCENE_NODES else getattr(bpy.types, kind).bl_rna.properties)
        if prop.type not in ("POINTER", "COLLECTION")
        and not (prop.is_readonly or prop.identifier in common)
        and not prop.identifier.startswith("active_")
    ]


def fields_of(node: Node) -> set[str]:
    inputs = [] if node.type == "GROUP" else [_word(socket.identifier) for socket in node.inputs]
    return {*_options(node.bl_rna.identifier), *inputs}


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.5g}"
    value = plain(value)
    if isinstance(value, tuple) and np.asarray(value).dtype.kind == "f":
        return " ".join(f"{number:.5g}" for number in np.ravel(value))
    return str(role_of(value) if isinstance(value, ID) else value)


def _facts(
    tree: NodeTree, fields: Fields, is_shared: bool, is_fixed: bool, color_text: _ColorText
) -> Iterator[tuple[str, str]]:
    """Each option, value and link of a tree as text, paired with `_COLOR` if it is a color.

    In a tree that is not shared, the inputs of groups and the images are settings, or are written
    by the upkeep. Upgrade carries those over, so they do not count.
    """

    @cache
    def name(node: Node) -> str:
        own = node.name if is_fixed else _NUMBERS.sub("", node.name)
        if node.type == "TEX_IMAGE" and not is_shared:
            own = "Image"
        return f"{own} {node.bl_idname} {getattr(node, 'operation', '')}"

    def socket_name(socket: NodeSocket) -> str:
        return socket.name if socket.node.type in ("GROUP", "GROUP_INPUT") else socket.identifier

    animated, sources = {curve.data_path for curve in all_curves(tree)}, {}
    for link in tree.links:
        source = f"{name(link.from_node)} {socket_name(link.from_socket)} {link.is_muted}"
        sources.setdefault(link.to_socket, []).append(source)
    for node in [node for node in tree.nodes if node.type != "FRAME"]:
        own, known, is_group = name(node), fields.get(node.bl_idname, set()), node.type == "GROUP"
        yield "", f"{own} {node.mute} {role_of(node.node_tree) if is_group else ''}"
        for option in known.intersection(_options(node.bl_rna.identifier)):
            if is_shared or not (node.type == "TEX_IMAGE" and option == "interpolation"):
                is_color = node.bl_rna.properties[option].subtype == "COLOR"
                text = (color_text if is_color else _text)(getattr(node, option))
                yield _COLOR * is_color, f"{own} {option} {text}"
        for stop in node.color_ramp.elements if hasattr(node, "color_ramp") else ():
            yield _COLOR, f"{own} {_text(stop.position)} {color_text(stop.color)}"
        inputs = [x for x in node.inputs if is_group or _word(x.identifier) in known]
        for socket in inputs + (node.outputs[:] if node.type in ("VALUE", "RGB") else []):
            place = f"{own} {socket_name(socket)}"
            if socket in sources:
                yield from (("", f"{place} from {source}") for source in sources[socket])
            elif not hasattr(socket, "default_value") or (is_group and not is_shared):
                yield "", place
            elif animated and socket.path_from_id("default_value") in animated:
                yield "", f"{place} animated"
            else:
                is_color = socket.type == "RGBA"
                text = (color_text if is_color else _text)(socket.default_value)
                yield _COLOR * is_color, f"{place} {text}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def fingerprints(block: ID, fields: Fields, color_text: _ColorText = _text) -> set[str]:
    """The fingerprints of a tree.

    A group that is the same in every file has one fingerprint for its colors and one for the rest.
    Other trees come in many combinations of their parts, so each fact gets its own fingerprint.
    """
    is_shared = block.id_type == "NODETREE" and "." in block[ROLE]
    is_fixed = is_shared and block[ROLE] not in _GROWING
    facts = sorted(_facts(tree_of(block), fields, is_shared, is_fixed, color_text))
    if is_fixed:
        facts = [(kind, repr([x for x in facts if x[0] == kind])) for kind in ("", _COLOR)]
    return {kind + _digest(text) for kind, text in facts}


def _as_built(new: ID, fields: Fields) -> _ColorText:
    """Spell a color as the one of a new tree that it stands for in the file's working space.

    Blender converts a tree's colors when the working space changes, which is not an edit.
    """
    built: dict[str, np.ndarray] = {}

    def noted(color: Sequence[float]) -> str:
        built[_text(color)] = np.array(color[:])
        return ""

    def text(color: Sequence[float]) -> str:
        original = np.array([*rec_709(np.array(color[:])), *color[3:]])
        same = (
            x for x, own in built.items() if len(own) == len(original) and _is_near(own, original)
        )
        return (
            _text(color) if _text(color) in built else next(same, _text(tuple(original.round(6))))
        )

    if np.array_equal(working_matrix(), np.identity(3)):
        return _text
    fingerprints(new, fields, noted)
    return text


def _as_released(color: Sequence[float]) -> str:
    """Spell a color as the hex color that it was before Blender converted it, if it was one."""
    original = rec_709(np.array(color[:]))
    nearest = np.array(parse_hex(to_hex(original)), np.float32)
    return _text((*nearest.tolist(), *color[3:]) if _is_near(nearest, original) else color)


def _is_near(a: np.ndarray, b: np.ndarray) -> bool:
    return np.allclose(a, b, rtol=1e-3, atol=1e-3)


def _unknown(block: ID, color_text: _ColorText = _text) -> set[str]:
    release = release_of(version_of(block))
    if block[ROLE] not in release.fingerprints:
        return set()
    return fingerprints(block, release.fields, color_text) - release.fingerprints[block[ROLE]]


def differs_from_release(block: ID) -> bool:
    """Whether a tree has anything that its release lacks. Only then can it have been edited."""
    return bool(_unknown(block))


def is_edited(old: ID, new: ID) -> bool:
    """Whether a tree has anything that neither its release nor a newly built one has."""
    if not differs_from_release(old):
        return False
    fields = release_of(version_of(old)).fields
    built = fingerprints(new, fields)
    return all(_unknown(old, text) - built for text in (_as_built(new, fields), _as_released))
