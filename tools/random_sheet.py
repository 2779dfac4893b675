"""Render 24 shots over all presets, at seeds, hours and seasons drawn at random, as one picture.

Judge it before a release. Mend the cause of each shot that is not worth posting, and then draw a
new sheet.
"""

import argparse
import random
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import bpy
from gallery_shots import shot
from PIL import Image, ImageDraw

import greensward as gs

_SHOTS, _COLUMNS, _SIZE, _SAMPLES = 24, 4, (432, 243), 3


class Draw(NamedTuple):
    preset: str
    seed: int
    hour: float
    season: float


def draws(seed: int) -> Iterator[Draw]:
    """Every preset comes once before any comes again."""
    chance, names = random.Random(seed), gs.presets()
    for name in islice(cycle(chance.sample(names, len(names))), _SHOTS):
        hour, season = round(chance.uniform(0, 24), 1), round(chance.uniform(0, 4), 1)
        yield Draw(name, chance.randint(2, 999), hour, season)


def picture_of(draw: Draw) -> Image.Image:
    bpy.ops.wm.read_homefile(use_empty=True)
    scene = gs.add_preset(draw.preset, seed=draw.seed)
    gs.weather().update(day_cycle=True, time_of_day=draw.hour, season=draw.season)
    return shot(_SIZE, min(scene.eevee.taa_render_samples, _SAMPLES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path)
    parser.add_argument("--seed", type=int, default=random.randrange(10_000))
    arguments = parser.parse_args()
    print(f"Sheet {arguments.seed}")
    width, height = _SIZE
    sheet = Image.new("RGB", (width * _COLUMNS, height * _SHOTS // _COLUMNS))
    for number, draw in enumerate(draws(arguments.seed)):
        picture = picture_of(draw)
        label = f"{draw.preset}, seed {draw.seed}, {draw.hour} h, season {draw.season}"
        ImageDraw.Draw(picture).text((4, 2), label, stroke_width=1, stroke_fill="black")
        sheet.paste(picture, (number % _COLUMNS * width, number // _COLUMNS * height))
        sheet.save(arguments.picture)


if __name__ == "__main__":
    main()
