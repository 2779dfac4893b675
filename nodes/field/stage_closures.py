"""A field's stages as closures, so that an endless field can run them on roots sown later."""

from collections.abc import Callable
from typing import Any

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import geometry_group
from ..basics import hand_on, opened

# This item of a field's bundle is one closure that applies all of the field's stages to roots.
STEPS = "steps"


class Step:
    """A closure from roots to roots. The nodes linked between `roots` and `finish` are its body.

    Read images only inside the body. A closure outlives the evaluation, and Blender crashes on
    freeing a closure that was handed the result of an Image Texture whose image has gone.
    """

    def __init__(self) -> None:
        self.zone: Any = g.ClosureZone()
        self.roots = self.zone.inputs.geometry("Roots").output

    def finish(self, roots: Socket) -> Socket:
        roots >> self.zone.outputs.geometry("Roots").input
        return self.zone.closure


def applied(step: Socket, roots: Socket) -> Socket:
    call = g.EvaluateClosure(step)
    call.inputs.geometry(roots, "Roots")
    return call.outputs.geometry("Roots").output


@geometry_group("No Step")
def no_step(tree: Builder) -> None:
    """Leaves roots as they are."""
    step = Step()
    step.finish(step.roots) >> tree.outputs.closure("Step")


@geometry_group("Take Step")
def take_step(tree: Builder) -> None:
    """Applies a step to the current roots, and adds it to the steps for roots sown later."""
    roots, field = tree.inputs.geometry("Roots"), tree.inputs.bundle("Field")
    step, all_steps = tree.inputs.closure("Step"), Step()
    steps = all_steps.finish(applied(step, applied(field.get.closure(STEPS), all_steps.roots)))
    hand_on(tree, applied(step, roots), field, **{STEPS: steps})


def step_modifier(tree: Builder, body: Callable[[Socket, Socket], Socket]) -> None:
    """Build a modifier around `body(roots, field)`, which returns the changed roots."""
    roots, field = opened(tree)
    step = Step()
    taken = take_step(roots=roots, field=field, step=step.finish(body(step.roots, field)))
    taken >> tree.outputs.geometry("Geometry")
