"""Grass in a scene that the user has lit: real surfaces, and stylized light that follows it."""

import math
from statistics import mode

import bpy
import numpy as np
import pytest
from cards import CALM, solid_sprite
from passes import render_passes
from sidebar import draw, ops, select  # noqa: F401
from studio import NO_ACCENTS, NO_PATCHES, add_camera, add_object, add_plane, add_sun, render

import greensward as gs

COLOR = np.array([0.2, 0.5, 0.1])
ENGINES = ("cycles", "eevee")


def light_world(color, strength=1.0):
    scene = bpy.context.scene
    scene.world = scene.world or bpy.data.worlds.new("World")
    background = scene.world.node_tree.nodes["Background"]
    background.inputs["Color"].default_value = (*color, 1)
    background.inputs["Strength"].default_value = strength
    return background


def add_lawn(shading="scene", **settings):
    """Opaque cards of one color on ground of the same, under a black world."""
    land = gs.ground(add_plane(12))
    land.apply_material()
    land.update(color=tuple(COLOR), **NO_PATCHES)
    cards = {"sprite": solid_sprite(), "height": 0.4, "width": 0.4, "density": 4, "lod": False}
    grass = gs.add_grass(land, **cards | NO_ACCENTS | settings)
    grass.object.pass_index = 1
    gs.weather().update(shading=shading, **CALM)
    light_world((0, 0, 0))
    add_camera(6, pitch=35, size=(48, 32))
    return grass


def add_box(location, size=(1, 1, 1)):
    bpy.ops.mesh.primitive_cube_add(size=1, location=location)
    bpy.context.object.scale = size
    return bpy.context.object


def light(engine="cycles", samples=1):
    bpy.context.scene.cycles.samples = samples
    return render_passes(engine)["Combined"][..., :3]


def tuft_pixels():
    bpy.context.view_layer.use_pass_object_index = True
    bpy.context.scene.cycles.samples = 1
    is_tuft = render_passes("cycles")["Object Index"][..., 0] == 1
    assert 0.2 < is_tuft.mean() < 0.8
    return is_tuft


@pytest.mark.parametrize("engine", ENGINES)
def test_it_is_black_in_the_dark_and_matches_its_ground_under_any_sun(scene, engine):
    add_lawn()
    is_tuft = tuft_pixels()
    scene.cycles.diffuse_bounces, scene.eevee.use_shadows = 0, False
    sun = add_sun(50, strength=0)
    assert light(engine).max() < 1e-3
    sun.data.energy = math.pi
    for bearing in (90, -90):
        sun.rotation_euler.z = math.radians(bearing)
        picture = light(engine)
        for part in (picture[is_tuft], picture[~is_tuft]):
            assert np.median(part, axis=0) == pytest.approx(
                COLOR * math.cos(math.radians(50)), 0.04
            )


def test_a_wall_stops_a_spot_and_light_linking_counts(scene):
    grass = add_lawn()
    add_camera(6, size=(48, 48))
    spot = add_object("Spot", bpy.data.lights.new("Spot", "SPOT"), (-3, 0, 1.5))
    spot.data.energy, spot.data.spot_size, spot.rotation_euler.y = 500, 2.5, -1.1
    behind = np.s_[16:32, 30:44]
    assert light()[behind].mean() > 0.02
    wall = add_box((0, 0, 1.5), (0.2, 12, 3))
    assert light()[behind].max() < 1e-4
    bpy.data.objects.remove(wall)
    is_tuft = tuft_pixels()
    spot.light_linking.receiver_collection = bpy.data.collections.new("Lit")
    spot.light_linking.receiver_collection.objects.link(grass.ground.object)
    scene.cycles.max_bounces = 0
    picture = light()
    assert picture[is_tuft].max() < 1e-4 and picture[~is_tuft].mean() > 0.02


@pytest.mark.parametrize("shading", ["scene", "stylized"])
def test_it_takes_the_worlds_color_and_strength(scene, shading):
    add_lawn(shading)
    gs.weather().follow_world = True
    orange = np.array([1, 0.3, 0.05])
    background = light_world(orange, 0.5)
    gs.refresh()
    mean = light(samples=16).mean(axis=(0, 1))
    assert mean / mean[0] == pytest.approx(COLOR * orange / COLOR[0], rel=0.15)
    assert 0.7 < mean[0] / (COLOR[0] * 0.5) < 1.05
    # With no upkeep between, as when the strength is keyed.
    background.inputs["Strength"].default_value = 0
    assert light().max() < 1e-4


