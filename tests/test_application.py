"""What needs windows or translations. It runs when BLENDER names the application's command."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from everything import PLACES
from PIL import Image

from greensward import operators

pytestmark = pytest.mark.skipif("BLENDER" not in os.environ, reason="BLENDER is not set")
PLANTS = ["Bushes", "Lawn", "Tree"]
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
    script = ["--enable-event-simulate", "--python", ROOT / "tests/in_application.py", "--"]
    script += [*folder.glob("*.zip"), folder]
    run = subprocess.run(
        [*shlex.split(os.environ["BLENDER"]), "--factory-startup", "-p", "0", "0", "900", "900"]
        + script,
        env=os.environ | {"BLENDER_USER_RESOURCES": str(folder)},
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=1500,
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
    assert undoable - {step[0] for step in report["steps"]} == {"click", "select", "upgrade"}
    faults = {
        name: {"acts": before != after, "undone": undone == before, "redone": redone == after}
        for name, before, after, undone, redone in report["steps"]
    }
    assert {name: fault for name, fault in faults.items() if not all(fault.values())} == {}


def test_the_tool_draws_every_kind_at_the_headers_size_in_one_undo_step(report):
    kinds = "hill hollow ridge valley cliff pad pond path road route avenue stream skyline"
    kinds += " region rail_fence picket_fence wall hedge"
    assert list(report["drawn"]) == kinds.upper().split()
    for name, drawn in report["drawn"].items():
        added, after_undo = drawn["added"]
        assert (len(added), after_undo, drawn["plants"]) == (1, [], PLANTS), name
        assert drawn["size"] == pytest.approx(1) and drawn["is_closed"], name
        if name not in ("ROUTE", "SKYLINE"):
            # A pixel is a tenth of a meter, and the stroke had 40 points.
            assert drawn["gap"] < 0.35 and drawn["points"] < 26 and drawn["tiles"] == 2, name
            assert drawn["lost_start"] < 0.35, name


@pytest.mark.parametrize("what", ["curve", "point", "gizmo", "slider", "prop"])
def test_the_land_follows_a_drag_while_the_plants_wait(report, what):
    before, *steps, after, undone, redone = seen = report["dragged"][what]
    assert [step["plants"] for step in steps] == [["Tree"] if what == "prop" else []] * 3
    assert len({step["land"] for step in (before, *steps)}) == (1 if what == "prop" else 4)
    assert before["plants"] == after["plants"] == PLANTS
    assert (after["land"] != before["land"]) == (what != "prop")
    # From the second step on, a slow terrain has half its cells along each side.
    coarse = [step["faces"] < 128**2 / 2 for step in (*steps[1:], after)]
    assert coarse == [what != "prop"] * 2 + [False]
    assert (undone, redone) == (before, after)
    # The file, which saving, autosaving and undo steps copy, holds no draft at any moment.
    assert all(moment["switches"] and moment["resolution"] == 129 for moment in seen)


def test_a_click_picks_the_plant_under_the_mouse_in_one_undo_step(report):
    before, after, undone = report["picked"]["counts"]
    assert before == after + 1 == undone and report["picked"]["gap"] < 1e-3


def test_clicks_select_what_lies_there_from_the_top_down(report):
    assert {(x, y): report["clicked"][f"{x} {y}"] for x, y in PLACES} == PLACES
    # With the sidebar shut and another tool, a click on the pond is Blender's own.
    assert report["clicked"]["plain"] == "Land"


def test_a_prop_stands_where_the_click_was(report):
    # A pixel is a fifth of a meter.
    assert report["clicked"]["prop"] == pytest.approx([-10, -18], abs=0.3)


def test_a_gizmo_follows_the_mouse(report):
    # The mouse moves one edge of the stream by 1.8 m, give or take a pixel.
    assert report["dragged"]["widened"] == pytest.approx(3.6, abs=0.4)


def test_a_script_in_the_middle_of_a_drag_gets_no_draft(report):
    seen = [(x["plants"], x["faces"] >= 128**2) for x in report["dragged"]["script"]]
    drafted, after_its_update, drafted_again, cancelled = seen
    assert drafted == drafted_again == ([], False)
    assert after_its_update == cancelled == (PLANTS, True)
    assert report["dragged"]["roots"] > 1000
