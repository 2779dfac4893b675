"""The grammar and the checks of layer scripts."""

import difflib
import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import GreenswardError
from .colors import Color, parse_hex
from .layer_scanner import Scanner
from .layer_types import MAX_LAYERS, PATTERNS, Condition, Layer, look_for


class Quantity(NamedTuple):
    """What a condition measures: the stem of its `_min` and `_max` keys, and their limits."""

    stem: str
    lowest: float
    highest: float


QUANTITIES = {
    "elevation": Quantity("height", -math.inf, math.inf),
    "slope": Quantity("angle", 0, 180),
    "exposure": Quantity("angle", -360, 360),
    "flow": Quantity("amount", 0, 1),
    "sediment": Quantity("amount", 0, 1),
}
_LAYER_WORDS = {
    word: word for word in (*QUANTITIES, "color", "texture", "texture_size", "grass", "pattern")
}
_LAYER_WORDS |= {"exposition": "exposure", "orientation": "exposure", "colour": "color"}


def parse_layers(text: str, folder: Path | None = None) -> list[Layer]:
    """The layers of a script. Given the script's folder, textures are looked up from there."""
    scanner = Scanner(text)
    layers: list[Layer] = []
    while not scanner.at_end():
        name = scanner.name()
        if any(layer.name == name for layer in layers):
            raise scanner.error(f"there are two layers named {name[:40]!r}: rename one")
        if len(layers) == MAX_LAYERS:
            raise scanner.error(f"a ground has at most {MAX_LAYERS} layers: remove some")
        layers.append(_layer(scanner, name, folder))
    if not layers:
        raise scanner.error("the script has no layers: add one, as in Grass { }", line=1)
    return layers


def _entries(scanner: Scanner, owner: str, words: Mapping[str, str]) -> Iterator[str]:
    """Yield each key between a pair of braces. The caller reads what follows the key."""
    opened = scanner.line
    if scanner.at_end() or not scanner.take(r"\{"):
        raise scanner.error(f"{owner} is not followed by {{: add it, or check the braces", opened)
    seen: set[str] = set()
    while not scanner.at_end():
        if scanner.take(r"\}"):
            return
        word = scanner.take(r"\w+")
        if word is None:
            raise scanner.error(
                f"expected a key or }} in {owner}, found {scanner.upcoming()}: remove it"
            )
        key = words.get(word.lower())
        if key is None:
            raise scanner.error(f"{owner} has no key {word[:40]!r}: {_advice(word, words)}")
        if key in seen:
            raise scanner.error(f"{owner} has {key} twice: remove one")
        seen.add(key)
        if not scanner.take("[:=]") and key not in QUANTITIES:
            raise scanner.error(f"{key} has no colon: write {key}:value")
        yield key
    raise scanner.error(f"the {{ of {owner} is never closed: add a }}", opened)


def _advice(word: str, words: Mapping[str, str]) -> str:
    if nearest := difflib.get_close_matches(word.lower(), words, n=1):
        return f"did you mean {nearest[0]}?"
    return f"use {', '.join(dict.fromkeys(words.values()))}, or add a missing }} before it"


def _layer(scanner: Scanner, name: str, folder: Path | None) -> Layer:
    color, grass = look_for(name)
    fields: dict[str, Any] = {"color": color, "grass": grass, "line": scanner.line}
    for key in _entries(scanner, f"layer {name[:40]!r}", _LAYER_WORDS):
        match key:
            case "color":
                fields[key] = _color(scanner)
            case "texture":
                fields[key] = _texture(scanner, folder)
            case "texture_size":
                fields[key] = _plain_number(scanner, key, 0, math.inf)
                if fields[key] == 0:
                    raise scanner.error("texture_size is 0: give the meters that one tile covers")
            case "pattern":
                fields[key] = scanner.value(key).strip('"').lower()
                if fields[key] not in PATTERNS:
                    raise scanner.error(
                        f"there is no pattern {fields[key][:40]!r}: use {', '.join(PATTERNS)}"
                    )
            case "grass":
                fields[key] = _plain_number(scanner, key, 0, 1)
            case _:
                fields[key] = _condition(scanner, key)
    return Layer(name, **fields)


def _color(scanner: Scanner) -> Color:
    if scanner.take(r"(?i)linear\b"):
        red, green, blue = (_plain_number(scanner, "color", 0, math.inf) for _ in range(3))
        return red, green, blue
    word = scanner.value("color").strip('"')
    try:
        # Without its "#", the 120 of "120 160 60" would pass for a short hex color.
        if len(word) == 3:
            raise GreenswardError(f"{word!r} is not a color: write it as in #88aa44")
        return parse_hex(word)
    except GreenswardError as error:
        raise scanner.error(str(error)) from error


def _texture(scanner: Scanner, folder: Path | None) -> Path:
    path = Path(scanner.path("texture").replace("\\", "/"))
    if folder is None:
        return path
    try:
        found = (folder / path).resolve(strict=True)
    except (OSError, ValueError) as error:
        raise scanner.error(
            f"there is no texture at {str(folder / path)!r}: give its path from the script's "
            "folder, in quotes if it has spaces"
        ) from error
    return found


def _condition(scanner: Scanner, kind: str) -> Condition:
    opened, owner = scanner.line, kind.title()
    stem, lowest, highest = QUANTITIES[kind]
    low_key, high_key = f"{stem}_min", f"{stem}_max"
    words = {word: word for word in (low_key, high_key, "blend_min", "blend_max")}
    values, open_ended, range_line = {"blend_min": 1.0, "blend_max": 1.0}, False, opened
    for key in _entries(scanner, owner, words):
        if key == high_key:
            values[key], open_ended = _number(scanner, key, lowest, highest)
            range_line = scanner.line
        else:
            limits = (lowest, highest) if key == low_key else (0, 1)
            values[key] = _plain_number(scanner, key, *limits)
    for key in (low_key, high_key):
        if key not in values:
            raise scanner.error(f"{owner} has no {key}: give both ends of its range", opened)

    low, high = values[low_key], values[high_key]
    if kind == "exposure":
        low, high = _as_bearings(low, high)
    elif low > high:
        raise scanner.error(
            f"{low_key} {low:g} is above {high_key} {high:g}: swap them", range_line
        )
    if low == high and not open_ended:
        raise scanner.error(
            f"{low_key} equals {high_key}: widen the range, or write {high:g}+ for all above",
            range_line,
        )
    return Condition(low, high, values["blend_min"], values["blend_max"], open_ended)


def _as_bearings(low: float, high: float) -> tuple[float, float]:
    """Turn a range such as -45 to 45 into bearings from 0 to 360."""
    if high - low >= 360:
        return 0.0, 360.0
    return low + 360 if low < 0 else low, high + 360 if high < 0 else high


def _number(scanner: Scanner, key: str, lowest: float, highest: float) -> tuple[float, bool]:
    value, has_plus = scanner.number(key)
    if not lowest <= value <= highest:
        allowed = f"from {lowest:g} to {highest:g}" if highest < math.inf else f"above {lowest:g}"
        raise scanner.error(f"{key} is {value:g}: use a value {allowed}")
    return value, has_plus


def _plain_number(scanner: Scanner, key: str, lowest: float, highest: float) -> float:
    value, has_plus = _number(scanner, key, lowest, highest)
    if has_plus:
        raise scanner.error(f"{key} ends in +, which only a range's maximum may: remove the +")
    return value
