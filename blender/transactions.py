"""Changes that happen whole or not at all.

Inside a transaction, new data-blocks are noted by themselves, writes go through the functions here,
which note how to take them back, and whatever cannot be taken back waits for the commit.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import bpy

from ..core.errors import GreenswardError
from .blocks import all_blocks, exists

type Callback = Callable[[], Any]


@dataclass(eq=False)
class _Transaction:
    known: set[int]
    undo: list[Callback] = field(default_factory=list)
    commit: list[Callback] = field(default_factory=list)
    release: list[Callback] = field(default_factory=list)


# Outermost first.
_open: list[_Transaction] = []


def _block_numbers() -> set[int]:
    return {block.session_uid for block in all_blocks()}


def _take_back(steps: list[Callback]) -> None:
    for step in reversed(steps):
        # What a step would restore may be gone already, with a scratch inside.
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
            # Still open, so that no upkeep runs on a half-restored scene.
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
    """All that is done inside is undone if an exception leaves. An inner one joins the outer."""
    with ExitStack() as stack:
        if not _open:
            stack.enter_context(_opened(is_kept=True))
        yield


@contextmanager
def scratch() -> Iterator[list[Any]]:
    """All that is done inside is undone, but for data-blocks put in the list before a good end."""
    with _opened(is_kept=False) as this:
        kept: list[Any] = []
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
    """Whether the file is now halfway through a transaction."""
    return any(this.undo or this.commit or this.release for this in _open)


def on_undo(step: Callable[..., Any], *arguments: Any) -> None:
    if _open:
        _open[-1].undo.append(partial(step, *arguments))


def on_commit(step: Callable[..., Any], *arguments: Any) -> None:
    """For what cannot be taken back, and so must not fail. With no transaction, it is done now."""
    if _open:
        _open[-1].commit.append(partial(step, *arguments))
    else:
        step(*arguments)


def on_release(step: Callable[..., Any], *arguments: Any) -> None:
    """For what is only lent to a transaction: it is done at the end, good or bad."""
    _open[-1].release.append(partial(step, *arguments))


def until_release(context: AbstractContextManager[Any]) -> None:
    """Enter a context, such as `borrowed`, and leave it when the transaction ends."""
    context.__enter__()
    on_release(context.__exit__, None, None, None)


def check_editable(block: Any) -> None:
    override = block.override_library
    if block.library or (override and override.is_system_override):
        raise GreenswardError(
            f"{block.name!r} is linked, so a change would be gone on reopening: "
            "make it local, or edit its own file"
        )


def plain(value: Any) -> Any:
    """A property's value that stays as it is when the property changes."""
    if hasattr(value, "to_dict") and not isinstance(value, bpy.types.ID):
        return value.to_dict()
    is_array = hasattr(value, "__len__") and not isinstance(value, str | bpy.types.bpy_struct)
    return tuple(value) if is_array else value


def _set_all(owner: Any, values: dict[str, Any]) -> None:
    for name, value in values.items():
        setattr(owner, name, value)


def _set_changed(owner: Any, values: dict[str, Any]) -> None:
    """Even a write that changes nothing has Blender evaluate again."""
    for name, value in values.items():
        if plain(getattr(owner, name)) != value:
            setattr(owner, name, value)


def _current(owner: Any, names: Any) -> dict[str, Any]:
    """Read before any write and restored in the same order, since one may reset the next."""
    return {name: plain(getattr(owner, name)) for name in names}


def assign(owner: Any, /, **values: Any) -> None:
    """Set properties of a struct, in order."""
    check_editable(owner.id_data)
    # Python cannot tell that a part of a removed data-block is gone, and would write to its memory.
    block, before = owner.id_data, _current(owner, values)
    on_undo(lambda: exists(block) and _set_all(owner, before))
    _set_all(owner, values)


def tag(block: Any) -> None:
    """Have a data-block evaluated again, now and after an undo."""
    # A lambda, since a bound method would outlive the data-block and write to its memory.
    on_undo(lambda: block.update_tag())
    block.update_tag()


def assign_paths(block: Any, values: dict[str, Any]) -> None:
    """As `assign`, by paths such as "render.fps"."""
    owners: dict[str, dict[str, Any]] = {}
    for path, value in values.items():
        owner, _, name = path.rpartition(".")
        owners.setdefault(owner, {})[name] = value
    for owner, own in owners.items():
        assign(block.path_resolve(owner) if owner else block, **own)


@contextmanager
def borrowed(owner: Any, /, **values: Any) -> Iterator[None]:
    """Set properties for a while, even on linked data."""
    before = _current(owner, values)
    try:
        _set_changed(owner, values)
        yield
    finally:
        _set_changed(owner, before)


def _put(block: Any, key: str, value: Any) -> None:
    if value is None:
        block.pop(key, None)
    elif isinstance(value, tuple) and len(getattr(block.get(key), "typecode", "")):
        # In place, which keeps the property's range and tooltip.
        block[key][:] = value
    else:
        block[key] = value


def set_property(block: Any, key: str, value: Any) -> None:
    """Set a custom property. None removes it."""
    check_editable(block)
    on_undo(_put, block, key, plain(block.get(key)))
    _put(block, key, value)


def link(members: Any, member: Any) -> None:
    """Add to a collection's `objects` or `children`."""
    check_editable(members.id_data)
    members.link(member)
    on_undo(lambda: exists(member) and members.unlink(member))
