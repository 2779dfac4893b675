"""Brings a file from an earlier Greensward up to date, when the user asks."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

import bpy

from ..core.blocks import all_blocks, atomic, purge_unused
from ..core.errors import GreenswardError
from ..core.stamps import FORMAT_VERSION, ROLE, role_of, stamp, version_of
from ..core.trees import building
from ..formulas.noise import noise_image
from ..nodes import masks
from ..shaders import grass, ground, sky, solid
from . import watcher
from .catalog import all_groups
from .drivers import move_animation
from .ground import is_ground
from .layers import LOOK, link_textures, rewire
from .sockets import Snapshot, groups_in
from .weather import add_weather, has_weather

STATE_MESSAGES = {
    "older": "This file is from an earlier Greensward. It still plays: upgrade it to edit it",
    "newer": "This file is from a newer Greensward, and is left alone: update the add-on",
}
# The materials that are built around a ground's look.
_ON_A_LOOK: dict[str, Callable[[Any], Any]] = {
    "grass": grass.new_grass_material,
    "plant": grass.new_plant_material,
    "ground": solid.new_ground_material,
    "dirt": solid.new_dirt_material,
}


def _our_blocks() -> list[Any]:
    return [block for block in all_blocks() if ROLE in block and not block.library]


def file_state() -> Literal["current", "older", "newer"]:
    """How the open file's own data compares with this version's format."""
    versions = {version_of(block) for block in _our_blocks()} - {FORMAT_VERSION}
    if not versions:
        return "current"
    return "newer" if max(versions) > FORMAT_VERSION else "older"


def _tree_of(block: Any) -> Any:
    return block if block.id_type == "NODETREE" else getattr(block, "node_tree", None)


def _with_layers(new: Any, old: Any, role: str, add: Callable[[str], Any]) -> Any:
    with building(new):
        for key in [key for key, group in groups_in(old).items() if role_of(group) == role]:
            add(key)
    return new


def _rebuilt(old: Any, replaced: dict[Any, Any]) -> Any:
    """A data-block as this version builds it, or None for one that is kept."""
    kind, role = old.id_type, role_of(old) or ""
    if kind == "NODETREE" and role in all_groups():
        return all_groups()[role].tree()
    if kind == "MATERIAL" and role in _ON_A_LOOK:
        look = groups_in(old.node_tree).get("Ground")
        return look and _ON_A_LOOK[role](replaced.get(look, look))
    builders = {
        ("NODETREE", "look"): lambda: _with_layers(
            ground.new_look(), old, ground.layer.role, ground.add_layer_nodes
        ),
        ("NODETREE", "rules"): lambda: _with_layers(
            masks.new_rules(), old, masks.layer.role, masks.layer
        ),
        ("MATERIAL", "water"): solid.new_water_material,
        ("WORLD", "world"): sky.new_world,
        ("IMAGE", "noise"): noise_image,
    }
    return builders[kind, role]() if (kind, role) in builders else None


def _rebuild_all(older: list[Any]) -> dict[Any, Any]:
    replaced: dict[Any, Any] = {}
    with atomic():
        for old in sorted(older, key=lambda block: block.id_type != "NODETREE"):
            if new := _rebuilt(old, replaced):
                replaced[old] = new
    return replaced


def _snapshots(blocks: list[Any], replaced: dict[Any, Any]) -> Iterator[tuple[Snapshot, Any]]:
    """All that holds settings for an older group, each with what will hold them afterwards."""
    for block in blocks:
        holder = block if block.id_type == "OBJECT" else _tree_of(block)
        if holder is None or role_of(block) in all_groups() and block in replaced:
            continue
        names = {name for name, group in groups_in(holder).items() if group in replaced}
        if block in replaced:
            # Our nodes that hold settings have a label.
            named = {name for name in names if holder.nodes[name].label}
            yield Snapshot(holder, named), _tree_of(replaced[block])
        elif names:
            yield Snapshot(holder, names), holder


def _readers(blocks: list[Any]) -> list[tuple[Any, Any, str, str]]:
    """Every driver's targets: each with the object or tree that it reads, a prefix and a path."""
    found = []
    for owner in {*blocks, *filter(None, map(_tree_of, blocks))}:
        animation = getattr(owner, "animation_data", None)
        variables = (
            [v for curve in animation.drivers for v in curve.driver.variables] if animation else []
        )
        for target in [variable.targets[0] for variable in variables if variable.targets[0].id]:
            prefix = "node_tree." if target.data_path.startswith("node_tree.") else ""
            source = _tree_of(target.id) if prefix else target.id
            found.append((target, source, prefix, target.data_path.removeprefix(prefix)))
    return found


def _copy_images(old: Any, new: Any) -> None:
    for node in old.nodes:
        if node.type == "TEX_IMAGE" and node.label and (twin := new.nodes.get(node.name)):
            twin.image, twin.interpolation = node.image, node.interpolation


def _swap(replaced: dict[Any, Any]) -> None:
    blocks = [block for block in bpy.data.user_map() if not block.library]
    snapshots, readers = list(_snapshots(blocks, replaced)), _readers(blocks)
    for snapshot, _ in snapshots:
        for curve, _ in snapshot.curves:
            # Blender deletes the curves of sockets that it sees go.
            curve.data_path = "parked"
    for old, new in replaced.items():
        old.user_remap(new)
    moved = {}
    for snapshot, holder in snapshots:
        if holder.id_type == "OBJECT":
            for modifier in (holder.modifiers[name] for name in snapshot.holders):
                # Setting it again makes the modifier take on the new group's inputs.
                modifier.node_group = modifier.node_group
        elif holder == snapshot.block:
            snapshot.restore_links()
        snapshot.restore_values(holder, replaced)
        moved[snapshot.block] = snapshot.moved_paths(holder)
        for curve, path in snapshot.curves:
            curve.data_path = moved[snapshot.block][path]
    for target, source, prefix, path in readers:
        if path in moved.get(source, ()):
            target.data_path = prefix + moved[source][path]
    for snapshot, holder in snapshots:
        if holder != snapshot.block:
            _copy_images(snapshot.block, holder)
            move_animation(snapshot.block, holder)
        holder.update_tag()


def upgrade() -> int:
    """Rebuild an older file's node groups and materials. Returns how many were rebuilt.

    Values, links, keyframes and drivers are kept by name.
    """
    if file_state() == "newer":
        raise GreenswardError(STATE_MESSAGES["newer"])
    older = [block for block in _our_blocks() if version_of(block) < FORMAT_VERSION]
    if not older:
        return 0
    with watcher.paused():
        replaced = _rebuild_all(older)
        kept = [block for block in older if block not in replaced]
        _swap(replaced)
        names = {new: old.name for old, new in reversed(replaced.items())}
        for old, new in replaced.items():
            new.use_fake_user |= old.use_fake_user
        bpy.data.batch_remove(list(replaced))
        for block, name in names.items():
            block.name = name
        for block in kept:
            stamp(block, role_of(block) or "")
        for obj in bpy.data.objects:
            if is_ground(obj) and obj[LOOK] in names:
                rewire(obj)
                link_textures(obj)
    for scene in [scene for scene in bpy.data.scenes if has_weather(scene) and not scene.library]:
        add_weather(scene)
        watcher.start(scene)
    purge_unused()
    return len(replaced)
