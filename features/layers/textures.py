"""Links the layers' textures, and packs some into one atlas where EEVEE has too few samplers.

The settings still hold the separate textures, and the atlas is rebuilt from them.
"""

import math

import bpy
import numpy as np

from ...blender.actions import request_purge
from ...blender.images import checksum_of, srgb_pixels
from ...blender.sockets import set_node_inputs
from ...core.stamps import find_shared, with_role
from ...formats.packing import packed_image
from ...formats.resampling import resized_tile
from ...shaders.air import FLOOR_NODE, valley_floor
from ...shaders.ground import CELL, PACKED, TEXTURE
from ...shaders.rain import ROOFS
from ...shaders.sprites import SPARE_SAMPLERS
from ..ground_groups import look_of

# A small texture is enlarged, so that a cubic read of it is as sharp as a linear one.
_SMALLEST_CELL, _LARGEST_CELL = 256, 2048
# A cubic read reaches this many pixels past a cell's edge.
_MARGIN = 2


def _own_samplers(material: bpy.types.Material) -> int:
    """How many samplers a material needs for its sprites or relief. Unused sprites need none."""
    images = {
        link.from_node.image
        for link in material.node_tree.links
        if link.from_node.type == "TEX_IMAGE"
        and getattr(link.to_node.inputs.get("Used"), "default_value", True)
    }
    return len(images - {None})


def _overflow(look: bpy.types.NodeTree, images: list[bpy.types.Image]) -> list[bpy.types.Image]:
    """The smallest images, as many as must share one sampler.

    No more are packed than necessary, since the atlas has no mipmaps.
    """
    if len(images) < 2:
        return []
    users = [material for material in bpy.data.materials if look_of(material) == look]
    floors = {x.nodes[FLOOR_NODE].image for x in with_role(bpy.data.node_groups, valley_floor.role)}
    spare = SPARE_SAMPLERS - any(floors) - bool(getattr(look.nodes.get(ROOFS), "image", None))
    excess = len(images) + max(map(_own_samplers, users), default=0) - spare
    if excess <= 0:
        return []
    chosen = sorted(filter(checksum_of, images), key=lambda x: math.prod(x.size))[: excess + 1]
    return chosen if len(chosen) > 1 else []


def _atlas(images: list[bpy.types.Image], side: int, across: int) -> bpy.types.Image:
    """Find or make an atlas: a square of cells, row by row from the lower left.

    Each cell repeats its image into its margin.
    """
    role = "layers." + ".".join(map(checksum_of, images))
    if found := find_shared(bpy.data.images, role):
        return found
    step = side + 2 * _MARGIN
    pixels = np.zeros((across * step, across * step, 3), np.uint8)
    for number, image in enumerate(images):
        top, left = (across - 1 - number // across) * step, number % across * step
        cell = np.rint(resized_tile(srgb_pixels(image)[..., :3], side, side) * 255)
        margins = [(_MARGIN, _MARGIN), (_MARGIN, _MARGIN), (0, 0)]
        pixels[top : top + step, left : left + step] = np.pad(cell, margins, "wrap")
    return packed_image("GS Layer Atlas", role, pixels)


def _packed(
    images: list[bpy.types.Image],
) -> tuple[bpy.types.Image | None, dict[bpy.types.Image, list[float]]]:
    """The atlas, and for each image the left, the bottom and the side of its cell."""
    if not images:
        return None, {}
    side = min(max(_SMALLEST_CELL, *(max(image.size) for image in images)), _LARGEST_CELL)
    across, step = math.ceil(math.sqrt(len(images))), side + 2 * _MARGIN
    cells = {}
    for number, image in enumerate(images):
        bottom, left = (place * step + _MARGIN for place in divmod(number, across))
        cells[image] = [length / (across * step) for length in (left, bottom, side)]
    return _atlas(images, side, across), cells


def wire_textures(look: bpy.types.NodeTree) -> None:
    """Link each layer to its own texture or to the atlas.

    Call this again when a material that shows the look reads more or fewer images.
    """
    nodes = {x.name: x for x in look.nodes if isinstance(x, bpy.types.ShaderNodeTexImage)}
    keys = [name.removesuffix(PACKED) for name in sorted(nodes) if name.endswith(PACKED)]
    images = list(dict.fromkeys(filter(None, (nodes[key + TEXTURE].image for key in keys))))
    atlas, cells = _packed(_overflow(look, images))
    for key in keys:
        own, shared, color = (
            nodes[key + TEXTURE],
            nodes[key + PACKED],
            look.nodes[key].inputs["Color"],
        )
        cell = cells.get(own.image) if own.image else None
        if shared.image != (atlas if cell else None):
            shared.image = atlas if cell else None
            request_purge()
        set_node_inputs(look.nodes[key + CELL], {"Cell": cell or [0, 0, 0]})
        link, source = next(iter(color.links or ()), None), shared if cell else own
        # A link that the user made is left alone.
        if link and link.from_node not in (own, shared):
            continue
        if link and not own.image:
            look.links.remove(link)
        elif own.image and not (link and link.from_node == source):
            look.links.new(source.outputs["Color"], color)
