"""What needs windows or translations. It runs when BLENDER names the application's command."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from greensward import operators

pytestmark = pytest.mark.skipif("BLENDER" not in os.environ, reason="BLENDER is not set")
ROOT = Path(__file__).parent.parent
RECIPE = """
[terrain]
size = 4
height = 2
scale = 3
resolution = 32

[[grass]]
density = 10
lod = false

[camera]
distance = 8

[render]
size = [32, 32]
frames = 4
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("application")
    (folder / "lawn.toml").write_text(RECIPE)
    (folder / "palette.hex").write_text("336633\n88aa44\n")
    Image.radial_gradient("L").resize((16, 16)).save(folder / "picture.png")
    subprocess.run([sys.executable, ROOT / "tools/build_zip.py", folder], check=True)
    script = ["--python", ROOT / "tests/in_application.py", "--", *folder.glob("*.zip"), folder]
    run = subprocess.run(
        [*shlex.split(os.environ["BLENDER"]), "--factory-startup", "-p", "0", "0", "900", "900"]
        + script,
        env=os.environ | {"BLENDER_USER_RESOURCES": str(folder)},
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=900,
    )
    assert run.returncode == 0, run.stdout
    return json.loads((folder / "report.json").read_text()) | {"output": run.stdout}


def test_everything_builds_and_draws_under_a_japanese_interface(report):
    assert report["cube"] == "立方体"
    assert report["error"] is None, report["error"]
    assert "Traceback" not in report["output"], report["output"]


def test_add_preset_shows_the_look(report):
    assert report["view"] == ["RENDERED", "CAMERA"]


def test_an_endless_field_is_grown_ahead_once_its_camera_rests(report):
    moving, resting = report["routes"]
    assert moving != resting == [[20, 0, 2]]


def test_every_operator_is_undone_and_redone_in_one_step(report):
    undoable = {
        cls.bl_idname.split(".")[1] for cls in operators.classes if "UNDO" in cls.bl_options
    }
    assert undoable - {step[0] for step in report["steps"]} == {"select", "upgrade"}
    faults = {
        name: {"acts": before != after, "undone": undone == before, "redone": redone == after}
        for name, before, after, undone, redone in report["steps"]
    }
    assert {name: fault for name, fault in faults.items() if not all(fault.values())} == {}
