"""One large scatter of trees."""

from collections.abc import Iterator
from typing import Any

import bpy

import greensward as gs
from greensward.core.stamps import role_of

from ..clock import edit_seconds, evaluate, frame_seconds, peak_megabytes, render_seconds, timed
from ..contestants import baseline, plain_material
from ..report import Figures, Line, Row, Run, as_size, as_time, faster
from ..stage import empty_stage, fly

_TREE_DENSITY = 50_000 / 2000**2


def add_wood(trees: int, **settings: Any) -> Any:
    """Fifty thousand trees take two kilometers."""
    side = (trees / _TREE_DENSITY) ** 0.5
    camera = empty_stage(side).camera
    camera.location.z, camera.data.clip_end = 40, side * 2
    land = gs.add_terrain(size=side, height=10, scale=300, resolution=256)
    return gs.add_scatter(land, kind="oak", density=_TREE_DENSITY, spacing=4, **settings)


def wood(trees: int) -> Figures:
    scatter = add_wood(trees)
    figures = {"still": frame_seconds(), "seed": edit_seconds(scatter, "seed", lambda n: n + 2)}
    fly(bpy.context.scene, 400.0, height=40.0)
    figures["moving"] = frame_seconds()
    flood = timed(lambda: scatter.update(density=1_000_000, spacing=0))
    return figures | {"flood": flood, "memory": peak_megabytes()}


def _wood_frame(scatter: Any, thinning: float = 200) -> Figures:
    """One frame, since it can take minutes. A thin wood compiles the shaders first."""
    # As the presets do. It costs software OpenGL more than all the trees.
    bpy.context.scene.render.anisotropic_filter = "FILTER_0"
    scatter.density = _TREE_DENSITY / thinning
    bpy.ops.render.render()
    scatter.density = _TREE_DENSITY
    evaluate()
    return {"frame": timed(bpy.ops.render.render), "memory": peak_megabytes()}


def wood_render(trees: int) -> Figures:
    """The thin wood has just enough trees to get the impostor, whose shader it compiles."""
    return _wood_frame(add_wood(trees, plant_limit=trees * 2), max(trees / 2100, 1))


def wood_render_without_stand_ins(trees: int) -> Figures:
    return _wood_frame(add_wood(trees, stand_ins=False))


def plain_wood_render(trees: int) -> Figures:
    """The same trees in full detail, with a plain material."""
    scatter, plain = add_wood(trees, lod=False), plain_material()
    for material in [x for x in bpy.data.materials if role_of(x) in ("foliage", "bark")]:
        material.user_remap(plain)
    return _wood_frame(scatter)


def wood_in_cycles(trees: int) -> Figures:
    add_wood(trees, plant_limit=trees * 2)
    scene: Any = bpy.context.scene
    scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 1, False
    return {"frame": render_seconds(1), "memory": peak_megabytes()}


def _wood(run: Run) -> Iterator[Line]:
    trees, frame = run.tufts // 20, run(baseline)["frame"]
    many, few, case = run(wood, trees), run(wood, trees // 10), f"{trees:,} trees"
    yield faster(f"{case}: frame change", many["still"], frame)
    yield faster("… with a moving camera", many["moving"], frame)
    yield faster("… rebuild, against a frame change", many["seed"], frame)
    yield faster("… rebuild, against ten small woods", many["seed"], few["seed"] * 10)
    yield Line("… a density of a million", f"{as_time(many['flood'])}, {as_size(many['memory'])}")
    traced = run(wood_in_cycles, trees)
    yield Line("… in Cycles", f"{as_time(traced['frame'])}, {as_size(traced['memory'])}")


def _wood_render(run: Run) -> Iterator[Line]:
    # Fewer plain trees, which take minutes in software OpenGL. The speed-up is a lower bound.
    trees, plain = run.tufts // 20, run.tufts // 50
    ours, theirs = run(wood_render, trees), run(plain_wood_render, plain)
    case = f"EEVEE frame of {trees:,} trees, against {plain:,} plain full-detail ones"
    yield faster(case, ours["frame"], theirs["frame"])


def _stand_ins(run: Run) -> Iterator[Line]:
    trees = run.tufts // 20
    ours, theirs = run(wood_render, trees), run(wood_render_without_stand_ins, trees)
    case = f"EEVEE frame of {trees:,} trees, against the same without stand-ins"
    yield faster(case, ours["frame"], theirs["frame"])


def _forest(run: Run) -> Iterator[Line]:
    for engine, measure in (("EEVEE", wood_render), ("Cycles", wood_in_cycles)):
        figures = run(measure)
        case = f"{run.tufts:,} trees: a frame in {engine}"
        yield Line(case, f"{as_time(figures['frame'])}, {as_size(figures['memory'])}")


ROWS: dict[str, Row] = {
    "wood": _wood,
    "wood_render": _wood_render,
    "stand_ins": _stand_ins,
    "forest": _forest,
}
