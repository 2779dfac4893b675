"""Files that are dropped onto the 3D view. Where several kinds fit, Blender shows a menu."""

import bpy
from bpy.types import Context

from ..formats import heightmaps, paintings
from .selection import active_grass, active_ground


class _InView:
    @classmethod
    def poll_drop(cls, context: Context) -> bool:
        in_view = bool(context.area) and context.area.type == "VIEW_3D"
        return in_view and context.mode == "OBJECT" and cls.has_target(context)

    @classmethod
    def has_target(cls, context: Context) -> bool:
        return True


class GREENSWARD_FH_heightmap(_InView, bpy.types.FileHandler):
    bl_label = "Import Heightmap"
    bl_import_operator = "greensward.import_heightmap"
    bl_file_extensions = ";".join(heightmaps.SUFFIXES)


class GREENSWARD_FH_recipe(_InView, bpy.types.FileHandler):
    bl_label = "Add Recipe"
    bl_import_operator = "greensward.add_preset"
    bl_file_extensions = ".toml"


class GREENSWARD_FH_palette(_InView, bpy.types.FileHandler):
    bl_label = "Load Palette"
    bl_import_operator = "greensward.load_palette"
    bl_file_extensions = ";".join(paintings.SUFFIXES)

    @classmethod
    def has_target(cls, context: Context) -> bool:
        return bool(active_ground(context))


class GREENSWARD_FH_sprite(_InView, bpy.types.FileHandler):
    bl_label = "Use as Grass Sprite"
    bl_import_operator = "greensward.load_image"
    bl_file_extensions = ".png;.tga;.webp;.jpg;.jpeg;.bmp"

    @classmethod
    def has_target(cls, context: Context) -> bool:
        return bool(active_grass(context))
