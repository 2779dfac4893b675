"""The base of every handle: its settings as attributes that read and write the live values."""

from functools import partial
from numbers import Real
from typing import Any, ClassVar

from bpy.types import ID, Object

from ..blender.actions import action, ensure_current, request_purge, script_keywords
from ..blender.blocks import exists
from ..blender.slots import Slot, checked
from ..blender.transactions import on_commit
from ..core.conditions import unmet_conditions, warn_of_idle
from ..core.errors import GreenswardError
from ..core.setting import Setting, unknown
from ..settings.output import MAX_FRAME
from .repainted import supplied_colors


class Handle:
    _SETTINGS: ClassVar[dict[str, Setting]] = {}

    @property
    def _block(self) -> ID:
        """A data-block of ours, whose stamp says which format the settings are stored in."""
        raise NotImplementedError

    def _slot(self, setting: Setting) -> Slot:
        raise NotImplementedError

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        """Check values against each other, and add those that they imply."""
        return values

    def _changed(self, values: dict[str, Any]) -> None:
        """Update whatever depends on the values that were just written."""

    def _found(self, name: str) -> tuple[Setting, Slot]:
        if name not in self._SETTINGS:
            raise unknown(f"{type(self).__name__.lower()} setting", name, self._SETTINGS)
        try:
            ensure_current(self._block)
            return self._SETTINGS[name], self._slot(self._SETTINGS[name])
        except ReferenceError:
            raise self._gone() from None

    def _gone(self) -> GreenswardError:
        return GreenswardError(
            f"This {type(self).__name__.lower()} was removed, or its file was closed: "
            "get a new handle with find()"
        )

    @action()
    def update(self, **values: Any) -> None:
        """Write several settings: all of them, or none if one is refused."""
        values = checked(self._SETTINGS, values, type(self).__name__.lower())
        try:
            values = self._completed(values)
        except ReferenceError:
            raise self._gone() from None
        chosen = []
        for name, value in values.items():
            setting, slot = self._found(name)
            before = slot.read(setting) if name in script_keywords() else None
            slot.write(setting, value)
            # A script's `color` may stand for other names, as it does for a prop's leaves.
            if setting.kind == "color" and script_keywords().isdisjoint((name, "color")):
                supplied_colors.add(tuple(value))
            if name in script_keywords() and slot.read(setting) not in (before, setting.default):
                chosen.append(name)
            if setting.kind in ("image", "sprite"):
                request_purge()
        self._changed(values)
        if chosen:
            on_commit(self._warn_of_idle, chosen)

    def settings(self) -> dict[str, Any]:
        """Every setting's current value, by name."""
        return {name: getattr(self, name) for name in self._SETTINGS}

    @action()
    def keyframe(self, name: str, frame: float) -> None:
        """Key a setting's current value at a frame."""
        setting, slot = self._found(name)
        if setting.kind not in ("float", "integer", "boolean", "color", "choice"):
            raise GreenswardError(f"{name} cannot be keyframed: key a number, color or switch")
        number: Any = frame
        if not (isinstance(frame, Real) and abs(number) <= MAX_FRAME):
            raise GreenswardError(
                f"frame cannot be {frame!r:.60}: give a number from -{MAX_FRAME:,} to {MAX_FRAME:,}"
            )
        slot.keyframe(setting, frame)

    def _needs(self, setting: Setting) -> dict[str, str]:
        """The conditions that keep a setting from having an effect, by the setting to change."""
        return unmet_conditions(setting, partial(getattr, self))

    def _warn_of_idle(self, names: list[str]) -> None:
        def is_keyed(name: str) -> bool:
            return name in self._SETTINGS and self._found(name)[1].is_animated()

        needs = {name: self._needs(self._SETTINGS[name]) for name in names}
        warn_of_idle(
            {name: [x[key] for key in x if not is_keyed(key)] for name, x in needs.items()}
        )

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self._SETTINGS:
            what = f"{type(self).__name__.lower()} setting"
            raise _UnknownAttribute(str(unknown(what, name, self._SETTINGS)))
        setting, slot = self._found(name)
        return slot.read(setting)

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("_") or isinstance(getattr(type(self), name, None), property):
            object.__setattr__(self, name, value)
        else:
            self.update(**{name: value})

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._SETTINGS]


class _UnknownAttribute(GreenswardError, AttributeError):
    """Also an AttributeError, so that `hasattr` works on handles."""


class ObjectHandle(Handle):
    def __init__(self, obj: Object) -> None:
        self._object = obj

    @property
    def object(self) -> Object:
        if not exists(self._object):
            raise self._gone()
        return self._object

    @property
    def _block(self) -> ID:
        return self.object

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and other._object == self._object

    def __hash__(self) -> int:
        return hash(self._object)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._object.name!r}>"


# Members without an underscore would become part of the API, so the rest of the package reaches a
# handle's internals through these functions.


def settings_of(handle: Handle | type[Handle]) -> dict[str, Setting]:
    return handle._SETTINGS


def slot_of(handle: Handle, name: str) -> Slot:
    return handle._found(name)[1]


def may_have(handle: Handle, name: str, *values: object) -> bool:
    """Whether a setting is on or has one of `values`, or is animated and so may on some frame."""
    value = getattr(handle, name)
    return (value in values if values else bool(value)) or slot_of(handle, name).is_animated()


def has_effect(handle: Handle, setting: Setting) -> bool:
    return not handle._needs(setting)


def write_quietly(handle: Handle, name: str, value: Any) -> None:
    """For the upkeep: write a value that is known to be valid, with no checks or side effects."""
    setting, slot = handle._found(name)
    slot.write(setting, value)
    if setting.kind == "color":
        supplied_colors.add(tuple(value))
