"""Render the pictures of docs/rendering.md and docs/export.md."""

import tempfile
from pathlib import Path

import bpy
from PIL import Image

import greensward as gs

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
TILE = 240


def new_preset(name: str) -> bpy.types.Scene:
    bpy.ops.wm.read_homefile(use_empty=True)
    return gs.add_preset(name)


def pixel_art() -> None:
    new_preset("pixel_meadow").cycles.samples = 1
    gs.set_pixel_art(rows=216, pixel_size=2, outlines=True)
    gs.render(IMAGES / "pixel_art.png", engine="cycles")


def maps() -> None:
    bpy.ops.wm.read_homefile(use_empty=True)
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
        files = gs.bake_maps(land.object, folder, size=TILE)
        names = ("height.png", "normal.png", "color.png", "density.png")
        sheet = Image.new("RGB", (TILE * len(names), TILE))
        for number, name in enumerate(names):
            with Image.open(files[name]) as image:
                shown = image.point(lambda level: level / 257) if name == "height.png" else image
                sheet.paste(shown.convert("RGB"), (TILE * number, 0))
    sheet.quantize(256, dither=Image.Dither.NONE).save(IMAGES / "maps.png", optimize=True)


if __name__ == "__main__":
    IMAGES.mkdir(parents=True, exist_ok=True)
    pixel_art()
    maps()
