"""The scenes of a format's sample, which hold every feature."""

import math
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from PIL import Image

import greensward as gs
from greensward.core.stamps import role_of
from greensward.features.handle import slot_of

HIGHLAND = """
title = "Highland"
format = 3
terrain = {size = 14, height = 2.5, scale = 7, resolution = 33, water = true, water_level = -0.6}
erosion = {strength = 1.4, seed = 2}
ground = {color = "#77aa33", patch_1_cover = 0.5, dirt_color = "#cc9955", edge_noise = 0.2}
layers = [
  {name = "Turf"},
  {name = "Rock", slope_min = 28, slope_max = 90, texture = "checks.png", texture_size = 2},
  {name = "Silt", sediment_min = 0.4, sediment_max = 1, color = "#aa8866"},
]
paths = [{points = [[-6, -4], [0, -1], [6, 1]], width = 0.9}]
lamps = [
  {location = [-3, 1, 2.5], color = "#ff5522", power = 260},
  {kind = "spot", location = [3, 2, 4], color = "#5577ff", power = 700, cone = 60},
  {kind = "area", location = [0, -4, 3], power = 40},
]
weather = {wind_strength = 1.2, wind_direction = 135, bands = 4, fog = 0.4, fog_distance = 60}
sun = {elevation = 35, strength = 2}
camera = {distance = 15, pitch = -28}
render = {size = [128, 80], crisp = true, frames = 24}

[[grass]]
name = "Meadow"
density = 14
seed = 3
lod = false
masks = [{source = "noise", noise_cover = 0.8}, {source = "layer", layer = "Turf", target = "both"}]

[[grass]]
name = "Blades"
style = "blade"
density = 10
endless = true
reach = 30
detail_distance = 8
tip_tint = "#ffcc88"
rows = 1.5
follow_contours = true

[[scatters]]
name = "Verge"
kind = "bush"
path = 1
spacing = 3
offset = 1.2

[[props]]
kind = "rock"
location = [2, -3]

[[props]]
kind = "tree"
location = [-3, 4]
color = "#cc8833"

[[props]]
kind = "figure"
lantern = true
route = [[1, -4, -3], [24, 1, -4]]
character = {radius = 0.9, trail = 2}
"""
PIXEL_ART = """
title = "Pixel Art"
terrain = {size = 8, height = 0.5, resolution = 9}
grass = [{name = "Sprites", density = 20}]
props = [{kind = "pine", location = [1, 1], scale = 0.5}, {kind = "rock", location = [-1, -1]}]
camera = {distance = 12, pitch = -30, ortho_scale = 6}
render = {size = [128, 80], crisp = true, frames = 24}
pixel_art = {rows = 40, pixel_size = 2, outlines = true, palette = "palette.hex"}
"""


def add_object(name: str, data: Any = None, location: Any = (0, 0, 0)) -> Any:
    obj = bpy.data.objects.new(name, data)
    obj.location = location
    bpy.context.scene.collection.objects.link(obj)
    return obj


def added(operator: Any, name: str, **options: Any) -> Any:
    operator(**options)
    bpy.context.object.name = name
    return bpy.context.object


def key(handle: Any, name: str, first: Any, last: Any) -> None:
    for frame, value in ((1, first), (21, last)):
        setattr(handle, name, value)
        handle.keyframe(name, frame)


def drive(owner: Any, name: str, source: Any, path: str, expression: str = "a") -> None:
    driver = owner.driver_add(name).driver
    driver.expression, variable = expression, driver.variables.new()
    variable.name, target = "a", variable.targets[0]
    target.id_type = source.id_type
    target.id, target.data_path = source, path


def drive_setting(handle: Any, name: str, dial: Any, path: str, expression: str = "a") -> None:
    slot = slot_of(handle, name)
    drive(slot.owner, slot.property, dial, path, expression)


def build_highland() -> None:
    gs.add_preset("highland.toml").name = "Highland"
    gs.save_recipe("recipe.toml")
    (terrain,), meadow = gs.grounds(), gs.find("Meadow")
    gs.save_layers(terrain, "layers.txt")
    key(meadow, "height", 0.3, 0.7)
    key(meadow, "accent_2_color", "#ff0000", "#0000ff")
    key(meadow.masks[0], "noise_size", 3, 5)
    key(terrain, "patch_2_cover", 0.1, 0.5)
    key(terrain, "shallows_depth", 0.2, 0.6)
    key(terrain.layers[1], "slope_min", 22, 30)
    key(gs.find("Path"), "wear", 0.8, 1)
    key(gs.weather(), "cloud_cover", 0.2, 0.6)
    dial = add_object("Dial", location=(0.4, 0.7, 20))
    drive_setting(meadow, "clumping", dial, "location.x")
    drive_setting(gs.find("Blades"), "sheen", dial, "location.y")
    drive_setting(gs.weather(), "light_wrap", dial, "location.x", "a / 4")
    slot = slot_of(meadow, "height")
    path = slot.owner.path_from_id(slot.property)
    drive(add_object("Gauge"), "empty_display_size", slot.owner.id_data, path)


