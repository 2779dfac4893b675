"""Finds settings that have no effect in the current style or mode, and warns scripts of them."""

from collections.abc import Callable, Mapping
from typing import Any

from .errors import warn
from .setting import Setting, wording


def unmet_conditions(setting: Setting, value_of: Callable[[str], Any]) -> dict[str, str]:
    """Map each setting that keeps this one from having an effect to the state that it needs."""
    unmet = {}
    for name, wanted in setting.when.items():
        value = value_of(name)
        if wanted is True and not value:
            state = "on" if value is False else "above 0" if value == 0 else "given"
            unmet[name] = f"{name} is {state}"
        elif wanted is not True and value not in wanted:
            unmet[name] = f"{name} is {wording(wanted, repr)}"
    return unmet


def warn_of_idle(needs: Mapping[str, list[str]]) -> None:
    """Give one warning for all the settings of a call that have no effect yet."""
    by_need: dict[str, list[str]] = {}
    for name in filter(needs.__getitem__, needs):
        by_need.setdefault(" and ".join(needs[name]), []).append(name)
    sentences = [
        f"{', '.join(names)} {'have' if names[1:] else 'has'} no effect until {need}"
        for need, names in by_need.items()
    ]
    if sentences:
        warn("; ".join(sentences))
