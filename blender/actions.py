"""The wrapper around all that a script or a button does: upgrade, transaction, upkeep."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

from bpy.types import ID, Object, Scene

from ..core.stamps import FORMAT_VERSION, role_of, version_of
from ..core.stock import may_have_left_spares
from . import waiting
from .blocks import exists, purge_unused
from .transactions import is_open, on_undo, transaction


@dataclass
class Hooks:
    """The upgrade and upkeep functions that an action calls.

    They know the features, so this package cannot import them, and the root package sets them.
    """

    make_current: Callable[[], None] = field(init=False)
    watch: Callable[[], None] = field(init=False)
    catch_up: Callable[[Scene], None] = field(init=False)
    sample: Callable[[Scene], None] = field(init=False)
    look_after: Callable[[Scene, bool], None] = field(init=False)
    # The objects of a scene that wait while an action reads the land.
    plants: Callable[[Scene], list[Object]] = field(init=False)
    # The handles of all features in a scene.
    handles: Callable[[Scene], list[Any]] = field(init=False)


hooks = Hooks()
# The scenes that get their upkeep when the action ends, and whether each needs weather.
_scenes: dict[Scene, bool] = {}
_chores: list[Callable[[], object]] = []
# The keyword names of each call that is running, outermost first.
_keywords: list[frozenset[str]] = []
# For each action that is running, outermost first: whether the plants may still wait for its end.
_may_wait: list[bool] = []


def plants_may_wait() -> bool:
    return bool(_may_wait) and _may_wait[0]


def need_plants() -> None:
    """End the plants' wait for the rest of the action, which reads them."""
    if _may_wait:
        _may_wait[0] = False
        waiting.release()


def request_upkeep(scene: Scene, needs_weather: bool = False) -> None:
    if needs_weather and not _scenes.get(scene):
        on_undo(_scenes.__setitem__, scene, False)
    _scenes[scene] = needs_weather or _scenes.get(scene, False)


def after_upkeep(chore: Callable[[], object]) -> None:
    if _chores[-1:] != [chore]:
        _chores.append(chore)


def request_purge() -> None:
    """Remove our unused data-blocks after the upkeep.

    The purge waits for the action to end, since a data-block that was just loaded has no users yet.
    """
    after_upkeep(purge_unused)


def finish_chores() -> None:
    while _scenes and not is_open():
        scene, needs_weather = _scenes.popitem()
        if exists(scene):
            hooks.look_after(scene, needs_weather)
    if not is_open() and may_have_left_spares():
        request_purge()
    while _chores and not is_open():
        _chores.pop(0)()


@contextmanager
def calling(keywords: Iterable[str] = ()) -> Iterator[None]:
    """Note the keyword arguments of a call. A button notes none, whatever it passes on."""
    _keywords.append(frozenset(keywords))
    try:
        yield
    finally:
        _keywords.pop()


def is_button() -> bool:
    """For the upkeep at an action's end: whether an operator ran the action, and not a script."""
    return bool(_keywords)


def script_keywords() -> frozenset[str]:
    """The keywords that the script gave to the outermost call.

    Those that our own defaults and recipes pass to inner calls do not count.
    """
    return _keywords[0] if _keywords else frozenset()


@contextmanager
def letting_plants_wait() -> Iterator[None]:
    """Inside, the land is evaluated without its plants, unless they are read too."""
    if not _may_wait:
        # In the middle of a drag, this ends the draft, which nothing may read.
        waiting.release()
    _may_wait.append(True)
    try:
        yield
    finally:
        _may_wait.pop()
        if not _may_wait:
            waiting.release()


@contextmanager
def _acting(upgrades: bool, keywords: Iterable[str] = ()) -> Iterator[None]:
    if upgrades and not is_open():
        hooks.make_current()
    with letting_plants_wait():
        try:
            with calling(keywords), transaction():
                yield
        except BaseException:
            _chores.clear()
            raise
        finally:
            finish_chores()


class action:
    """A context manager or decorator around all that a script or a button does.

    An older file is upgraded first, and a failure leaves no trace. However often the action
    evaluates the land, the plants wait for its end, unless it reads them.
    """

    def __init__(self, upgrades: bool = True) -> None:
        self._upgrades, self._block = upgrades, _acting(upgrades)

    def __enter__(self) -> None:
        self._block.__enter__()

    def __exit__(self, *failure: Any) -> None:
        self._block.__exit__(*failure)

    def __call__[**P, R](self, function: Callable[P, R]) -> Callable[P, R]:
        @wraps(function)
        def acted(*arguments: P.args, **keywords: P.kwargs) -> R:
            with _acting(self._upgrades, keywords):
                return function(*arguments, **keywords)

        return acted


def ensure_current(block: ID) -> None:
    """Upgrade the file before a data-block of another format version is read."""
    is_own = role_of(block) and not (block.library or block.override_library)
    if is_own and version_of(block) != FORMAT_VERSION and not is_open():
        hooks.make_current()
