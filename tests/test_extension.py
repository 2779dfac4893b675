"""The zip as an artist installs it, and the wheel as pip builds it."""

import ast
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import bpy
import pytest
import test_color_management as colors
from studio import add_plane, render

import greensward as gs
from greensward.blender.blocks import all_blocks
from greensward.core import stock, trees
from greensward.core.stamps import role_of
from greensward.core.trees import Group
from greensward.upgrades.groups import all_groups

STOCK_FILES = {"core/stock.blend", *(f"core/stock.{n}.blend" for n in range(len(stock.KITS)))}
ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NOT_SHIPPED = {"benchmarks", "build", "dist", "docs", "out", "tests", "tools", "wheels"}
NOT_SHIPPED |= {"__pycache__", "node_modules"}

# Runs without site-packages, but for the folder of links that stands in for Blender's own.
INSTALL = """
import sys
archive, libraries, picture = sys.argv[1:]
sys.path.append(libraries)
import bpy

def registered():
    kinds = (bpy.types.Operator, bpy.types.Panel, bpy.types.Menu, bpy.types.PropertyGroup)
    classes = [c for kind in kinds for c in kind.__subclasses__() if c.is_registered]
    events = [getattr(bpy.app.handlers, name) for name in dir(bpy.app.handlers)]
    handlers = [handler for event in events if isinstance(event, list) for handler in event]
    owners = (bpy.types.Scene, bpy.types.Object, bpy.types.WindowManager)
    properties = [f"{o.__name__}.{name}" for o in owners for name in o.bl_rna.properties.keys()]
    return {*properties, *(x for x in classes + handlers if "greensward" in x.__module__)}

bpy.ops.wm.read_homefile(use_empty=True)
assert not bpy.app.online_access
before = registered()
bpy.ops.extensions.package_install_files(
    filepath=archive, repo="user_default", enable_on_install=True
)
name = "bl_ext.user_default.greensward"
assert name in bpy.context.preferences.addons and registered() > before
assert not [m for m in sys.modules if "pinned_nodebpy" in m], "registering should not wait for it"
# Another extension's nodebpy, of a version that we cannot use.
sys.modules["nodebpy"] = type(sys)("nodebpy")

assert bpy.ops.greensward.add_preset() == {"FINISHED"}
gs = sys.modules[name]
assert len(gs.fields()[0].roots()) > 1000
for public in dir(gs):
    getattr(gs, public)
gs.save_recipe("meadow.toml")
import tifffile, tomlkit
for module in (gs, sys.modules[name + ".core.pinned_nodebpy"], tifffile, tomlkit):
    assert module.__file__.startswith(bpy.utils.resource_path("USER")), module.__file__
gs.fields()[0].tuft_limit = 5000
gs.set_pixel_art(outlines=True)
gs.restore_render_settings()
gs.render(picture, size=(48, 27), engine="cycles")

for _ in range(2):
    bpy.ops.preferences.addon_disable(module=name)
    assert registered() == before, registered() ^ before
    bpy.ops.preferences.addon_enable(module=name)
"""


def run(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, **options)
    output = result.stdout + result.stderr
    assert result.returncode == 0 and "Traceback" not in output, output
    return output


def product_files():
    """Everything in the package's folders, whatever its type."""
    folders = [p.parent for p in ROOT.glob("*/__init__.py")] + [ROOT / "presets"]
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    paths = [path.relative_to(ROOT) for path in (*files, *ROOT.glob("_*.py*"), ROOT / "py.typed")]
    return {p.as_posix() for p in paths if not NOT_SHIPPED & set(p.parts)}


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """Building it also runs Blender's validator."""
    folder = tmp_path_factory.mktemp("dist")
    run(ROOT / "tools/build_zip.py", folder)
    return folder / f"greensward-{PROJECT['version']}.zip"


def test_the_zip_holds_the_product_and_its_pinned_wheels_and_no_more(archive):
    pins = [pin.replace("==", "-") for pin in PROJECT["dependencies"] if "bpy" not in pin]
    wheels = {f"wheels/{pin}-py3-none-any.whl" for pin in pins}
    names = {name for name in zipfile.ZipFile(archive).namelist() if not name.endswith("/")}
    others = {
        "LICENSE",
        "README.md",
        "THIRD_PARTY.md",
        "CHANGELOG.md",
        "blender_manifest.toml",
        *STOCK_FILES,
    }
    private = {name for name in names if name.startswith("core/pinned_nodebpy/")}
    assert {"__init__.py", "LICENSE"} <= {Path(name).name for name in private}
    assert names - private == product_files() | wheels | others
    assert archive.stat().st_size < 12_000_000


