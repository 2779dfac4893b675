"""The Add menu, which offers all that can go onto the land."""

import bpy

from .registry import COLUMNS, MENU_ENTRIES


class GREENSWARD_MT_add(bpy.types.Menu):
    bl_label = "Add"

    def draw(self, _context: bpy.types.Context) -> None:
        self.layout.operator_context, row = "INVOKE_DEFAULT", self.layout.row()
        for heading in COLUMNS:
            column = row.column()
            column.label(text=heading)
            column.separator()
            for entry in sorted(MENU_ENTRIES, key=lambda entry: entry.place):
                if entry.column == heading:
                    entry.draw(column)
