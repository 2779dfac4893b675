"""The selected camera, and the storyboard that lies over its view."""

from bpy.types import Camera, UILayout

from ..operators.storyboard import board_of
from .base import button


def draw_camera(layout: UILayout, camera: Camera) -> None:
    column = layout.column(align=True)
    column.prop(camera, "type", text="")
    column.prop(camera, "ortho_scale" if camera.type == "ORTHO" else "lens")
    if board := board_of(camera):
        row = layout.row(align=True)
        row.prop(board, "show_background_image", text="", icon="HIDE_OFF")
        row.prop(board, "alpha", text="Storyboard")
    button(layout, "load_storyboard", "FILEBROWSER", "Load Storyboard...")
