"""The rows of the report, each from one or more measurements."""

import io
import json
import os
import shlex
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

_HERE = Path(__file__).parent
_FIRST_RELEASE = "e3f69ce"


class Line(NamedTuple):
    case: str
    ours: str
    against: str = ""
    result: str = ""
    target: str = ""


class Run:
    """Takes each measurement at most once."""

    def __init__(self, tufts: int, folder: Path) -> None:
        self.tufts, self.folder = tufts, folder

    def __call__(self, name: str, amount: int = 0) -> Any:
        result = self.folder / f"{name}-{amount or self.tufts}.json"
        arguments = ["-m", "benchmarks.measures", name, str(amount or self.tufts), str(result)]
        return self.read(result, [sys.executable, *arguments])

    def read(self, result: Path, command: list[str], **environment: str) -> Any:
        if not result.exists():
            scratch = {
                "BLENDER_USER_RESOURCES": str(self.folder / "profile"),
                "MESA_SHADER_CACHE_DIR": str(self.folder / "shaders"),
            }
            done = subprocess.run(
                command,
                cwd=_HERE.parent,
                env=os.environ | scratch | environment,
                capture_output=True,
                text=True,
            )
            if not result.exists():
                sys.exit(f"{shlex.join(command)} failed:\n{done.stdout}{done.stderr}")
        return json.loads(result.read_text())


def _time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def _size(megabytes: float) -> str:
    return f"{megabytes:,.0f} MB"


def _times(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.2g}×"


def _faster(case: str, ours: float, theirs: float, target: float = 0, unit: Any = _time) -> Line:
    """The result is what we are measured against over ours, so more is always better."""
    return Line(
        case, unit(ours), unit(theirs), _times(theirs / ours), _times(target) if target else ""
    )


type Row = Callable[[Run], Iterator[Line]]


def _frame_change(figure: str, case: str, target: int) -> Row:
    def row(run: Run) -> Iterator[Line]:
        yield _faster(case, run("playing")[figure], run("baseline")["frame"], target)

    return row


def _directed(run: Run) -> Iterator[Line]:
    for figure, case, target in (
        ("time_of_day", "With a keyed day, over hills and a wood", 10),
        ("season", "… and a keyed season", 0),
        ("gust", "With a gust of 8 m", 0),
        ("cut", "With a mower", 0),
        ("rain", "With rain", 0),
    ):
        yield _faster(case, run("directed")[figure], run("baseline")["frame"], target)


def _rebuild(run: Run) -> Iterator[Line]:
    for edit in ("seed", "density"):
        case = f"Rebuild after a new {edit}, against a frame change"
        yield _faster(case, run("building")[edit], run("baseline")["frame"], 1 / 3)


