"""Choosing a species, saving one as a file, and growing one from a file."""

import bpy
from bpy.types import Context

from ..core.errors import GreenswardError
from ..features.scatter.handle import Plants
from ..settings.scatter import OWN, SCATTER
from .base import Action, ReadsFile, WritesFile, as_property, file_filter
from .selection import active_plants
from .shelves import FromShelf

_SELECT = "Select a scatter or a prop"


def _plants(context: Context) -> Plants:
    if not (plants := active_plants(context)):
        raise GreenswardError(_SELECT)
    return plants


class GREENSWARD_OT_choose_kind(FromShelf):
    """Grow this species here, with its size, colors and spacing"""

    bl_idname = "greensward.choose_kind"
    bl_label = "Choose Kind"

    kind: as_property(SCATTER["kind"])

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if active_plants(context) else _SELECT

    def run(self, context: Context) -> None:
        _plants(context).update(kind=self.kind.lower())


class GREENSWARD_OT_save_kind(WritesFile, Action):
    """Write this species with its size, colors and spacing as a text file, to edit or share"""

    bl_idname = "greensward.save_kind"
    bl_label = "Save Kind"
    bl_options = {"REGISTER"}
    ending = "_kind.toml"

    filter_glob: file_filter([".toml"])

    @classmethod
    def needs(cls, context: Context) -> str | None:
        plants = active_plants(context)
        return None if plants and plants.kind != OWN else "Select a scatter or a prop of a kind"

    def run(self, context: Context) -> str:
        path = bpy.path.ensure_ext(str(self.path(context)), ".toml")
        _plants(context).save_kind(path)
        return f"Saved {path}"


class GREENSWARD_OT_load_kind(ReadsFile, Action):
    """Grow the species of a .toml file here, with its size, colors and spacing"""

    bl_idname = "greensward.load_kind"
    bl_label = "Load Kind"

    filter_glob: file_filter([".toml"])

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if active_plants(context) else _SELECT

    def run(self, context: Context) -> None:
        _plants(context).update(kind=self.path())
