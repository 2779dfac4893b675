"""The scene's palette."""

from bpy.types import Context

from ..features.finding import grounds
from ..features.palette.handle import Palette, has_palette, load_palette
from ..formats.paintings import SUFFIXES
from .base import Action, ReadsFile, file_filter


class GREENSWARD_OT_load_palette(ReadsFile, Action):
    """Color the whole scene from a palette file, a painting or a film still"""

    bl_idname = "greensward.load_palette"
    bl_label = "Load Palette"

    filter_glob: file_filter(SUFFIXES)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if grounds(context.scene) else "Add land or grass first"

    def run(self, context: Context) -> None:
        load_palette(self.path(), context.scene)


class GREENSWARD_OT_remove_palette(Action):
    """Give everything the color that it had before the palette"""

    bl_idname = "greensward.remove_palette"
    bl_label = "Remove Palette"

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if has_palette(context.scene) else "The palette is off: load one first"

    def run(self, context: Context) -> None:
        Palette(context.scene).remove()
