"""Rendered frames of grass: their time, their memory, and how the engines differ."""

import statistics
import time
from collections.abc import Iterator

import bpy

import greensward as gs
from greensward.export.frames import read_picture

from ..clock import peak_megabytes, render_seconds
from ..contestants import add_baseline, add_field
from ..report import Figures, Line, Row, Run, as_size, as_time, faster
from ..stage import add_plane, empty_stage, side_for


def empty_render(tufts: int) -> Figures:
    empty_stage(side_for(tufts))
    add_plane(side_for(tufts))
    return {"frame": render_seconds(1), "memory": peak_megabytes()}


def _render_figures() -> Figures:
    figures = {"frame": render_seconds(), "memory": peak_megabytes()}
    bpy.context.scene.eevee.use_shadows = False
    return figures | {"unshadowed": render_seconds()}


def baseline_render(tufts: int) -> Figures:
    empty_stage(side_for(tufts))
    add_baseline(side_for(tufts))
    return _render_figures()


def field_render(tufts: int) -> Figures:
    empty_stage(side_for(tufts))
    add_field(side_for(tufts))
    return _render_figures()


def lit_field_render(tufts: int) -> Figures:
    empty_stage(side_for(tufts))
    add_field(side_for(tufts))
    gs.weather().shading = "scene"
    return _render_figures()


def _processor_seconds(material: bpy.types.Material | None) -> float:
    """With a material in place of the grass's own, if one is given."""
    own = gs.fields()[0].object.active_material
    if material:
        own.user_remap(material)
    start = time.process_time()
    bpy.ops.render.render()
    seconds = time.process_time() - start
    if material:
        material.user_remap(own)
    return seconds


def shader_cost(_: int) -> Figures:
    """What the grass material adds to a flat one, in processor time, from an empty shader cache."""
    empty_stage(40)
    gs.add_grass(add_plane(40))
    flat = bpy.data.materials.new("Flat")
    nodes = flat.node_tree.nodes
    flat.node_tree.links.new(
        nodes.new("ShaderNodeEmission").outputs[0], nodes["Material Output"].inputs[0]
    )
    # This one compiles EEVEE's own shaders.
    _processor_seconds(flat)
    first = _processor_seconds(None)
    pairs = [(_processor_seconds(None), _processor_seconds(flat)) for _ in range(9)]
    ours, plain = map(statistics.median, zip(*pairs, strict=True))
    return {"compile": first - ours, "frame": ours - plain}


def engines(samples: int) -> Figures:
    """The mean difference between the two engines' pictures of each preset."""
    figures = {}
    for name in gs.presets():
        bpy.ops.wm.read_factory_settings(use_empty=True)
        scene = gs.add_preset(name)
        scene.cycles.samples = samples
        scene.eevee.taa_render_samples = min(scene.eevee.taa_render_samples, samples)
        eevee, cycles = (
            read_picture(gs.render(f"{name}_{engine}.png", size=(640, 360), engine=engine)[0])
            for engine in ("eevee", "cycles")
        )
        figures[name] = float(abs(eevee.astype(float) - cycles).mean())
    return figures


def _render(run: Run) -> Iterator[Line]:
    ours, theirs = run(field_render), run(baseline_render)
    yield faster("EEVEE frame of a wide shot, with LOD", ours["frame"], theirs["frame"])
    yield faster("… with EEVEE's shadows off", ours["unshadowed"], theirs["unshadowed"])


def _lit_render(run: Run) -> Iterator[Line]:
    ours, theirs = run(lit_field_render), run(baseline_render)
    yield faster("EEVEE frame under scene shading", ours["frame"], theirs["frame"])
    yield faster("… with EEVEE's shadows off", ours["unshadowed"], theirs["unshadowed"])


def _shader_cost(run: Run) -> Iterator[Line]:
    found = run(shader_cost, MESA_SHADER_CACHE_DIR=str(run.folder / "cold shaders"))
    for figure, case in (("compile", "compiling"), ("frame", "one frame")):
        yield Line(f"Shader cost above a flat material: {case}", as_time(found[figure]))


def _memory(run: Run) -> Iterator[Line]:
    ours, theirs, empty = (run(x)["memory"] for x in (field_render, baseline_render, empty_render))
    yield faster("Memory above an empty render's", ours - empty, theirs - empty, as_size)


def _engines(run: Run) -> Iterator[Line]:
    for name, difference in run(engines, 4).items():
        yield Line(f"Cycles against EEVEE: `{name}`", f"{difference:.1f} of 255")


ROWS: dict[str, Row] = {
    "render": _render,
    "lit": _lit_render,
    "shader": _shader_cost,
    "memory": _memory,
    "engines": _engines,
}
