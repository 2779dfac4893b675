"""Stretches of a fence as points, which are divided into spans, stones, pickets and bushes.

A run is an unbroken part of a fence, as a flat curve. A stretch is a part of one run.
"""

from typing import NamedTuple

from ...core.nodebpy import g
from ...core.socket_types import Builder, Number, Socket, Value
from ...core.trees import geometry_group
from ...formulas.basics import UP, mix_vectors, scaled
from ..basics import read, sample, store
from .line import left_of

PREFIX = "gs_fence_"
# The index of a stretch's run, how far along the run it starts, and its length.
RUN, FROM, LENGTH = (PREFIX + x for x in ("run", "from", "length"))
# Which of how many parts a point is, and the ID of the point that was divided.
PART, COUNT, _WHOLE = (PREFIX + x for x in ("part", "count", "whole"))


@geometry_group("Divide Stretches")
def divide_stretches(tree: Builder) -> None:
    """Divides each stretch into equal parts, of which there is at least one."""
    count = tree.inputs.float("Count", description="It is rounded")
    # A length that is just half a part over must round the same way wherever the level stands.
    counted = store(tree.inputs.geometry("Stretches"), COUNT, (count + 0.49).floor().max(1.0))
    copies = g.DuplicateElements.point(
        store(counted, _WHOLE, g.ID(), "integer"), amount=read(COUNT)
    ).o
    parts = store(copies.geometry, PART, copies.duplicate_index)
    parts = store(parts, LENGTH, read(LENGTH) / read(COUNT))
    parts = store(parts, FROM, read(FROM) + read(LENGTH) * read(PART))
    g.SetID(parts, id=_joint_id(0)) >> tree.outputs.geometry("Parts")


def divided(stretches: Socket, count: Value) -> Socket:
    return divide_stretches(stretches=stretches, count=count).o.parts


def repeated(points: Socket, count: Value) -> Socket:
    """Copies of each point that know their `PART`, and still have the whole stretch."""
    start, length = f"{PREFIX}whole_from", f"{PREFIX}whole_length"
    parts = divided(store(store(points, start, read(FROM)), length, read(LENGTH)), count)
    return store(store(parts, FROM, read(start)), LENGTH, read(length))


def _joint_id(step: int) -> Socket:
    return g.HashValue.integer(read(PART) + step, read(_WHOLE, "integer")).o.hash


def is_inner(step: int) -> Socket:
    """Whether a part has a neighbor at its start, for a step of 0, or at its end, for 1."""
    return read(PART) + 1.5 < read(COUNT) if step else read(PART) > 0.5


def joint_chance(step: int) -> Socket:
    """Three random numbers from -1 to 1 that two parts share where they meet, or else zero."""
    chances = g.RandomValue.vector((-1, -1, -1), (1, 1, 1), _joint_id(step), 1).o.value
    return scaled(chances, is_inner(step))


@geometry_group("Along Runs")
def along_runs(tree: Builder) -> None:
    """The flat position at some distance along a stretch's run. A closed run goes on around."""
    runs, run = tree.inputs.geometry("Runs"), read(RUN, "integer")
    distance = tree.inputs.float("Distance")
    length = sample(runs, g.SplineLength().o.length, run, domain="spline")
    is_cyclic = sample(runs, g.IsSplineCyclic().o.cyclic, run, "boolean", "spline")
    distance = is_cyclic.switch.float(distance, (distance + length) % length)
    found = g.SampleCurve(runs, length=distance, curve_index=run, mode="LENGTH").o
    found.position >> tree.outputs.vector("Position")


def along(runs: Socket, share: Number) -> Socket:
    """The flat position at a share of a stretch's length."""
    return along_runs(runs=runs, distance=read(FROM) + read(LENGTH) * share).o.position


class Span(NamedTuple):
    """A straight stretch: its ends on the land, and how far they lean for each meter of height."""

    start: Socket
    end: Socket
    start_lean: Socket
    end_lean: Socket

    @classmethod
    def read(cls) -> "Span":
        return cls(*(read(PREFIX + name, "vector") for name in cls._fields))

    def at(self, share: Value, height: Value) -> Socket:
        upward = mix_vectors(self.start_lean, self.end_lean, share) + UP
        return mix_vectors(self.start, self.end, share) + scaled(upward, height)

    def way(self) -> Socket:
        return self.end - self.start

    def left(self) -> Socket:
        return left_of(self.way())


def with_span(points: Socket, **values: Socket) -> Socket:
    """Store some of the fields of a `Span`."""
    for name, value in values.items():
        points = store(points, PREFIX + name, value, "vector")
    return points
