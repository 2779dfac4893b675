"""Measures points in their level's space, so that masks, layers and banks move with the level."""

from ..core.attributes import NORMAL
from ..core.nodebpy import g
from ..core.socket_types import Builder, Socket
from ..formulas.level import level_inputs
from .basics import own_matrix, position, read, store
from .surface import area_matrix

# This item of a field's bundle is the matrix from world space to the level's space.
TO_LEVEL = "to_level"
_IN_LEVEL = "gs_in_level"


def to_level_input(tree: Builder, ground_matrix: Socket) -> Socket:
    """Add the level's inputs to a modifier. Returns the matrix from world space to the level's."""
    is_carried, columns = level_inputs(tree)
    level = g.CombineMatrix()
    for number, column in enumerate(columns, 1):
        for row, entry in enumerate((column.x, column.y, column.z), 1):
            entry >> level.i[f"Column {number} Row {row}"]
    unmoved = g.CombineTransform().o.transform
    return is_carried.switch.matrix(unmoved, (ground_matrix @ level.o.matrix).invert())


def root_in_level(field: Socket) -> Socket:
    return position().transform(field.get.matrix(TO_LEVEL))


def level_heading(field: Socket) -> Socket:
    """The angle by which the level has been turned about the vertical."""
    east = g.TransformDirection((1, 0, 0), field.get.matrix(TO_LEVEL).invert()).o.direction
    return east.y.atan2(east.x)


def normal_in_level(field: Socket) -> Socket:
    """The ground's normal at a root, in the level's space and of any length."""
    turn = area_matrix(matrix=field.get.matrix(TO_LEVEL)).o.matrix
    return read(NORMAL, "vector").transform_direction(turn)


def placed_in_level(tree: Builder, points: Socket) -> Socket:
    """For a stage of a ground: let points in world space be read by `level_position`."""
    return store(
        points, _IN_LEVEL, position().transform(to_level_input(tree, own_matrix())), "vector"
    )


def level_position() -> Socket:
    """The world position that a point of land would have if its level had not been moved."""
    return read(_IN_LEVEL, "vector")
