"""The points of strokes, and the places of gizmos. `test_application.py` uses the mouse."""

import bpy
import numpy as np
import pytest
from fieldwork import add_curve, add_surface

import greensward as gs
from greensward.blender.lines import lines_of
from greensward.core.modules import import_all
from greensward.features.curves import PATHS
from greensward.operators.strokes import kept_points
from greensward.panels import grips

pytestmark = pytest.mark.usefixtures("scene")
TURNS = np.linspace(0, 2 * np.pi, 200, endpoint=False)


def farthest(points, line):
    steps = np.linspace(0, 1, 8)[:, None, None]
    dense = (line[:-1] * (1 - steps) + line[1:] * steps).reshape(-1, 2)
    return np.linalg.norm(points[:, None] - dense, axis=2).min(axis=1).max()


@pytest.mark.parametrize(
    ("radii", "most"),
    [(TURNS * 0 + 15, 16), (TURNS * 0 + 300, 40), (100 + 40 * np.cos(TURNS * 5), 50)],
    ids=["small", "large", "lobed"],
)
def test_an_outlines_curve_stays_within_four_pixels_of_the_mouse(radii, most):
    pixels = np.column_stack([radii * np.cos(TURNS), radii * np.sin(TURNS)])
    kept = pixels[kept_points(pixels.round().tolist(), is_closed=True)]
    ground = add_surface(lambda x, y: x * 0, count=2)
    curve = PATHS.new_curve(ground, [(x, y, 0) for x, y in kept], is_closed=True)
    assert 6 <= len(kept) <= most
    assert farthest(pixels, lines_of(curve)[0].points[:, :2]) < min(4, radii.max() / 10)


def arrows(handle):
    import_all("greensward.panels")
    bpy.context.view_layer.update()
    return {x.setting.name: (*x.place, *x.direction, x.rate) for x in grips.arrows_of(handle)}


@pytest.mark.parametrize("count", [41, 161], ids=["coarse", "fine"])
def test_a_paths_arrows_stand_on_the_land_at_its_edge_and_its_middle(count):
    ground = add_surface(lambda x, y: y * 0.25, size=20, count=count)
    curve = add_curve([(-5, 2, 9), (1, 2, 9), (5, 2, 9)], radii=[1, 2, 1])
    path = gs.add_path(ground, curve, width=1.5, sink=False)
    # The depth has no effect yet, and a radius of 2 makes half the width 1.5 m.
    assert arrows(path) == {"width": pytest.approx((1, 3.5, 0.875, 0, 1, 0, 1), abs=1e-3)}
    path.update(sink=True, depth=0.2)
    assert arrows(path)["depth"] == pytest.approx((1, 2, 0.3, 0, 0, -1, 1), abs=1e-3)


@pytest.mark.parametrize(("kind", "sign"), [("hill", 1), ("hollow", -1)])
def test_an_outlines_arrows_stand_at_its_top_and_beyond_its_rim(kind, sign):
    ground = add_surface(lambda x, y: x * 0, size=30, count=61)
    curve = add_curve([(5 * np.cos(x), 5 * np.sin(x), 0) for x in TURNS[::10]], closed=True)
    found = arrows(gs.add_landform(ground, curve, kind=kind, height=3, falloff=2, roughness=0))
    assert found["height"] == pytest.approx((0, 0, 3 * sign, 0, 0, sign, 1), abs=0.15)
    assert found["falloff"] == pytest.approx((7, 0, 0, 1, 0, 0, 1), abs=0.05)
