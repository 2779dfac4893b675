"""Upgrades the open file, either completely or not at all."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import bpy
from bpy.types import ID, NodeTree

from ..blender.actions import action, request_purge, request_upkeep
from ..blender.animation import copy_properties, move_animation
from ..blender.blocks import all_blocks, copy_with_own_keys, tree_of
from ..blender.sockets import groups_in, links_of, set_links
from ..blender.transactions import on_commit, on_undo, plain, set_property
from ..core.errors import GreenswardError, warn
from ..core.stamps import FORMAT_VERSION, ROLE, VERSION, version_of
from ..features.catalog import FEATURES
from ..features.feature import Replaced
from ..formulas.noise import noise_image
from ..shaders.clouds import cloud_image
from ..shaders.leaves import leaf_image
from .carrying import Holdings
from .curves import Reader, all_readers, park
from .edits import is_edited
from .groups import REBUILDS, all_groups
from .properties import carry_fallbacks, upgrade_properties
from .steps import current_role

STATE_MESSAGES = {
    "older": "This file is from an earlier Greensward. It still plays: upgrade it to edit it",
    "newer": "This file is from a newer Greensward, and is left alone: update the add-on",
}
_IMAGES = {"noise": noise_image, "leaves": leaf_image, "clouds": cloud_image}


class Outcome(NamedTuple):
    rebuilt: int
    lost: list[str]


def _our_blocks() -> list[ID]:
    return [b for b in all_blocks() if ROLE in b and not (b.library or b.override_library)]


def file_state() -> Literal["current", "older", "newer"]:
    """How the open file's own data compares with this version's format."""
    versions = {version_of(block) for block in _our_blocks()} - {FORMAT_VERSION}
    if not versions:
        return "current"
    return "newer" if max(versions) > FORMAT_VERSION else "older"


def _role_now(block: ID) -> str:
    return current_role(block[ROLE], version_of(block))


def _is_shared(block: ID) -> bool:
    """Whether a file has one such data-block, so that several old ones can map to one new one."""
    return block.id_type == "IMAGE" or _role_now(block) in all_groups()


def _rebuild_all(older: list[ID]) -> Replaced:
    """Map each old data-block to its rebuilt one. A data-block that is kept has no entry."""
    replaced: Replaced = {}
    for old in sorted(older, key=lambda block: block.id_type != "NODETREE"):
        kind = (old.id_type, _role_now(old))
        if kind[0] == "IMAGE" and kind[1] in _IMAGES:
            replaced[old] = _IMAGES[kind[1]]()
        elif kind[0] == "NODETREE" and kind[1] in all_groups():
            replaced[old] = all_groups()[kind[1]].tree()
        elif kind in REBUILDS and (new := REBUILDS[kind](old, replaced)):
            replaced[old] = new
    return replaced


def _keep_edited(old: ID, new: ID, lost: list[str]) -> None:
    """Keep a copy of an old tree that the user edited, since the rebuilt tree lacks the edits."""
    if tree_of(old) and is_edited(old, new):
        copy = copy_with_own_keys(old)
        copy.name, copy.use_fake_user = f"{old.name} Before Upgrade", True
        del copy[ROLE], copy[VERSION]
        lost.append(f"your edits to the nodes of {old.name!r}, which are kept in {copy.name!r}")


def _heirs_of_holders(old: NodeTree, new: NodeTree, replaced: Replaced) -> dict[str, str]:
    """Map the names of an old tree's group nodes to those of the same nodes in the new tree.

    Our nodes that hold settings have a label. The user's nodes are copies of the old ones, so they
    still use the old group.
    """
    before, after = groups_in(old), groups_in(new)
    heirs = {}
    for name, group in before.items():
        if group in replaced and name in after and (old.nodes[name].label or after[name] == group):
            heirs[name] = name
        elif group in replaced:
            newly_labeled = [n for n in after if n not in before and new.nodes[n].label]
            if heir := next((n for n in newly_labeled if after[n] == replaced[group]), None):
                heirs[name] = heir
    return heirs


def _holdings(replaced: Replaced) -> Iterator[Holdings]:
    """The holdings of every tree and object that has input values for an older group."""
    for block in [block for block in bpy.data.user_map() if not block.library]:
        holder: Any = block if block.id_type == "OBJECT" else tree_of(block)
        if holder is None or block.override_library or (block in replaced and _is_shared(block)):
            continue
        if block in replaced:
            heir = tree_of(replaced[block])
            yield Holdings(block.name, holder, heir, _heirs_of_holders(holder, heir, replaced))
        elif names := {name: name for name, g in groups_in(holder).items() if g in replaced}:
            yield Holdings(block.name, holder, holder, names)


def _inherit(old: ID, new: ID) -> None:
    """Give a rebuilt data-block the old one's images, animation and properties."""
    before, after = tree_of(old), tree_of(new)
    for node in before.nodes:
        if node.type == "TEX_IMAGE" and node.label and (twin := after.nodes.get(node.name)):
            twin.image, twin.interpolation = node.image, node.interpolation
    move_animation(before, after)
    if old != before:
        move_animation(old, new)
        copy_properties(old, new, skipped=("name", "tag", "use_nodes", "use_extra_user", "_data"))
        for part in ("cycles", "cycles_visibility", "mist_settings", "light_settings"):
            if hasattr(old, part):
                copy_properties(getattr(old, part), getattr(new, part))
    for key in set(old.keys()) - {ROLE, VERSION}:
        new[key] = plain(old[key])


