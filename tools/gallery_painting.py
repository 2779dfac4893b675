"""The manual's pictures of palettes, slices and sprites."""

import tempfile
from pathlib import Path

from PIL import Image

import greensward as gs

PALETTES = (
    "2b2a33 3d5246 5f7f58 8a9a5b c2c37e efe2c0 d2a878 94684f 5e4440 8e8f94 8fb7c7 4f7f92 d39a94",
    "3a2a40 7a3b35 b5562e c9a23c 9a8a38 e8c88a c08a5a 6b4430 9a8f8c 3f7486 86a8c8 f3dcb8",
    "1c2b45 23605a 3f9070 86c290 d8f0e0 d9c7a8 6a5560 9aa3b5 2f6fa8 7fb8e8 f0b0c8",
)
_BACKDROP = "#e9e4d8"


def load_colors(colors: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "colors.hex")).write_text(colors, encoding="utf-8")
        gs.load_palette(path)


def _on_backdrop(*layers: Image.Image) -> Image.Image:
    picture = Image.new("RGBA", layers[0].size, _BACKDROP)
    for layer in layers:
        picture.alpha_composite(layer)
    return picture.convert("RGB")


def sliced(cuts: tuple[float, ...], size: tuple[int, int]) -> list[Image.Image]:
    """Each slice of the scene, and then their stack."""
    with tempfile.TemporaryDirectory() as folder:
        paths = gs.render(Path(folder, "shot.png"), slices=cuts, size=size, engine="cycles")
        layers = [Image.open(path).copy() for path in paths]
    return [*map(_on_backdrop, layers), _on_backdrop(*reversed(layers))]


def sprite_samples() -> Image.Image:
    """An oak's sheet, a patch of the scene's grass, and nine repeats of its ground's tile."""
    land, picture = gs.grounds()[0], Image.new("RGBA", (960, 490))
    with tempfile.TemporaryDirectory() as folder:

        def sheet(subject: object, **options: float) -> Image.Image:
            return Image.open(
                gs.export_sprites(subject, Path(folder, "a.png"), **options)[0]
            ).copy()

        picture.paste(sheet(gs.add_prop(land, "oak"), directions=3, frame_count=4), (10, 10))
        picture.paste(sheet(gs.fields()[0], frame_count=4, width=1.5, size=120), (20, 390))
        tile = sheet(land, frame_count=1, size=132)
    for number in range(9):
        picture.paste(tile, (550 + number % 3 * 132, 47 + number // 3 * 132))
    return _on_backdrop(picture)
