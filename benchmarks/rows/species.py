"""The large wood of `woods`, of each species in turn."""

from collections.abc import Iterator

import bpy

import greensward as gs

from ..clock import edit_seconds, frame_seconds, peak_megabytes
from ..report import Figures, Line, Run, as_size, faster
from ..stage import fly
from .woods import add_wood

_CASES = {"still": "frame change", "moving": "with a moving camera", "seed": "rebuild"}


def every_species(trees: int) -> Figures:
    """The oak comes first, so the peak of memory after it is its own."""
    scatter, scene, figures = add_wood(trees), bpy.context.scene, {}
    # A water lily has to stand on this dry land like the rest.
    places = {"density": scatter.density, "spacing": scatter.spacing, "floats": False}
    camera, eye = scene.camera, scene.camera.location.copy()
    for kind in gs.kinds():
        scatter.update(kind=kind, **places)
        figures[f"still {kind}"] = frame_seconds()
        figures[f"seed {kind}"] = edit_seconds(scatter, "seed", lambda n: n + 2)
        fly(scene, 400.0, height=40.0)
        figures[f"moving {kind}"] = frame_seconds()
        figures[f"memory {kind}"] = peak_megabytes()
        camera.animation_data_clear()
        camera.location = eye
    return figures


def _species(run: Run) -> Iterator[Line]:
    trees, kinds = run.tufts // 20, gs.kinds()
    figures = run(every_species, trees)
    for key, case in _CASES.items():
        seconds, worst = max((figures[f"{key} {kind}"], kind) for kind in kinds if kind != "oak")
        case = f"{trees:,} of the slowest other kind (`{worst}`), against oaks: {case}"
        yield faster(case, seconds, figures[f"{key} oak"])
    case = f"… peak memory over all {len(kinds)} kinds in turn, against oaks alone"
    yield faster(case, figures[f"memory {kinds[-1]}"], figures["memory oak"], as_size)


ROWS = {"species": _species}
