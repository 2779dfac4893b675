"""Runs an export in Godot. GODOT is a command that starts the engine with a display."""

import json
import os
import shlex
import shutil
import subprocess
import textwrap
from pathlib import Path

import bpy
import numpy as np
import pytest
from PIL import Image
from studio import add_object

GODOT = shlex.split(os.environ.get("GODOT", ""))
needs_godot = pytest.mark.godot
# Mesa's software drivers spend half of a short run on optimizing shaders that draw a few frames.
_ENVIRONMENT = {"GALLIVM_PERF": "nopt"}


def add_box(location, name="Box", size=0.8):
    bpy.ops.mesh.primitive_cube_add(size=size, location=location)
    bpy.context.object.name = name
    return bpy.context.object


def add_line(*places):
    line = bpy.data.curves.new("Line", "CURVE")
    line.splines.new("POLY").points.add(len(places) - 1)
    line.splines[0].points.foreach_set("co", np.ravel([(x, y, 0, 1) for x, y in places]))
    return add_object("Line", line)


def run_godot(
    project, play="await shoot()", *flags, scene="res://greensward/scene.tscn", errors=()
):
    """The pictures and the facts that some GDScript gathers, as play() of godot_driver.gd.

    Godot must report just the errors that are listed, by words of theirs.
    """
    folder = project / ".results"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("godot_driver.gd"), folder)
    body = textwrap.indent(textwrap.dedent(play), "    ")
    (folder / "play.gd").write_text(f'extends "godot_driver.gd"\nfunc play():\n{body}\n', "utf-8")
    command = [*GODOT, "--audio-driver", "Dummy", "--path", project, *flags]
    command += ["--script", folder / "play.gd", "--", folder, scene]
    environment = _ENVIRONMENT | os.environ.copy()
    run = subprocess.run(command, capture_output=True, text=True, timeout=400, env=environment)
    reported = [line for line in (run.stdout + run.stderr).splitlines() if "ERROR" in line]
    assert (run.returncode, len(reported)) == (0, len(errors)), run.stderr[:6000]
    assert all(words in line for words, line in zip(errors, reported, strict=True)), reported
    pictures = [np.array(Image.open(p).convert("RGB"), int) for p in sorted(folder.glob("*.png"))]
    return pictures, json.loads((folder / "facts.json").read_text("utf-8"))


def unlike(first, second):
    """The share of pixels that differ visibly."""
    return (np.abs(first - second).max(axis=2) > 8).mean()
