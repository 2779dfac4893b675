"""What a lake's mirror adds to a rendered frame, in processor time."""

import time
from collections.abc import Iterator

import bpy

import greensward as gs

from ..report import Figures, Line, Row, Run, as_time

_SIZE = (640, 360)


def _frame_seconds(frame: int) -> float:
    bpy.context.scene.frame_set(frame)
    start = time.process_time()
    bpy.ops.render.render()
    return time.process_time() - start


def mirror_cost(_: int) -> Figures:
    """The `highlands` preset at one sample. The first frame of each case compiles its shaders."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene, figures = gs.add_preset("highlands"), {}
    scene.render.resolution_x, scene.render.resolution_y = _SIZE
    scene.eevee.taa_render_samples = scene.cycles.samples = 1
    for engine in ("BLENDER_EEVEE", "CYCLES"):
        scene.render.engine = engine
        for reflection in (0, 1):
            gs.grounds()[0].reflection = reflection
            figures[f"{engine} {reflection}"] = min(map(_frame_seconds, (1, 2, 3)))
    return figures


def _mirror(run: Run) -> Iterator[Line]:
    found = run(mirror_cost)
    for name, engine in (("EEVEE", "BLENDER_EEVEE"), ("Cycles", "CYCLES")):
        plain, mirrored = found[f"{engine} 0"], found[f"{engine} 1"]
        added = f"{mirrored / plain - 1:+.0%} on {as_time(plain)}"
        yield Line(f"A lake's mirror in a frame of `highlands`: {name}", added)


ROWS: dict[str, Row] = {"mirror": _mirror}
