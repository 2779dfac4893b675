"""The first click in a new file, straight after installing."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import bpy

import greensward as gs

from ..clock import timed
from ..contestants import baseline
from ..report import ROOT, Figures, Line, Row, Run, in_frames
from ..stage import add_plane


def first_preset(_: int) -> Figures:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    return {"first": timed(gs.add_preset), "again": timed(gs.add_preset)}


def first_terrain(_: int) -> Figures:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    return {"first": timed(gs.add_terrain)}


def first_grass(_: int) -> Figures:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    ground = add_plane(10.0)
    return {"first": timed(lambda: gs.add_grass(ground))}


def first_button(_: int) -> Figures:
    """The button of the extension, installed from the zip in the current folder."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    archive = str(next(Path.cwd().glob("*.zip")))
    bpy.ops.extensions.package_install_files(
        filepath=archive, repo="user_default", enable_on_install=True
    )
    return {"first": timed(bpy.ops.greensward.add_preset)}


def _python(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def _first_use(run: Run) -> Iterator[Line]:
    frame, site = run(baseline)["frame"], run.folder / "site"
    _python(ROOT / "tools/build_zip.py", run.folder)
    yield in_frames("The first Add Preset, from the zip", run(first_button)["first"], frame)
    _python("-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, ROOT)
    for case, measure, figure in (
        ("… from pip", first_preset, "first"),
        ("… a second time", first_preset, "again"),
        ("The first Add Terrain, from pip", first_terrain, "first"),
        ("The first Add Grass on 10 m, from pip", first_grass, "first"),
    ):
        yield in_frames(case, run(measure, PYTHONPATH=str(site))[figure], frame)


ROWS: dict[str, Row] = {"first": _first_use}
