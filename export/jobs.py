"""What the jobs of the exports share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from bpy.types import Scene

from ..blender.slots import checked
from ..core.setting import Setting, with_defaults


def options_of(settings: dict[str, Setting], given: dict[str, Any], what: str) -> dict[str, Any]:
    return with_defaults(settings, checked(settings, given, what))


@contextmanager
def keeping_frame(scene: Scene) -> Iterator[None]:
    frame, subframe = scene.frame_current, scene.frame_subframe
    try:
        yield
    finally:
        if (scene.frame_current, scene.frame_subframe) != (frame, subframe):
            scene.frame_set(frame, subframe=subframe)
