"""Runs inside the Blender application, without the add-on: times EEVEE's viewport on some files.

`blender --python playback.py -- result.json first.blend second.blend`
"""

import json
import statistics
import sys
import time
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

import bpy

_FRAMES = 3


def _redraw_seconds(window: Any) -> float:
    start = time.perf_counter()
    with bpy.context.temp_override(window=window):
        bpy.ops.wm.redraw_timer(type="DRAW_WIN_SWAP", iterations=1)
    return time.perf_counter() - start


def _played_seconds(window: Any) -> Generator[float, None, float]:
    """From one frame of real playback to the next."""
    times: list[float] = []
    bpy.app.handlers.frame_change_post.append(lambda *_: times.append(time.perf_counter()))
    with bpy.context.temp_override(window=window):
        bpy.ops.screen.animation_play()
    while len(times) <= _FRAMES:
        yield 0.01
    with bpy.context.temp_override(window=window):
        bpy.ops.screen.animation_cancel(restore_frame=False)
    bpy.app.handlers.frame_change_post.pop()
    return statistics.median(b - a for a, b in zip(times, times[1:], strict=False))


def _measured(path: str) -> Generator[float, None, dict[str, float]]:
    bpy.ops.wm.open_mainfile(filepath=path, load_ui=False)
    yield 0.0
    window: Any = bpy.context.window_manager.windows[0]
    # Shadow maps would take most of the baseline's time, and our tufts cast no shadows.
    window.scene.eevee.taa_samples, window.scene.eevee.use_shadows = 1, False
    window.scene.frame_set(100)
    view = next(area for area in window.screen.areas if area.type == "VIEW_3D").spaces.active
    view.region_3d.view_perspective, view.shading.type = "CAMERA", "RENDERED"
    view.overlay.show_overlays = False
    _redraw_seconds(window)
    while bpy.app.is_job_running("SHADER_COMPILATION"):
        yield 1.0
    figures = {"played": (yield from _played_seconds(window))}
    return figures | _upload_seconds(window, view.region_3d)


def _upload_seconds(window: Any, view: Any) -> dict[str, float]:
    """Redraws that look at the sky, since drawing tufts in software would drown their upload."""
    view.view_perspective, view.view_location = "PERSP", (0.0, 0.0, 500.0)
    view.view_rotation = (0.0, 1.0, 0.0, 0.0)

    def after(change: Callable[[], Any]) -> float:
        times = []
        for _ in range(5):
            change()
            window.view_layer.update()
            # EEVEE draws nothing anew for a view that has not changed.
            view.view_location.x += 0.1
            times.append(_redraw_seconds(window))
        return statistics.median(times)

    return {
        "stepped": after(lambda: window.scene.frame_set(window.scene.frame_current + 1)),
        "rebuilt": after(lambda: [obj.update_tag(refresh={"DATA"}) for obj in bpy.data.objects]),
    }


def _run(result: str, *paths: str) -> Generator[float]:
    try:
        figures = {}
        for path in paths:
            figures[Path(path).stem] = yield from _measured(path)
        Path(result).write_text(json.dumps(figures))
    finally:
        bpy.ops.wm.quit_blender()


if __name__ == "__main__":
    bpy.context.preferences.view.show_splash = bpy.context.preferences.view.use_save_prompt = False
    steps = _run(*sys.argv[sys.argv.index("--") + 1 :])
    bpy.app.timers.register(lambda: next(steps, None), first_interval=1.0, persistent=True)
