"""Write `__init__.pyi`, from which an editor completes the API's functions and settings."""

import inspect
import json
import re
import subprocess
import sys
import textwrap
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from settings_reference import CHAPTERS

import greensward as gs
from greensward.core.setting import Setting
from greensward.export.frames import Frames
from greensward.features.handle import Handle, settings_of

STUB = Path(__file__).resolve().parents[1] / "__init__.pyi"
HEAD = """\
# tools/api_stubs.py writes this file from the API and the declarations of the settings.
import os
import pathlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

import bpy
import numpy
from mathutils import Vector

type Color = str | Sequence[float]
type Picture = str | pathlib.Path | bpy.types.Image

type Frames = {frames}

class GreenswardError(Exception): ...
"""
_WIDTH = 84
_TYPES = {
    "float": "float",
    "integer": "int",
    "boolean": "bool",
    "color": "Color",
    "string": "str",
    "image": "Picture | None",
    "sprite": "Picture",
    "object": "bpy.types.Object | ObjectHandle | None",
    "collection": "bpy.types.Collection | None",
    "points": "Sequence[float] | Sequence[Sequence[float]]",
}
_SHORTER = {
    r"greensward[\w.]*\.|collections\.abc\.|typing\.|\._local": "",
    r"\b_?bpy_types\.": "bpy.types.",
    r"Found\[(.*)\]": r"\1",
}


def _handles(kind: type[Handle] = Handle) -> dict[str, type[Handle]]:
    """Each class before those that derive from it."""
    found = {kind.__name__: kind}
    for derived in sorted(kind.__subclasses__(), key=lambda x: x.__name__):
        found |= _handles(derived)
    return dict(sorted(found.items(), key=lambda item: len(item[1].__mro__)))


def _type_of(setting: Setting) -> str:
    is_choice = setting.kind == "choice"
    return f"Literal{json.dumps(setting.choices)}" if is_choice else _TYPES[setting.kind]


def _written(annotation: object) -> str:
    text = inspect.formatannotation(annotation)
    for pattern, shorter in _SHORTER.items():
        text = re.sub(pattern, shorter, text)
    return text


def _docstring(text: str | None) -> str:
    paragraphs = (textwrap.fill(x, _WIDTH) for x in (text or "").split("\n\n"))
    return '"""' + "\n\n".join(paragraphs) + '"""' if text else "..."


def _keywords(function: Callable[..., object], owner: type[Handle] | None) -> Mapping[str, Setting]:
    """The settings behind a `**`: those of the handle that it updates or returns, if any."""
    if owner and function.__name__ == "update":
        return settings_of(owner)
    returned = re.findall(r"\w+", _written(inspect.signature(function).return_annotation))
    tables = [settings_of(_handles()[name]) for name in returned if name in _handles()]
    tables += [x.settings for x in CHAPTERS if re.search(rf"\b{function.__name__}\(", x.used_by)]
    return dict(ChainMap(*tables))


def _definition(name: str, function: Callable[..., object], owner: type[Handle] | None) -> str:
    signature, parts = inspect.signature(function), []
    for each in signature.parameters.values():
        is_first_keyword = each.kind >= each.KEYWORD_ONLY and not any("*" in x for x in parts)
        keywords = _keywords(function, owner) if each.kind == each.VAR_KEYWORD else {}
        parts += ["*"] if is_first_keyword and (keywords or each.kind == each.KEYWORD_ONLY) else []
        if keywords:
            own = [x for x in keywords.values() if x.name not in signature.parameters]
            parts += [f"{x.name}: {_type_of(x)} = ..." for x in own]
            continue
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        annotation = "" if each.annotation is each.empty else f": {_written(each.annotation)}"
        default = "" if each.default is each.empty else " = ..."
        parts.append(stars + each.name + annotation + default)
    head = f"def {name}({', '.join(parts)}) -> {_written(signature.return_annotation)}:"
    return f"{head}\n    {_docstring(inspect.getdoc(function))}"


def _members(kind: type[Handle]) -> Iterator[str]:
    yield _docstring(kind.__doc__ or "What all handles share.")
    for setting in settings_of(kind).values():
        if not any(setting.name in settings_of(x) for x in kind.__bases__ if x is not object):
            unit = f" ({setting.unit})" if setting.unit else ""
            yield f"{setting.name}: {_type_of(setting)}\n{_docstring(setting.tip + unit)}"
    updates = {"update": kind.update} if settings_of(kind) else {}
    for name, member in (vars(kind) | updates).items():
        if name.startswith("_") or (name == "update" and not updates):
            continue
        if isinstance(member, property) and member.fset:
            yield f"{name}: {_written(inspect.signature(member.fget).return_annotation)}"
        elif isinstance(member, property):
            yield "@property\n" + _definition(name, member.fget, kind)
        elif callable(member):
            yield _definition(name, member, kind)


def stubs() -> str:
    parts = [HEAD.format(frames=_written(Frames.__value__))]
    for name, kind in _handles().items():
        bases = ", ".join(x.__name__ for x in kind.__bases__ if x is not object)
        parts.append(
            f"class {name}({bases}):\n" + textwrap.indent("\n".join(_members(kind)), "    ")
        )
    names = [name for name in (*dir(gs), "register", "unregister") if name.islower()]
    parts += [_definition(name, getattr(gs, name), None) for name in names]
    text = "\n".join(parts)
    for job in (("check", "--fix-only", "--select", "F401"), ("format",)):
        command = [sys.executable, "-m", "ruff", *job, "--quiet", "--stdin-filename", STUB]
        text = subprocess.check_output(command, input=text, encoding="utf-8")
    return text


if __name__ == "__main__":
    STUB.write_text(stubs(), encoding="utf-8")
