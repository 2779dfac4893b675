"""The geometry of sprites, crosses, blades and planted objects."""

import math

import bpy
import numpy as np
import pytest
from meadow import drawn, in_order, plain_field
from studio import add_object

import greensward as gs

pytestmark = pytest.mark.usefixtures("scene")


def blades(**settings):
    """Measured from the vertices of some 10,000 blades."""
    tufts = drawn(plain_field(6, style="blade", density=300, **settings))
    points = tufts.vertices.reshape(-1, 15, 3)
    left, tip, right = points[:, :7], points[:, 7:8], points[:, 8:]
    spine = np.concatenate([(left + right) / 2, tip], axis=1)
    assert np.allclose(spine[:, 0], tufts.root, atol=1e-4)
    chord = spine[:, -1] - spine[:, 0]
    return tufts, {
        "height": np.linalg.norm(np.diff(spine, axis=1), axis=2).sum(axis=1),
        "widths": np.linalg.norm(left - right, axis=2),
        "inclination": np.degrees(np.arctan2(np.hypot(*chord[:, :2].T), chord[:, 2])),
        "rotation": np.degrees(np.arctan2(chord[:, 1], chord[:, 0])),
        "chord": np.linalg.norm(chord, axis=1),
    }


def test_blades_follow_normal_distributions():
    _, found = blades(
        height=0.5, height_deviation=0.2, blade_width=0.03, width_deviation=0.1,
        inclination=35, inclination_deviation=8, rotation=40, rotation_deviation=25,
    )  # fmt: skip
    found["width"] = found["widths"][:, 0]
    wanted = {
        "height": (0.5, 0.1),
        "width": (0.03, 0.003),
        "inclination": (35, 8),
        "rotation": (40, 25),
    }
    for name, (mean, deviation) in wanted.items():
        scores = (found[name] - mean) / deviation
        assert abs(scores.mean()) < 0.05, name
        assert scores.std() == pytest.approx(1, abs=0.04), name
        assert np.mean(abs(scores) < 1) == pytest.approx(0.683, abs=0.02), name
        assert abs(scores).max() < 3.05, name
    links = np.corrcoef([found[name] for name in wanted])
    assert abs(links - np.eye(4)).max() < 0.05


@pytest.mark.parametrize("curve", [0, 1])
def test_blades_taper_and_keep_their_length_as_they_curve(curve):
    _, found = blades(
        height=0.4, height_deviation=0, inclination=60, inclination_deviation=0, curve=curve
    )
    assert found["height"] == pytest.approx(0.4, rel=0.005)
    assert found["inclination"] == pytest.approx(60, abs=0.1)
    # An arc that leaves the ground upright turns by twice the angle of its chord.
    arc = math.sin(math.pi / 3) / (math.pi / 3)
    assert found["chord"] == pytest.approx(0.4 * (arc if curve else 1), rel=0.002)
    assert (np.diff(found["widths"], axis=1) < 0).all()


def test_a_clump_shares_height_facing_and_tint():
    tufts, found = blades(
        clumping=1, clump_size=1, height_deviation=0.02, rotation_deviation=60, inclination=45
    )
    _, clump = np.unique(tufts.clump, return_inverse=True)
    assert 30 < clump.max() < 70
    for name in ("height", "rotation"):
        means = np.bincount(clump, found[name]) / np.bincount(clump)
        assert (found[name] - means[clump]).std() < found[name].std() / 3, name


def test_a_sprite_is_one_upright_quad_on_its_root():
    tufts = drawn(plain_field(3, height=0.5, width=0.3, height_deviation=0))
    corners = tufts.vertices.reshape(-1, 4, 3) - tufts.root[:, None]
    assert abs(corners.min(axis=1)[:, ::2] - (-0.15, 0)).max() < 1e-5
    assert abs(corners.max(axis=1)[:, ::2] - (0.15, 0.5)).max() < 1e-5
    # The material ignores Y, in which each has a slant of its own for Solid shading.
    slants = corners[..., 1] / corners[..., 0]
    assert np.ptp(slants, axis=1).max() < 1e-4 and slants.std() > 0.4


@pytest.mark.parametrize("quads", [2, 3, 4])
def test_a_cross_is_a_star_of_upright_quads(quads):
    tufts = drawn(
        plain_field(3, style="cross", quads=quads, height_deviation=0, height=0.4, width=0.6)
    )
    assert sum(tile.faces for tile in tufts.tiles) == quads * len(tufts.root)
    corners = tufts.vertices.reshape(-1, quads, 4, 3) - tufts.root[:, None, None]
    assert np.sort(corners[..., 2]) == pytest.approx(
        np.broadcast_to([0, 0, 0.4, 0.4], corners.shape[:3]), abs=1e-5
    )
    assert np.hypot(corners[..., 0], corners[..., 1]) == pytest.approx(0.3, abs=1e-5)
    angles = np.degrees(np.arctan2(corners[:, :, 0, 1], corners[:, :, 0, 0]))
    assert np.diff(angles, axis=1) % 180 == pytest.approx(180 / quads, abs=0.02)


