"""Long work is a generator: it yields progress from 0 to 1, and cleans up if it is closed early."""

from collections.abc import Callable, Generator
from contextlib import closing

type Job[T] = Generator[float, None, T]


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
    """Run a job inside a longer one, mapping its progress to the range from start to end."""
    with closing(job):
        while True:
            try:
                progress = next(job)
            except StopIteration as finished:
                return finished.value
            yield start + (end - start) * progress
