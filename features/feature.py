"""What a feature declares for the upkeep, recipes, upgrades, exports and the sidebar."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bpy.types import ID, Object, Scene

from ..core.setting import Setting
from ..landform.views import Landmarks
from .handle import Handle
from .records import Record
from .sections import Section


@dataclass
class UpkeepPass:
    """One round of upkeep in one scene."""

    scene: Scene
    objects: list[Object]
    # The only data-blocks that changed. It is None if objects may have been added or deleted.
    edited: list[ID] | None = None

    def touches(self, *blocks: ID | None) -> bool:
        """Whether one of these data-blocks, or any image, may have changed."""
        return self.edited is None or any(x in blocks or x.id_type == "IMAGE" for x in self.edited)


# Maps each old data-block to its rebuilt one, which is of the same class.
type Replaced = dict[Any, Any]
# A function that builds an old data-block anew, or returns None to keep it. Its arguments are the
# old data-block, and a map from old data-blocks to those rebuilt so far.
type Rebuild = Callable[[Any, Replaced], ID | None]


class Chapter(NamedTuple):
    """A table of the settings reference."""

    title: str
    settings: Mapping[str, Setting]
    # The calls and the recipe sections that take these settings, in Markdown.
    used_by: str
    # The defaults that each kind or style overrides.
    defaults: Mapping[str, Mapping[str, object]] = {}


def _nothing(_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Feature:
    name: str
    icon: str = "NONE"
    # The functions that scripts get as `gs.name`, and the feature's tables in the settings
    # reference.
    api: tuple[Callable[..., object], ...] = ()
    reference: tuple[Chapter, ...] = ()

    # `find` gives all the feature's handles in a scene. `handle_of` gives the handle of one object,
    # or None if the object does not belong to this feature.
    find: Callable[[Scene], Iterable[Handle]] = _nothing
    handle_of: Callable[[Object], Handle | None] | None = None
    # The roles of the feature's hidden objects, which belong in no scene's collections.
    hidden_roles: tuple[str, ...] = ()

    # The upkeep calls the next seven in this order. None of them writes when all is in order.
    # `arrive` puts appended data in place, and returns True if the scene's objects changed.
    arrive: Callable[[UpkeepPass], object] = _nothing
    # Gives the user's copies hidden parts of their own.
    separate: Callable[[UpkeepPass], object] = _nothing
    # Drops what deleted objects left behind, and returns True if there was anything to drop.
    prune: Callable[[UpkeepPass], object] = _nothing
    # Adds and removes stages and drivers.
    wire: Callable[[UpkeepPass], object] = _nothing
    # Redoes long work that an edit has outdated, as a job that yields often and writes only at its
    # end. In the application it runs while the user pauses, and the next edit closes it.
    renew: Callable[[UpkeepPass], Iterable[float]] = _nothing
    # A job like `renew`, for what only renders need. Scripts and exports do not wait for it, but a
    # render or a save does.
    prepare: Callable[[UpkeepPass], Iterable[float]] = _nothing
    # Samples animation into plain data, once the user pauses editing.
    sample: Callable[[UpkeepPass], object] = _nothing

    # Before a save, notes on the feature's data-blocks what must come along when one is appended.
    remember: Callable[[], object] = tuple

    # How Upgrade rebuilds a data-block, by its type and role. Shared node groups need no entry.
    rebuilds: Mapping[tuple[str, str], Rebuild] = field(default_factory=dict)
    # Upgrade calls this with the rebuilt data-blocks, once they have taken over the old values.
    relink: Callable[[list[ID]], object] = _nothing

    sections: tuple[Section, ...] = ()
    # The things on a ground that Find a View should show, or should not stand behind.
    landmarks: Callable[[Object], Iterable[Landmarks]] = _nothing
    # The feature's records in the description of a scene, which the exports read.
    describe: Callable[[Scene], Iterable[Record]] = _nothing