def test_a_share_of_crosses_carry_a_flat_cap():
    grass = plain_field(12, style="cross", cap_share=25, height_deviation=0, height=0.4)
    tufts = drawn(grass)
    is_cap = tufts.part == 4
    assert is_cap.sum() / (~is_cap).sum() == pytest.approx(0.25, abs=0.025)
    assert {*map(tuple, tufts.root[is_cap])} < {*map(tuple, tufts.root[~is_cap])}
    heights = tufts.vertices[np.repeat(is_cap, tufts.size), 2]
    assert np.ptp(heights) < 1e-5 and 0.35 < heights[0] <= 0.4
    assert len(grass.roots()) == (~is_cap).sum()


@pytest.mark.parametrize("style", ["sprite", "cross", "blade", "object"])
def test_every_style_has_accents_that_are_lifted_off_roots_on_the_ground(style):
    grass = plain_field(
        10, style=style, density=60, height=0.3, height_deviation=0,
        accent_1_share=5, accent_1_scale=2, accent_1_lift=0.1, accent_2_share=10,
    )  # fmt: skip
    tufts = drawn(grass)
    assert np.sum(tufts.part == 5) / 6000 == pytest.approx(0.05, abs=0.01)
    assert np.sum(tufts.part == 6) / 6000 == pytest.approx(0.10, abs=0.015)
    heights = tufts.vertices[np.repeat(tufts.part == 5, tufts.size), 2]
    assert (heights.min(), heights.max()) == pytest.approx((0.1, 0.7))
    assert abs(grass.roots()[:, 2]).max() < 1e-6


def test_switching_styles_keeps_the_settings_and_the_roots():
    grass = plain_field(4, style="blade", density=50, inclination=31, quads=3)
    settings, before = grass.settings(), drawn(grass)
    for style in ("sprite", "cross", "object", "blade"):
        grass.style = style
        assert {*map(tuple, grass.roots().astype(float))} == {*map(tuple, before.root)}
    assert grass.settings() == settings
    assert np.array_equal(drawn(grass).vertices, before.vertices)
    assert np.array_equal(in_order(drawn(grass)), in_order(before))


def add_post(height=2.0, location=(30, 0, 0)):
    bpy.ops.mesh.primitive_uv_sphere_add(
        segments=64, ring_count=32, radius=height / 2, location=location
    )
    post = bpy.context.object
    for vertex in post.data.vertices:
        vertex.co.z += height / 2
    return post


def by_x(places):
    return places[places[:, 0].argsort()]


def planted(grass):
    """The matrices of the plants, and their meshes."""
    instances = bpy.context.evaluated_depsgraph_get().object_instances
    found = [
        (np.array(i.matrix_world), i.object.data.as_pointer())
        for i in instances
        if i.is_instance and i.parent.original == grass.object
    ]
    return np.array([matrix for matrix, _ in found]), [mesh for _, mesh in found]


def test_plants_stay_instances_and_sway_from_their_base(scene):
    grass = plain_field(8, style="object", plant=add_post(), height=0.5, height_deviation=0)
    gs.weather().update(wind_strength=1, wind_direction=90, gust_bias=0.3, sway_angle=0)
    first, meshes = planted(grass)
    assert len(first) == pytest.approx(64 * 4, abs=2)
    assert len(set(meshes)) == 1
    assert np.linalg.norm(first[:, :3, 2], axis=1) * 2 == pytest.approx(0.5, rel=1e-3)
    assert by_x(first[:, :3, 3]) == pytest.approx(by_x(grass.roots()), abs=1e-5)
    assert (first[:, 1, 2] > 0.01).all() and abs(first[:, 0, 2]).max() < 1e-4
    scene.frame_set(30)
    later, _ = planted(grass)
    assert later[:, :3, 3] == pytest.approx(first[:, :3, 3], abs=1e-5)
    assert abs(later[:, 1, 2] - first[:, 1, 2]).mean() > 0.005
    gs.weather().wind_strength = 0
    assert abs(planted(grass)[0][:, :2, 2]).max() < 1e-5


def test_plants_are_picked_evenly_from_a_collection():
    kinds = bpy.data.collections.new("Kinds")
    for n in range(3):
        kinds.objects.link(add_post(1.0 + n, (30, 5 * n, 2)))
    grass = plain_field(15, style="object", plants=kinds)
    matrices, meshes = planted(grass)
    assert np.unique(meshes, return_counts=True)[1] == pytest.approx([300] * 3, abs=50)
    assert by_x(matrices[:, :3, 3]) == pytest.approx(by_x(grass.roots()), abs=1e-4)


def test_plants_lean_away_from_a_character():
    grass = plain_field(4, style="object", density=30)
    gs.weather().wind_strength = 0
    gs.add_character(add_object("Walker"), radius=1, falloff=1)
    matrices, _ = planted(grass)
    away, up = matrices[:, :2, 3], matrices[:, :3, 2]
    distance = np.linalg.norm(away, axis=1)
    angle = np.degrees(np.arctan2(np.sum(up[:, :2] * away, axis=1) / distance, up[:, 2]))
    assert angle == pytest.approx(60 * np.clip(1 - distance, 0, 1), abs=0.1)
