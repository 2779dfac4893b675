"""Long work is a generator: it yields progress from 0 to 1, and cleans up if it is closed early."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

from ..core.setting import Setting
from ..scene.handle import checked
from ..scene.plans import with_defaults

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
def borrowed(owner: Any, **values: Any) -> Iterator[None]:
    """Set properties in order, and put back what they were."""
    with ExitStack() as undo:
        # Read first and restored in the same order, since one property may reset the next.
        for name in reversed(values):
            undo.callback(setattr, owner, name, getattr(owner, name))
        for name, value in values.items():
            setattr(owner, name, value)
        yield


@contextmanager
def keeping_frame(scene: Any) -> Iterator[None]:
    frame, subframe = scene.frame_current, scene.frame_subframe
    try:
        yield
    finally:
        if (scene.frame_current, scene.frame_subframe) != (frame, subframe):
            scene.frame_set(frame, subframe=subframe)
