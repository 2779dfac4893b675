"""Long work is a generator: it yields progress from 0 to 1, and cleans up if it is closed early."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from typing import Any

from ..blender.slots import checked
from ..core.setting import Setting, with_defaults

type Job[T] = Generator[float, None, T]


def options_of(settings: dict[str, Setting], given: dict[str, Any], what: str) -> dict[str, Any]:
    return with_defaults(settings, checked(settings, given, what))


def finish[T](job: Job[T], report: Callable[[float], None] | None = None) -> T:
    with closing(job):
        while True:
            try:
                progress = next(job)
            except StopIteration as end:
                return end.value
            if report:
                report(progress)


def part_of[T](job: Job[T], start: float, end: float) -> Job[T]:
    """A job as one stretch of a longer one's progress."""
    with closing(job):
        while True:
            try:
                progress = next(job)
            except StopIteration as finished:
                return finished.value
            yield start + (end - start) * progress


@contextmanager
def keeping_frame(scene: Any) -> Iterator[None]:
    frame, subframe = scene.frame_current, scene.frame_subframe
    try:
        yield
    finally:
        if (scene.frame_current, scene.frame_subframe) != (frame, subframe):
            scene.frame_set(frame, subframe=subframe)
