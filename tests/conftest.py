"""Every test runs in real Blender, in a scratch profile."""

import atexit
import hashlib
import os
import shutil
import tempfile
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

PROFILE = tempfile.mkdtemp(prefix="greensward-profile-")
atexit.register(shutil.rmtree, PROFILE, ignore_errors=True)
os.environ["BLENDER_USER_RESOURCES"] = PROFILE

import bpy  # noqa: E402

from greensward.core import stock  # noqa: E402
from greensward.upgrades.groups import all_groups  # noqa: E402

ROOT = Path(__file__).parents[1]
SLOW = Path(__file__).with_name("slow.txt").read_text(encoding="utf-8").splitlines()


def pytest_itemcollected(item):
    if any(fnmatchcase(f"{item.path.name}::{item.name}", pattern) for pattern in SLOW):
        item.add_marker("slow")
    if item.get_closest_marker("godot") and not os.environ.get("GODOT"):
        item.add_marker(pytest.mark.skip(reason="GODOT does not name the engine"))
    if item.get_closest_marker("web") and not os.environ.get("CHROMIUM"):
        item.add_marker(pytest.mark.skip(reason="CHROMIUM does not name the browser"))


def built_groups():
    """A file with all shared groups. It is kept until the code that builds them changes."""
    packages = ("art", "core", "formats", "formulas", "nodes", "settings", "shaders")
    sources = sorted(path for package in packages for path in (ROOT / package).rglob("*.py"))
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]
    path = ROOT / "build" / "groups" / bpy.app.version_string / f"{digest}.blend"
    groups = list(all_groups().values())
    if not path.exists():
        bpy.ops.wm.read_factory_settings(use_empty=True)
        for group in groups:
            group.tree().use_fake_user = True
        path.parent.mkdir(parents=True, exist_ok=True)
        # Under another name first, since a second worker may be building the same file.
        draft = path.with_stem(f"draft {os.getpid()}")
        bpy.ops.wm.save_as_mainfile(filepath=str(draft), copy=True)
        draft.replace(path)
    return path


@pytest.fixture(scope="session")
def fresh_scene():
    """A function that opens an empty scene in which our shared groups are already built."""
    path = built_groups()
    # As in the zip, presets and upgrades take their groups from it.
    stock.STOCK = path

    def reset():
        bpy.ops.wm.read_homefile(filepath=str(path), load_ui=False)
        return bpy.context.scene

    return reset


@pytest.fixture
def scene(fresh_scene):
    """An empty scene. Building the groups anew would take seconds for each test."""
    return fresh_scene()


@pytest.fixture
def empty_file():
    """A file with nothing of ours in it."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    return bpy.context.scene
