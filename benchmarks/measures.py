"""Single measurements. Each runs in a new process, so that its memory and caches are its own.

Times are in seconds and memory in megabytes.
"""

import json
import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import bpy

import greensward as gs
from greensward.core.stamps import role_of
from greensward.export.frames import read_picture
from greensward.features.paths.handle import add_path_through
from greensward.features.streams.handle import add_stream_through

from .contestants import add_baseline, add_field, add_noisy_grid, add_walkers, plain_material
from .stage import (
    DENSITY,
    add_object,
    add_plane,
    empty_stage,
    evaluate,
    frame_seconds,
    median_seconds,
    medians_in_turn,
    peak_megabytes,
    render_seconds,
    resident_megabytes,
    side_for,
    travel,
)

type Figures = dict[str, float]

_TREE_DENSITY = 50_000 / 2000**2


def _timed(action: Callable[[], Any]) -> float:
    start = time.perf_counter()
    action()
    evaluate()
    return time.perf_counter() - start


def _edit_seconds(owner: Any, name: str, value: Callable[[int], Any]) -> float:
    def edit(number: int) -> None:
        setattr(owner, name, value(number))
        evaluate()

    return median_seconds(edit, 5)


def _fly(scene: Any, side: float, height: float = 6.0) -> None:
    travel(scene.camera, (0, -side / 2, height), (0, 0, height))


def baseline(tufts: int) -> Figures:
    empty_stage(side_for(tufts))
    add_baseline(side_for(tufts))
    return {"frame": frame_seconds(7)}


def playing(tufts: int) -> Figures:
    side = side_for(tufts)
    scene = empty_stage(side)
    grass = add_field(side, lod=True)
    _fly(scene, side)
    figures = {"camera": frame_seconds()}
    grass.lod = False
    figures["wind"] = frame_seconds()
    add_walkers(8, side)
    figures["characters"] = frame_seconds()
    for character in gs.characters():
        character.remove()
    add_walkers(64, side, trail=2.0)
    return figures | {"trails": frame_seconds()}


def directed(tufts: int) -> Figures:
    """One effect at a time. The day has hills and a wood to cast its shadows."""
    side = side_for(tufts)
    scene = empty_stage(side)
    land = gs.add_terrain(size=side, height=8, resolution=128)
    gs.add_grass(land, density=DENSITY)
    rotor = add_object("Rotor")
    travel(rotor, (0, -side / 4, 2), (0, 0, 2))
    gust = gs.add_gust(rotor, radius=8)
    figures = {"gust": frame_seconds()}
    gust.remove()
    mower = gs.add_character(rotor, cut=True, drop=20)
    figures["cut"] = frame_seconds()
    mower.remove()
    rain = gs.add_drift(land, "rain")
    figures["rain"] = frame_seconds()
    rain.remove()
    gs.add_scatter(land, kind="oak")
    weather = gs.weather()
    weather.day_cycle = True
    for name, ends in (("time_of_day", (14, 22)), ("season", (2, 3.5))):
        for frame, value in zip((scene.frame_start, scene.frame_end), ends, strict=True):
            weather.update(**{name: value})
            weather.keyframe(name, frame)
        figures[name] = frame_seconds()
    return figures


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
        "seed": _edit_seconds(grass, "seed", lambda number: number + 2),
        "density": _edit_seconds(grass, "density", lambda number: density + number * 0.01),
    }


def _reseed(grass: Any, number: int) -> None:
    grass.seed = number + 2
    grass.object.users_scene[0].view_layers[0].update()


