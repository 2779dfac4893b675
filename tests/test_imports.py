"""Imports point down the list of layers, form no cycle, and take no private name."""

import ast
from graphlib import TopologicalSorter
from os.path import commonprefix
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = [
    "panels", "operators", "export", "recipes", "upgrades", "upkeep", "features", "blender",
    "nodes", "shaders", "formulas", "settings", "art", "landform", "formats", "core",
]  # fmt: skip
OWN = ("self", "cls", "super()")
NAMED_TUPLE = {"_make", "_asdict", "_fields", "_replace"}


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


def modules():
    """Each by its dotted name, as `imported` gives it."""
    paths = [path for layer in LAYERS for path in (ROOT / layer).rglob("*.py")]
    names = [".".join(("", *path.relative_to(ROOT).with_suffix("").parts)) for path in paths]
    return {name.removesuffix(".__init__"): path for name, path in zip(names, paths, strict=True)}


def test_no_module_imports_itself_through_others():
    """Imports inside functions count too."""
    known = modules()
    needs = {
        name: {n if n in known else n.rpartition(".")[0] for n in imported(path)} & known.keys()
        for name, path in known.items()
    }
    assert ".core.errors" in needs[".core.setting"]
    TopologicalSorter(needs).prepare()


def test_no_package_imports_itself_through_others():
    """In each folder, the modules and packages that stand side by side form no cycle."""
    known, needs = modules(), {}
    for name, path in known.items():
        for other in {n if n in known else n.rpartition(".")[0] for n in imported(path)}:
            ours, theirs = name.split("."), other.split(".")
            shared = len(commonprefix([ours, theirs]))
            if other in known and shared < min(len(ours), len(theirs)):
                sides = (".".join(parts[: shared + 1]) for parts in (ours, theirs))
                needs.setdefault(next(sides), set()).add(next(sides))
    assert ".features.field" in needs[".features.grass"] & needs[".features.scatter"]
    assert ".features.grass" not in needs[".features.scatter"]
    TopologicalSorter(needs).prepare()


def test_no_module_uses_the_private_names_of_another():
    """A class may use those that it declares, and those of the base class of all handles."""

    def private(path, kinds):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        names = {getattr(node, "attr", None) or node.name for node in nodes if kinds(node)}
        return {name for name in names if name.startswith("_") and not name.endswith("__")}

    def is_declared(node):
        is_stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        return is_stored or isinstance(node, ast.FunctionDef)

    def is_reached_for(node):
        is_of_other = isinstance(node, ast.Attribute) and ast.unparse(node.value) not in OWN
        return is_of_other or isinstance(node, ast.alias)

    wrong = {
        name: private(path, is_reached_for) - private(path, is_declared) - NAMED_TUPLE
        for name, path in modules().items()
        if name != ".features.handle"
    }
    assert {name: found for name, found in wrong.items() if found} == {}


def test_the_machinery_names_no_feature_but_what_every_scene_has():
    """Upkeep needs the weather, and a recipe a ground. `sources` is the command line's `--set`."""
    features = {path.parent.name for path in ROOT.glob("features/*/declaration.py")}
    named = {
        name.split(".")[2]
        for layer in ("recipes", "upgrades", "upkeep", "blender")
        for path in (ROOT / layer).glob("*.py")
        for name in imported(path)
        if name.startswith(".features.") and path.stem != "sources"
    }
    assert named & features == {"weather", "ground"}


def test_light_reaches_a_surface_through_one_seam():
    sources = {name: path.read_text(encoding="utf-8") for name, path in modules().items()}
    assert [name for name, text in sources.items() if "s.Emission(" in text] == [".shaders.surface"]
