"""Measures a surface in its level's space, so that a ground's colors move with the level."""

from ..core.socket_types import Builder, Socket
from ..core.trees import framed, shader_group
from ..formulas.basics import scaled, vector
from ..formulas.level import COLUMNS, level_inputs, matrix_inputs
from ..formulas.switches import switch_vectors

# The name of the node in a ground's look.
LEVEL_NODE = "Level"
AXES = ("East", "North", "Up")


def along(axes: list[Socket], amounts: Socket) -> Socket:
    """The vector that goes some way along each of three axes."""
    return scaled(axes[0], amounts.x) + scaled(axes[1], amounts.y) + scaled(axes[2], amounts.z)


@shader_group("Level")
def level(tree: Builder) -> None:
    """A position and a normal as they would be if the ground's level had not been moved."""
    position, normal = tree.inputs.vector("Position"), tree.inputs.vector("Normal", (0, 0, 1))
    is_carried, columns = level_inputs(tree)
    with tree.inputs.panel("Ground", default_closed=True):
        *ground, ground_origin = matrix_inputs(tree, "Ground")
    with framed("The level's axes in world space"):
        x, y, z, origin = (along(ground, column) for column in columns)
        offset = position - origin - ground_origin
    with framed("The rows of the inverse matrix"):
        rows = [y.cross(z), z.cross(x), x.cross(y)]
        place = scaled(vector(*(row.dot(offset) for row in rows)), 1.0 / x.dot(rows[0]))
    facing = vector(x.dot(normal), y.dot(normal), z.dot(normal)).normalize()
    switch_vectors(is_carried, position, place) >> tree.outputs.vector("Position")
    switch_vectors(is_carried, normal, facing) >> tree.outputs.vector("Normal")
    for name, unit, axis in zip(AXES, COLUMNS.values(), (x, y, z), strict=False):
        switch_vectors(is_carried, unit, axis.normalize()) >> tree.outputs.vector(name)
