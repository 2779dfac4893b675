"""Rock and snow, lakes, far grass, far hills, and neighbors."""

import bpy
import numpy as np
import pytest
from fieldwork import add_curve
from studio import NO_PATCHES, add_camera, add_plane, add_sun, render, to_linear

import greensward as gs
from greensward.blender.evaluation import attribute_array
from greensward.core.stamps import role_of
from greensward.features.ground_groups import LOOK
from greensward.formats.images import write_image
from greensward.formats.layer_types import PATTERNS
from greensward.settings.weather import GRASS_TOP

PLAIN = {"far_grass": 0, "shade_light": 0}


def add_flat(**settings):
    gs.weather().update(cloud_cover=0, wind_strength=0)
    add_camera(width=20, size=(64, 64))
    bpy.context.scene.render.engine = "CYCLES"
    return gs.add_terrain(
        **{"shape": "flat", "size": 22, "resolution": 23} | NO_PATCHES | PLAIN | settings
    )


def test_each_pattern_paints_its_own_picture_at_its_size(scene, tmp_path):
    land = add_flat(shape="hills", height=14, scale=12, resolution=60)
    layer, pictures = land.add_layer("Stone", color="#998877", grass=0), []
    for pattern in PATTERNS:
        layer.pattern = pattern
        pictures.append(render())
    assert all(np.abs(a - b).mean() > 0.5 for n, a in enumerate(pictures) for b in pictures[:n])
    layer.texture_size = 1
    assert np.abs(render() - pictures[-1]).mean() > 0.5
    gs.save_layers(land, tmp_path / "layers.txt")
    assert gs.load_layers(land, tmp_path / "layers.txt")[0].pattern == "snow"
    (tmp_path / "layers.txt").write_text("Rock { pattern:marble }")
    with pytest.raises(gs.GreenswardError, match="line 1.*no pattern 'marble'"):
        gs.load_layers(land, tmp_path / "layers.txt")


def test_snow_keeps_to_ledges(scene):
    land = add_flat()
    land.add_layer("Rock", color="#000000")
    land.add_layer("Snow", color="#ffffff", pattern="snow")
    gs.weather().debug_view = "unlit"
    cover = []
    for angle in (0, 61, 89):
        land.object.rotation_euler.x = np.radians(angle)
        add_camera(width=20, pitch=90 - angle, size=(48, 48))
        cover.append(np.mean(render()[..., 2] > 200))
    assert cover[0] == 1 and 0.05 < cover[1] < 0.6 and cover[2] < 0.01


def test_shade_light_gives_form_to_shaded_slopes_alone(scene):
    land = add_flat(shape="hills", height=12, scale=14, resolution=60)
    add_sun(70).data.use_shadow = False
    plain = render()
    land.shade_light = 1
    filled = render()
    is_shaded, is_lit = (
        plain[..., 1] <= plain[..., 1].min() + 1,
        plain[..., 1] == plain[..., 1].max(),
    )
    assert is_shaded.sum() > 50 and np.abs(filled - plain)[is_lit].mean() < 1
    assert filled[is_shaded][:, 0].std() > 3 > plain[is_shaded][:, 0].std()
    assert filled[is_shaded].mean() > plain[is_shaded].mean() + 5


def test_keyed_grass_leaves_the_same_notes_whichever_frame_it_is_edited_on(scene):
    grass = gs.add_grass(land := add_plane(40), density=0)
    for frame, color, share, height in ((1, "#ff0000", 1, 0.2), (9, "#0000ff", 40, 0.9)):
        grass.update(accent_2_color=color, accent_2_share=share, height=height)
        for name in ("accent_2_color", "accent_2_share", "height"):
            grass.keyframe(name, frame)
    inputs, notes = land[LOOK].nodes["Mix Layers"].inputs, set()
    for frame in (1, 5, 9):
        scene.frame_set(frame)
        gs.refresh()
        flowers = inputs["Flower 1"].default_value[:3], round(inputs["Share 1"].default_value, 3)
        notes.add((*flowers, scene[GRASS_TOP]))
    [(color, share, top)] = notes
    assert (color, share) == ((1, 0, 0), 0.4) and top > 0.9


def test_far_grass_has_grain_waves_and_flowers_and_keeps_the_color(scene):
    land = add_flat(size=70)
    add_camera(width=60, size=(96, 96), distance=150)
    plain = to_linear(render())
    land.far_grass = 1
    grainy = render()
    assert grainy.std(axis=(0, 1))[1] > 4
    assert to_linear(grainy).mean(axis=(0, 1)) == pytest.approx(plain.mean(axis=(0, 1)), rel=0.05)
    assert np.array_equal(render(frame=40), grainy)
    gs.weather().wind_strength = 1
    assert np.abs(render(frame=1) - render(frame=40)).mean() > 1
    bare = render()
    flowers = {"accent_2_share": 2, "accent_2_color": "#ff00ff", "accent_3_share": 0}
    grass = gs.add_grass(land, density=0, **flowers)
    picture = render()
    assert 0.01 < np.mean(picture[..., 2] > picture[..., 1]) < 0.3
    grass.remove()
    assert np.array_equal(render(), bare)


