"""The upgrade steps in order, and what they turn an older name or value into."""

from typing import Any

from ..core.setting import snake
from ..core.stamps import FORMAT_VERSION
from . import format_2, format_3
from .changes import Change, DropSetting, KeepValue, RenameGroup, RenameKey, RenameSetting, Step

STEPS: dict[int, Step] = {2: format_2.STEP, 3: format_3.STEP}
# These sections are built even if a recipe leaves them out.
_ALWAYS_BUILT = ("terrain", "ground")


def changes_since(version: int) -> list[Change]:
    return [change for to in sorted(STEPS) if to > version for change in STEPS[to].changes]


def current_role(role: str, version: int) -> str:
    for change in changes_since(version):
        if isinstance(change, RenameGroup) and change.old == role:
            role = change.new
    return role


def current_key(role: str, key: str, version: int) -> str:
    """What a socket of an older group is called now."""
    for change in changes_since(version):
        match change:
            case RenameGroup(old, new) if old == role:
                role = new
            case RenameSetting(owner, old, new) if (owner, old) == (role, key):
                key = new
    return key


def dropped_keys(role: str, version: int) -> list[str]:
    dropped = [change for change in changes_since(version) if isinstance(change, DropSetting)]
    return [change.key for change in dropped if change.role == current_role(role, version)]


def kept_values(role: str, version: int) -> dict[str, bool | float | str]:
    """The values that inputs of an older group get in place of the defaults, by current key."""
    return {
        current_key(change.role, change.key, to): change.value
        for to in sorted(STEPS)
        for change in STEPS[to].changes
        if to > version
        and isinstance(change, KeepValue)
        and current_role(change.role, to) == current_role(role, version)
    }


def _tables_at(recipe: dict[str, Any], section: str) -> list[dict[str, Any]]:
    """The tables of a recipe's section. Malformed entries are skipped, for the plan to refuse."""
    found = recipe.setdefault(section, {}) if section in _ALWAYS_BUILT else recipe.get(section)
    return [x for x in (found if isinstance(found, list) else [found]) if isinstance(x, dict)]


def upgraded_recipe(recipe: dict[str, Any]) -> dict[str, Any]:
    for change in changes_since(recipe["format"]):
        if isinstance(change, DropSetting):
            for table in [x for section in change.sections for x in _tables_at(recipe, section)]:
                table.pop(snake(change.key), None)
        elif isinstance(change, RenameKey):
            for table in [x for x in _tables_at(recipe, change.section) if change.old in x]:
                table[change.new] = table.pop(change.old)
        elif isinstance(change, KeepValue):
            for table in _tables_at(recipe, change.section):
                table.setdefault(snake(change.key), change.value)
    return recipe | {"format": FORMAT_VERSION}
