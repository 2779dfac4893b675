"""The kinds of change that a step can declare.

Every tree is rebuilt on any upgrade, and values are matched by their sockets' names. A step
declares only what cannot be worked out from those names. Within a step, each change uses the names
as the change before it left them.
"""

from dataclasses import dataclass

# The role of the group whose outputs are the weather, which a scene holds in custom properties.
WEATHER_GROUP = "shader.weather"


@dataclass(frozen=True)
class RenameGroup:
    old: str  # Both fields are roles.
    new: str


@dataclass(frozen=True)
class RenameSetting:
    """A new name for a socket of a group."""

    role: str
    old: str
    new: str


@dataclass(frozen=True)
class DropSetting:
    """An input that is gone. Its value is not reported as lost: all files get its best choice."""

    role: str
    key: str
    # The recipe sections that had the setting, under its key in snake case.
    sections: tuple[str, ...] = ()


@dataclass(frozen=True)
class KeepValue:
    """A setting that is new or has a new default.

    Older files and recipes get this value instead.
    """

    role: str
    key: str
    value: bool | float | str
    # The recipe section that has the setting, under its key in snake case.
    section: str


@dataclass(frozen=True)
class RenameKey:
    """A new name for a setting in recipes and scripts, whose socket keeps its name."""

    section: str
    old: str
    new: str


type Change = RenameGroup | RenameSetting | RenameKey | DropSetting | KeepValue


@dataclass(frozen=True)
class Step:
    """The changes from one format version to the next."""

    changes: tuple[Change, ...] = ()
