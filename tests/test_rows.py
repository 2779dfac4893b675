"""Grass and scatters in rows, and the furrows between them."""

import math

import numpy as np
import pytest
from fieldwork import PLAIN, add_curve, add_surface, full_field, survivors
from PIL import Image
from studio import add_camera, add_plane, render
from test_scatters import gaps

import greensward as gs
from greensward.features.handle import slot_of

pytestmark = pytest.mark.usefixtures("scene")


def off_row(meters, rows):
    """The distance from the nearest row's middle."""
    return np.abs((meters + rows / 2) % rows - rows / 2)


def along_and_across(roots, degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return (roots[:, :2] @ np.array([(cos, -sin), (sin, cos)])).T


def is_earth(picture):
    return picture[..., 0] > picture[..., 1]


def test_grass_leaves_its_furrows_and_no_other_tuft_moves():
    grass, roots = full_field(add_plane(8))
    grass.update(rows=0.8, row_direction=30, furrows=0.5)
    kept, off = survivors(roots, grass.roots()), off_row(along_and_across(roots, 30)[1], 0.8)
    assert kept[off < 0.14].all() and not kept[off > 0.2001].any()
    grass.rows = 0
    assert survivors(roots, grass.roots()).all() and len(grass.object.modifiers) == 1


def test_an_endless_field_grows_in_rows():
    add_camera(focus=(300, 0, 0))
    roots = gs.add_grass(add_plane(2000), endless=True, reach=12, rows=1).roots()
    assert len(roots) > 300 and off_row(roots[:, 1], 1).max() <= 0.3001


def test_an_orchard_is_a_grid_along_the_long_side_of_its_region_and_centered_in_it():
    corners = np.array([(-20, -9), (20, -9), (20, 9), (-20, 9)])
    turn = np.array(along_and_across(corners, -25)).T + (7, 3)
    field = gs.add_region(add_plane(90), add_curve([(*x, 0) for x in turn], closed=True))
    orchard = gs.add_scatter(field, kind="blossom", rows=6, spacing=4)
    along, across = along_and_across(orchard.roots() - (7, 3, 0), 25)
    wanted = {(x, y) for x in range(-18, 19, 4) for y in (-6, 0, 6)}
    assert {(round(x, 2), round(y, 2)) for x, y in np.c_[along, across].tolist()} == wanted
    orchard.row_direction = 90
    assert set(along_and_across(orchard.roots() - (7, 3, 0), 25)[0].round().tolist()) == set(
        range(-15, 16, 6)
    )


def test_rows_ring_a_hill_at_an_even_distance_however_steep_it_is():
    hill = add_surface(lambda x, y: -(x * x + y * y) / 90, size=60, count=61)
    roots = gs.add_scatter(hill, kind="bush", rows=3, spacing=1, follow_contours=True).roots()
    radii = np.linalg.norm(roots[:, :2], axis=1)
    roots, radii = roots[(radii > 7) & (radii < 25)], np.sort(radii[(radii > 7) & (radii < 25)])
    rings = np.split(radii, np.flatnonzero(np.diff(radii) > 1) + 1)[1:-1]
    assert len(rings) >= 4 and max(map(np.ptp, rings)) < 0.7
    assert np.diff([ring.mean() for ring in rings]) == pytest.approx(3, abs=0.1)
    assert np.percentile(gaps(roots, roots), (2, 98)) == pytest.approx(1, abs=0.02)


def test_contours_of_level_land_run_straight_and_the_limit_holds():
    wood = gs.add_scatter(add_plane(40), kind="bush", rows=4, spacing=2, follow_contours=True)
    rows = np.unique(wood.roots()[:, 1].round(1))
    assert len(rows) > 8 and np.diff(rows) == pytest.approx(4, abs=0.11)
    for follows in (True, False):
        wood.update(rows=0.01, spacing=0, plant_limit=400, follow_contours=follows)
        roots = wood.roots()
        assert 150 < len(roots) <= 400 and np.ptp(roots, axis=0)[:2].min() > 34


def test_furrows_are_bare_earth_only_where_the_field_grows():
    ground = add_plane(8)
    gs.ground(ground).apply_material()
    grass = gs.add_grass(ground, density=0.01, rows=2, furrows=0.5, viewport_share=0.1, **PLAIN)
    grass.add_mask(
        "curve", curve=add_curve([(0, -9, 0), (9, -9, 0), (9, 9, 0), (0, 9, 0)], closed=True)
    )
    add_camera(8, size=(128, 128))
    earth, off = is_earth(render("cycles")), off_row(np.linspace(-4, 4, 128), 2)
    assert earth[off > 0.7, 74:].mean() > 0.98 and not earth[off < 0.3].any()
    assert not earth[:, :56].any()
    grass.furrow_color = "#2020ff"
    assert (render("cycles")[off > 0.7, 74:].argmax(axis=2) == 2).mean() > 0.98


def test_far_furrows_melt_into_an_even_tone():
    ground = add_plane(400)
    gs.ground(ground).apply_material()
    gs.weather().update(fog=0, cloud_cover=0)
    add_camera(60, size=(64, 64), distance=500)
    gs.ground(ground).update(patch_1_cover=0, patch_2_cover=0, patch_3_cover=0, far_grass=0)
    plain = render("cycles").astype(float)
    gs.add_grass(ground, density=0, rows=0.8, row_direction=10)
    tilled = render("cycles").astype(float)
    assert np.abs(tilled - plain).mean() > 5 and tilled.std(axis=(0, 1)).max() < 1


def test_grass_keeps_out_of_the_furrows_of_a_scatter():
    grass, roots = full_field(add_plane(12), density=20)
    vines = gs.add_scatter(grass.ground, kind="fern", rows=3, spacing=2, furrows=0.3)
    kept, off = survivors(roots, grass.roots()), off_row(roots[:, 1], 3)
    assert not kept[off > 1.051].any() and kept[(off > 0.6) & (off < 0.8)].mean() > 0.98
    # The sidebar writes the input alone.
    slot = slot_of(vines, "furrows")
    setattr(slot.owner, slot.property, 0.0)
    gs.refresh()
    assert survivors(roots, grass.roots())[off > 1.051].all()


def test_rows_reach_the_bakes(tmp_path):
    ground = add_plane(8)
    gs.ground(ground).apply_material()
    grass = gs.add_grass(ground, density=3, rows=2, furrows=0.5, **PLAIN)
    add_camera(8, size=(128, 128))
    files, off = gs.bake_maps(ground, tmp_path, size=65), off_row(np.linspace(-4, 4, 65), 2)
    density, color = (np.array(Image.open(files[x])) for x in ("density.png", "color.png"))
    assert not density[off > 0.51].any() and density[off < 0.3].all()
    assert is_earth(color)[off > 0.8].mean() > 0.95 and not is_earth(color)[off < 0.2].any()
    gs.export_gltf(tmp_path / "rows.gltf", texture_size=65)
    texture = np.array(Image.open(next(tmp_path.rglob(f"{ground.name.lower()}*.png"))))
    assert is_earth(texture)[off > 0.8].mean() > 0.95 and not is_earth(texture)[off < 0.2].any()
    count = len(grass.roots())
    baked = gs.bake_mesh(grass)
    assert len(baked.data.polygons) == count and len(baked.children) == 1
    assert is_earth(render("cycles")).mean() > 0.3
