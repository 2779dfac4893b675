"""Every test runs in real Blender, in a scratch profile."""

import atexit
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

SLOW = Path(__file__).with_name("slow.txt").read_text(encoding="utf-8").splitlines()


def pytest_itemcollected(item):
    if any(fnmatchcase(f"{item.path.name}::{item.name}", pattern) for pattern in SLOW):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def fresh_scene(tmp_path_factory):
    """A function that opens an empty scene in which our shared groups are already built."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    for group in list(all_groups().values()):
        group.tree().use_fake_user = True
    path = tmp_path_factory.mktemp("groups") / "groups.blend"
    bpy.ops.wm.save_as_mainfile(filepath=str(path), copy=True)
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