def refused_in(source):
    """What the Extensions platform's reviewers refuse in a module."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            found |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            found.add(f"{node.value.id}.{node.attr}")
        elif isinstance(node, ast.Name):
            found.add(node.id)
    return found & {"sys.path", "exec", "eval", "subprocess", "os.system", "os.popen"}


def test_the_zip_keeps_to_the_platforms_terms(archive):
    assert refused_in("import subprocess, sys\nsys.path += [eval('1')]") == {
        "subprocess",
        "sys.path",
        "eval",
    }
    with zipfile.ZipFile(archive) as zipped:
        modules = [name for name in zipped.namelist() if name.endswith(".py")]
        assert {x: found for x in modules if (found := refused_in(zipped.read(x)))} == {}
        holders = tomllib.loads(zipped.read("blender_manifest.toml").decode())["copyright"]
        notices = zipped.read("THIRD_PARTY.md").decode()
    assert "2008-2026 Christoph Gohlke" in holders
    for library in ("tifffile", "tomlkit"):
        assert metadata.distribution(library).read_text("licenses/LICENSE").strip() in notices


def facts_of_the_meadow():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = gs.add_preset("footpath")
    blocks = [(b.id_type, b.name, b.users, b.use_fake_user) for b in all_blocks()]
    roots = gs.fields()[0].roots()
    gs.fields()[0].tuft_limit = 3000
    scene.render.resolution_x, scene.render.resolution_y, scene.cycles.samples = 48, 27, 1
    return sorted(blocks), roots.tobytes(), render("cycles").tobytes(), len(bpy.data.libraries)


def test_the_stock_gives_the_scene_that_building_gives(archive, tmp_path, monkeypatch):
    monkeypatch.setattr(stock, "STOCK", tmp_path / "none.blend")
    built = facts_of_the_meadow()
    zipfile.ZipFile(archive).extractall(tmp_path, STOCK_FILES)
    monkeypatch.setattr(stock, "STOCK", tmp_path / "core/stock.blend")
    monkeypatch.delattr(Group, "new_tree")
    assert facts_of_the_meadow() == built
    roles = [role_of(block) for block in bpy.data.node_groups if role_of(block) in all_groups()]
    assert len(roles) == len(set(roles)) and not bpy.data.libraries


def test_a_new_file_takes_from_the_stock_what_it_needs_in_a_few_appends(scene, monkeypatch):
    assert {name for kit in stock.KITS for name in kit} <= {x.name for x in all_groups().values()}
    bpy.ops.wm.read_factory_settings(use_empty=True)
    asked = []
    monkeypatch.setattr(trees, "append_group", lambda x: (asked.append(x), stock.append_group(x)))
    monkeypatch.delattr(Group, "new_tree")
    ground = add_plane()
    gs.add_grass(ground, density=1)
    assert len(asked) <= 4 and all(tree.users for tree in bpy.data.node_groups)
    # As in a file from another machine, Blender does not know these as the stock's.
    for block in (*bpy.data.node_groups, *bpy.data.images):
        if block.library_weak_reference:
            block.library_weak_reference.filepath = "/elsewhere/stock.blend"
    gs.add_scatter(ground, kind="fern")
    roles = [role_of(block) for block in (*bpy.data.node_groups, *bpy.data.images)]
    assert len(asked) <= 7 and len(roles) == len(set(roles)) and not bpy.data.libraries


def test_the_stock_has_true_colors_in_another_working_space(archive, tmp_path, monkeypatch):
    zipfile.ZipFile(archive).extractall(tmp_path, STOCK_FILES)
    monkeypatch.setattr(stock, "STOCK", tmp_path / "core/stock.blend")
    bpy.ops.wm.read_factory_settings(use_empty=True)
    colors.switch_to("ACEScg")
    colors.build(tmp_path)
    colors.observe(tmp_path)
    colors.check(tmp_path)


def test_the_zip_installs_offline_builds_the_preset_and_unregisters(archive, tmp_path):
    libraries, profile = tmp_path / "libraries", tmp_path / "profile"
    libraries.mkdir()
    profile.mkdir()
    site = next(p for p in Path(bpy.utils.resource_path("LOCAL")).parents if p.name == "bpy").parent
    for entry in site.iterdir():
        if not any(
            name in entry.name for name in ("greensward", "nodebpy", "tifffile", "tomlkit", "PIL")
        ):
            (libraries / entry.name).symlink_to(entry)
    environment = os.environ | {"BLENDER_USER_RESOURCES": str(profile)}
    picture = tmp_path / "meadow.png"
    run("-I", "-S", "-c", INSTALL, archive, libraries, picture, env=environment, cwd=tmp_path)
    assert picture.stat().st_size > 500


def test_the_wheel_holds_the_product(tmp_path):
    """tools/check_install.sh goes on to install it, which takes minutes."""
    source = tmp_path / "source"
    for name in (*product_files(), "LICENSE", "README.md", "pyproject.toml", "setup.py"):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, source / name)
    # A real build pins the oldest Blender, whose stock all later ones open. This one takes ours.
    options = ("--wheel", "--no-isolation", "--skip-dependency-check")
    run("-m", "build", *options, "--outdir", tmp_path, source)
    names = zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist()
    shipped = {name.removeprefix("greensward/") for name in names if ".dist-info" not in name}
    assert shipped == product_files() | STOCK_FILES
