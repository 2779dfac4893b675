"""Our modifiers, found by the stamp of their group, and their inputs, found by name.

Writes are skipped where they would change nothing, since each one makes Blender evaluate again.
"""

from collections.abc import Iterator
from typing import Any

from bpy.types import ID, Modifier, NodeTree, NodeTreeInterfaceItem, Object

from ..core.found import Found
from ..core.stamps import role_of
from ..core.trees import Group
from .actions import is_button, request_purge
from .blocks import exists
from .late_lists import note_late_list
from .lists import loose_list
from .transactions import assign, check_editable, on_commit, on_undo, tag

# What a modifier is called between its removal and the commit. Blender may add a number.
_LEAVING = "GS Leaving"


def modifiers_of(obj: Object, role: str) -> list[Modifier]:
    found = [m for m in obj.modifiers if m.type == "NODES" and role_of(m.node_group) == role]
    return [modifier for modifier in found if not modifier.name.startswith(_LEAVING)]


def modifier_of(obj: Object, role: str) -> Found[Modifier]:
    # The upkeep asks this thousands of times in a scene with many fields, so it stops at the first.
    for modifier in obj.modifiers:
        is_found = modifier.type == "NODES" and role_of(modifier.node_group) == role
        if is_found and not modifier.name.startswith(_LEAVING):
            return modifier
    return None


def input_sockets(tree: NodeTree) -> Iterator[NodeTreeInterfaceItem]:
    items = tree.interface.items_tree
    return (item for item in items if item.item_type == "SOCKET" and item.in_out == "INPUT")


def input_of(modifier: Modifier, name: str) -> Any:
    """The struct whose `value` is a modifier's input."""
    # Look the name up first, since a search in Python is ten times as slow. The search is needed
    # only where an output has the same name.
    item = modifier.node_group.interface.items_tree[name]
    if getattr(item, "in_out", "") != "INPUT":
        item = {x.name: x for x in input_sockets(modifier.node_group)}[name]
    return getattr(modifier.properties.inputs, item.identifier)


def inputs_of(modifier: Modifier) -> dict[str, Any]:
    """The struct of each of a modifier's inputs, by name, as `input_of` returns it."""
    sockets = input_sockets(modifier.node_group) if modifier.node_group else ()
    return {item.name: getattr(modifier.properties.inputs, item.identifier) for item in sockets}


def blocks_read_by[T: ID](obj: Object, kind: type[T]) -> list[T]:
    """The data-blocks of one type that the inputs of an object's node modifiers hold."""
    stages = [modifier for modifier in obj.modifiers if modifier.type == "NODES"]
    values = (getattr(x, "value", None) for stage in stages for x in inputs_of(stage).values())
    return [value for value in values if isinstance(value, kind)]


def path_of(modifier: Modifier, name: str) -> str:
    """The data path of an input, for its drivers and keyframes."""
    return input_of(modifier, name).path_from_id("value")


def set_inputs(modifier: Modifier, values: dict[str, Any]) -> None:
    for name, value in values.items():
        holder = input_of(modifier, name)
        current = tuple(holder.value) if isinstance(value, tuple) else holder.value
        if current != value:
            assign(holder, value=value)
            tag(modifier.id_data)


def set_list(modifier: Modifier, name: str, objects: list[Object]) -> None:
    """Give a collection input these objects.

    A change makes a new list, since a copy of the modifier may share the old list.
    """
    listed = input_of(modifier, name).value
    if set(listed.objects if listed else ()) != set(objects):
        set_inputs(modifier, {name: loose_list(name.lower(), objects) if objects else None})
        request_purge()
        if not is_button():
            note_late_list(modifier, modifier.node_group.interface.items_tree[name].identifier)


def add_modifier(obj: Object, tree: NodeTree, before: Modifier | None = None) -> Modifier:
    check_editable(obj)
    modifier = obj.modifiers.new(tree.name.removeprefix("GS ").partition(".")[0], "NODES")
    on_undo(lambda: exists(obj) and delete_modifier(modifier))
    modifier.node_group = tree
    modifier.show_expanded = modifier.show_group_selector = False
    if before is not None:
        obj.modifiers.move(obj.modifiers.find(modifier.name), obj.modifiers.find(before.name))
    return modifier


def remove_modifier(modifier: Modifier) -> None:
    """Disable a modifier at once, and delete it when the transaction commits."""
    assign(modifier, show_viewport=False, name=_LEAVING)
    on_commit(delete_modifier, modifier)


def delete_modifier(modifier: Modifier) -> None:
    """Delete a modifier and its drivers at once. A transaction cannot undo this."""
    obj = modifier.id_data
    if obj.animation_data:
        prefix = modifier.path_from_id()
        for curve in [d for d in obj.animation_data.drivers if d.data_path.startswith(prefix)]:
            obj.animation_data.drivers.remove(curve)
    # Removing a modifier leaves the user counts of its inputs too high, which would keep orphans.
    for holder in inputs_of(modifier).values() if modifier.type == "NODES" else ():
        if isinstance(getattr(holder, "value", None), ID):
            holder.value = None
    obj.modifiers.remove(modifier)


def optional_stage(
    obj: Object, group: Group, is_needed: object, before: Modifier | None = None
) -> Found[Modifier]:
    """Add or remove a stage, so that its modifier is present only while it is needed.

    Even a disabled modifier makes its object depend on the time, the camera and whatever else it
    reads.
    """
    modifier = modifier_of(obj, group.role)
    if is_needed:
        return modifier or add_modifier(obj, group.tree(), before)
    if modifier:
        remove_modifier(modifier)
    return None