def _swap(replaced: Replaced, readers: list[Reader], lost: list[str]) -> None:
    holdings = sorted(_holdings(replaced), key=lambda held: held.heir != held.block)
    for held in holdings:
        park([curve for curve, _ in held.curves])
    for held in holdings:
        if held.heir == held.block:
            held.swap_groups(replaced, lost)
        held.carry_values(replaced, lost)
        held.carry_curves(readers, lost)
        held.heir.update_tag()
    for old, new in replaced.items():
        if not _is_shared(old):
            _inherit(old, new)
            if tree := tree_of(old):
                # The remap also cuts an old tree's links to changed sockets, so undo restores them.
                holders = groups_in(tree)
                on_undo(set_links, tree, holders, links_of(tree, holders))
    for old, new in replaced.items():
        if not _is_shared(old):
            old.user_remap(new)
            on_undo(new.user_remap, old)


def _retire(replaced: Replaced) -> None:
    names = {
        new: old.name for old, new in reversed(replaced.items()) if _role_now(old) == old[ROLE]
    }
    for old, new in replaced.items():
        new.use_fake_user |= old.use_fake_user
        old.user_remap(new)
    bpy.data.batch_remove(list(replaced))
    for block, name in names.items():
        block.name = name


def upgrade_file() -> Outcome:
    if file_state() == "newer":
        raise GreenswardError(STATE_MESSAGES["newer"])
    older: list[Any] = [block for block in _our_blocks() if version_of(block) < FORMAT_VERSION]
    if not older:
        return Outcome(0, [])
    lost: list[str] = []
    present = set(_our_blocks())
    with action(upgrades=False):
        replaced = _rebuild_all(older)
        for old, new in replaced.items():
            _keep_edited(old, new, lost)
            if old.id_type == "NODETREE" and new not in present:
                carry_fallbacks(old, new)
        readers = all_readers()
        for scene in [block for block in older if block.id_type == "SCENE"]:
            upgrade_properties(scene, lost)
        _swap(replaced, readers, lost)
        for block in [block for block in older if block not in replaced]:
            set_property(block, VERSION, FORMAT_VERSION)
        on_commit(_retire, replaced)
        for feature in FEATURES:
            on_commit(feature.relink, list(replaced.values()))
        for scene in bpy.data.scenes:
            request_upkeep(scene)
        request_purge()
    return Outcome(len(replaced), list(dict.fromkeys(lost)))


def upgrade() -> int:
    """Rebuild an older file's node groups and materials. Returns how many were rebuilt.

    Values, links, keyframes and drivers are kept. Any that cannot be is named in a logged warning.
    """
    outcome = upgrade_file()
    for loss in outcome.lost:
        warn(f"Greensward's upgrade could not carry {loss}")
    return outcome.rebuilt


def make_current() -> None:
    """Upgrade an older file and warn about it. The API calls this before it touches a file."""
    if file_state() != "current":
        upgrade()
        warn(
            f"Greensward upgraded the open file to format {FORMAT_VERSION}. Once it is saved, "
            "earlier versions play it but do not edit it"
        )
