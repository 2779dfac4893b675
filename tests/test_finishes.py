"""Gouache, watercolor and ink, as Blender's own Render Image shows them."""

import bpy
import numpy as np
import pytest
from PIL import Image
from studio import NO_PATCHES, add_camera, add_plane, add_sun, census, render

import greensward as gs

KINDS = ("gouache", "watercolor", "ink")


@pytest.fixture
def floor(scene):
    """One flat color, so that all that varies in a picture is the finish's own marks."""
    land = gs.ground(add_plane(100))
    land.update(color="#4f8a45", far_grass=0, **NO_PATCHES)
    land.apply_material()
    gs.weather().update(cloud_cover=0, wind_strength=0)
    add_sun()
    add_camera(8, 60, (160, 120))
    scene.render.engine = "CYCLES"
    return land


def likeness(first, second):
    """The correlation of two pictures' marks."""
    return np.corrcoef(*((x - x.mean(axis=(0, 1))).ravel() for x in (first, second)))[0, 1]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("lens", ["ORTHO", "PERSP"])
def test_marks_move_with_the_land_and_not_with_the_screen(floor, scene, kind, lens):
    camera = scene.camera
    camera.rotation_euler, camera.location = (0, 0, 0), (0, 0, 8)
    # At this height, a 36 mm lens sees the same 8 m, so a meter is 20 pixels.
    camera.data.type, camera.data.lens = lens, 36
    gs.set_finish(kind, brush_size=2)
    before = render()
    camera.location.x += 1
    after = render()
    assert before.std(axis=(0, 1)).max() > 1.5
    assert likeness(before[10:-10, 30:-10], after[10:-10, 10:-30]) > 0.9
    assert likeness(before, after) < 0.5


@pytest.mark.parametrize("kind", KINDS)
def test_it_is_the_same_picture_at_twice_the_size(floor, scene, kind):
    gs.add_prop(floor, "boulder", (0, 0), height=2)
    plain = render()
    gs.set_finish(kind, brush_size=2)
    small = render()
    scene.render.resolution_percentage = 200
    large = render().reshape(120, 2, 160, 2, 3).mean(axis=(1, 3))
    assert likeness(small - plain, large - plain) > 0.7


@pytest.mark.parametrize(
    ("style", "engine"), [("ink", "cycles"), ("pixels", "cycles"), ("ink", "eevee")]
)
def test_a_line_goes_around_a_crown_and_not_around_its_cards(floor, scene, style, engine):
    floor.color = "#e0e0e0"
    gs.add_prop(floor, "oak", (0, 0), height=5, leaf_color="#ffb0b0", highlight_color="#ffb0b0")
    add_camera(8, 90, (120, 120))
    gs.weather().debug_view = "unlit"
    plain = render(engine)
    if style == "ink":
        gs.set_finish("ink", texture=0, brush_size=3)
    else:
        gs.set_pixel_art(rows=120, pixel_size=1, outlines=True, outline_strength=1)
    is_line, is_crown = render().max(axis=2) < 110, plain[..., 0] > plain[..., 1] + 12
    shifted = [np.roll(is_crown, (y, x), (0, 1)) for x in (-3, 0, 3) for y in (-3, 0, 3)]
    is_inside = np.all(shifted, axis=0)
    assert is_inside.sum() > 1000 and is_line[is_inside].mean() < 0.01
    assert is_line[np.any(shifted, axis=0) & ~is_inside].sum() > 150


def test_it_paints_over_the_users_tree_and_gives_everything_back(floor, scene):
    def state():
        layer, view = scene.view_layers[0], scene.view_settings
        passes = layer.use_pass_z, layer.use_pass_cryptomatte_object, layer.aovs.keys()
        own = scene.compositing_node_group, view.view_transform, view.exposure
        return passes, own, scene.render.resolution_x, sorted(scene.keys()), census()

    own = scene.compositing_node_group = bpy.data.node_groups.new("Own", "CompositorNodeTree")
    own.interface.new_socket("Image", in_out="OUTPUT", socket_type="NodeSocketColor")
    layers, invert, output = map(
        own.nodes.new, ("CompositorNodeRLayers", "CompositorNodeInvert", "NodeGroupOutput")
    )
    own.links.new(layers.outputs[0], invert.inputs["Color"])
    own.links.new(invert.outputs[0], output.inputs[0])
    scene.view_settings.view_transform, scene.view_settings.exposure = "AgX", -1
    theirs, before = render(), state()
    for bad in ({"kind": "oil"}, {"brush_size": 0}, {"brush": 1}):
        with pytest.raises(gs.GreenswardError):
            gs.set_finish(**bad)
    assert state() == before
    finish = gs.set_finish("ink", strength=0)
    assert np.abs(render() - theirs).max() <= 1
    gs.set_pixel_art(rows=30)
    with pytest.raises(gs.GreenswardError, match="removed"):
        finish.update(strength=1)
    finish = gs.set_finish("watercolor", brush_size=2)
    finish.keyframe("brush_size", 1)
    finish.kind = "gouache"
    assert (finish.kind, finish.brush_size) == ("gouache", 2)
    assert scene.compositing_node_group.animation_data.action
    assert 0 < np.abs(render() - theirs).mean() < 12
    gs.restore_render_settings()
    assert state() == before


@pytest.mark.parametrize("name", ["brush_size", "texture", "saturation"])
def test_each_setting_shows_in_each_finish(floor, scene, name):
    scene.render.resolution_percentage = 50
    for kind in KINDS:
        finish = gs.set_finish(kind, **{name: 2})
        before = render()
        finish.update(**{name: 0.5})
        assert np.abs(render() - before).mean() > 0.5, kind


def test_a_clear_background_stays_clear_with_no_dark_fringe(floor, scene, tmp_path):
    floor.object.scale = (0.04, 0.04, 1)
    scene.render.film_transparent = True
    gs.set_finish("gouache", brush_size=3)
    picture = np.array(Image.open(gs.render(tmp_path / "a.png")[0]))
    is_shown = picture[..., 3] > 0
    assert 0.2 < is_shown.mean() < 0.4
    assert picture[is_shown, 1].min() > 0x8A * 0.8
