"""The pictures of the presets that were made from storyboards."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import bpy
from gallery_strokes import taken_apart, write_animation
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


def tuscan_evening() -> None:
    gs.add_preset("tuscan_evening")
    save_board("tuscan_evening", shot((1280, 720), 4))


def strokes() -> None:
    gs.add_preset("tuscan_evening")
    small = partial(shot, (640, 360), 2)
    last = small()
    write_animation(IMAGES / "strokes.gif", list(taken_apart(small))[::-1], last)


def pixel_farm() -> None:
    gs.add_preset("pixel_farm")
    gs.set_pixel_art(pixel_size=2)
    save_board("pixel_farm", shot((1280, 720), 1))


def mountain_pond() -> None:
    gs.add_preset("mountain_pond")
    save_board("mountain_pond", shot((960, 540), 3))


def tropical_cove() -> None:
    gs.add_preset("tropical_cove")
    save_board("tropical_cove", shot((960, 540), 5))


# Each function starts in an empty file.
PICTURES: dict[str, Callable[[], None]] = {
    make.__name__: make
    for make in (tuscan_evening, strokes, pixel_farm, mountain_pond, tropical_cove)
}
