"""Imports point down the list of layers, never up."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = [
    "panels", "operators", "export", "scene", "nodes", "shaders", "formulas", "settings", "art",
    "landform", "formats", "core",
]  # fmt: skip


def imported(path):
    """The dotted names that a module imports, with relative ones starting in `.`."""
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = ["", *package[: len(package) - node.level + 1]] if node.level else []
            for alias in node.names:
                yield ".".join([*base, *filter(None, [node.module]), alias.name])


def test_every_package_has_its_place_in_the_list():
    packages = {path.parent.name for path in ROOT.glob("*/__init__.py")}
    assert packages - {"benchmarks", "presets"} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_one_way(layer):
    allowed = LAYERS[LAYERS.index(layer) :]
    wrong = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in (ROOT / layer).rglob("*.py")
        for name in imported(path)
        # Inside Blender the package has another name, so it may not import itself by this one.
        if name.split(".")[0] == "greensward"
        or (name.startswith(".") and name.split(".")[1] not in allowed)
    ]
    assert wrong == []
