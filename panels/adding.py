"""The Add menu, which offers all that can go onto the land."""

import bpy

from .registry import COLUMNS, MENU_ENTRIES, Heading


def _draw_entries(layout: bpy.types.UILayout, heading: Heading) -> None:
    layout.operator_context = "INVOKE_DEFAULT"
    for entry in sorted(MENU_ENTRIES, key=lambda entry: entry.place):
        if entry.heading == heading:
            entry.draw(layout)


class GREENSWARD_MT_from_curve(bpy.types.Menu):
    bl_label = "From Curve"

    def draw(self, _context: bpy.types.Context) -> None:
        _draw_entries(self.layout, "From Curve")


class GREENSWARD_MT_own_objects(bpy.types.Menu):
    bl_label = "Your Objects"

    def draw(self, _context: bpy.types.Context) -> None:
        _draw_entries(self.layout, "Your Objects")


class GREENSWARD_MT_add(bpy.types.Menu):
    bl_label = "Add"

    def draw(self, _context: bpy.types.Context) -> None:
        self.layout.operator_context, row = "INVOKE_DEFAULT", self.layout.row()
        for heading in COLUMNS:
            column = row.column()
            column.label(text=heading)
            column.separator()
            _draw_entries(column, heading)
            if heading == COLUMNS[0]:
                column.separator()
                column.menu(GREENSWARD_MT_from_curve.__name__, icon="CURVE_BEZCURVE")
            elif heading == COLUMNS[-1]:
                column.separator()
                column.menu(GREENSWARD_MT_own_objects.__name__, icon="OBJECT_DATA")


classes = (GREENSWARD_MT_from_curve, GREENSWARD_MT_own_objects, GREENSWARD_MT_add)
