"""Switches that leave the unused branch out of the shader, where a Mix node compiles both."""

from collections.abc import Callable

from ..core.nodebpy import g, s
from ..core.socket_types import Builder, Socket, Value
from ..core.trees import Group, building_shader, shader_group
from .basics import above


def _switch_group(kind: str) -> Group:
    def build(tree: Builder) -> None:
        """Picks a side before the shader is compiled. The condition must not vary over a surface.

        Shaders have no Switch node, and their menus cannot be driven. But Blender unrolls a Repeat
        zone that holds a bundle, and with no iterations its inside is left out.
        """
        condition = tree.inputs.float("Condition", description="On above 0")
        off, on = (getattr(tree.inputs, kind)(name) for name in ("Off", "On"))
        zone = s.RepeatZone(above(condition, 0.0))
        start, end = zone.input.node, zone.output.node
        end.repeat_items.clear()
        end.repeat_items.new("BUNDLE", "Unroll")
        end.repeat_items.new(kind.upper(), "Value")
        tree.link(off, start.inputs["Value"])
        tree.link(on, end.inputs["Value"])
        tree.link(end.outputs["Value"], getattr(tree.outputs, kind)("Value"))

    return shader_group(f"Switch {kind.title()}")(build)


def _switch(kind: str) -> Callable[[Value, Value, Value], Socket]:
    group = _switch_group(kind)

    def switch(condition: Value, off: Value, on: Value) -> Socket:
        if building_shader():
            sides = {name: x for name, x in (("off", off), ("on", on)) if x is not None}
            return group(condition=condition, **sides).o.value
        return getattr(g.Switch, kind)(above(condition, 0.0), off, on).o.output

    return switch


switch_floats, switch_vectors, switch_shaders = map(_switch, ("float", "vector", "shader"))

ALWAYS_ON = "Always On"


def always_on(tree: Builder) -> Socket:
    """Add an input that the upkeep turns off, unless a value that `is_on` reads is animated."""
    return tree.inputs.boolean(ALWAYS_ON, True, "Off leaves out of the shader whatever is at 0")


def is_on(amount: Socket, always: Socket) -> Socket:
    """The condition for an optional effect: its amount, or 1 while `always` is on.

    This keeps an animated amount from compiling the shader again whenever it passes 0.
    """
    return switch_floats(always, amount, 1.0)
