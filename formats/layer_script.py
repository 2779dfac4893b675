"""Ground layers to and from their text form."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..core.errors import GreenswardError
from .colors import Color, parse_hex, to_hex
from .files import reading
from .layer_parser import QUANTITIES, parse_layers
from .layer_types import MAX_LAYERS, Condition, Layer, look_for

__all__ = [
    "MAX_LAYERS",
    "Condition",
    "Layer",
    "format_layers",
    "look_for",
    "parse_layers",
    "read_layers",
    "write_layers",
]

MAX_BYTES = 1_000_000

type _Precision = type[np.float32] | type[np.float64]


def read_layers(path: str | Path) -> list[Layer]:
    path = Path(path)
    with reading(path, MAX_BYTES):
        try:
            text = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise GreenswardError(
                f"line {line}: this is not UTF-8 text: save it as UTF-8"
            ) from error
        return parse_layers(text, path.parent)


def write_layers(
    path: str | Path, layers: Sequence[Layer], *, single_precision: bool = False
) -> None:
    path = Path(path)
    text = format_layers(layers, path.parent, single_precision=single_precision)
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise GreenswardError(
            f"Cannot write {path} ({error.strerror}): choose a folder that you can write to"
        ) from error


def format_layers(
    layers: Sequence[Layer], folder: Path | None = None, *, single_precision: bool = False
) -> str:
    """A script that parses back to the same layers.

    Textures under `folder` become relative. Blender stores 0.7 as 0.699999988. With
    `single_precision`, a number is written as the shortest text that Blender stores as the same
    value.
    """
    precision = np.float32 if single_precision else np.float64
    blocks = [_layer(layer, folder, precision) for layer in layers]
    for layer, block in zip(layers, blocks, strict=True):
        _check_loadable(block, f"layer {layer.name!r}")
    text = "\n".join(blocks)
    _check_loadable(text, "the layers")
    return text


def _check_loadable(text: str, subject: str) -> None:
    try:
        parse_layers(text)
    except GreenswardError as error:
        cause = str(error).partition(": ")[2]
        raise GreenswardError(f"Cannot write {subject}: {cause}") from error


def _layer(layer: Layer, folder: Path | None, precision: _Precision) -> str:
    entries = [
        f"color:{_color(layer.color, precision)}",
        f"grass:{_number(layer.grass, precision)}",
    ]
    if layer.pattern != Layer.pattern:
        entries.append(f"pattern:{layer.pattern}")
    if layer.texture is not None:
        entries.append(f"texture:{_path(layer.texture, folder)}")
    if layer.texture is not None or layer.texture_size != Layer.texture_size:
        entries.append(f"texture_size:{_number(layer.texture_size, precision)}")
    for kind in QUANTITIES:
        if condition := getattr(layer, kind):
            entries.append(_condition(kind, condition, precision))
    body = "".join(f"  {entry}\n" for entry in entries)
    return f"{_name(layer.name)} {{\n{body}}}\n"


def _name(name: str) -> str:
    return name if re.fullmatch(r"\w+", name) else json.dumps(name, ensure_ascii=False)


def _path(path: Path, folder: Path | None) -> str:
    if folder is not None:
        path, folder = path.resolve(), folder.resolve()
        if path.is_relative_to(folder):
            path = path.relative_to(folder)
    return '"' + path.as_posix().replace('"', '""') + '"'


def _color(color: Color, precision: _Precision) -> str:
    """A color as hex if that loses nothing, and otherwise as three linear numbers."""
    channels = np.array(color, precision)
    code = to_hex(np.nan_to_num(channels))
    if np.array_equal(np.array(parse_hex(code), precision), channels):
        return code
    return f"linear {' '.join(_number(channel, precision) for channel in color)}  # about {code}"


def _condition(kind: str, condition: Condition, precision: _Precision) -> str:
    stem, plus = QUANTITIES[kind].stem, "+" if condition.open_ended else ""
    return (
        f"{kind.title()} {{ {stem}_min:{_number(condition.low, precision)}"
        f"  {stem}_max:{_number(condition.high, precision)}{plus}"
        f"  blend_min:{_number(condition.blend_low, precision)}"
        f"  blend_max:{_number(condition.blend_high, precision)} }}"
    )


def _number(value: float, precision: _Precision) -> str:
    return str(precision(value)).removesuffix(".0")
