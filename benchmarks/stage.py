"""What both contestants share: the plane, the wide shot, and the clock."""

import math
import resource
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bpy

from greensward.blender.animation import keyframe_curves

# A million tufts on 144 m.
DENSITY = 1_000_000 / 144**2


def side_for(tufts: int) -> float:
    return math.sqrt(tufts / DENSITY)


def add_object(name: str, data: Any = None) -> Any:
    obj: Any = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(obj)
    return obj


def add_plane(side: float) -> Any:
    bpy.ops.mesh.primitive_plane_add(size=side)
    return bpy.context.object


def empty_stage(side: float) -> Any:
    """A sun, and a 24 mm camera that looks over the whole plane from its southern edge."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene: Any = bpy.context.scene
    add_object("Sun", bpy.data.lights.new("Sun", "SUN")).rotation_euler = (0.7, 0.0, 0.6)
    scene.camera = add_object("Camera", bpy.data.cameras.new("Camera"))
    scene.camera.data.lens = 24
    scene.camera.location = (0.0, -side / 2, 6.0)
    scene.camera.rotation_euler.x = math.radians(75)
    scene.render.engine = "BLENDER_EEVEE"
    scene.render.resolution_x, scene.render.resolution_y = 640, 360
    scene.eevee.taa_render_samples = 1
    return scene


def travel(obj: Any, *stops: Any) -> None:
    """Key an even motion through places, over the scene's 250 frames."""
    for number, stop in enumerate(stops):
        obj.location = stop
        obj.keyframe_insert("location", frame=1 + 249 * number / (len(stops) - 1))
    for curve in keyframe_curves(obj):
        for key in curve.keyframe_points:
            key.interpolation = "LINEAR"


def evaluate() -> None:
    bpy.context.view_layer.update()


def medians_in_turn(steps: dict[str, Callable[[int], Any]], runs: int) -> dict[str, float]:
    """The median time of each `step(1)` to `step(runs)`, after `step(0)` has warmed the caches.

    The steps take turns, so that all meet the same load on the machine.
    """
    times: dict[str, list[float]] = {name: [] for name in steps}
    for number in range(runs + 1):
        for name, step in steps.items():
            start = time.perf_counter()
            step(number)
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(own[1:]) for name, own in times.items()}


def median_seconds(step: Callable[[int], Any], runs: int) -> float:
    return medians_in_turn({"only": step}, runs)["only"]


def frame_seconds(runs: int = 21) -> float:
    """From frame 100, where trails have their full length."""
    return median_seconds(lambda number: bpy.context.scene.frame_set(100 + number), runs)


def render_seconds(runs: int = 3) -> float:
    def render(number: int) -> None:
        bpy.context.scene.frame_set(100 + number)
        bpy.ops.render.render()

    return median_seconds(render, runs)


def peak_megabytes() -> float:
    """The most memory that this process has held. Linux counts it in kilobytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def resident_megabytes() -> float:
    """The memory that this process holds now."""
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 1024**2