def scaling(tufts: int) -> Figures:
    empty_stage(side_for(tufts))
    fields = {"many": add_field(side_for(tufts)), "few": add_field(side_for(tufts // 10))}
    return medians_in_turn({name: partial(_reseed, grass) for name, grass in fields.items()}, 9)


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


def many_fields(count: int) -> Figures:
    """The same tufts as one field and as several, with one character."""
    figures = {}
    for name, parts in (("one", 1), ("many", count)):
        empty_stage(10.0)
        for number in range(parts):
            ground = add_plane(10.0)
            ground.scale.x, ground.location.x = count / parts, number * 10.0
            gs.add_grass(ground)
        add_walkers(1, 10.0)
        figures[name] = frame_seconds()
    return figures


def dressed_terrain(resolution: int) -> Figures:
    empty_stage(400.0)
    land = gs.add_terrain(size=400, resolution=resolution)
    evaluate()
    bare = _timed(lambda: land.update(seed=2))
    bpy.ops.curve.primitive_bezier_circle_add(radius=100)
    gs.add_path(land, bpy.context.object)
    gs.add_grass(land, density=2)
    evaluate()
    return {"bare": bare, "dressed": _timed(lambda: land.update(seed=3))}


def _add_wood(trees: int, **settings: Any) -> Any:
    """Fifty thousand trees take two kilometers."""
    side = (trees / _TREE_DENSITY) ** 0.5
    camera = empty_stage(side).camera
    camera.location.z, camera.data.clip_end = 40, side * 2
    land = gs.add_terrain(size=side, height=10, scale=300, resolution=256)
    return gs.add_scatter(land, kind="oak", density=_TREE_DENSITY, spacing=4, **settings)


def wood(trees: int) -> Figures:
    scatter = _add_wood(trees)
    figures = {"still": frame_seconds(), "seed": _edit_seconds(scatter, "seed", lambda n: n + 2)}
    _fly(bpy.context.scene, 400.0, height=40.0)
    figures["moving"] = frame_seconds()
    flood = _timed(lambda: scatter.update(density=1_000_000, spacing=0))
    return figures | {"flood": flood, "memory": peak_megabytes()}


def _wood_frame(scatter: Any) -> Figures:
    """One frame, since it can take minutes. A thin wood compiles the shaders first."""
    # As the presets do. It costs software OpenGL more than all the trees.
    bpy.context.scene.render.anisotropic_filter = "FILTER_0"
    scatter.density = _TREE_DENSITY / 200
    bpy.ops.render.render()
    scatter.density = _TREE_DENSITY
    evaluate()
    return {"frame": _timed(bpy.ops.render.render), "memory": peak_megabytes()}


def wood_render(trees: int) -> Figures:
    return _wood_frame(_add_wood(trees))


def plain_wood_render(trees: int) -> Figures:
    """The same trees in full detail, with a plain material."""
    scatter, plain = _add_wood(trees, lod=False), plain_material()
    for material in [x for x in bpy.data.materials if role_of(x) in ("foliage", "bark")]:
        material.user_remap(plain)
    return _wood_frame(scatter)


def wood_in_cycles(trees: int) -> Figures:
    _add_wood(trees)
    scene: Any = bpy.context.scene
    scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 1, False
    return {"frame": render_seconds(1), "memory": peak_megabytes()}


def curve_edits(_tufts: int) -> Figures:
    """A curve of 200 m on a bare terrain of 512², as a path and as a stream."""
    empty_stage(220)
    points = [(x, x % 40 - 20, 30) for x in range(-100, 101, 25)]
    adders = {"path": add_path_through, "stream": add_stream_through}
    curves = {
        name: add(gs.add_terrain(size=220, height=15, scale=90, resolution=512), points).object
        for name, add in adders.items()
    }

    def move(curve: Any, number: int) -> None:
        curve.data.splines[0].bezier_points[4].co.y = number
        evaluate()

    return medians_in_turn({name: partial(move, curve) for name, curve in curves.items()}, 7)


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
    slowest = max(_edit_seconds(*edit) for edit in edits)
    count = len(rebuilt)
    bpy.ops.render.render()
    compiled = _compiled_shaders() - shaders if shaders else float("nan")
    return {"edit": slowest, "rebuilt": count, "compiled": compiled}


def preset(_: int) -> Figures:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    return {"first": _timed(gs.add_preset), "again": _timed(gs.add_preset)}


def installed_preset(_: int) -> Figures:
    """The button of the extension, installed from the zip in the current folder."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    archive = str(next(Path.cwd().glob("*.zip")))
    bpy.ops.extensions.package_install_files(
        filepath=archive, repo="user_default", enable_on_install=True
    )
    return {"first": _timed(bpy.ops.greensward.add_preset)}


def saved(tufts: int) -> Figures:
    empty_stage(side_for(tufts))
    add_field(side_for(tufts))
    evaluate()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "field.blend")
        bpy.ops.wm.save_as_mainfile(filepath=str(path), compress=False)
        return {"bytes": path.stat().st_size}


def _endless_flight(size: int) -> Any:
    _fly(empty_stage(size), 200.0, height=4.0)
    return gs.add_grass(gs.add_terrain(size=size, height=3).object, endless=True)


def endless(size: int) -> Figures:
    _endless_flight(size)
    figures = {
        "frame": frame_seconds(),
        "edit": _edit_seconds(gs.weather(), "wind_strength", lambda number: 0.3 + number * 0.01),
    }
    for name, aside in (("astray", 2.0), ("lost", 100.0)):
        bpy.context.scene.camera.delta_location.x = aside
        figures[name] = frame_seconds(7)
    return figures | {"memory": peak_megabytes()}


def two_lands(size: int) -> Figures:
    """The same flight in two scenes, the second on a land a tenth as wide."""
    large = _endless_flight(size)
    bpy.ops.scene.new(type="FULL_COPY")
    gs.grounds()[0].size = size / 10
    frames, seeds = {}, {}
    for name, grass in (("large", large), ("small", gs.fields()[0])):
        frames[f"{name} frame"] = grass.object.users_scene[0].frame_set
        seeds[f"{name} seed"] = partial(_reseed, grass)
    return medians_in_turn(frames, 100) | medians_in_turn(seeds, 5)


def slipped_slider(_: int) -> Figures:
    resource.setrlimit(resource.RLIMIT_AS, (12 * 1024**3, 12 * 1024**3))
    empty_stage(1000.0)
    grass = gs.add_grass(add_plane(1000.0), density=0.01)
    seconds = _timed(lambda: grass.update(density=1_000_000))
    return {"seconds": seconds, "memory": peak_megabytes()}


def terrain(resolution: int) -> Figures:
    empty_stage(100.0)
    scale = add_noisy_grid(resolution)
    bare = _edit_seconds(scale, "default_value", lambda number: 0.06 + number * 0.01)
    empty_stage(100.0)
    land = gs.add_terrain(size=100, resolution=resolution)
    return {"bare": bare, "ours": _edit_seconds(land, "seed", lambda number: number + 2)}


def erosion(resolution: int) -> Figures:
    empty_stage(100.0)
    land = gs.add_terrain(shape="mountains", size=400, height=80, scale=200, resolution=resolution)
    evaluate()
    return {"seconds": _timed(land.erode)}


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


def _save_copy(name: str) -> None:
    bpy.ops.wm.save_as_mainfile(filepath=str(Path(f"{name}.blend").resolve()), copy=True)


def playback_files(tufts: int) -> Figures:
    """Saves what `playback.py` plays, in the current folder."""
    side = side_for(tufts)
    scene = empty_stage(side)
    grass = add_field(side, lod=False)
    _save_copy("wind")
    grass.lod = True
    _fly(scene, side)
    add_walkers(8, side)
    _save_copy("live")
    _fly(empty_stage(4000), 200.0, height=4.0)
    gs.add_grass(add_plane(4000), endless=True)
    _save_copy("endless")
    empty_stage(side)
    add_baseline(side)
    _save_copy("baseline")
    return {}


if __name__ == "__main__":
    name, amount, result = sys.argv[1:]
    os.chdir(Path(result).parent)
    Path(result).write_text(json.dumps(globals()[name](int(amount))))