def _edit(run: Run) -> Iterator[Line]:
    # What an edit sets off does not depend on the number of tufts, and rendering them does.
    found = run("editing", run.tufts // 10)
    result = f"{found['rebuilt']} fields rebuilt, {found['compiled']} shaders compiled"
    yield Line(
        "Edit of a color, wind, cloud or light value", _time(found["edit"]), "", result, "none"
    )


def _render(run: Run) -> Iterator[Line]:
    ours, theirs = run("field_render"), run("baseline_render")
    yield _faster("EEVEE frame of a wide shot, with LOD", ours["frame"], theirs["frame"], 2)
    yield _faster("… with EEVEE's shadows off", ours["unshadowed"], theirs["unshadowed"])


def _lit_render(run: Run) -> Iterator[Line]:
    ours, theirs = run("lit_field_render"), run("baseline_render")
    yield _faster("EEVEE frame under scene shading", ours["frame"], theirs["frame"], 1)
    yield _faster("… with EEVEE's shadows off", ours["unshadowed"], theirs["unshadowed"], 1)


def _shader_cost(run: Run) -> Iterator[Line]:
    released = run.folder / "released"
    archive = subprocess.run(
        ["git", "archive", "--prefix=greensward/", _FIRST_RELEASE],
        cwd=_HERE.parent,
        capture_output=True,
    )
    if archive.returncode:
        yield Line("Shader cost", f"skipped: it needs the commit {_FIRST_RELEASE}")
        return
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(released, filter="data")

    def cost(name: str, **environment: str) -> Any:
        result, cache = run.folder / f"cost-{name}.json", str(run.folder / f"cache-{name}")
        command = [sys.executable, str(_HERE / "shader_cost.py"), str(result)]
        return run.read(result, command, MESA_SHADER_CACHE_DIR=cache, **environment)

    ours, theirs = cost("now"), cost("first", PYTHONPATH=str(released))
    for figure in ("compile", "frame"):
        case = f"Added to a flat material, against the first release: {figure}"
        yield _faster(case, ours[figure], theirs[figure], 2)


def _many_fields(run: Run) -> Iterator[Line]:
    found = run("many_fields", 40)
    case = "Frame change with one character: 40 fields against one of their size"
    yield _faster(case, found["many"], found["one"])


def _dressed_terrain(run: Run) -> Iterator[Line]:
    found = run("dressed_terrain", 2049)
    case = "Terrain of 2049² with a path and grass, against a bare one"
    yield _faster(case, found["dressed"], found["bare"])


def _wood(run: Run) -> Iterator[Line]:
    trees, baseline = run.tufts // 20, run("baseline")["frame"]
    many, few, case = run("wood", trees), run("wood", trees // 10), f"{trees:,} trees"
    yield _faster(f"{case}: frame change", many["still"], baseline, 200)
    yield _faster("… with a moving camera", many["moving"], baseline, 30)
    yield _faster("… rebuild, against a frame change", many["seed"], baseline, 1 / 2)
    yield _faster("… rebuild, against ten small woods", many["seed"], few["seed"] * 10, 10 / 12)
    yield Line("… a density of a million", f"{_time(many['flood'])}, {_size(many['memory'])}")
    traced = run("wood_in_cycles", trees)
    yield Line("… in Cycles", f"{_time(traced['frame'])}, {_size(traced['memory'])}", target="4 GB")


def _wood_render(run: Run) -> Iterator[Line]:
    # Fewer plain trees, which take minutes in software OpenGL. The speed-up is a lower bound.
    trees, plain = run.tufts // 20, run.tufts // 50
    ours, theirs = run("wood_render", trees), run("plain_wood_render", plain)
    case = f"EEVEE frame of {trees:,} trees, against {plain:,} plain full-detail ones"
    yield _faster(case, ours["frame"], theirs["frame"], 3)


def _stream(run: Run) -> Iterator[Line]:
    times = run("curve_edits")
    yield _faster(
        "Moving a point of a 200 m stream, against a path's", times["stream"], times["path"], 0.5
    )


def _memory(run: Run) -> Iterator[Line]:
    ours, theirs, empty = (run(f"{who}_render")["memory"] for who in ("field", "baseline", "empty"))
    yield _faster("Memory above an empty render's", ours - empty, theirs - empty, 1 / 0.6, _size)


def _scaling(run: Run) -> Iterator[Line]:
    times = run("scaling")
    case = "Ten times the tufts, against ten small fields"
    yield _faster(f"{case}: rebuild", times["many"], times["few"] * 10, 10 / 12)
    many, few = run("building"), run("building", run.tufts // 10)
    yield _faster(f"{case}: memory", many["memory"], few["memory"] * 10, 10 / 12, _size)


def _preset(run: Run) -> Iterator[Line]:
    builder = [sys.executable, _HERE.parent / "tools/build_zip.py", run.folder]
    subprocess.run(builder, check=True, capture_output=True)
    first = _time(run("installed_preset")["first"])
    yield Line("Add Preset in a new file, from the zip", first, target="about 2 s")
    yield Line("… from pip or a checkout", _time(run("preset")["first"]))
    yield Line("Add Preset again", _time(run("preset")["again"]))


def _file(run: Run) -> Iterator[Line]:
    many, few = (run("saved", tufts)["bytes"] for tufts in (run.tufts, run.tufts // 100))
    yield _faster("File size, against a hundredth of the tufts", many, few, 1, "{:,} B".format)


def _endless(run: Run) -> Iterator[Line]:
    large, small = run("endless", 4000), run("endless", 400)
    baseline = run("baseline")["frame"]
    yield _faster("Endless: frame change in flight", large["frame"], baseline, 30)
    yield _faster("… 2 m off its route", large["astray"], baseline)
    yield _faster("… 100 m off its route", large["lost"], baseline)
    yield Line("Endless: edit of a wind value", _time(large["edit"]))
    case = "Endless on 4 km against 400 m"
    times = run("two_lands", 4000)
    for edit, what in (("frame", "frame change"), ("seed", "rebuild")):
        pair = times[f"large {edit}"], times[f"small {edit}"]
        yield _faster(f"{case}: {what}", *pair, 1 / 1.5)
    yield _faster(f"{case}: memory", large["memory"], small["memory"], 1 / 1.5, _size)


def _limit(run: Run) -> Iterator[Line]:
    found = run("slipped_slider")
    ours = f"{_time(found['seconds'])}, {_size(found['memory'])}"
    yield Line("A density of a million on 1 km, under a 12 GB cap", ours, target="seconds")


def _terrain(run: Run) -> Iterator[Line]:
    found = run("terrain", 1024)
    case = "Terrain of 1024², against a grid with one noise"
    yield _faster(case, found["ours"], found["bare"], 1 / 2.5)


def _erosion(run: Run) -> Iterator[Line]:
    yield Line("Erosion at 512²", _time(run("erosion", 512)["seconds"]), target="5 s")


def _engines(run: Run) -> Iterator[Line]:
    for name, difference in run("engines", 4).items():
        target = "under 6" if name == "pixel_meadow" else ""
        yield Line(f"Cycles against EEVEE: `{name}`", f"{difference:.1f} of 255", target=target)


def _playback(run: Run) -> Iterator[Line]:
    if not os.environ.get("BLENDER"):
        yield Line("Playback in the application", "skipped: set BLENDER to its command")
        return
    # The baseline would take half a minute for each frame of the whole field.
    run("playback_files", run.tufts // 4)
    result = run.folder / "playback.json"
    cases = {
        "wind": "LOD off",
        "live": "moving camera, LOD and 8 characters",
        "endless": "endless flight",
    }
    files = [str(run.folder / f"{name}.blend") for name in ("baseline", *cases)]
    script = shutil.copy(_HERE / "playback.py", run.folder)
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
        yield _faster(f"Viewport playback, {case}", ours["played"], theirs["played"])
        yield _faster("… with EEVEE's shadows off", ours["unshadowed"], theirs["unshadowed"])
        case = "… redraw of the sky after a new frame, against one after a rebuild"
        yield _faster(case, ours["stepped"], ours["rebuilt"], 1)


ROWS: dict[str, Row] = {
    "wind": _frame_change("wind", "Frame change, wind and clouds, LOD off", 200),
    "characters": _frame_change("characters", "With 8 walking characters", 30),
    "trails": _frame_change("trails", "With 64 characters and trails", 10),
    "camera": _frame_change("camera", "With a moving camera and LOD", 30),
    "weather": _directed,
    "rebuild": _rebuild,
    "edit": _edit,
    "render": _render,
    "lit": _lit_render,
    "shader": _shader_cost,
    "memory": _memory,
    "wood": _wood,
    "wood_render": _wood_render,
    "stream": _stream,
    "fields": _many_fields,
    "dressed": _dressed_terrain,
    "scaling": _scaling,
    "preset": _preset,
    "file": _file,
    "endless": _endless,
    "limit": _limit,
    "terrain": _terrain,
    "erosion": _erosion,
    "engines": _engines,
    "playback": _playback,
}
