"""Times, in seconds, and memory, in megabytes."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bpy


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


def _megabytes(key: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition(f"{key}:")[2].split()[0]) / 1024


def peak_megabytes() -> float:
    """The most memory that this process has held. `getrusage` would count its parent's too."""
    return _megabytes("VmHWM")


def resident_megabytes() -> float:
    """The memory that this process holds now."""
    return _megabytes("VmRSS")


def timed(action: Callable[[], Any]) -> float:
    start = time.perf_counter()
    action()
    evaluate()
    return time.perf_counter() - start


def edit_seconds(owner: Any, name: str, value: Callable[[int], Any]) -> float:
    def edit(number: int) -> None:
        setattr(owner, name, value(number))
        evaluate()

    return median_seconds(edit, 5)