def test_far_hills_hide_the_border_and_are_no_part_of_the_land(scene):
    land = add_flat(shape="hills", height=3, resolution=40)
    heights, grass = land.heights(), gs.add_grass(land, density=1, lod=False)
    roots = grass.roots()
    add_camera(width=60, pitch=30, size=(64, 32), distance=100)
    gs.weather().debug_view = "unlit"
    assert np.mean(render()[..., 1] < 20) > 0.5
    land.far_hills = True
    assert render()[..., 1].min() > 100
    assert np.array_equal(land.heights(), heights) and np.array_equal(grass.roots(), roots)

    def ring():
        for instance in bpy.context.evaluated_depsgraph_get().object_instances:
            if instance.is_instance and role_of(instance.object.data.materials[-1]) == "ground":
                return attribute_array(instance.object.data, "position")
        return None

    first = ring()
    land.far_hills_height = 3
    assert len(first) < 20_000 and ring()[:, 2].max() > first[:, 2].max() * 2
    land.update(far_hills_height=1, far_hills_seed=2)
    assert np.abs(ring() - first).max() > 1


def test_a_lake_laps_and_takes_the_wind_and_the_sky(scene):
    land = add_flat(shape="hills", height=4, scale=16, resolution=60, water=True)
    # The strokes of a mirror would move all over the lake, and not just along its shore.
    land.update(reflection=0, water=False)
    sky, still = gs.weather(), render(frame=1)
    assert np.array_equal(render(frame=30), still)
    land.water = True
    calm = render(frame=1)
    is_lake = np.any(calm != still, axis=2)
    assert 0.2 < is_lake.mean() < 0.8
    assert 0.01 < np.any(render(frame=30) != calm, axis=2).mean() < is_lake.mean() / 2
    sky.wind_strength = 1.5
    assert np.abs(render(frame=1) - calm)[is_lake].mean() > 2
    add_camera(width=10, pitch=12, size=(48, 16))
    blue = render()
    sky.fog_color = "#ff0000"
    assert (render() - blue)[..., 2].min() < -15


def test_a_path_can_have_its_own_color(scene):
    land = add_flat()
    gs.add_path(land, add_curve([(-5, -9, 1), (-5, 9, 1)]), width=3, wear=1)
    own = gs.add_path(land, add_curve([(5, -9, 1), (5, 9, 1)]), width=3, wear=1, color="#3050ff")
    picture = render()
    assert np.median(picture[10:50, 16], axis=0) == pytest.approx((0xB8, 0x93, 0x5F), abs=10)
    assert np.median(picture[10:50, 48], axis=0) == pytest.approx((0x30, 0x50, 0xFF), abs=12)
    own.own_color = False
    assert render()[10:50, 48, 2].max() < 120


def test_ridges_make_mountains_sharp_and_neighbors_still_meet(scene):
    def crests(heights):
        """The share of the land that is sharply convex."""
        return np.mean(np.diff(heights, 2, axis=0) < -np.ptp(heights) * 0.012)

    values = {"shape": "mountains", "size": 400, "height": 100, "scale": 200, "resolution": 129}
    west, east = gs.add_terrain(**values, ridges=0), gs.add_terrain(**values)
    smooth = crests(west.heights())
    west.ridges, east.object.location.x = 1, 400
    assert crests(west.heights()) > smooth * 2 and np.ptp(west.heights()) <= 100
    assert west.heights()[:, -1] == pytest.approx(east.heights()[:, 0], abs=1e-3)


def test_eroded_neighbors_meet(scene):
    tiles = {}
    for place in ((0, 0), (1, 0), (1, 1), (0, 1)):
        tiles[place] = gs.add_terrain(
            shape="mountains", size=200, height=60, scale=120, resolution=65
        )
        tiles[place].object.location.xy = np.multiply(place, 200)
    bare = tiles[0, 0].heights()
    for tile in tiles.values():
        tile.erode()
    heights = {place: tile.heights() for place, tile in tiles.items()}
    assert np.abs(heights[0, 0] - bare).mean() > 0.3
    for n in (0, 1):
        assert heights[0, n][:, -1] == pytest.approx(heights[1, n][:, 0], abs=1e-3)
        assert heights[n, 0][0] == pytest.approx(heights[n, 1][-1], abs=1e-3)


def test_a_heightmap_finer_than_its_mesh_shows_in_the_shading(scene, tmp_path):
    add_flat().remove()
    gs.weather().toon = False
    # Four waves from west to east, which a mesh of two cells cannot hold.
    waves = 0.5 - np.cos(np.linspace(0, 8 * np.pi, 129)) / 2
    write_image(tmp_path / "waves.png", np.tile(waves, (129, 1)), np.uint16)
    values = {"heightmap": tmp_path / "waves.png", "size": 20, "height": 0.6} | NO_PATCHES
    add_sun(50).data.use_shadow = False
    land = gs.add_terrain(**values, fine_shading=False)
    true = render()[32, 2:-2]
    land.resolution = 3
    assert np.ptp(render()[32, 2:-2, 1]) == 0 and np.ptp(true[:, 1]) > 15
    land.fine_shading = True
    assert np.abs(render()[32, 2:-2] - true).max() <= 3
    land.fine_shading = False
    assert np.ptp(render()[32, 2:-2, 1]) == 0
