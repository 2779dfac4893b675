"""The folder of binary resources that a scene refers to."""

from pathlib import Path

import numpy as np

from ..shading.images import Images, digest
from .binary import resource_bytes
from .values import File, Resource

DATA = "data"
_FORMATS = {
    "uint8": ("Red8", "RedGreen", "RGB8", "RGBA8"),
    "float16": ("RHalf", "RGHalf", "RGBHalf", "RGBAHalf"),
    "float32": ("RFloat", "RGFloat", "RGBFloat", "RGBAFloat"),
}


def image_of(*levels: np.ndarray) -> Resource:
    """An Image of bytes or floats, by row, column and channel. More levels are mipmaps."""
    height, width, channels = levels[0].shape
    data = {
        "data": b"".join(level.tobytes() for level in levels),
        "format": _FORMATS[levels[0].dtype.name][channels - 1],
        "height": height,
        "mipmaps": len(levels) > 1,
        "width": width,
    }
    return Resource("Image", {"data": data})


class Library(Images[File]):
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        (folder / DATA).mkdir()
        super().__init__()

    def add(self, kind: str, resource: Resource) -> File:
        """Write a resource. Its file is named after its content, so that the name is stable."""
        content = resource_bytes(resource)
        file = File(resource.type, f"{DATA}/{kind}_{digest(content)}.res")
        if not (path := self.folder / file.path).exists():
            # Random numbers do not compress, so these files are left as they are.
            is_random = kind == "tufts"
            path.write_bytes(content if is_random else resource_bytes(resource, is_compressed=True))
        return file

    def sources(self) -> list[File]:
        """The folder's scripts and shader includes."""
        kinds = {".gd": "Script", ".gdshaderinc": "ShaderInclude"}
        paths = sorted(self.folder.iterdir())
        return [File(kinds[path.suffix], path.name) for path in paths if path.suffix in kinds]

    def texture(self, *levels: np.ndarray) -> File:
        return self.add("image", Resource("ImageTexture", {"image": image_of(*levels)}))

    def texture_array(self, layers: list[list[np.ndarray]]) -> File:
        images = [image_of(*levels) for levels in layers]
        return self.add("image", Resource("Texture2DArray", {"_images": images}))
