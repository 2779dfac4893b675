"""Render the presets' thumbnails and the manual's pictures: all, or those that are named."""

import math
import sys
import tempfile
from pathlib import Path
from typing import Any

import bpy
from PIL import Image, ImageOps

import greensward as gs
from greensward.recipes.shot import add_camera
from greensward.settings.shot import CAMERA

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
WIDE = (960, 400)
SHEET = (
    "pixel_meadow anime_hills highlands wild_field footpath frontier lantern_night endless_plains"
)


def new_file() -> None:
    bpy.ops.wm.read_homefile(use_empty=True)


def shot(size: tuple[int, int]) -> Image.Image:
    """Cycles draws the same picture as EEVEE, and sooner where there is no graphics card."""
    scene: Any = bpy.context.scene
    scene.cycles.samples = scene.eevee.taa_render_samples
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


def presets() -> None:
    pictures = []
    for name in SHEET.split():
        new_file()
        gs.add_preset(name)
        pictures.append(shot((640, 360)))
        thumbnail = ImageOps.fit(pictures[-1], (256, 192), Image.Resampling.LANCZOS)
        thumbnail.save(ROOT / "presets" / f"{name}.png", optimize=True)
    save("presets", pictures, 2)


def meadow() -> None:
    gs.add_preset("pixel_meadow").render.fps = 12
    gs.weather().loop_frames = 48
    gs.render(IMAGES / "meadow.gif")


def terrain() -> None:
    gs.add_preset("highlands")
    gs.fields()[0].remove()
    gs.weather().cloud_cover = 0.1
    aim(focus=(20, 60), distance=430, heading=160, pitch=-17, lift=30, lens=30, clip=(1, 5000))
    save("terrain", [shot(WIDE)])


def layers() -> None:
    gs.add_preset("highlands")
    gs.fields()[0].remove()
    gs.weather().cloud_cover = 0
    aim(focus=(170, 40), distance=330, heading=120, pitch=-10, lift=30, lens=40, clip=(1, 5000))
    pictures = [shot((480, 300))]
    gs.weather().update(debug_view="layer", debug_layer=1)
    save("layers", [*pictures, shot((480, 300))], 2)


def paths() -> None:
    gs.add_preset("footpath")
    aim(focus=(3.2, 0), distance=13, heading=15, pitch=-24, lens=35)
    save("paths", [shot(WIDE)])


def characters() -> None:
    gs.add_preset("footpath").frame_set(100)
    aim(focus=(-2.6, -1.6), distance=8.5, heading=50, pitch=-27, lift=0.7, lens=35)
    save("characters", [shot(WIDE)])


def styles() -> None:
    gs.add_preset("footpath")
    gs.fields()[0].remove()
    gs.grounds()[0].soil_brightness = 1
    aim(focus=(5.4, -0.8), distance=6, heading=20, pitch=-20, lift=0.3, lens=40)
    pictures = []
    for style in ("sprite", "cross", "blade", "object"):
        extra = {"cross": {"cap_share": 6}, "object": {"density": 14}}.get(style, {})
        grass = gs.add_grass(gs.grounds()[0], style=style, **extra)
        pictures.append(shot((480, 270)))
        grass.remove()
    save("styles", pictures, 2)


def weather() -> None:
    gs.add_preset("anime_hills")
    pictures = [shot((480, 270))]
    gs.weather().update(toon=False, cloud_cover=0, sky_clouds=0, wind_strength=0.2, fog=1)
    gs.weather().update(fog_start=5, fog_distance=220, fog_color="#f4e9d8")
    pictures.append(shot((480, 270)))
    for view in ("gust", "clouds"):
        gs.weather().update(debug_view=view, cloud_cover=0.33)
        pictures.append(shot((480, 270)))
    save("weather", pictures, 2)


def pixel_art() -> None:
    gs.add_preset("pixel_meadow").cycles.samples = 1
    gs.set_pixel_art(rows=216, pixel_size=2, outlines=True)
    gs.render(IMAGES / "pixel_art.png", engine="cycles")


def maps() -> None:
    tile = 240
    land = gs.add_terrain(shape="mountains", size=400, height=110, scale=200, detail=5, seed=3)
    land.erode()
    land.update(**{f"patch_{n}_size": 25 * n for n in (1, 2, 3, 4)})
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder, "rules.txt")
        rules.write_text(
            "Meadow { Slope { angle_min:0 angle_max:34 }\n"
            "  Elevation { height_min:-99 height_max:5 } }\n"
            "Rock { Slope { angle_min:34 angle_max:90 } }\n"
            "Snow { Slope { angle_min:0 angle_max:40 } Elevation { height_min:5 height_max:99 } }\n"
        )
        gs.load_layers(land.object, rules)
        gs.add_grass(land.object, density=0.1)
        files = gs.bake_maps(land.object, folder, size=tile)
        names = ("height.png", "normal.png", "color.png", "density.png")
        sheet = Image.new("RGB", (tile * len(names), tile))
        for number, name in enumerate(names):
            with Image.open(files[name]) as image:
                shown = image.point(lambda level: level / 257) if name == "height.png" else image
                sheet.paste(shown.convert("RGB"), (tile * number, 0))
    sheet.quantize(256, dither=Image.Dither.NONE).save(IMAGES / "maps.png", optimize=True)


PICTURES = (presets, meadow, terrain, layers, paths, characters, styles, weather, pixel_art, maps)

if __name__ == "__main__":
    by_name = {make.__name__: make for make in PICTURES}
    for make in [by_name[name] for name in sys.argv[1:]] or PICTURES:
        new_file()
        make()
