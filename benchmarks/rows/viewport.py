"""Playback in the application's EEVEE viewport."""

import os
import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path

import bpy

import greensward as gs

from ..contestants import (
    add_baseline,
    add_field,
    add_walkers,
)
from ..report import ROOT, Figures, Line, Row, Run, faster
from ..stage import add_plane, empty_stage, fly, side_for


def _save_copy(name: str) -> None:
    bpy.ops.wm.save_as_mainfile(filepath=str(Path(f"{name}.blend").resolve()), copy=True)


def playback_files(tufts: int) -> Figures:
    """Saves what `playback.py` plays, in the current folder."""
    side = side_for(tufts)
    scene = empty_stage(side)
    grass = add_field(side, lod=False)
    _save_copy("wind")
    grass.lod = True
    fly(scene, side)
    add_walkers(8, side)
    _save_copy("live")
    fly(empty_stage(4000), 200.0, height=4.0)
    gs.add_grass(add_plane(4000), endless=True)
    _save_copy("endless")
    empty_stage(side)
    add_baseline(side, is_like=True)
    _save_copy("baseline")
    return {}


def _playback(run: Run) -> Iterator[Line]:
    if not os.environ.get("BLENDER"):
        yield Line("Playback in the application", "skipped: set BLENDER to its command")
        return
    # Software OpenGL takes seconds over each frame of even a quarter of the field.
    run(playback_files, run.tufts // 4)
    result = run.folder / "playback.json"
    cases = {
        "wind": "LOD off",
        "live": "moving camera, LOD and 8 characters",
        "endless": "endless flight",
    }
    files = [str(run.folder / f"{name}.blend") for name in ("baseline", *cases)]
    script = shutil.copy(ROOT / "benchmarks/playback.py", run.folder)
    options = ["--factory-startup", "--window-geometry", "0", "0", "800", "500", "--python"]
    command = [
        *shlex.split(os.environ["BLENDER"]),
        *options,
        str(script),
        "--",
        str(result),
        *files,
    ]
    found = run.read(result, command)
    for name, case in cases.items():
        ours = found[name]
        theirs = found["baseline"]
        yield faster(f"Viewport playback, {case}", ours["played"], theirs["played"])
        case = "… redraw of the sky after a new frame, against one after a rebuild"
        yield faster(case, ours["stepped"], ours["rebuilt"])


ROWS: dict[str, Row] = {"playback": _playback}
