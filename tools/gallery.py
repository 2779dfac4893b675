"""Render the presets' thumbnails and the manual's pictures: all, or those that are named."""

import math
import sys
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from gallery_air import add_misty_lake, add_sunlit_wood
from gallery_boards import BOARDS
from gallery_buildings import add_cottage, add_house, add_lamp
from gallery_crossings import add_bridged_valley
from gallery_fences import add_farm_track, look
from gallery_painting import PALETTES, load_colors, sliced, sprite_samples
from gallery_regions import add_patchwork
from gallery_rows import add_farm
from gallery_shots import IMAGES, aim, save, save_preset_thumbnail, shot, thumbnail_of
from gallery_species import kinds, mixes
from gallery_water import add_wooded_pond, let_it_rain
from mathutils import Vector
from PIL import Image

import greensward as gs
from greensward.blender.evaluation import ground_height
from greensward.blender.render_settings import show_true_colors
from greensward.features.landforms.buildings import add_pad_under
from greensward.features.landforms.handle import add_landform_through
from greensward.features.paths.handle import add_path_through
from greensward.features.placing.figures import add_walker
from greensward.features.ponds.handle import add_pond_through
from greensward.features.streams.handle import add_stream_through
from greensward.recipes.starts import add_fine_day, add_land
from greensward.settings.weather import MOODS

WIDE = (960, 400)
SHEET = (
    "highlands brook pixel_meadow anime_hills woodland_edge blossom_orchard wild_field footpath "
    "frontier lantern_night endless_plains"
)


def new_file() -> None:
    bpy.ops.wm.read_homefile(use_empty=True)


def presets() -> None:
    """The first preset is twice as wide as the others, which fills the sheet."""
    width, height = 480, 270
    tiles = []
    for name in SHEET.split():
        new_file()
        samples = min(gs.add_preset(name).eevee.taa_render_samples, 4)
        picture = shot((width, height) if tiles else (width * 2, height * 2), samples)
        save_preset_thumbnail(picture, name)
        if tiles:
            tiles.append(picture)
        else:
            top = height // 4
            tiles += [picture.crop((x, top, x + width, top + height)) for x in (0, width)]
    save("presets", tiles, 3)


def streams() -> None:
    gs.add_preset("brook")
    save("streams", [shot((960, 540))])


def water() -> None:
    size = (640, 360)
    gs.add_preset("brook")
    fall = shot(size)
    new_file()
    add_wooded_pond()
    summer = shot(size)
    gs.weather().season = 3
    winter = shot(size)
    let_it_rain()
    save("water", [summer, fall, winter, shot(size)], 2)


def ponds() -> None:
    scene: Any = bpy.context.scene
    scene.eevee.taa_render_samples, scene.cycles.use_denoising = 4, False
    land = add_land(scene, "hills")
    gs.find(land).update(size=100, resolution=200)
    outline = [(30, 20), (24, 23), (17, 20), (13, 13), (18, 9), (23, 12), (29, 14)]
    add_pond_through(land, [(x, y, 5) for x, y in outline])
    course = [(41, 37), (33, 27), (22, 16), (13, 6), (3, -4)]
    add_stream_through(land, [(x, y, 5) for x, y in course], width=1.4)
    gs.add_scatter(land, kind="reeds", density=0.4).add_mask("water", distance=0.8)
    gs.add_scatter(land, kind="oak", clustering=0.6).add_mask("water", distance=7, invert=True)
    add_fine_day(scene, 200)
    aim(focus=(22, 16), heading=5, pitch=-19, distance=22, lens=30, lift=2.2)
    gs.apply_mix(land, "wildflower_meadow")
    save("ponds", [shot((960, 480))])


def fences() -> None:
    scene: Any = bpy.context.scene
    scene.eevee.taa_render_samples, scene.cycles.use_denoising = 4, False
    look(add_farm_track(), (2.6, -11.2, 2.7), (-0.6, 0, 1.0))
    save("fences", [shot((960, 480))])


