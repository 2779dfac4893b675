"""Aims, renders and saves the pictures of the gallery."""

import math
import tempfile
from pathlib import Path
from typing import Any

import bpy
from PIL import Image, ImageOps

import greensward as gs
from greensward.recipes.cameras import add_camera
from greensward.settings.shot import CAMERA

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"


def shot(size: tuple[int, int], samples: int = 0) -> Image.Image:
    """Cycles draws the same picture as EEVEE, and sooner where there is no graphics card."""
    scene: Any = bpy.context.scene
    scene.cycles.samples = samples or scene.eevee.taa_render_samples
    with tempfile.TemporaryDirectory() as folder:
        (path,) = gs.render(Path(folder, "shot.png"), size=size, engine="cycles")
        with Image.open(path) as image:
            return image.convert("RGB")


def aim(**values: Any) -> None:
    defaults = {name: setting.default for name, setting in CAMERA.items()}
    add_camera(bpy.context.scene, gs.grounds()[0].object, defaults | values)


def save(name: str, pictures: list[Image.Image], columns: int = 1) -> None:
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width * columns, height * math.ceil(len(pictures) / columns)))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % columns * width, number // columns * height))
    sheet.save(IMAGES / f"{name}.jpg", quality=88, subsampling=0)


def save_preset_thumbnail(picture: Image.Image, name: str) -> None:
    small = ImageOps.fit(picture, (256, 192), Image.Resampling.LANCZOS)
    small.quantize(128).save(ROOT / "presets" / f"{name}.png", optimize=True)


def thumbnail_of(picture: Image.Image, name: str) -> None:
    small = ImageOps.fit(picture, (128, 128), Image.Resampling.LANCZOS)
    small.quantize(128).save(ROOT / "presets" / f"{name}.png", optimize=True)
