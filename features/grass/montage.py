"""Packs a field's small sprite sheets into one image, the montage.

Each image that a shader reads adds about a tenth to its compile time, and a read for every pixel of
every tuft. The settings still hold the separate sheets, and the montage is rebuilt from them.
"""

import math

import bpy
import numpy as np
from bpy.types import Image, Node, NodeTree

from ...blender.actions import request_purge
from ...blender.images import checksum_of, srgb_pixels
from ...blender.sockets import set_node_inputs
from ...core.color_spaces import srgb_name
from ...core.stamps import find_shared
from ...formats.packing import packed_image
from ...shaders.sprites import MONTAGE, SPARE_SAMPLERS, SPRITES

_MOST_PIXELS = 1024 * 256


def _fits(texture: Node) -> bool:
    """Whether a copy of the image in the montage looks the same while its packed file stays."""
    image = texture.image
    if not (image and image.source == "FILE" and image.packed_file) or image.is_dirty:
        return False
    is_plain = (image.colorspace_settings.name, image.alpha_mode) == (srgb_name(), "CHANNEL_PACKED")
    is_small = 0 < image.size[0] * image.size[1] <= _MOST_PIXELS
    return is_plain and is_small and not image.is_float and texture.interpolation == "Closest"


def _to_pack(textures: dict[str, Node]) -> dict[str, Image]:
    """The images to pack, by sprite name.

    Large images are packed only if they would otherwise leave no sampler for the ground's layers.
    """
    images = {name: texture.image for name, texture in textures.items() if texture.image}
    names = [name for name in images if _fits(textures[name])]
    if len(names) < 2 and len(set(images.values())) >= SPARE_SAMPLERS:
        names = [
            x for x in images if textures[x].interpolation == "Closest" and checksum_of(images[x])
        ]
        names = sorted(names, key=lambda name: math.prod(images[name].size))[:2]
    return {name: images[name] for name in names} if len(names) > 1 else {}


def _montage(images: list[Image], width: int) -> Image:
    """Find or make the montage of some images. They are stacked with the first at the bottom."""
    role = "montage." + ".".join(map(checksum_of, images))
    if found := find_shared(bpy.data.images, role):
        return found
    rows = [np.pad(srgb_pixels(x), ((0, 0), (0, width - x.size[0]), (0, 0))) for x in images]
    return packed_image("GS Montage", role, np.concatenate(rows[::-1]))


def _read_from(source: Node, sprite: Node, ours: tuple[Node, ...]) -> None:
    """Link a sprite to the image node `source`, unless the user has linked something else."""
    for output, name in (("Color", "Sprite"), ("Alpha", "Alpha")):
        links = sprite.inputs[name].links
        if links and links[0].from_node in ours and links[0].from_node != source:
            sprite.id_data.links.new(source.outputs[output], sprite.inputs[name])


def wire_sprites(tree: NodeTree, used: list[str]) -> None:
    parts = {x: [tree.nodes.get(x + end) for end in ("", " Atlas", " Image")] for x in SPRITES}
    shared = tree.nodes.get(MONTAGE)
    if not (shared and all(map(all, parts.values()))):
        return
    packed = _to_pack({name: parts[name][2] for name in used})
    images = list(dict.fromkeys(packed.values()))
    width = max((image.size[0] for image in images), default=0)
    bottoms = np.cumsum([0, *(image.size[1] for image in images)])
    if shared.image != (montage := _montage(images, width) if images else None):
        shared.image = montage
        request_purge()
    for name, (sprite, atlas, texture) in parts.items():
        region = np.zeros(3)
        if image := packed.get(name):
            place = np.array([*image.size, bottoms[images.index(image)]])
            region = place / np.array([width, bottoms[-1], bottoms[-1]])
        set_node_inputs(atlas, {"Region": region.tolist()})
        set_node_inputs(sprite, {"Used": name in used})
        _read_from(shared if image else texture, sprite, (shared, texture))