def regions() -> None:
    scene: Any = bpy.context.scene
    scene.eevee.taa_render_samples, scene.cycles.use_denoising = 4, False
    add_patchwork()
    aim(focus=(0, -8), heading=-12, pitch=-14.5, distance=45, lens=28, lift=3)
    save("regions", [shot((960, 480))])


def landforms() -> None:
    scene: Any = bpy.context.scene
    scene.eevee.taa_render_samples, scene.cycles.use_denoising = 3, False
    scene.render.resolution_x, scene.render.resolution_y = 1200, 540
    land = add_land(scene, "hills")
    gs.find(land).update(height=6, resolution=400)
    aim(focus=(0, -20), distance=66, pitch=-6, lift=6, lens=30, clip=(0.5, 5000))
    for distance, heights in (
        (330, (0.66, 0.7, 0.67, 0.63, 0.64, 0.69, 0.73, 0.7, 0.71, 0.66, 0.68)),
        (750, (0.74, 0.8, 0.77, 0.84, 0.93, 0.85, 0.87, 0.78, 0.74, 0.8, 0.76)),
    ):
        gs.add_skyline(
            land, list(zip(np.linspace(0, 1, 11), heights, strict=True)), distance=distance
        )
    outline = [(-75, 5), (-50, -18), (-18, -8), (-12, 25), (-40, 50), (-72, 40)]
    add_landform_through(land, [(x, y, 0) for x, y in outline], kind="hill", height=19)
    add_landform_through(land, [(20, 45, 0), (48, 28, 0), (85, 20, 0)], kind="ridge", height=9)
    shore = [(-24, -36), (-14, -44), (-2, -42), (2, -32), (-6, -24), (-18, -26)]
    add_pond_through(land, [(x, y, 0) for x, y in shore])
    house = add_house(land, 24, 2)
    add_pad_under(land, [house])
    gs.apply_toon_material(house)
    road = [(6, -70), (14, -48), (10, -28), (17, -12), (22, -4)]
    add_path_through(land, [(x, y, 0) for x, y in road], width=2.8, grade=10)
    add_fine_day(scene, 280)
    bpy.data.objects["Sun"].rotation_euler = (math.radians(60), 0, math.radians(62))
    wood = gs.add_scatter(land, kind="oak", density=0.004, clustering=0.8, height=7)
    wood.add_mask("water", distance=20, invert=True)
    gs.apply_mix(land, "wildflower_meadow")
    save("landforms", [shot((1200, 540))])