def checkered(name: str) -> Any:
    material = bpy.data.materials.new(name)
    tree = material.node_tree
    texture = tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.load("checks.png", check_existing=True)
    texture.image.pack()
    tree.links.new(texture.outputs["Color"], tree.nodes["Principled BSDF"].inputs["Base Color"])
    return material


def with_our_groups(name: str) -> Any:
    """A material of the user's: a color under our clouds and bands, in our fog."""
    material = bpy.data.materials.new(name)
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    ours = {}
    for role in ("cloud_shadows", "toon_light", "fog"):
        ours[role] = nodes.new("ShaderNodeGroup")
        ours[role].node_tree = next(
            group for group in bpy.data.node_groups if role_of(group) == f"shader.{role}"
        )
    position = nodes.new("ShaderNodeNewGeometry").outputs["Position"]
    for node in ours.values():
        link(position, node.inputs["Position"])
    ours["toon_light"].inputs["Normal"].default_value = (0.6, 0, 0.8)
    link(ours["cloud_shadows"].outputs["Light"], ours["toon_light"].inputs["Sunlight"])
    tint = nodes.new("ShaderNodeVectorMath")
    tint.operation, tint.inputs[1].default_value = "MULTIPLY", (0.9, 0.2, 0.5)
    link(ours["toon_light"].outputs["Light"], tint.inputs[0])
    link(tint.outputs[0], ours["fog"].inputs["Color"])
    link(ours["fog"].outputs["Color"], nodes["Material Output"].inputs["Surface"])
    return material


def build_garden() -> None:
    highland = bpy.context.scene
    scene = bpy.context.window.scene = bpy.data.scenes.new("Garden")
    primitives = bpy.ops.mesh
    lawn = added(primitives.primitive_grid_add, "Lawn", size=8)
    lawn.vertex_groups.new(name="West").add(
        [vertex.index for vertex in lawn.data.vertices if vertex.co.x < 1], 1, "REPLACE"
    )
    crate = added(primitives.primitive_cube_add, "Crate", size=1, location=(2, 1, 0.5))
    crate.data.materials.append(checkered("Crate"))
    gs.apply_toon_material(crate)
    ball = added(primitives.primitive_ico_sphere_add, "Ball", radius=0.6, location=(-2, 2, 0.6))
    ball.data.materials.append(with_our_groups("Ball"))
    cone = added(primitives.primitive_cone_add, "Cone", vertices=6, location=(0, 0, -30))
    gs.add_grass(lawn, style="object", plant=cone, density=0.6, lod=False).object.name = "Cones"
    crosses = gs.add_grass(lawn, style="cross", sprite="sprite.png", cap_share=20, lod=False)
    crosses.object.name = "Crosses"
    crosses.add_mask("vertex_group", group="West")
    gs.ground(lawn).apply_material()
    gs.weather().update(wind_strength=1.5, cloud_size=5, sky_clouds=0.5, shadow_tint="#9988cc")
    gs.weather().apply_sky()
    key(gs.weather(), "toon", True, False)
    sun = add_object("Garden Sun", bpy.data.lights.new("Garden Sun", "SUN"))
    sun.data.energy, sun.data.angle, sun.rotation_euler = math.pi, 0, (0.5, 0.5, 0)
    scene.camera = add_object("Garden Camera", bpy.data.cameras.new("Garden Camera"), (0, -9, 3))
    scene.camera.data.lens, scene.camera.rotation_euler.x = 35, math.radians(76)
    for path in ("render.resolution_x", "render.resolution_y", "render.dither_intensity",
                 "view_settings.view_transform", "cycles.samples", "cycles.filter_width",
                 "cycles.use_denoising"):  # fmt: skip
        owner, name = path.split(".")
        setattr(getattr(scene, owner), name, highland.path_resolve(path))


WOOD = """
title = "Wood"
format = 2
terrain = {size = 16, height = 3, resolution = 33, far_hills = true}
ground = {far_grass = 1, shade_light = 0.5}
layers = [{name = "Turf"}, {name = "Rock", pattern = "rock", slope_min = 14, slope_max = 90}]
streams = [{points = [[-7, 2], [0, 1, 1.3], [7, 3]], width = 1.4, fall_height = 0.4}]
paths = [{points = [[-2, -7], [-1, 7]], color = "#a05040"}]
scatters = [{kind = "fern", name = "Ferns", masks = [{source = "noise"}]}]
grass = [{density = 4, cast_shadows = true, masks = [{source = "scatter", scatter = "Ferns"}]}]
props = [{kind = "log", location = [1, -2]}]
weather = {shading = "scene", day_cycle = true, time_of_day = 17, season = 2, sky_clouds = 0.5}
gusts = [{kind = "swirl", location = [1, 1, 0]}]
drifts = [{kind = "leaves", count = 200}]
camera = {distance = 12, pitch = -30}
render = {size = [96, 64], crisp = true}
"""


