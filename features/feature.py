"""What a feature tells the machinery: upkeep, recipes, upgrades, exports and the sidebar."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core.setting import Setting
from ..landform.views import Landmarks
from .records import Record
from .sections import Section


@dataclass
class UpkeepPass:
    """One round of upkeep in one scene."""

    scene: Any
    objects: list[Any]
    # If given, no object came or went, and only these data-blocks were changed.
    edited: list[Any] | None = None

    def touches(self, *blocks: Any) -> bool:
        """Whether one of these data-blocks, or any image, may have changed."""
        return self.edited is None or any(x in blocks or x.id_type == "IMAGE" for x in self.edited)


# Gives a data-block as this version builds it, or None to keep the old one. It gets the old one,
# and the node groups that have been rebuilt so far.
type Rebuild = Callable[[Any, dict[Any, Any]], Any]


class Chapter(NamedTuple):
    """A table of the settings reference."""

    title: str
    settings: Mapping[str, Setting]
    # The calls and the sections of a recipe that take them, in Markdown.
    used_by: str
    # For each kind or style, the defaults that are its own.
    defaults: Mapping[str, Mapping[str, object]] = {}


def _nothing(_: Any) -> Any:
    return ()


@dataclass(frozen=True)
class Feature:
    name: str
    icon: str = "NONE"
    # The functions that scripts get as `gs.name`, and its tables in the settings reference.
    api: tuple[Callable[..., object], ...] = ()
    reference: tuple[Chapter, ...] = ()

    # Its handles, which know its settings: all in a scene, and that of an object if it is one.
    find: Callable[[Any], Iterable[Any]] = _nothing
    handle_of: Callable[[Any], Any] | None = None
    # The roles of its objects that belong in no scene's collections.
    hidden_roles: tuple[str, ...] = ()

    # Upkeep, in this order. Each writes nothing when all is in order.
    # Puts in place what appending brought. True if the scene's objects changed.
    arrive: Callable[[UpkeepPass], Any] = _nothing
    # Gives the user's copies hidden parts of their own.
    separate: Callable[[UpkeepPass], Any] = _nothing
    # Drops what deleting left behind. True if there was any.
    prune: Callable[[UpkeepPass], Any] = _nothing
    # Adds and removes stages and drivers.
    wire: Callable[[UpkeepPass], Any] = _nothing
    # Samples animation into plain data, once the user rests.
    sample: Callable[[UpkeepPass], Any] = _nothing

    # Upgrade. By a data-block's type and role; the shared node groups need no entry.
    rebuilds: Mapping[tuple[str, str], Rebuild] = field(default_factory=dict)
    # Gets the rebuilt data-blocks, once they have taken over their values.
    relink: Callable[[list[Any]], Any] = _nothing

    sections: tuple[Section, ...] = ()
    # What it has on a ground that Find a View should show, or not stand behind.
    landmarks: Callable[[Any], Iterable[Landmarks]] = _nothing
    # Its records in a scene's description, for the exports.
    describe: Callable[[Any], Iterable[Record]] = _nothing
