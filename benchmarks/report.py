"""What the rows are made with: a runner of measurements, and the lines of the table."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).parents[1]

# Times are in seconds and memory in megabytes.
type Figures = dict[str, float]


class Line(NamedTuple):
    case: str
    ours: str
    against: str = ""
    result: str = ""


class Run:
    """Takes each measurement once, in a new process, so that its memory and caches are its own."""

    def __init__(self, tufts: int, folder: Path) -> None:
        self.tufts, self.folder = tufts, folder

    def __call__(
        self, measure: Callable[[int], Figures], amount: int = 0, **environment: str
    ) -> Figures:
        amount = amount or self.tufts
        result = self.folder / f"{measure.__name__}-{amount}.json"
        arguments = [measure.__module__, measure.__name__, str(amount), str(result)]
        command = [sys.executable, "-m", "benchmarks.measure", *arguments]
        return self.read(result, command, **environment)

    def read(self, result: Path, command: list[str], **environment: str) -> Any:
        """The JSON file that a command writes."""
        if not result.exists():
            scratch = {
                "BLENDER_USER_RESOURCES": str(self.folder / "profile"),
                "MESA_SHADER_CACHE_DIR": str(self.folder / "shaders"),
            }
            done = subprocess.run(
                command,
                cwd=ROOT,
                env=os.environ | scratch | environment,
                capture_output=True,
                text=True,
            )
            if not result.exists():
                sys.exit(f"{shlex.join(command)} failed:\n{done.stdout}{done.stderr}")
        return json.loads(result.read_text())


type Row = Callable[[Run], Iterator[Line]]


def as_time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def as_size(megabytes: float) -> str:
    return f"{megabytes:,.0f} MB"


def faster(case: str, ours: float, theirs: float, unit: Callable[[float], str] = as_time) -> Line:
    """The result is what we are measured against over ours, so more is always better."""
    ratio = theirs / ours
    return Line(
        case, unit(ours), unit(theirs), f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.2g}×"
    )


def in_frames(case: str, ours: float, frame: float) -> Line:
    """The result is how many of the baseline's frame changes fit into our time."""
    return Line(case, as_time(ours), as_time(frame), f"{ours / frame:.2g} frames")
