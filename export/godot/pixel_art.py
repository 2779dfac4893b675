"""The node that shows a level in big, crisp pixels."""

from ..level.pixel_art import PixelArt
from .library import Library
from .values import File, Node


def pixel_art_node(art: PixelArt, library: Library) -> Node:
    properties = {
        "script": File("Script", "pixel_art.gd"),
        "rows": art.rows,
        "snap_camera": art.snaps_camera,
        "outline_strength": float(art.outline_strength),
        "palette": None if art.palette is None else library.texture(art.palette),
        "picture_shader": File("Shader", "pixel_art.gdshader"),
        "outline_shader": File("Shader", "outlines.gdshader") if art.outline_strength else None,
    }
    return Node("Pixel Art", "Node", properties)
