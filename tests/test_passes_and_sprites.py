"""Renders for compositing and 2D games: EXR passes, slices and sprite sheets."""

import json

import bpy
import numpy as np
import pytest
from passes import read_passes
from PIL import Image
from studio import NO_PATCHES, add_box, add_camera, add_plane, add_sun, census, render

import greensward as gs


@pytest.fixture
def land(scene):
    land = gs.ground(add_plane(200))
    land.apply_material()
    gs.weather().update(cloud_cover=0)
    add_sun(40)
    add_camera(12, 30, (80, 60))
    # Blender adds its Render Result image at the first render.
    render("cycles")
    return land


def state():
    scene, layer = bpy.context.scene, bpy.context.view_layer
    trees = [*bpy.data.node_groups, *(x.node_tree for x in bpy.data.materials)]
    links = sorted(str((x.name, y.from_node.name, y.to_node.name)) for x in trees for y in x.links)
    objects = [(x.name, sorted(x.keys()), len(x.material_slots)) for x in scene.objects]
    passes = layer.use_pass_z, layer.use_pass_cryptomatte_object, layer.aovs.keys()
    render = scene.render
    own = render.film_transparent, render.image_settings.file_format, gs.weather().settings()
    return census(), links, objects, passes, own, scene.cycles.transparent_max_bounces


def read(path):
    return np.array(Image.open(path))


def test_an_exr_holds_depth_cryptomatte_and_the_aovs(land, tmp_path):
    land.update(color=(0.1, 0.5, 0.2), far_grass=0, **NO_PATCHES)
    gs.add_prop(land, "bush", (4, 0))
    before = state()
    paths = gs.render(tmp_path / "a.exr", frames=(1, 2))
    assert [path.name for path in paths] == ["a_0001.exr", "a_0002.exr"] and state() == before
    passes = read_passes(paths[0])
    assert {"Combined", "CryptoObject00", "CryptoMaterial00", "gs_light", "gs_gust"} <= set(passes)
    assert passes["Depth"][29:31, 40].mean() == pytest.approx(20, abs=0.01)
    assert passes["gs_color"][30, 20, :3] == pytest.approx((0.1, 0.5, 0.2), abs=0.01)
    assert passes["gs_crown"][..., 0].max() == pytest.approx(1, abs=0.01)


def test_slices_stack_up_to_the_picture_with_each_tree_whole_in_one(land, tmp_path):
    # The camera is 20 m from the origin, so both cuts run through a crown, and one through the box.
    red = {"leaf_color": "#ff0000", "highlight_color": "#ff0000", "color_variation": 0}
    gs.add_prop(land, "oak", (-2, -0.5), height=4, **red)
    gs.add_prop(land, "oak", (-1, 4), height=4, **red | {"leaf_color": "#0000ff"})
    add_box("Box", 2, 0, 1, location=(4, 1.3, 0))
    gs.weather().debug_view = "unlit"
    whole, before = render(), state()
    paths = gs.render(tmp_path / "a.png", slices=(20, 24))
    assert [path.name for path in paths] == ["a_near.png", "a_middle.png", "a_far.png"]
    assert state() == before
    near, middle, far = (Image.open(path) for path in paths)
    stack = np.array(Image.alpha_composite(Image.alpha_composite(far, middle), near))
    assert np.mean(np.abs(stack[..., :3] - whole).max(axis=2) > 2) < 0.003
    near, middle, far = (np.array(x).astype(int) for x in (near, middle, far))

    def blue(picture):
        return picture[..., 2] > picture[..., 1] + 40

    assert not blue(far).any() and blue(middle).sum() > blue(whole).sum() + 10
    assert blue(near).sum() < 5
    # The box's front corner is nearer than the cut, and the near slice ends at row 30.
    assert not near[:29, 58:, 3].any() and np.all(near[32:, :, 3] == 255)
    assert np.all(middle[32:, :, 3] == 255) and np.all(far[..., 3] == 255)


