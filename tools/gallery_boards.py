"""The pictures of the presets that were made from storyboards."""

from functools import partial

from gallery_shots import IMAGES, save, save_preset_thumbnail, shot
from gallery_strokes import taken_apart, write_animation
from PIL import Image

import greensward as gs


def save_board(name: str, picture: Image.Image) -> None:
    save(name, [picture])
    save_preset_thumbnail(picture, name)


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


BOARDS = (tuscan_evening, strokes, pixel_farm, mountain_pond, tropical_cove)
