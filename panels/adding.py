"""The Add menu: all that can go onto the land, two clicks away."""

from typing import Any

import bpy

from ..core.setting import title
from ..operators.gallery import thumbnail
from ..recipes.starts import LAND, MIX
from ..settings.grass import STYLES
from ..settings.scatter import KINDS, OWN
from .base import button


def _column(row: Any, heading: str) -> Any:
    column = row.column()
    column.label(text=heading)
    column.separator()
    return column


class GREENSWARD_MT_add(bpy.types.Menu):
    bl_label = "Add"

    def draw(self, _context: Any) -> None:
        layout: Any = self.layout
        layout.operator_context, row = "INVOKE_DEFAULT", layout.row()
        column = _column(row, "Land and Water")
        for land in LAND.choices:
            button(column, "add_land", "RNDCURVE", title(land), land=land.upper())
        button(column, "add_terrain", "MESH_GRID", "Small Terrain")
        button(column, "import_heightmap", "IMPORT", "Heightmap...")
        column.separator()
        button(column, "draw_stream", "GREASEPENCIL")
        button(column, "find_streams", "VIEWZOOM")
        button(column, "add_stream", "MOD_FLUIDSIM", "Stream from Curve")
        button(column, "draw_path", "GREASEPENCIL")
        button(column, "add_path", "CURVE_BEZCURVE", "Path from Curve")

        column = _column(row, "Grass")
        for mix in MIX.choices:
            button(column, "apply_mix", thumbnail("mix", mix), title(mix), mix=mix.upper())
        column.separator()
        for style in STYLES:
            text = f"Plain {title(style)}{'es' if style == 'cross' else 's'}"
            button(column, "add_grass", thumbnail("style", style), text, style=style.upper())

        column = _column(row, "Trees and Rocks")
        for kind in KINDS:
            button(column, "add_scatter", thumbnail("kind", kind), title(kind), kind=kind.upper())
        button(column, "add_scatter", "OBJECT_DATA", "Selected Objects", kind=OWN.upper())

        column = _column(row, "Life and Air")
        button(column, "add_walker", "OUTLINER_OB_ARMATURE", "Walker")
        button(column, "add_character", "RESTRICT_SELECT_OFF", "Selected as Character")
        column.operator_menu_enum("greensward.add_prop", "kind", text="One Prop", icon="CURSOR")
        column.operator_menu_enum("greensward.add_gust", "kind", text="Gust", icon="FORCE_VORTEX")
        column.operator_menu_enum("greensward.add_drift", "kind", text="Drift", icon="PARTICLES")
        button(column, "add_sun_and_sky", "LIGHT_SUN")
