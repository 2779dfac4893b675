"""Things in the air."""

import bpy
import numpy as np
import pytest
from meadow import values
from studio import add_camera, add_plane, add_sun, census, render
from test_keyed_wind import key

import greensward as gs
from greensward.settings.drift import DRIFT, DRIFT_DEFAULTS


@pytest.fixture
def land(scene):
    """Four kilometers wide and unseen, with the camera far from its middle."""
    add_sun()
    ground = add_plane(4000)
    ground.location.z, ground.hide_render = 50, True
    camera = add_camera(pitch=25, size=(160, 120), focus=(1500, -900, 50), distance=9)
    camera.data.type, camera.data.lens, camera.data.clip_end = "PERSP", 30, 200
    scene.render.engine = "CYCLES"
    return ground


def flakes(drift, frame):
    """The middle of each, by its color."""
    bpy.context.scene.frame_set(frame)
    mesh = drift.object.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    places = values(mesh, "position", 0).reshape(-1, 13, 3).mean(axis=1)
    colors = mesh.attributes["gs_tint"].data
    return {colors[n * 13].color[:]: at for n, at in enumerate(places)}


def velocity(drift, first, second):
    one, two = flakes(drift, first), flakes(drift, second)
    return (
        np.median([two[x] - one[x] for x in one.keys() & two.keys()], axis=0)
        * 24
        / (second - first)
    )


@pytest.mark.parametrize("lens", ["PERSP", "ORTHO"])
@pytest.mark.parametrize("kind", DRIFT_DEFAULTS)
def test_each_kind_fills_the_view(land, scene, kind, lens):
    scene.camera.data.type, scene.camera.data.ortho_scale = lens, 6
    gs.add_drift(land, kind)
    quarters = render(frame=40).any(axis=2).reshape(2, 60, 2, 80).mean(axis=(1, 3))
    assert quarters.min() > 0.001 and quarters.max() < 0.5


def test_they_go_with_the_wind_keyed_or_not_and_stay_as_the_camera_moves(land, scene):
    drift = gs.add_drift(land, "leaves", fall_speed=2)
    gs.weather().update(wind_direction=90, wind_speed=8, wind_strength=0.5)
    assert velocity(drift, 5000, 5001) == pytest.approx((0, 4, -2), abs=0.2)
    key(gs.weather(), "wind_speed", (4980, 2), (5020, 10))
    assert velocity(drift, 4999, 5001) == pytest.approx((0, 3, -2), abs=0.2)
    before = flakes(drift, 7)
    scene.camera.location.x += 0.3
    after = flakes(drift, 7)
    kept = [np.allclose(before[x], after[x], atol=0.02) for x in before.keys() & after.keys()]
    assert np.mean(kept) > 0.95


def test_they_loop_with_no_jump(land):
    drift = gs.add_drift(land, "snow", count=900, color="#000000")
    gs.weather().loop_frames = 48
    assert np.array_equal(render(frame=5), render(frame=53))
    assert velocity(drift, 47, 48) == pytest.approx(velocity(drift, 20, 21), abs=0.1)


def test_fireflies_keep_to_the_ground_and_glow_in_the_dark(land):
    drift = gs.add_drift(land, "fireflies")
    heights = np.array(list(flakes(drift, 900).values()))[:, 2] - 50
    assert heights.min() > 0.1 and heights.max() < 2.5
    gs.weather().shading, bpy.data.lights["Sun"].energy = "scene", 0
    assert render().max() > 200
    drift.kind = "rain"
    assert render().max() == 0 and drift.fall_speed == 9


def test_every_setting_changes_the_picture(land):
    drift = gs.add_drift(land)
    changes = {
        "kind": "snow",
        "count": 50,
        "color": "#0000ff",
        "second_color": "#00ff00",
        "seed": 2,
    }
    for name in reversed(DRIFT):
        before = render(frame=30)
        drift.update(**{name: changes.get(name) or getattr(drift, name) / 2})
        assert not np.array_equal(render(), before), name


def test_it_needs_no_camera_and_bad_values_and_removing_leave_nothing(land, scene):
    bpy.data.objects.remove(scene.camera)
    gs.weather()
    before = census()
    for bad in ({"kind": "hail"}, {"count": 10**7}, {"size": -1}):
        with pytest.raises(gs.GreenswardError, match=next(iter(bad))):
            gs.add_drift(land, **bad)
    assert census() == before
    drift = gs.add_drift(land)
    assert np.mean(list(flakes(drift, 1).values()), axis=0) == pytest.approx((0, 0, 51), abs=2)
    drift.remove()
    assert census() == before
