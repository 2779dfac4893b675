"""The scene of the manual's picture of rows and avenues."""

import bpy
from mathutils import Vector

import greensward as gs
from greensward.blender.evaluation import ground_height
from greensward.features.curve_points import sharpen
from greensward.features.curves import new_curve
from greensward.features.paths.handle import add_path_through
from greensward.recipes.starts import add_fine_day


def add_farm() -> None:
    scene, land = bpy.context.scene, gs.add_terrain(size=200, height=11, scale=120, resolution=161)
    land.far_hills = True
    add_fine_day(scene, 700)

    def field(*corners: tuple[float, float]) -> object:
        outline = new_curve(land.object, "region", [(x, y, 0) for x, y in corners], True)
        sharpen(outline)
        return gs.add_region(land, outline)

    gs.add_grass(land, density=5, detail_distance=22)
    (wheat,) = gs.apply_mix(field((-44, -84), (-6, -88), (-6, -22), (-46, -16)), "wheat")
    wheat.update(rows=1, furrows=0.3, density=45)
    lavender = field((6, -88), (44, -84), (46, -30), (6, -24))
    gs.add_grass(lavender, density=8, height=0.2)
    gs.add_scatter(lavender, kind="lavender", rows=2.1, spacing=0.75, furrows=0.35)
    vineyard = field((-70, -10), (-7, -16), (-6, 44), (-66, 40))
    gs.add_grass(vineyard, density=4)
    gs.add_scatter(vineyard, kind="vine", rows=3.4, follow_contours=True)
    orchard = field((8, -18), (62, -22), (58, 34), (10, 34))
    gs.add_grass(orchard, density=4)
    gs.add_scatter(orchard, kind="blossom", rows=9, spacing=8, furrows=0)
    bends = [(-1, -99), (1, -55), (0, 0), (4, 45), (36, 76), (80, 84)]
    track = add_path_through(land, [(x, y, 0) for x, y in bends], width=2.4)
    gs.add_scatter(land, kind="cypress", along=track, spacing=9, offset=3.2, height=8)

    eye = Vector((3, -97, ground_height(land.object, 3, -97) + 15))
    aim = Vector((-2, -42, ground_height(land.object, -2, -42))) - eye
    bpy.ops.object.camera_add(location=eye, rotation=aim.to_track_quat("-Z", "Y").to_euler())
    scene.camera = bpy.context.object
    scene.camera.data.lens, scene.camera.data.clip_end = 26, 5000
