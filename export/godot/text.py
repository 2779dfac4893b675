"""Godot's text formats: a scene, and a project's settings."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from .values import Built, File, Node, Resource

# Godot allows none of these in a node's name, since they mean something in a path.
_NOT_IN_NAMES = re.compile(r'[.:@/"%\x00-\x1f]')
_ESCAPED = re.compile(r'["\\\x00-\x1f]')


def quoted(text: str) -> str:
    return '"' + _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + '"'


def _plain(value: Built | str | float | None) -> str:
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return quoted(value)
        case Built():
            return f"{value.type}({', '.join(map(_plain, value.arguments))})"
        case int():
            return str(value)
    return str(np.float32(value))


def _can_carry(node: Node) -> bool:
    return abs(np.linalg.det(node.matrix)) > 1e-12


def _placed(node: Node, path: str) -> Iterator[tuple[Node, str, str, Node]]:
    """Each descendant of a node, with its unique name, its parent's path and its parent."""
    taken: set[str] = set()
    repeats: dict[str, int] = {}
    waiting = node.children[::-1]
    while waiting:
        child = waiting.pop()
        name = stem = _NOT_IN_NAMES.sub("_", child.name).strip() or child.type
        while name in taken:
            repeats[stem] = repeats.get(stem, 1) + 1
            name = f"{stem} {repeats[stem]}"
        taken.add(name)
        yield child, name, path, node
        if _can_carry(child):
            yield from _placed(child, name if path == "." else f"{path}/{name}")
        else:
            waiting += child.children[::-1]


class _Writer:
    def __init__(self, paths: dict[Node, str]) -> None:
        self.paths = paths
        self.files: dict[File, str] = {}
        self.ids: dict[Resource, str] = {}
        self.resources: list[str] = []

    def section(self, header: str, properties: dict[str, Any]) -> str:
        lines = [f"{name} = {self._value(value)}" for name, value in properties.items()]
        return "\n".join([f"[{header}]", *lines])

    def _value(self, value: Any) -> str:
        match value:
            case Node():
                return f"NodePath({quoted(self.paths[value])})"
            case list():
                return f"[{', '.join(map(self._value, value))}]"
            case dict():
                pairs = (f"{quoted(key)}: {self._value(item)}" for key, item in value.items())
                return "{\n" + ",\n".join(pairs) + "\n}"
            case File():
                # The ID comes from the path, since a number would change whenever an earlier file
                # comes or goes.
                self.files[value] = re.sub(r"\W", "_", value.path)
                return f'ExtResource("{self.files[value]}")'
            case Resource():
                if value not in self.ids:
                    self.ids[value] = f"{value.type}_{len(self.ids) + 1}"
                    header = f'sub_resource type="{value.type}" id="{self.ids[value]}"'
                    self.resources.append(self.section(header, value.properties))
                return f'SubResource("{self.ids[value]}")'
        return _plain(value)


def scene_text(root: Node) -> str:
    """The text of a .tscn file. Only the root's properties may point at other nodes."""
    placed = list(_placed(root, "."))
    writer = _Writer({node: f"{path}/{name}".removeprefix("./") for node, name, path, _ in placed})
    header = f'node name={quoted(root.name)} type="{root.type}"'
    pointers = tuple(name for name, value in root.properties.items() if isinstance(value, Node))
    header += f" node_paths={_plain(Built('PackedStringArray', pointers))}"
    nodes = [writer.section(header, root.properties)]
    for node, name, path, parent in placed:
        header = f'node name={quoted(name)} type="{node.type}" parent={quoted(path)}'
        header += f" groups=[{quoted(node.group)}]" if node.group else ""
        local, properties = np.linalg.solve(parent.matrix, node.matrix), node.properties
        if not np.allclose(local, np.identity(4), rtol=0, atol=1e-9):
            numbers = (*local[:3, :3].ravel(), *local[:3, 3])
            properties = {"transform": Built("Transform3D", numbers)} | properties
        nodes.append(writer.section(header, properties))
    files = "\n".join(
        f'[ext_resource type="{file.type}" path={quoted(file.path)} id="{label}"]'
        for file, label in writer.files.items()
    )
    return "\n\n".join(["[gd_scene format=3]", files, *writer.resources, *nodes]) + "\n"


def project_text(sections: dict[str, dict[str, Any]]) -> str:
    written = (_Writer({}).section(name, values) for name, values in sections.items())
    return "\n\n".join(["config_version=5", *written]) + "\n"
