"""Plants where they would grow: by exposure, altitude, shade and water."""

import numpy as np
import pytest
from fieldwork import add_curve, add_surface, full_field, survivors
from studio import add_plane

import greensward as gs

pytestmark = pytest.mark.usefixtures("scene")


def test_exposure_and_altitude_pick_the_flank_and_the_belt_of_a_hill():
    grass, roots = full_field(
        add_surface(lambda x, y: 40 - (x * x + y * y) / 5, count=61), density=9
    )
    mask = grass.add_mask("exposure", bearing=-30, bearing_spread=45, softness=0)
    kept = survivors(roots, grass.roots())
    astray = np.abs((np.degrees(np.arctan2(*roots[:, :2].T)) + 210) % 360 - 180)
    assert kept[(astray < 40) & (roots[:, 2] < 39)].all() and not kept[astray > 55].any()
    mask.update(source="altitude", altitude_min=0.5, altitude_max=0.8)
    assert np.array_equal(survivors(roots, grass.roots()), np.abs(roots[:, 2] - 36.5) < 1.5)


def test_shade_lies_under_tall_plants_only():
    ground = add_plane(40)
    ferns = gs.add_scatter(ground, kind="fern", density=0.4, clearance=0)
    everywhere = ferns.roots()
    mask = ferns.add_mask("shade", distance=0)
    assert survivors(everywhere, ferns.roots()).all()
    mask.required = True
    assert not len(ferns.roots())
    gs.add_scatter(ground, kind="bush", density=0.01, height=1)
    assert not len(ferns.roots())
    gs.add_prop(ground, "oak", (5, 5), height=10)
    gaps = np.linalg.norm(ferns.roots() - (5, 5, 0), axis=1)
    assert len(gaps) > 8 and 3 < gaps.max() < 8
    mask.invert = True
    assert np.linalg.norm(ferns.roots() - (5, 5, 0), axis=1).min() > 3


def test_plants_wade_to_their_depth_or_float_on_still_water():
    land = gs.add_terrain(size=30, height=0, resolution=61)
    corners = [(-9, -12, 0), (9, -12, 0), (9, 2, 0), (-9, 2, 0)]
    level = gs.add_pond(land, add_curve(corners, closed=True), depth=1.5).shore()[0, 2]
    gs.add_stream(land, add_curve([(-14, 9, 1), (14, 9, 0)]), width=3, depth=0.8)
    reeds = gs.add_scatter(land, kind="bush", density=2, spacing=0, clearance=0)
    dry = len(reeds.roots())
    assert reeds.roots()[:, 2].min() > level
    reeds.wading = 0.5
    roots = reeds.roots()
    assert len(roots) > dry and 0.4 < level - roots[roots[:, 1] < 4, 2].min() <= 0.501
    reeds.floats = True
    roots = reeds.roots()
    assert len(roots) > 200 and roots[:, 1].max() < 3
    assert roots[:, 2] == pytest.approx(level + 0.01, abs=2e-3)