VALLEY = """
title = "Valley"
format = 3
terrain = {size = 40, height = 3, resolution = 65}
erosion = {}
skylines = [{eye = [0, -24, 8], points = [[-25, 40, 6], [0, 40, 13], [25, 40, 8]], width = 30}]
landforms = [
    {kind = "hill", points = [[-18, 2], [-6, 2], [-6, 14], [-18, 14]]},
    {kind = "cliff", points = [[2, 14], [10, 11], [18, 13]]},
    {kind = "pad", corners = true, height = 0.5, points = [[8, 0], [14, 0], [14, 5], [8, 5]]},
]
fences = [
    {kind = "wall", points = [[2, -12], [12, -12]]},
    {kind = "hedge", points = [[12, -12], [12, -4]]},
    {kind = "picket", points = [[2, -12], [2, -8], [12, -8]], corners = true},
]
ponds = [{points = [[-10, -10], [-3, -10], [-3, -4], [-10, -4]], depth = 1}]
paths = [{points = [[4, -18], [7, -8], [11, 1]], width = 2, grade = 8}]
regions = [{name = "Rye", color = "#e0b850", points = [[-6, -17], [1, -17], [1, -11], [-4, -12]]}]
grass = [{density = 2}, {density = 4, height = 0.7, region = "Rye"}]
camera = {distance = 26, pitch = -14, lift = 2, lens = 24}
render = {size = [96, 64], crisp = true}
"""


def write_inputs() -> None:
    Path("highland.toml").write_text(HIGHLAND, encoding="utf-8")
    Path("pixel_art.toml").write_text(PIXEL_ART, encoding="utf-8")
    colors = "1d2b53 2f5d3a 4f8f3a 7fbf3f b5d95a 8a8f99 c9c9c9 6b4a2b fff1e8"
    Path("palette.hex").write_text("\n".join(colors.split()), encoding="utf-8")
    checks = np.indices((8, 8)).sum(axis=0) // 4 % 2
    Image.fromarray(np.uint8([[150, 120, 110], [220, 200, 90]])[checks]).save("checks.png")
    rows, columns = np.indices((16, 16))
    spike = np.dstack([*[130 + rows * 8] * 3, 255 * (abs(columns - 7.5) * 2 < rows)])
    Image.fromarray(spike.astype(np.uint8)).save("sprite.png")
    Path("wood.toml").write_text(WOOD, "utf-8")
    Path("valley.toml").write_text(VALLEY, "utf-8")


def build_wood() -> None:
    scene = gs.add_preset("wood.toml")
    bpy.ops.mesh.primitive_cone_add(location=(50, 0, 0))
    gs.add_scatter(gs.grounds(scene)[0], objects=bpy.context.object, own_materials=False, height=1)
    gs.scatters(scene)[0].keyframe("leaf_color", 1)
    gs.add_character(add_object("Mower"), cut=True, radius=2)
    key(gs.weather(scene), "wind_speed", 2, 8)
    key(gs.find("Stream"), "depth", 0.2, 0.4)
    values = {"size": 3, "resolution": 3, "water": True, "base": -0.1}
    gs.add_terrain(
        heightmap="checks.png", height=0.5, fine_shading=True, **values
    ).object.location.z = 2


def build_valley() -> None:
    scene = gs.add_preset("valley.toml")
    key(gs.find("Cliff"), "height", 1, 3)
    gs.follow_path(gs.add_prop(gs.grounds(scene)[0], "figure", (4, -17)), gs.find("Road"), start=3)
    bpy.ops.mesh.primitive_cube_add(location=(-4, -12, 0))
    gs.place_on_ground(gs.grounds(scene)[0], bpy.context.object, tilt=True, lift=-0.1)
    # There are enough of these props for a pool.
    land = gs.grounds(scene)[0]
    gs.add_scatter(land, kind="boulder", density=0.03, clustering=0).convert_to_props()
    gs.add_scatter(land, kind="palm", density=0.004, age=0.3, lean=0.5).pick((0, 0))
    gs.weather().update(mist=0.4, sun_shafts=0.4)
    gs.load_palette("palette.hex")
    gs.set_finish("watercolor")


def build_scenes() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    write_inputs()
    build_highland()
    build_garden()
    gs.add_preset("pixel_art.toml")
    build_wood()
    build_valley()