@pytest.mark.parametrize("slices", [(), (20, 10), (0, 5), "20", ("a",), (float("nan"),), range(3)])
def test_bad_slices_are_refused(scene, tmp_path, slices):
    add_camera()
    with pytest.raises(gs.GreenswardError, match="slices"):
        gs.render(tmp_path / "a.png", slices=slices)
    with pytest.raises(gs.GreenswardError, match=r"\.png"):
        gs.render(tmp_path / "a.gif", slices=(1, 2))
    assert not list(tmp_path.iterdir())


def frames_of(paths):
    sheet, notes = read(paths[0]).astype(int), json.loads(paths[1].read_text())
    assert notes["meta"]["size"] == {"w": sheet.shape[1], "h": sheet.shape[0]}
    boxes = [entry["frame"] for entry in notes["frames"]]
    return np.array([sheet[x["y"] :, x["x"] :][: x["h"], : x["w"]] for x in boxes]), notes


def test_a_plant_becomes_a_looping_sheet(land, tmp_path):
    gs.weather().update(wind_strength=1.5, loop_frames=48)
    tree = gs.add_prop(land, "birch", (30, 5), height=5)
    before = state()
    paths = gs.export_sprites(
        tree, tmp_path / "a.png", directions=2, frame_count=6, pixels_per_meter=10
    )
    assert state() == before
    frames, notes = frames_of(paths)
    assert [(x["from"], x["to"]) for x in notes["meta"]["frameTags"]] == [(0, 5), (6, 11)]
    assert sum(x["duration"] for x in notes["frames"][:6]) == pytest.approx(2000, abs=6)
    alpha, pivot = frames[..., 3], notes["meta"]["slices"][0]["keys"][0]["pivot"]
    assert not (alpha[:, [0, -1]].any() or alpha[:, :, [0, -1]].any())
    assert (
        42 < pivot["y"] < 56
        and alpha[:, pivot["y"] - 2, pivot["x"] - 1 : pivot["x"] + 1].any(1).all()
    )
    steps = np.abs(alpha[:6] - np.roll(alpha[:6], -1, axis=0)).mean(axis=(1, 2))
    assert 0 < steps[-1] <= steps[:-1].max() * 1.5
    assert np.abs(alpha[0] - alpha[6]).mean() > steps.mean()


def test_grass_becomes_a_patch_and_its_ground_a_tile_that_repeats(land, tmp_path):
    land.object.scale = (0.02, 0.02, 1)
    grass = gs.add_grass(land, patch_1_size=0.7, patch_1_color="#204080", patch_1_cover=0.5)
    gs.set_pixel_art()
    before = state()
    patch, _ = frames_of(gs.export_sprites(grass, tmp_path / "a.png", size=48, frame_count=2))
    assert set(np.unique(patch[..., 3])) == {0, 255} and 44 <= patch.shape[2] <= 56
    assert not np.array_equal(*patch)
    (tile,), _ = frames_of(
        gs.export_sprites(land, tmp_path / "b.png", size=64, frame_count=1, pitch=60)
    )
    assert tile.shape == (64, 64, 4) and tile[..., 3].min() == 255 and state() == before
    for turned in (tile, tile.swapaxes(0, 1)):
        steps = np.abs(turned - np.roll(turned, 1, axis=0)).mean(axis=(1, 2))
        # Opposite edges are as alike as neighboring rows, and far more so than distant rows.
        assert steps[0] < np.abs(turned - np.roll(turned, 32, axis=0)).mean() * 0.7


def test_bad_sprites_are_refused(land, scene, tmp_path):
    before = state()
    for subject, name, options in (
        (scene.camera, "a.png", {}),
        (None, "a.png", {}),
        (land, "a.gif", {}),
        (land, "a.png", {"directions": 0}),
        (land, "a.png", {"size": 2048, "frame_count": 9}),
    ):
        with pytest.raises(gs.GreenswardError):
            gs.export_sprites(subject, tmp_path / name, **options)
    assert state() == before and not list(tmp_path.iterdir())