def test_stylized_shade_follows_a_world_of_many_nodes(scene):
    add_lawn("stylized")
    background, tree = light_world((0, 0, 0), 0.5), scene.world.node_tree
    checker = tree.nodes.new("ShaderNodeTexChecker")
    checker.inputs["Color1"].default_value = checker.inputs["Color2"].default_value = (1, 0.4, 0, 1)
    tree.links.new(checker.outputs["Color"], background.inputs["Color"])
    gs.weather().follow_world = True
    assert np.median(light(), axis=(0, 1)) == pytest.approx(COLOR * (0.5, 0.2, 0), abs=0.004)
    for frame, color in ((1, (1, 0.4, 0, 1)), (30, (0, 0.2, 1, 1))):
        for socket in checker.inputs[1:3]:
            socket.default_value = color
            socket.keyframe_insert("default_value", frame=frame)
    gs.refresh()
    for frame in (8, 22, 60):
        scene.frame_set(frame)
        wanted = COLOR * checker.inputs[1].default_value[:3] * 0.5
        assert np.median(light(), axis=(0, 1)) == pytest.approx(wanted, abs=0.004)


def test_stylized_grass_that_follows_the_world_lights_nothing_at_night(scene):
    add_lawn("stylized")
    add_box((0, 0, 1), (2, 1, 2))
    wall = np.s_[4:12, 20:28]
    assert light(samples=8)[wall].mean() > 0.01
    gs.weather().follow_world = True
    assert light(samples=8).max() < 1e-4


def test_cast_shadows_move_with_the_wind(scene):
    grass = add_lawn()
    add_sun(55)
    grass.object.visible_camera = False
    scene.cycles.max_bounces = 0
    assert light().std(axis=(0, 1)).max() < 0.01
    grass.cast_shadows = True
    gs.weather().update(wind_strength=1.5, step_rate=0)
    first = light()[..., 1] < 0.01
    scene.frame_set(30)
    later = light()[..., 1] < 0.01
    assert 0.05 < first.mean() < 0.9 and (first != later).mean() > 0.03


def test_natural_light_shines_through_a_blade(scene):
    grass = add_lawn()
    is_tuft = tuft_pixels()
    add_sun(85).rotation_euler.z = math.radians(90)
    scene.cycles.max_bounces = 0
    soft = light(samples=8)[is_tuft][:, 1].mean()
    grass.natural_light = 1
    assert light(samples=8)[is_tuft][:, 1].mean() > soft * 2


@pytest.mark.parametrize("engine", ENGINES)
def test_the_passes_and_aovs_are_right(scene, engine):
    add_lawn()
    is_tuft, layer = tuft_pixels(), bpy.context.view_layer
    add_sun(0, strength=math.pi / 2)
    scene.cycles.diffuse_bounces, scene.eevee.use_shadows = 0, False
    for name in ("diffuse_color", "diffuse_direct", "normal", "mist", "cryptomatte_object"):
        setattr(layer, f"use_pass_{name}", True)
    layer.cycles.denoising_store_passes = True
    scene.world.mist_settings.start, scene.world.mist_settings.falloff = 0, "LINEAR"
    scene.world.mist_settings.depth = 40
    gs.weather().update(aovs=True, gust_bias=1, wind_strength=1e-4)
    passes = render_passes(engine)
    expected = {"Diffuse Color": COLOR, "Diffuse Direct": 0.5, "Normal": (0, 0, 1), "Mist": 0.5}
    expected |= {"gs_color": COLOR, "gs_light": 0.5, "gs_cloud_shadow": 0, "gs_gust": 1}
    if engine == "cycles":
        expected |= {"Denoising Albedo": COLOR}
    for name, value in expected.items():
        for part in (is_tuft, ~is_tuft):
            median = np.median(passes[name][part], axis=0)[:3]
            assert np.abs(median - value).max() < 0.025, name
    names = passes["CryptoObject00"][..., 0]
    assert mode(names[is_tuft]) != mode(names[~is_tuft])


