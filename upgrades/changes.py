"""The kinds of change that a step can declare.

Every tree is rebuilt on any upgrade, and values follow their sockets' names. A step declares only
what those names cannot tell. Within a step, each change uses the names that the one before left.
"""

from dataclasses import dataclass

# The role of the group whose outputs are the weather, which a scene holds in custom properties.
WEATHER_GROUP = "shader.weather"


@dataclass(frozen=True)
class RenameGroup:
    old: str  # roles
    new: str


@dataclass(frozen=True)
class RenameSetting:
    """A new name for a socket of a group."""

    role: str
    old: str
    new: str


@dataclass(frozen=True)
class DropSetting:
    """An input that is gone, and whose value is no loss: all get what used to be its best."""

    role: str
    key: str
    # The sections of a recipe that had it, under its key in snake case.
    sections: tuple[str, ...] = ()


@dataclass(frozen=True)
class KeepValue:
    """A setting that is new or has a new default. What is older gets this value instead."""

    role: str
    key: str
    value: bool | float
    # The section of a recipe that has it, under its key in snake case.
    section: str


type Change = RenameGroup | RenameSetting | DropSetting | KeepValue


@dataclass(frozen=True)
class Step:
    """From the version before to this one."""

    changes: tuple[Change, ...] = ()