def first_shot() -> None:
    scene: Any = bpy.context.scene
    scene.render.resolution_x, scene.render.resolution_y = 1600, 1000
    scene.eevee.taa_render_samples, scene.cycles.use_denoising = 6, False
    land = add_land(scene, "hills")
    stream = gs.find_streams(land, 1, fall_height=0.6)[0].course()
    ford, ahead = stream[len(stream) // 2], stream[len(stream) // 2 + 4] - stream[len(stream) // 2]
    across = np.cross(ahead, (0, 0, 1)) / np.linalg.norm(ahead)
    way = [
        ford + across * step + ahead * bend
        for step, bend in ((-40, 2), (-14, -1), (0, 0), (14, 1), (40, -2))
    ]
    scene.cursor.location = ford + across * 11
    add_walker(land, add_path_through(land, way, width=1.3).object)
    for kind in ("oak", "bush", "boulder"):
        gs.add_scatter(land, kind=kind, clustering=0.6)
    add_fine_day(scene, 200)
    gs.find_view(land)
    gs.apply_mix(land, "wildflower_meadow")
    pictures = [shot((640, 400))]
    gs.weather().update(season=2, day_cycle=True, time_of_day=18.2)
    save("first_shot", [*pictures, shot((640, 400))], 2)


def style_thumbnails() -> None:
    land = gs.add_terrain(size=30, height=1.5, resolution=48, far_hills=True)
    scene: Any = bpy.context.scene
    scene.eevee.taa_render_samples, scene.cycles.use_denoising = 4, False
    add_fine_day(scene, 30)
    gs.weather().update(cloud_cover=0, wind_strength=0.3)
    land.update(
        color="#4f9040", patch_1_cover=0, patch_2_cover=0, patch_3_cover=0, soil_brightness=0.45
    )
    aim(distance=1.7, pitch=-20, lift=0.15, lens=45)
    for style, density in (("sprite", 14), ("cross", 5), ("blade", 90), ("object", 4)):
        grass = gs.add_grass(land, style=style, density=density, seed=3, tip_brightness=2.2)
        thumbnail_of(shot((192, 192)), f"style_{style}")
        grass.remove()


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


def roads() -> None:
    scene: Any = bpy.context.scene
    scene.eevee.taa_render_samples, scene.cycles.use_denoising = 3, False
    land = add_land(scene, "hills")
    gs.find(land).update(height=42, scale=120, resolution=400)
    curve = gs.find_route(land, (-12.8, -9.8), (16.8, 59.9), grade=10)
    gs.add_path(land, curve, grade=10)
    knots = [knot.co for knot in curve.data.splines[0].bezier_points]
    near, far = knots[len(knots) // 2 :][:2]
    scene.camera = camera = bpy.data.objects.new("Camera", bpy.data.cameras.new("Camera"))
    scene.collection.objects.link(camera)
    camera.data.lens, camera.data.clip_end = 28, 3000
    camera.location = near + (near - far).normalized() * 14 + Vector((-2.7, -6.4, 0))
    camera.location.z = near.z + 3
    camera.rotation_euler = (far - camera.location).to_track_quat("-Z", "Y").to_euler()
    add_fine_day(scene, 200)
    gs.add_scatter(land, kind="oak", density=0.002, clearance=9)
    gs.apply_mix(land, "wildflower_meadow")
    save("roads", [shot(WIDE)])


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


def crossings() -> None:
    add_bridged_valley()
    save("crossings", [shot((1120, 630))])


def air() -> None:
    pictures = []
    for add in (add_misty_lake, add_sunlit_wood):
        new_file()
        add()
        pictures.append(shot((640, 360)))
    save("air", pictures, 2)


def _film(name: str, setting: str, values: list[float]) -> None:
    """The values are spread evenly over the frames, so close ones pass slowly."""
    scene: Any = bpy.context.scene
    sky, scene.render.fps, scene.frame_end, scene.cycles.samples = gs.weather(), 8, 40, 3
    sky.update(step_rate=0, wind_strength=0.25)
    for frame in range(1, 41):
        setattr(sky, setting, np.interp(frame, np.linspace(1, 41, len(values)), values))
        sky.keyframe(setting, frame)
    gs.render(IMAGES / f"{name}.gif", size=(448, 252), frames=(1, 40), engine="cycles")


def day() -> None:
    gs.add_preset("woodland_edge").objects["Sun"].rotation_euler.z -= math.radians(14)
    gs.weather().day_cycle = True
    _film("day", "time_of_day", [0, 4.2, 5.4, 6.6, 11, 16.2, 17.8, 18.6, 19.5, 21, 24])


def year() -> None:
    gs.add_preset("woodland_edge")
    _film("year", "season", [0, 1.2, 2, 2.7, 3.3, 4])


def drifts() -> None:
    gs.add_preset("blossom_orchard")
    sky, pictures = gs.weather(), []
    for kind, values in {
        "petals": {},
        "leaves": {"season": 2},
        "seeds": {"season": 1, "day_cycle": True, "time_of_day": 17.8},
        "fireflies": {"time_of_day": 20},
        "snow": {"time_of_day": 12, "season": 3, "sky_clouds": 0.8},
        "rain": {"season": 0} | MOODS["storm"],
    }.items():
        sky.update(**values)
        drift = gs.add_drift(gs.grounds()[0], kind)
        pictures.append(shot((480, 270)))
        drift.remove()
    save("drifts", pictures, 2)


def gusts() -> None:
    land, pictures = gs.add_terrain(size=16, height=0, resolution=4), []
    land.update(soil_brightness=0.5, **{f"patch_{n}_cover": 0 for n in (1, 2, 3)})
    gs.add_grass(land, style="blade", height=0.7, blade_width=0.04, density=160, sheen=0.6)
    gs.weather().update(wind_strength=0.1, cloud_cover=0)
    aim(distance=11, pitch=-55, lens=42)
    scene: Any = bpy.context.scene
    scene.eevee.taa_render_samples, scene.cycles.use_denoising, scene.frame_current = 6, False, 23
    show_true_colors(scene)
    bpy.ops.object.empty_add()
    for kind, radius, x in (("blast", 5, 0), ("swirl", 4, 0), ("jet", 10, -4)):
        bpy.context.object.location.x = x
        gs.add_gust(bpy.context.object, kind, radius=radius, repeat=False, strength=1.3)
        pictures.append(shot((320, 280)))
    save("gusts", pictures, 3)


def dusk() -> None:
    scene: Any = bpy.context.scene
    land = gs.add_terrain(size=90, height=1.2, scale=30, resolution=128, seed=4)
    land.object.location.z = -ground_height(land.object, 0, -2)
    add_cottage()
    add_path_through(
        land.object, [(0.1, -2, 1), (0, -5, 1), (-2.5, -9, 1), (-2, -16, 1)], width=1.1
    )
    grass = gs.add_grass(land, style="blade", density=160, height=0.35, endless=True, reach=45)
    grass.update(detail_distance=12, clumping=0.5, natural_light=0.3, accent_2_share=0.15)
    for kind, place in (
        ("oak", (-11, 9)),
        ("birch", (5.5, 6)),
        ("bush", (3.6, -1.9)),
        ("fir", (1, 14)),
    ):
        gs.add_prop(land, kind, place, seed=3)
    add_lamp("SUN", (0, 0, 9), 1.6, "#ff9a5c", (1.42, 0, -1.9))
    gs.weather().update(shading="scene", cloud_cover=0, own_sky_color=True, sky_spread=24)
    gs.weather().update(sky_color="#3d4c86", fog_color="#f0a37c", fog=0.5, fog_distance=160)
    gs.weather().apply_sky()
    aim(focus=(-0.5, -2), distance=13, heading=-28, pitch=-3, lift=1.7, lens=28)
    scene.eevee.taa_render_samples, scene.view_settings.view_transform = 12, "AgX"
    scene.view_settings.look, scene.view_settings.exposure = "AgX - Medium High Contrast", 0.6
    scene.cycles.max_bounces = 2
    save("dusk", [shot(WIDE)])


def finishes() -> None:
    gs.add_preset("woodland_edge").render.use_persistent_data = True
    pictures = [shot((800, 450))]
    for kind in ("gouache", "watercolor", "ink"):
        gs.set_finish(kind)
        pictures.append(shot((800, 450)))
    save("finishes", pictures, 2)


def palettes() -> None:
    gs.add_preset("woodland_edge").render.use_persistent_data = True
    pictures = [shot((480, 270))]
    for colors in PALETTES:
        load_colors(colors)
        pictures.append(shot((480, 270)))
    save("palettes", pictures, 2)


def slices() -> None:
    gs.add_preset("woodland_edge").render.use_persistent_data = True
    save("slices", sliced((14, 45), (480, 270)), 2)


def sprites() -> None:
    gs.add_preset("woodland_edge")
    save("sprites", [sprite_samples()])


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


def rows() -> None:
    add_farm()
    save("rows", [shot(WIDE)])


PICTURES = (
    presets,
    *BOARDS,
    first_shot,
    streams,
    ponds,
    regions,
    fences,
    water,
    landforms,
    mixes,
    style_thumbnails,
    meadow,
    terrain,
    layers,
    paths,
    roads,
    characters,
    styles,
    kinds,
    rows,
    weather,
    crossings,
    air,
    day,
    year,
    drifts,
    gusts,
    dusk,
    pixel_art,
    finishes,
    palettes,
    slices,
    sprites,
    maps,
)

if __name__ == "__main__":
    by_name = {make.__name__: make for make in PICTURES}
    for make in [by_name[name] for name in sys.argv[1:]] or PICTURES:
        new_file()
        make()
