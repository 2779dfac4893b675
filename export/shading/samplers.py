"""The samplers through which a shader reads the images of a material's nodes."""

from collections.abc import Iterator
from typing import NamedTuple

import bpy

from .images import Images
from .inputs import Texture

_FILTERS = {"Closest": "filter_nearest", "Mipmap": "filter_linear_mipmap"}


def _reader(texture: Texture, read: str, rgb: str) -> str:
    body = f"vec4 pixel = {read}; return vec4({rgb}, pixel.a);"
    return f"vec4 read_{texture.name}(vec3 uv) {{ {body} }}"


class Single(NamedTuple):
    """A sampler for one texture."""

    name: str
    texture: Texture

    def lines(self) -> Iterator[str]:
        name, texture = self
        hints = [_FILTERS.get(texture.interpolation, "filter_linear")]
        hints += ["repeat_enable" if texture.repeats else "repeat_disable"]
        hints += [] if texture.is_data else ["source_color"]
        yield f"uniform sampler2D {name} : {', '.join(hints)};"
        if texture.interpolation == "Cubic":
            yield f"CUBIC_READER(cubic_{name}, {name})"
        read = {"Cubic": f"cubic_{name}(uv)", "Mipmap": f"texture({name}, flipped(uv.xy))"}.get(
            texture.interpolation, f"textureLod({name}, flipped(uv.xy), 0.0)"
        )
        rgb = "vec3(pixel.r + pixel.g)" if texture.is_heights else "pixel.rgb"
        yield _reader(texture, read, rgb if texture.is_data else f"DECODED({rgb})")

    def file[T](self, library: Images[T]) -> T | None:
        if self.texture.is_heights:
            return library.heights(self.texture.image)
        return library.image(self.texture.image, not self.texture.is_data)


class Stack(NamedTuple):
    """One array for several textures: either those with sharp pixels, or the filtered ones."""

    name: str
    textures: list[Texture]
    is_sharp: bool

    @property
    def images(self) -> list[bpy.types.Image]:
        return list(dict.fromkeys(texture.image for texture in self.textures))

    def lines(self) -> Iterator[str]:
        hint = _FILTERS["Closest" if self.is_sharp else "Mipmap"]
        yield f"uniform sampler2DArray {self.name} : {hint}, repeat_enable, source_color;"
        for texture in self.textures:
            yield _reader(texture, self._read(texture), "DECODED(pixel.rgb)")

    def _read(self, texture: Texture) -> str:
        layer, place = self.images.index(texture.image), "flipped(uv.xy)"
        size = "vec2({}.0, {}.0)".format(*texture.image.size)
        if not texture.repeats:
            place = f"clamp({place}, 0.5 / {size}, 1.0 - 0.5 / {size})"
        if self.is_sharp:
            return f"texelFetch({self.name}, ivec3(ivec2(fract({place}) * {size}), {layer}), 0)"
        if texture.interpolation == "Mipmap":
            return f"texture({self.name}, vec3({place}, {layer}.0))"
        return f"textureLod({self.name}, vec3({place}, {layer}.0), 0.0)"

    def file[T](self, library: Images[T]) -> T:
        return library.stack(self.images, self.is_sharp)


type Sampler = Single | Stack


def samplers_for(textures: list[Texture], room: int) -> list[Sampler]:
    """One sampler for each texture if there is room, and otherwise texture arrays.

    Arrays are the second choice, since an array makes all its images equally large.
    """
    singles, stacks = list(textures), []
    for name, is_sharp in (("sharp_images", True), ("smooth_images", False)):
        own = [
            x for x in textures if (x.interpolation == "Closest") == is_sharp and not x.is_heights
        ]
        if len(singles) + len(stacks) > room and len(own) > 1:
            singles = [texture for texture in singles if texture not in own]
            stacks.append(Stack(name, own, is_sharp))
    return [*(Single(texture.name, texture) for texture in singles), *stacks]
