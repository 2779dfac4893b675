"""A million trees in Godot. GODOT is a command that starts the engine with a display."""

import json
import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import greensward as gs

from ..clock import peak_megabytes, timed
from ..report import ROOT, Figures, Line, Row, Run, as_size, as_time
from ..stage import empty_stage

_SIDE_FOR_A_MILLION = 8000
_SHARES = {"oak": 0.35, "fir": 0.45, "birch": 0.2}
# The later kinds give way to the earlier ones, so a few more are sown.
_SOWN = 1.02


def forest(trees: int) -> Figures:
    side = _SIDE_FOR_A_MILLION * (trees / 1e6) ** 0.5
    empty_stage(side)
    land = gs.add_terrain(size=side, resolution=1025, height=side / 19, scale=side / 3.6)
    count, spread = 0, {"spacing": 4, "clearance": 0, "plant_limit": 2_000_000}
    for seed, (kind, share) in enumerate(_SHARES.items(), 1):
        density = trees * _SOWN * share / side**2
        count += len(gs.add_scatter(land, kind=kind, density=density, seed=seed, **spread).roots())
    folder = Path("forest").resolve()
    figures = {"trees": count, "export": timed(lambda: gs.export_godot(folder, player=True))}
    figures["files"] = sum(path.stat().st_size for path in folder.rglob("*")) / 1e6
    script = shutil.copy(Path(__file__).with_name("godot_forest.gd"), folder)
    command = [*shlex.split(os.environ["GODOT"]), "--audio-driver", "Dummy", "--path", folder]
    subprocess.run([*command, "--resolution", "320x180", "--script", script], cwd=ROOT, check=True)
    counted = json.loads((folder / "figures.json").read_text("utf-8"))
    return figures | counted | {"memory": peak_megabytes()}


def _godot_forest(run: Run) -> Iterator[Line]:
    if not os.environ.get("GODOT"):
        yield Line("A forest in Godot", "skipped: GODOT does not name the engine")
        return
    own = run(forest)
    yield Line(
        f"{own['trees']:,} trees: export to Godot",
        f"{as_time(own['export'])}, {as_size(own['memory'])}",
    )
    yield Line("… its files", as_size(own["files"]))
    yield Line("… loaded in Godot", as_time(own["load"]))
    yield Line("… and its shaders compiled", as_time(own["compile"]))
    yield Line(
        "… seen from a hill, at most",
        f"{own['calls']:.0f} draw calls, {own['triangles']:,.0f} triangles",
    )
    yield Line("… the level's script, for a camera that runs and turns", as_time(own["script"]))


ROWS: dict[str, Row] = {"godot_forest": _godot_forest}
