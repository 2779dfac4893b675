"""The first click in a new file, straight after installing."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import bpy

import greensward as gs

from ..clock import timed
from ..report import ROOT, Figures, Line, Row, Run, as_time


def preset(_: int) -> Figures:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    return {"first": timed(gs.add_preset), "again": timed(gs.add_preset)}


def installed_preset(_: int) -> Figures:
    """The button of the extension, installed from the zip in the current folder."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    archive = str(next(Path.cwd().glob("*.zip")))
    bpy.ops.extensions.package_install_files(
        filepath=archive, repo="user_default", enable_on_install=True
    )
    return {"first": timed(bpy.ops.greensward.add_preset)}


def _preset(run: Run) -> Iterator[Line]:
    builder = [sys.executable, ROOT / "tools/build_zip.py", run.folder]
    subprocess.run(builder, check=True, capture_output=True)
    first = as_time(run(installed_preset)["first"])
    yield Line("Add Preset in a new file, from the zip", first)
    yield Line("… from pip or a checkout", as_time(run(preset)["first"]))
    yield Line("Add Preset again", as_time(run(preset)["again"]))


ROWS: dict[str, Row] = {"preset": _preset}
