"""Changes that happen whole or not at all.

A transaction notices new data-blocks by itself. Writes go through the functions here, which record
how to undo them. Whatever cannot be undone waits for the commit.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import bpy
from bpy.types import ID, Collection, Object, bpy_struct

from ..core.errors import GreenswardError
from .blocks import all_blocks, exists

type Callback = Callable[[], object]


@dataclass(eq=False)
class _Transaction:
    known: set[int]
    undo: list[Callback] = field(default_factory=list)
    commit: list[Callback] = field(default_factory=list)
    release: list[Callback] = field(default_factory=list)


# The open transactions, outermost first.
_open: list[_Transaction] = []


def _block_numbers() -> set[int]:
    return {block.session_uid for block in all_blocks()}


def _take_back(steps: list[Callback]) -> None:
    for step in reversed(steps):
        # The data that a step would restore may be gone already, removed by an inner scratch.
        with suppress(ReferenceError):
            step()


@contextmanager
def _opened(is_kept: bool) -> Iterator[_Transaction]:
    this, is_whole = _Transaction(_block_numbers()), False
    _open.append(this)
    try:
        yield this
        is_whole = is_kept
    finally:
        try:
            # The transaction is still open here, so that no upkeep runs on a half-restored scene.
            if not is_whole:
                _take_back(this.undo[:])
                bpy.data.batch_remove([b for b in all_blocks() if b.session_uid not in this.known])
            else:
                for step in this.commit:
                    step()
        finally:
            _take_back(this.release)
            _open.remove(this)


@contextmanager
def transaction() -> Iterator[None]:
    """Undo all that is done inside if it raises. An inner transaction joins the outer one."""
    with ExitStack() as stack:
        if not _open:
            stack.enter_context(_opened(is_kept=True))
        yield


@contextmanager
def scratch() -> Iterator[list[ID]]:
    """Undo all that is done inside, whether or not it raises.

    Data-blocks that are put in the yielded list are kept, unless there is an exception.
    """
    with _opened(is_kept=False) as this:
        kept: list[ID] = []
        yield kept
        this.known |= {block.session_uid for block in kept}


@contextmanager
def outside_transactions() -> Iterator[None]:
    """What is done inside stays, even if an open transaction is undone."""
    waiting, before = _open[:], _block_numbers() if _open else set()
    _open.clear()
    try:
        yield
    finally:
        _open[:] = waiting
        for this in waiting:
            this.known |= _block_numbers() - before


def is_open() -> bool:
    return bool(_open)


def has_changes() -> bool:
    """Whether an open transaction has changed the file, or has steps waiting."""
    return any(this.undo or this.commit or this.release for this in _open)


def on_undo(step: Callable[..., object], *arguments: object) -> None:
    if _open:
        _open[-1].undo.append(partial(step, *arguments))


def on_commit(step: Callable[..., object], *arguments: object) -> None:
    """Put off a step that cannot be undone until the commit.

    The step must not fail. With no open transaction, it runs at once.
    """
    if _open:
        _open[-1].commit.append(partial(step, *arguments))
    else:
        step(*arguments)


def on_release(step: Callable[..., object], *arguments: object) -> None:
    """Run a step when the transaction ends, whether it commits or is undone."""
    _open[-1].release.append(partial(step, *arguments))


def until_release(context: AbstractContextManager[object]) -> None:
    """Enter a context, such as `borrowed`, and leave it when the transaction ends."""
    context.__enter__()
    on_release(context.__exit__, None, None, None)


def check_editable(block: ID) -> None:
    override = block.override_library
    if block.library or (override and override.is_system_override):
        raise GreenswardError(
            f"{block.name!r} is linked, so a change would be gone on reopening: "
            "make it local, or edit its own file"
        )


def plain(value: Any) -> Any:
    """A snapshot of a property's value, which does not follow later changes of the property."""
    if hasattr(value, "to_dict") and not isinstance(value, bpy.types.ID):
        return value.to_dict()
    is_array = hasattr(value, "__len__") and not isinstance(value, str | bpy.types.bpy_struct)
    return tuple(value) if is_array else value


def _set_all(owner: bpy_struct, values: dict[str, Any]) -> None:
    for name, value in values.items():
        setattr(owner, name, value)


def _set_changed(owner: bpy_struct, values: dict[str, Any]) -> None:
    """Set only the values that differ, since any write makes Blender evaluate again."""
    for name, value in values.items():
        if plain(getattr(owner, name)) != value:
            setattr(owner, name, value)


def _current(owner: bpy_struct, names: Iterable[str]) -> dict[str, Any]:
    """The current values of some properties.

    All are read before any write, and restored in the same order, since setting one may reset the
    next.
    """
    return {name: plain(getattr(owner, name)) for name in names}


def assign(owner: bpy_struct, /, **values: object) -> None:
    """Set properties of a struct, in order."""
    check_editable(owner.id_data)
    # Python cannot tell that a struct inside a removed data-block is gone, and would write to freed
    # memory, so the undo step checks the data-block first.
    block, before = owner.id_data, _current(owner, values)
    on_undo(lambda: exists(block) and _set_all(owner, before))
    _set_all(owner, values)


def tag(block: ID) -> None:
    """Have a data-block evaluated again, now and after an undo."""
    # The undo step is a lambda, since a bound method could outlive the data-block and write to
    # freed memory.
    on_undo(lambda: block.update_tag())
    block.update_tag()


def assign_paths(block: ID, values: dict[str, Any]) -> None:
    """Like `assign`, but by data paths such as "render.fps"."""
    owners: dict[str, dict[str, Any]] = {}
    for path, value in values.items():
        owner, _, name = path.rpartition(".")
        owners.setdefault(owner, {})[name] = value
    for owner, own in owners.items():
        assign(block.path_resolve(owner) if owner else block, **own)


@contextmanager
def borrowed(owner: bpy_struct, /, **values: object) -> Iterator[None]:
    """Set properties for a while, even on linked data."""
    before = _current(owner, values)
    try:
        _set_changed(owner, values)
        yield
    finally:
        _set_changed(owner, before)


def _put(block: ID, key: str, value: Any) -> None:
    if value is None:
        block.pop(key, None)
    elif isinstance(value, tuple) and len(getattr(block.get(key), "typecode", "")):
        # Writing in place keeps the property's range and tooltip.
        block[key][:] = value
    else:
        block[key] = value


def set_property(block: ID, key: str, value: Any) -> None:
    """Set a custom property. None removes it."""
    check_editable(block)
    on_undo(_put, block, key, plain(block.get(key)))
    _put(block, key, value)


def link(members: Any, member: Collection | Object) -> None:
    """Link a member into a collection's `objects` or `children`, so that it can be undone."""
    check_editable(members.id_data)
    members.link(member)
    on_undo(lambda: exists(member) and members.unlink(member))
