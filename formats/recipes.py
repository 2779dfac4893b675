"""Recipes: whole scenes as TOML. Their sections are checked by whoever builds them."""

import re
import tomllib
from pathlib import Path
from typing import Any

from ..core.errors import GreenswardError
from ..core.stamps import FORMAT_VERSION
from .files import reading

MAX_BYTES = 1_000_000
TEXTS = ("title", "description")
# What tomllib says of "C:\maps", of "C:\Users", and of "tiles\".
_ESCAPE_FAULT = re.compile(r"Unescaped|Invalid hex|Escaped char|Illegal character '.[nr]|Untermin")


def as_tables(value: object, key: str) -> list[dict[str, Any]]:
    """A list of tables. One table written as [key] counts as a list of one."""
    tables = [value] if isinstance(value, dict) else value
    if not (isinstance(tables, list) and all(isinstance(table, dict) for table in tables)):
        raise GreenswardError(f"{key} must be tables: write [[{key}]] above each one's settings")
    return tables


def _syntax_fault(text: str, message: str) -> str:
    place, lines = re.search(r"at line (\d+)", message), text.rstrip().split("\n")
    number = min(int(place[1]), len(lines)) if place else len(lines)
    if _ESCAPE_FAULT.match(message) and "\\" in lines[number - 1].partition('"')[2]:
        return (
            f"line {number}: a backslash in double quotes starts an escape: "
            "write the path with forward slashes, or put it in single quotes"
        )
    return f"this is not valid TOML: {message}"


def parse_recipe(text: str) -> dict[str, Any]:
    try:
        recipe = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        raise GreenswardError(_syntax_fault(text, str(error))) from None
    # A recipe that names no format is read as format 1.
    version = recipe.setdefault("format", 1)
    if not isinstance(version, int | float):
        raise GreenswardError(f"format cannot be {version!r:.60}: write format = {FORMAT_VERSION}")
    if version not in range(1, FORMAT_VERSION + 1):
        raise GreenswardError(
            f"its format is {version!r}, and this version reads 1 to {FORMAT_VERSION}: "
            "update Greensward"
        )
    for key in TEXTS:
        if not isinstance(recipe.get(key, ""), str):
            raise GreenswardError(f"{key} must be text: put it in quotes")
    return recipe


def read_recipe(path: Path) -> dict[str, Any]:
    with reading(path, MAX_BYTES):
        try:
            return parse_recipe(path.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError:
            raise GreenswardError("this is not UTF-8 text: save it as UTF-8") from None


def _filled(value: Any) -> Any:
    """A value without its keys that hold None or an empty list, since TOML has no None."""
    if isinstance(value, dict):
        return {key: _filled(x) for key, x in value.items() if x is not None and x != []}
    return list(map(_filled, value)) if isinstance(value, list | tuple) else value


def write_recipe(path: Path, recipe: dict[str, Any]) -> None:
    """Write a recipe as TOML. Keys whose value is None or an empty list are left out."""
    import tomlkit

    text = tomlkit.dumps(_filled({"format": FORMAT_VERSION} | recipe))
    try:
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise GreenswardError(
            f"Cannot write {path} ({error.strerror}): choose a folder that you can write to"
        ) from error
