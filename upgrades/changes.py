"""The kinds of change that a step can declare.

Every tree is rebuilt on any upgrade, and values follow their sockets' names. A step declares only
what those names cannot tell. Within a step, each change uses the names that the one before left.
"""

from dataclasses import dataclass

# In place of a group's role: the weather, which lives in the scene's custom properties.
SCENE = "scene"


@dataclass(frozen=True)
class RenameGroup:
    old: str  # roles
    new: str


@dataclass(frozen=True)
class RenameSetting:
    """A new key for a setting, or a new name for any other socket."""

    role: str
    old: str
    new: str


@dataclass(frozen=True)
class DropInput:
    """An input that only the upkeep wrote, so that the user loses nothing with it."""

    role: str
    key: str


@dataclass(frozen=True)
class ScaleSetting:
    """A change of the unit in which a number is stored."""

    role: str
    key: str
    factor: float


@dataclass(frozen=True)
class ReorderChoices:
    """Of the weather, which stores a choice as its index. Sockets store its name."""

    key: str
    old: tuple[str, ...]
    new: tuple[str, ...]


@dataclass(frozen=True)
class ChangeRecipeKey:
    """A new name or unit in recipes. The section may be nested, as in "grass.masks"."""

    section: str
    old: str
    new: str
    factor: float = 1


@dataclass(frozen=True)
class KeepChoice:
    """A new choice of the weather, for which what is older does not take the default."""

    name: str
    choice: str
    # Only while this setting is on, so that the others get the new default.
    used_by: str


@dataclass(frozen=True)
class KeepValue:
    """A new setting of a node group, for which what is older does not take the default."""

    role: str
    key: str
    value: bool | float
    # Of recipes, where the setting's name is its key in snake case.
    section: str


type Change = (
    RenameGroup
    | RenameSetting
    | DropInput
    | ScaleSetting
    | ReorderChoices
    | ChangeRecipeKey
    | KeepChoice
    | KeepValue
)


@dataclass(frozen=True)
class Step:
    """From the version before to this one."""

    changes: tuple[Change, ...] = ()
