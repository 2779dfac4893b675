"""The inputs that say where a ground's level lies, for both kinds of tree."""

from ..core.socket_types import Builder, Socket

IS_CARRIED = "Is Carried"
# The columns of a matrix, by the names that inputs have for them.
COLUMNS = {"X": (1, 0, 0), "Y": (0, 1, 0), "Z": (0, 0, 1), "Origin": (0, 0, 0)}


def matrix_inputs(tree: Builder, name: str) -> list[Socket]:
    """Add an input for each column of a matrix, since a matrix socket can hold no value."""
    return [tree.inputs.vector(f"{name} {part}", unit) for part, unit in COLUMNS.items()]


def level_inputs(tree: Builder) -> tuple[Socket, list[Socket]]:
    """Add inputs for whether a ground moves with a level, and the level's axes in its space."""
    with tree.inputs.panel("Level", default_closed=True):
        is_carried = tree.inputs.boolean(IS_CARRIED, description="Off measures in world space")
        return is_carried, matrix_inputs(tree, "Level")
