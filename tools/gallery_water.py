"""The scenes of the manual's picture of water and rain."""

import bpy
from gallery_buildings import add_block
from mathutils import Vector

import greensward as gs
from greensward.blender.evaluation import ground_height
from greensward.features.paths.handle import add_path_through
from greensward.features.ponds.handle import add_pond_through
from greensward.recipes.starts import add_fine_day

_SHORE = [(-12, -6), (-4, -11), (7, -9), (13, 0), (6, 8), (-7, 7)]
_PLANTS = [("oak", -7, 11, 8), ("birch", 2, 11.5, 8), ("fir", 9, 11, 9), ("boulder", -3, -4, 1.9)]


def _look(place: tuple[float, ...], target: tuple[float, ...]) -> None:
    bpy.ops.object.camera_add()
    camera = bpy.context.scene.camera = bpy.context.object
    camera.location, camera.data.lens = place, 26
    camera.rotation_euler = (Vector(target) - Vector(place)).to_track_quat("-Z", "Y").to_euler()


def add_wooded_pond() -> None:
    land = gs.add_terrain(size=70, height=6, scale=60, resolution=161, seed=4, far_hills=True)
    add_fine_day(bpy.context.scene, 70)
    bpy.context.scene.eevee.taa_render_samples = 8
    bpy.context.scene.cycles.use_denoising = False
    pond = add_pond_through(land.object, [(x, y, 5) for x, y in _SHORE], lilies=0.25)
    add_path_through(
        land.object, [(-30, -21, 5), (-6, -15.5, 5), (8, -14, 5), (25, -4, 5)], width=2.4
    )
    for kind, x, y, height in _PLANTS:
        gs.add_prop(land, kind, (x, y), height=height)
    gs.add_grass(
        land, style="blade", endless=True, reach=35, density=60, height=0.3, blade_width=0.04
    )
    gs.weather().update(sky_clouds=0.5, cloud_cover=0)
    level = float(pond.shore()[0, 2])
    _look((-1, -13, level + 2.4), (0, 0, level + 0.7))


def let_it_rain() -> None:
    (land,) = gs.grounds()
    gs.weather().update(season=1, sky_clouds=0.92, cloud_cover=0.5, fog=0.8, fog_distance=160)
    gs.add_drift(land, "rain")
    floor = ground_height(land.object, 1, -15)
    roof = [add_block("#8c4636", (1, -15, floor + 2.4), (3, 3.8, 0.15), turn=(0, 0.15, 0))]
    posts = [(x, y, floor + 1) for x in (0, 2) for y in (-16.6, -13.4)]
    gs.apply_toon_material(*roof, *(add_block("#4a3328", x, (0.14, 0.14, 2.7)) for x in posts))
    _look((-8, -16.5, floor + 1.9), (2, -11.5, floor + 0.4))
