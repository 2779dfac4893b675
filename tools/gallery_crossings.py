"""The manual's pictures of bridges, and of the user's own things on the land."""

import tempfile
from pathlib import Path

import bpy
from gallery_buildings import add_house

import greensward as gs

VALLEY = """
format = 3
ground = {color = "#74b247", patch_softness = 0.1, far_grass = 0.8, shade_light = 0.4}
terrain = {size = 110, height = 9, scale = 70, resolution = 260, seed = 3, far_hills = true}
streams = [{points = [[-30, -22], [-10, -9], [-3, -1], [2, 8], [14, 16], [50, 26]], rocks = 0.25}]
paths = [
    {points = [[-26, 9], [-13, 1], [-7, -5.5], [0, -11], [14, -16]], width = 1.2, wear = 0.8},
    {points = [[-30, 30], [-9, 16], [2, 8], [12, 3], [36, 2]], width = 2.4, grade = 10},
]
props = [
    {kind = "figure", location = [-7, -5]},
    {kind = "oak", location = [-11, 11], height = 9},
    {kind = "birch", location = [12, 9], height = 8},
    {kind = "oak", location = [8, 22], height = 11, seed = 4},
]
weather = {cloud_cover = 0, sky_clouds = 0.35, own_sky_color = true, sky_color = "#4b9ce6"}
sun = {azimuth = 165, elevation = 42, color = "#fff5d8", strength = 3.6}
camera = {focus = [-5, -3], lift = 1.5, distance = 11, heading = 24, pitch = -10, lens = 30}

[[scatters]]
kind = "bush"
density = 0.012
height = 1.2
clearance = 2.5

[[scatters]]
kind = "reeds"
density = 0.4
clustering = 1
height = 1
clearance = 0.3
masks = [{source = "water", distance = 0.9}]

[[grass]]
style = "blade"
endless = true
reach = 45
detail_distance = 13
density = 80
height = 0.26
blade_width = 0.04
accent_2_share = 0.5
accent_3_share = 0.3
"""


def add_bridged_valley() -> bpy.types.Scene:
    """A plank bridge with a walker on it, and a stone arch upstream by a house."""
    with tempfile.TemporaryDirectory() as folder:
        (recipe := Path(folder, "valley.toml")).write_text(VALLEY, "utf-8")
        scene = gs.add_preset(recipe)
    land, objects = gs.grounds(scene)[0], scene.objects
    gs.follow_path(objects["Figure"], objects["Path"], start=24)
    house = add_house(land.object, 19, 27)
    gs.apply_toon_material(house)
    gs.place_on_ground(land, house)
    return scene