def test_stylized_aovs_multiply_to_the_picture(scene):
    add_lawn("stylized")
    add_sun(30)
    gs.weather().update(aovs=True, cloud_cover=0.5, cloud_size=3)
    passes = render_passes("cycles")
    color, lit, cover = (
        passes[f"gs_{name}"][..., :3] for name in ("color", "light", "cloud_shadow")
    )
    assert np.abs(color * lit - passes["Combined"][..., :3]).max() < 0.01
    assert np.corrcoef(cover.ravel(), lit[..., 1].ravel())[0, 1] < -0.9
    gs.weather().aovs = False
    assert not bpy.context.view_layer.aovs


def test_grass_can_be_a_holdout_or_catch_shadows(scene):
    grass = add_lawn()
    is_tuft = tuft_pixels()
    add_sun(0)
    scene.render.film_transparent, grass.object.is_holdout = True, True
    alpha = render_passes("cycles")["Combined"][..., 3]
    assert np.array_equal(alpha == 0, is_tuft)
    grass.object.is_holdout, grass.object.is_shadow_catcher = False, True
    add_box((-6, 0, 3), (12, 12, 0.1)).visible_camera = False
    alpha = np.where(is_tuft, render_passes("cycles")["Combined"][..., 3], np.nan)
    assert np.nanmedian(alpha[:, :20]) > 0.9 and np.nanmedian(alpha[:, 28:]) < 0.1


def test_switching_back_and_forth_loses_nothing(scene):
    grass = add_lawn("stylized")
    add_sun(40)
    add_box((0, 0, 1))
    before, values = render("cycles"), grass.settings()
    gs.weather().shading = "scene"
    assert not np.array_equal(render(), before)
    gs.weather().shading = "stylized"
    assert np.array_equal(render(), before) and grass.settings() == values


def test_clouds_reach_only_the_materials_that_are_asked_for(scene):
    add_lawn().object.hide_render = True
    add_sun(0)
    add_camera(6, size=(48, 48))
    gs.weather().update(cloud_cover=0.5, cloud_size=3)
    ground = light()[..., 1] / COLOR[1]
    material = bpy.data.materials.new("Paving")
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value, inputs["Specular IOR Level"].default_value = (0.5,) * 4, 0
    inputs["Base Color"].keyframe_insert("default_value", frame=1)
    slab, other = add_box((0, 0, 0), (12, 12, 0.01)), add_box((20, 0, 0))
    for obj in (slab, other):
        obj.data.materials.append(material)
    assert ground.std() > 0.2 and light().std() < 0.01
    gs.add_cloud_shadows(slab)
    gs.add_cloud_shadows(slab)
    assert np.abs(light()[..., 1] / 0.5 - ground).mean() < 0.02
    assert other.active_material == material and len(material.node_tree.nodes) == 2


def test_wind_blurs_in_eevee_whether_it_steps_or_not(scene):
    add_lawn("stylized", density=1).ground.soil_brightness = 0
    scene.eevee.taa_render_samples = scene.eevee.motion_blur_steps = 3
    scene.render.motion_blur_shutter, scene.eevee.use_shadows = 1, False

    def soft_share():
        green = render_passes("eevee")["Combined"][..., 1]
        return ((green > 0.03) & (green < green.max() - 0.03)).mean()

    gs.weather().update(wind_strength=1.5, wind_speed=40, gust_size=3)
    sharp = soft_share()
    scene.render.use_motion_blur = True
    for rate in (0, 12):
        gs.weather().step_rate = rate
        assert soft_share() > sharp + 0.02


def test_exports_hold_the_light_of_a_lit_scene(scene, tmp_path):
    grass = add_lawn()
    light_world((0.5, 0.25, 0))
    text = gs.export_godot(tmp_path).read_text()
    assert '"gs_world_color": Vector3(0.5, 0.25, 0.0)' in text
    colors = gs.bake_mesh(grass).data.color_attributes[0].data
    assert colors[0].color[:3] == pytest.approx(COLOR * (0.5, 0.25, 0), abs=0.005)
    assert (gs.weather().shading, gs.weather().follow_world) == ("scene", False)


def test_add_grass_takes_a_shading_and_the_sidebar_warns_of_the_dark(ops):  # noqa: F811
    select(add_plane(1))
    ops.add_grass()
    assert gs.weather().shading == "stylized"
    ops.add_grass(shading="SCENE")
    ops.add_grass()
    assert gs.weather().shading == "scene" and "black without light" in draw().text
