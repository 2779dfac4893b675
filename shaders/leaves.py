"""The sheet of leaf art, which both leaves and their shadows in Cycles read."""

from typing import Any

import bpy

from ..art.leaves import leaf_sheet
from ..core.nodebpy import s
from ..core.stamps import find_shared
from ..core.trees import Socket
from ..formats.packing import packed_image

LEAVES = "Leaves"


def leaf_image() -> Any:
    return find_shared(bpy.data.images, "leaves") or packed_image(
        "GS Leaves", "leaves", leaf_sheet()
    )


def leaf_texture(uv: Socket) -> Any:
    # Cubic reads skip EEVEE's mipmaps, in which a distant crown would melt away.
    texture = s.ImageTexture(uv, interpolation="Cubic")
    texture.node.name, texture.node.image = LEAVES, leaf_image()
    return texture.o
