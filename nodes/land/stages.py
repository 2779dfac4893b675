"""The one order in which modifiers shape a ground."""

from collections.abc import Callable
from enum import IntEnum, auto

from ...core.socket_types import Builder, Socket
from ...core.trees import Group, modifier_group


class Stage(IntEnum):
    BASE = auto()
    SKYLINES = auto()
    LANDFORMS = auto()
    EROSION = auto()
    PADS = auto()
    ROADS = auto()
    PONDS = auto()
    STREAMS = auto()
    PATHS = auto()
    CROSSINGS = auto()
    WATER = auto()


# Maps the role of a modifier's group to its stage.
STAGE_OF: dict[str, Stage] = {}
# A stage may have an input of this name, which is 1 while the user drags and the land is too slow.
# The stage then leaves out fine detail.
DRAFT = "Draft"


def draft_input(tree: Builder) -> Socket:
    return tree.inputs.integer(DRAFT, 0, "1 during a drag", hide_in_modifier=True)


def land_modifier(name: str, stage: Stage) -> Callable[[Callable[[Builder], None]], Group]:
    """Declare a modifier of grounds, with its place in the order."""

    def declare(build: Callable[[Builder], None]) -> Group:
        group = modifier_group(name)(build)
        STAGE_OF[group.role] = stage
        return group

    return declare
