"""Building one field, and what an edit of it sets off."""

import os
import resource
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import bpy

import greensward as gs
from greensward.core.stamps import role_of

from ..clock import (
    edit_seconds,
    evaluate,
    medians_in_turn,
    peak_megabytes,
    render_seconds,
    resident_megabytes,
    timed,
)
from ..contestants import (
    add_field,
    baseline,
    reseed,
)
from ..report import Figures, Line, Row, Run, as_size, as_time, faster
from ..stage import add_plane, empty_stage, side_for


def building(tufts: int) -> Figures:
    """With LOD, so all three tiers are built."""
    empty_stage(side_for(tufts))
    grass = add_field(side_for(tufts), tuft_limit=1)
    evaluate()
    # Not the peak so far, which would hide a quarter of a small field.
    before, density = resident_megabytes(), grass.density
    grass.tuft_limit = tufts * 2
    evaluate()
    return {
        "memory": peak_megabytes() - before,
        "seed": edit_seconds(grass, "seed", lambda number: number + 2),
        "density": edit_seconds(grass, "density", lambda number: density + number * 0.01),
    }


def scaling(tufts: int) -> Figures:
    empty_stage(side_for(tufts))
    fields = {"many": add_field(side_for(tufts)), "few": add_field(side_for(tufts // 10))}
    return medians_in_turn({name: partial(reseed, grass) for name, grass in fields.items()}, 9)


def _compiled_shaders() -> int:
    """Mesa writes a file for each shader that it compiles."""
    return sum(path.is_file() for path in Path(os.environ["MESA_SHADER_CACHE_DIR"]).rglob("*"))


def editing(tufts: int) -> Figures:
    empty_stage(side_for(tufts))
    grass, weather, sun = add_field(side_for(tufts)), gs.weather(), bpy.data.lights["Sun"]
    render_seconds(1)
    rebuilt = []

    def note(_scene: Any, depsgraph: Any) -> None:
        changed = [update.id for update in depsgraph.updates if update.is_updated_geometry]
        rebuilt.extend(block for block in changed if role_of(block) == "field")

    bpy.app.handlers.depsgraph_update_post.append(note)
    shaders = _compiled_shaders()
    edits = (
        (grass, "patch_1_color", lambda number: (0.1, 0.3 + number * 0.01, 0.1)),
        (weather, "wind_strength", lambda number: 0.3 + number * 0.01),
        (weather, "cloud_cover", lambda number: 0.3 + number * 0.01),
        (sun, "energy", lambda number: 2 + number * 0.01),
    )
    slowest = max(edit_seconds(*edit) for edit in edits)
    count = len(rebuilt)
    bpy.ops.render.render()
    compiled = _compiled_shaders() - shaders if shaders else float("nan")
    return {"edit": slowest, "rebuilt": count, "compiled": compiled}


def saved(tufts: int) -> Figures:
    empty_stage(side_for(tufts))
    add_field(side_for(tufts))
    evaluate()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "field.blend")
        bpy.ops.wm.save_as_mainfile(filepath=str(path), compress=False)
        return {"bytes": path.stat().st_size}


def slipped_slider(_: int) -> Figures:
    resource.setrlimit(resource.RLIMIT_AS, (12 * 1024**3, 12 * 1024**3))
    empty_stage(1000.0)
    grass = gs.add_grass(add_plane(1000.0), density=0.01)
    seconds = timed(lambda: grass.update(density=1_000_000))
    return {"seconds": seconds, "memory": peak_megabytes()}


def _rebuild(run: Run) -> Iterator[Line]:
    for edit in ("seed", "density"):
        case = f"Rebuild after a new {edit}, against a frame change"
        yield faster(case, run(building)[edit], run(baseline)["frame"])


def _edit(run: Run) -> Iterator[Line]:
    # What an edit sets off does not depend on the number of tufts, and rendering them does.
    found = run(editing, run.tufts // 10)
    result = f"{found['rebuilt']} fields rebuilt, {found['compiled']} shaders compiled"
    yield Line("Edit of a color, wind, cloud or light value", as_time(found["edit"]), "", result)


def _scaling(run: Run) -> Iterator[Line]:
    times = run(scaling)
    case = "Ten times the tufts, against ten small fields"
    yield faster(f"{case}: rebuild", times["many"], times["few"] * 10)
    many, few = run(building), run(building, run.tufts // 10)
    yield faster(f"{case}: memory", many["memory"], few["memory"] * 10, as_size)


def _file(run: Run) -> Iterator[Line]:
    many, few = (run(saved, tufts)["bytes"] for tufts in (run.tufts, run.tufts // 100))
    yield faster("File size, against a hundredth of the tufts", many, few, "{:,} B".format)


def _limit(run: Run) -> Iterator[Line]:
    found = run(slipped_slider)
    ours = f"{as_time(found['seconds'])}, {as_size(found['memory'])}"
    yield Line("A density of a million on 1 km, under a 12 GB cap", ours)


ROWS: dict[str, Row] = {
    "rebuild": _rebuild,
    "edit": _edit,
    "scaling": _scaling,
    "file": _file,
    "limit": _limit,
}
