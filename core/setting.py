"""A setting, declared once.

Its socket, panel row, API attribute, validation, recipe key and reference entry all follow from
the declaration. The declarations themselves are in the `settings` package.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from numbers import Integral, Real
from pathlib import Path
from typing import Any, Literal

import numpy as np

from .color_spaces import from_working_space, to_working_space
from .errors import GreenswardError

type Kind = Literal[
    "float", "integer", "boolean", "color", "choice", "string", "image", "sprite", "object",
    "collection", "points",
]  # fmt: skip
# What another setting must be for this one to have an effect: on, or one of some values.
type Condition = Literal[True] | tuple[str | float | None, ...]


class AllBut(tuple[str, ...]):
    """The condition that a choice is none of these."""

    def __contains__(self, value: object) -> bool:
        return not super().__contains__(value)


def wording(wanted: tuple[object, ...], shown: Callable[[object], str] = str) -> str:
    """The values that a condition wants, in words."""
    return "not " * isinstance(wanted, AllBut) + " or ".join(map(shown, wanted))


def snake(text: str) -> str:
    return text.lower().replace(" ", "_")


def title(name: str) -> str:
    return name.replace("_", " ").title()


@dataclass(frozen=True)
class Setting:
    name: str  # used by scripts and recipes, so it never changes
    label: str  # shown in the sidebar, and free to reword
    key: str  # the socket's name in files, so changing it takes an upgrade step
    kind: Kind
    default: Any
    tip: str
    low: float = 0
    high: float = 1
    unit: str = ""
    choices: tuple[str, ...] = ()
    # The setting has an effect only while each setting named here is on, or has one of the values
    # listed for it.
    when: Mapping[str, Condition] = field(default_factory=dict)
    # Where the value is kept: a modifier's role, a node's name or "scene".
    home: str = ""
    panel: str = ""
    # True for an image whose channels hold plain numbers and not colors.
    is_data: bool = False
    # True for a choice that also takes a user's own: a name, a file's path or a table, which its
    # feature checks. It is stored as text, so that a new choice changes no node tree.
    is_open: bool = False

    def labeled(self, label: str) -> "Setting":
        return replace(self, label=label)

    def stored_as(self, key: str) -> "Setting":
        return replace(self, key=key)

    def holding_data(self) -> "Setting":
        return replace(self, is_data=True)

    def stored(self, value: Any) -> Any:
        """A valid value in the form that Blender keeps."""
        if self.unit == "°":
            return math.radians(value)
        if self.kind == "color":
            return (*to_working_space(value), 1.0)
        return title(value) if self.kind == "choice" else value

    def shown(self, stored: Any) -> Any:
        """Convert a stored value to the API's form. Seven digits hide single-precision error."""
        if self.kind == "float":
            return float(f"{math.degrees(stored) if self.unit == '°' else stored:.7g}")
        if self.kind == "color":
            return from_working_space(stored)
        return snake(stored) if self.kind == "choice" else stored

    def checked(self, value: object) -> Any:
        """Return a number, switch, choice, text or points if valid for this setting, or raise."""
        if self.kind == "boolean":
            if isinstance(value, Integral | np.bool_) and value in (0, 1):
                return bool(value)
            raise self.refusal(value, "true or false")
        if self.kind == "choice":
            if isinstance(value, str) and snake(value) in self.choices:
                return snake(value)
            if self.is_open and isinstance(value, str | Path | Mapping):
                return value if isinstance(value, Mapping) else str(value)
            raise self.refusal(value, "one of " + ", ".join(self.choices))
        if self.kind == "points":
            return self._checked_points(value)
        if self.kind == "string":
            if isinstance(value, str):
                return value
            raise self.refusal(value, "text")
        whole = self.kind == "integer"
        number: Any = value
        if isinstance(value, Real) and not isinstance(value, bool):
            fits = isinstance(value, Integral) or not whole or float(number).is_integer()
            if fits and self.low <= number <= self.high:
                return int(number) if whole else float(number)
        span = f"from {self.low:,.10g} to {self.high:,.10g} {self.unit}".strip()
        raise self.refusal(value, f"a {'whole ' if whole else ''}number {span}")

    def _checked_points(self, value: object) -> list[Any]:
        """Lists of numbers in the same shape as the default, with any number of rows."""
        try:
            given: np.ndarray = np.array(value, dtype=float)
        except (TypeError, ValueError, OverflowError):
            given = np.full(1, math.nan)
        example: np.ndarray = np.array(self.default)
        same_shape = given.ndim == example.ndim and given.shape[-1] == example.shape[-1]
        if same_shape and np.all(np.abs(given) <= 1e7):
            return given.tolist()
        raise self.refusal(value, f"numbers in the form {example.tolist()}")

    def refusal(self, value: object, wanted: str) -> GreenswardError:
        return GreenswardError(f"{self.name} cannot be {value!r:.60}: give {wanted}")


def _declared(name: str, kind: Kind, default: Any, tip: str, **details: Any) -> Setting:
    return Setting(name, title(name), title(name), kind, default, tip, **details)


def number(
    name: str, default: float, low: float, high: float, unit: str, tip: str, **when: Condition
) -> Setting:
    return _declared(name, "float", float(default), tip, low=low, high=high, unit=unit, when=when)


def factor(name: str, default: float, tip: str, **when: Condition) -> Setting:
    return number(name, default, 0, 1, "", tip, **when)


def integer(
    name: str, default: int, low: int, high: int, unit: str, tip: str, **when: Condition
) -> Setting:
    return _declared(name, "integer", default, tip, low=low, high=high, unit=unit, when=when)


def seed(name: str, tip: str, **when: Condition) -> Setting:
    return integer(name, 1, 0, 2**31 - 1, "", tip, **when)


def switch(name: str, default: bool, tip: str, **when: Condition) -> Setting:
    return _declared(name, "boolean", default, tip, when=when)


def choice(name: str, choices: str, tip: str, **when: Condition) -> Setting:
    """One of the space-separated choices. The first is the default."""
    names = tuple(choices.split())
    return _declared(name, "choice", names[0], tip, choices=names, when=when)


def other(kind: Kind, name: str, default: Any, tip: str, /, **when: Condition) -> Setting:
    return _declared(name, kind, default, tip, when=when)


def place(home: str, panel: str, *settings: Setting, prefix: str = "") -> tuple[Setting, ...]:
    """Give settings their home and sub-panel. A prefix goes on the name and label, not the key."""
    return tuple(
        replace(
            setting,
            name=snake(f"{prefix} {setting.name}".strip()),
            label=f"{prefix} {setting.label}".strip(),
            home=home,
            panel=panel,
        )
        for setting in settings
    )


def with_defaults(settings: Mapping[str, Setting], values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: setting.default for name, setting in settings.items()} | dict(values)


def table(*groups: Iterable[Setting]) -> dict[str, Setting]:
    return {setting.name: setting for group in groups for setting in group}


def unknown(what: str, name: str, known: Iterable[str]) -> GreenswardError:
    """The error for a mistyped name, which suggests the nearest known name."""
    names = list(known)
    nearest = get_close_matches(str(name).lower(), names, n=1, cutoff=0 if len(names) > 12 else 0.6)
    fix = f"did you mean '{nearest[0]}'?" if nearest else "use one of " + ", ".join(names)
    return GreenswardError(f"Unknown {what} {name!r:.80}: {fix}")
