"""The pictures of the presets that were made from storyboards."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import bpy
from PIL import Image, ImageOps

import greensward as gs

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"


def shot(size: tuple[int, int], samples: int) -> Image.Image:
    bpy.context.scene.cycles.samples = samples
    with tempfile.TemporaryDirectory() as folder:
        (path,) = gs.render(Path(folder, "shot.png"), size=size, engine="cycles")
        with Image.open(path) as image:
            return image.convert("RGB")


def save_board(name: str, picture: Image.Image) -> None:
    """Write a preset's picture for the manual, and its thumbnail."""
    picture.save(IMAGES / f"{name}.jpg", quality=88, subsampling=0)
    thumbnail = ImageOps.fit(picture, (256, 192), Image.Resampling.LANCZOS)
    thumbnail.quantize(128).save(ROOT / "presets" / f"{name}.png", optimize=True)


# Each function starts in an empty file.
PICTURES: dict[str, Callable[[], None]] = {}
