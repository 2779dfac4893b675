"""The steps in order, and what they make of an older name or value."""

from typing import Any, NamedTuple

from ..core.setting import snake
from ..core.stamps import FORMAT_VERSION
from . import format_2, format_3
from .changes import (
    SCENE,
    Change,
    ChangeRecipeKey,
    DropInput,
    KeepChoice,
    KeepValue,
    RenameGroup,
    RenameSetting,
    ReorderChoices,
    ScaleSetting,
    Step,
)

STEPS: dict[int, Step] = {2: format_2.STEP, 3: format_3.STEP}
# Its outputs are named after the weather's keys.
_WEATHER_GROUP = "shader.weather"


def changes_since(version: int) -> list[Change]:
    return [change for to in sorted(STEPS) if to > version for change in STEPS[to].changes]


def current_role(role: str, version: int) -> str:
    for change in changes_since(version):
        if isinstance(change, RenameGroup) and change.old == role:
            role = change.new
    return role


class Conversion(NamedTuple):
    """What has become of a setting."""

    key: str
    factor: float = 1
    # For each old index of a choice, the new one, or None where the choice is gone.
    indices: dict[int, int | None] | None = None


def conversion_of(role: str, key: str, version: int) -> Conversion:
    """Keys compare in snake case, which is how the scene's properties hold them."""
    found, role = Conversion(key), SCENE if role == _WEATHER_GROUP else role
    for change in changes_since(version):
        match change:
            case RenameGroup(old, new) if old == role:
                role = new
            case RenameSetting(owner, old, new) if (owner, snake(old)) == (role, snake(found.key)):
                found = found._replace(key=new)
            case ScaleSetting(owner, old, by) if (owner, snake(old)) == (role, snake(found.key)):
                found = found._replace(factor=found.factor * by)
            case ReorderChoices(old, before, after) if (SCENE, snake(old)) == (
                role,
                snake(found.key),
            ):
                moves = {n: after.index(name) for n, name in enumerate(before) if name in after}
                so_far = found.indices or {n: n for n in range(len(before))}
                indices = {n: None if to is None else moves.get(to) for n, to in so_far.items()}
                found = found._replace(indices=indices)
    return found


def is_dropped(role: str, key: str, version: int) -> bool:
    dropped = DropInput(current_role(role, version), conversion_of(role, key, version).key)
    return dropped in changes_since(version)


def kept_values(role: str, version: int) -> dict[str, Any]:
    """By their present keys: what an older group's holder gets in place of the defaults."""
    kept = {}
    for to in [to for to in sorted(STEPS) if to > version]:
        for change in STEPS[to].changes:
            if not isinstance(change, KeepValue):
                continue
            if current_role(change.role, to) == current_role(role, version):
                conversion = conversion_of(change.role, change.key, to)
                is_scaled = conversion.factor != 1
                kept[conversion.key] = (
                    change.value * conversion.factor if is_scaled else change.value
                )
    return kept


def _tables_at(tables: list[Any], section: str) -> list[dict[str, Any]]:
    """Whatever is malformed is left for the plan to refuse."""
    for key in section.split("."):
        found = [table.get(key) for table in tables]
        found = [x for value in found for x in (value if isinstance(value, list) else [value])]
        tables = [table for table in found if isinstance(table, dict)]
    return tables


def upgraded_recipe(recipe: dict[str, Any]) -> dict[str, Any]:
    for change in changes_since(recipe["format"]):
        if isinstance(change, ChangeRecipeKey):
            for table in _tables_at([recipe], change.section):
                if change.old in table:
                    value = table.pop(change.old)
                    is_number = type(value) in (int, float)
                    table[change.new] = value * change.factor if is_number else value
        elif isinstance(change, KeepChoice):
            for table in _tables_at([recipe], "weather"):
                if table.get(change.used_by):
                    table.setdefault(change.name, change.choice)
        elif isinstance(change, KeepValue):
            for table in _tables_at([recipe], change.section):
                table.setdefault(snake(change.key), change.value)
    return recipe | {"format": FORMAT_VERSION}
