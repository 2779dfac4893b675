"""The base of every handle: its settings as attributes that read and write the live values."""

from collections.abc import Mapping
from typing import Any, ClassVar

from ..core.blocks import atomic, purge_unused
from ..core.errors import GreenswardError
from ..core.setting import Setting, unknown
from .slots import Slot, prepared


def checked(
    settings: Mapping[str, Setting], values: Mapping[str, Any], what: str
) -> dict[str, Any]:
    """Valid values for the named settings. Call it inside `atomic`, since it may load images."""
    for name in values:
        if name not in settings:
            raise unknown(f"{what} setting", name, settings)
    return {name: prepared(settings[name], value) for name, value in values.items()}


class Handle:
    _SETTINGS: ClassVar[dict[str, Setting]] = {}

    def _slot(self, setting: Setting) -> Slot:
        raise NotImplementedError

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        """Check values against each other, and add those that they imply."""
        return values

    def _changed(self, values: dict[str, Any]) -> None:
        """Bring along whatever depends on the values that were just written."""

    def _found(self, name: str) -> tuple[Setting, Slot]:
        if name not in self._SETTINGS:
            raise unknown(f"{type(self).__name__.lower()} setting", name, self._SETTINGS)
        try:
            return self._SETTINGS[name], self._slot(self._SETTINGS[name])
        except ReferenceError:
            raise self._gone() from None

    def _gone(self) -> GreenswardError:
        return GreenswardError(
            f"This {type(self).__name__.lower()} was removed, or its file was closed: "
            "get a new handle with find()"
        )

    def update(self, **values: Any) -> None:
        """Write several settings: all of them, or none if one is refused."""
        with atomic():
            what = type(self).__name__.lower()
            values = self._completed(checked(self._SETTINGS, values, what))
            targets = [(*self._found(name), value) for name, value in values.items()]
        for setting, slot, value in targets:
            slot.write(setting, value)
        self._changed(values)
        if any(setting.kind in ("image", "sprite") for setting, _, _ in targets):
            purge_unused()

    def settings(self) -> dict[str, Any]:
        """Every setting's current value, by name."""
        return {name: getattr(self, name) for name in self._SETTINGS}

    def keyframe(self, name: str, frame: float) -> None:
        """Key a setting's current value at a frame."""
        setting, slot = self._found(name)
        if setting.kind not in ("float", "integer", "boolean", "color", "choice"):
            raise GreenswardError(f"{name} cannot be keyframed: key a number, color or switch")
        slot.owner.keyframe_insert(slot.property, frame=frame)

    def _has_effect(self, setting: Setting) -> bool:
        for name, wanted in setting.when.items():
            value = getattr(self, name)
            if not (bool(value) if wanted is True else value in wanted):
                return False
        return True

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
    def __init__(self, obj: Any) -> None:
        self._object = obj

    @property
    def object(self) -> Any:
        try:
            self._object.as_pointer()
        except ReferenceError:
            raise self._gone() from None
        return self._object

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and other._object == self._object

    def __hash__(self) -> int:
        return hash(self._object)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._object.name!r}>"
