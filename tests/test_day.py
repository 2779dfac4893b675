"""The time of day, and the sky."""

import math

import bpy
import numpy as np
import pytest
from fieldwork import reopen
from meadow import evaluated_by, plain_field
from sidebar import select
from snapshots import assert_unchanged, snapshot
from studio import NO_PATCHES, add_camera, add_object, add_plane, add_sun, census, render, to_linear
from test_keyed_wind import key

import greensward as gs
from greensward.features.weather.probes import weather_record


def toward(light):
    return np.array(light.evaluated_get(bpy.context.evaluated_depsgraph_get()).matrix_world)[:3, 2]


def look_along(way, lens=18, size=(96, 64)):
    camera = bpy.context.scene.camera or add_camera(size=size, distance=1e-3)
    camera.data.type, camera.data.lens, camera.data.clip_end = "PERSP", lens, 100
    camera.location = (0, 0, 2)
    camera.rotation_euler = (
        math.acos(-way[2] / np.linalg.norm(way)),
        0,
        math.atan2(-way[0], way[1]),
    )


@pytest.fixture
def sun(scene):
    """Fifty degrees up in the south, over a meadow that the camera sees with the sky."""
    light = add_sun()
    light.rotation_euler.x, light.data.color = math.radians(40), (1, 0.9, 0.8)
    plain_field(30.0, density=1).ground.apply_material()
    gs.weather().update(cloud_cover=0, own_sky_color=True)
    gs.weather().apply_sky()
    look_along((0, 1, 0))
    scene.render.engine = "CYCLES"
    return light


def test_the_sun_goes_from_east_to_west_through_its_own_place(sun):
    noon, picked = toward(sun), render()
    gs.weather().day_cycle = True
    assert toward(sun) == pytest.approx(noon, abs=1e-5) and np.abs(render() - picked).max() <= 1
    for hour, side in ((5 + 1 / 3, 1), (18 + 2 / 3, -1)):
        gs.weather().time_of_day = hour
        assert toward(sun)[2] == pytest.approx(0, abs=1e-4) and toward(sun)[0] * side > 0.9
    gs.weather().time_of_day = 0
    assert toward(sun)[2] < -0.4


def track(sun, kind):
    """From 10 m south and 10 m up. Returns what to move in order to turn the sun."""
    sun.location, aim = (0, -10, 10), add_object("Aim")
    constraint = sun.constraints.new(kind)
    constraint.target, constraint.track_axis = aim, "TRACK_NEGATIVE_Z"
    return aim


def carry(sun):
    sun.parent = add_object("Rig")
    sun.parent.rotation_euler, sun.parent.scale = (0.1, 0, 0.6), (2, 1, 3)
    return sun.parent


def copy_turn(sun):
    sun.constraints.new("COPY_ROTATION").target = source = add_object("Source")
    source.rotation_euler = (0.5, 0.2, 0)
    return source


def carry_tracking(sun):
    sun.parent, sun.rotation_euler = add_object("Rig"), (0, 0, 0)
    return track(sun.parent, "TRACK_TO")


RIGS = {
    "track to": lambda sun: track(sun, "TRACK_TO"),
    "damped track": lambda sun: track(sun, "DAMPED_TRACK"),
    "copy rotation": copy_turn,
    "parent": carry,
    "tracking parent": carry_tracking,
}


@pytest.mark.parametrize("is_day_first", [False, True])
@pytest.mark.parametrize("rig", RIGS)
def test_noon_is_where_blender_shows_the_sun(scene, rig, is_day_first):
    sun, weather = add_sun(30), gs.weather()
    weather.day_cycle = is_day_first
    handle = RIGS[rig](sun)
    for _ in range(2):
        weather.update(day_cycle=True, time_of_day=7)
        morning = toward(sun)
        weather.time_of_day = 12
        noon = toward(sun)
        handle.location.x += 2
        handle.rotation_euler.z += 0.2
        gs.refresh()
        moved = toward(sun)
        weather.day_cycle = False
        shown = toward(sun)
        assert moved / np.linalg.norm(moved) == pytest.approx(
            shown / np.linalg.norm(shown), abs=1e-4
        )
        assert np.abs(noon - moved).max() > 0.03 and 0 < morning[2] < noon[2] - 0.2


@pytest.mark.parametrize("operator", ["parent_set", "parent_clear", "visual_transform_apply"])
def test_an_operator_that_stores_the_suns_turn_leaves_its_noon(scene, operator):
    sun, rig = add_sun(30), add_object("Rig")
    rig.rotation_euler, rig.scale = (0.2, 0, 1), (2, 2, 2)
    sun.parent = rig if operator == "parent_clear" else None
    gs.weather().update(day_cycle=True, time_of_day=9)
    morning = toward(sun)
    select(*[rig] * (operator == "parent_set"), sun)
    options = {
        "parent_set": {"keep_transform": True},
        "parent_clear": {"type": "CLEAR_KEEP_TRANSFORM"},
    }
    getattr(bpy.ops.object, operator)(**options.get(operator, {}))
    gs.refresh()
    assert toward(sun) == pytest.approx(morning, abs=1e-4)


def test_a_keyed_sun_has_its_noon_on_the_first_frame(scene):
    sun = add_sun()
    for frame, tilt in ((1, 0.5), (20, 0.1)):
        sun.rotation_euler = (tilt, 0, 0)
        sun.keyframe_insert("rotation_euler", frame=frame)
    scene.frame_set(20)
    gs.weather().day_cycle = True
    assert toward(sun) == pytest.approx((0, -math.sin(0.5), math.cos(0.5)), abs=1e-5)
    before = snapshot()
    gs.refresh()
    assert_unchanged(before)


@pytest.mark.parametrize("bearing", [0, 40, 140, 180, 220, 320])
def test_the_sun_rises_in_the_east_wherever_its_noon_is(scene, bearing):
    sun = add_sun()
    sun.rotation_euler = (0.7, 0, math.radians(180 - bearing))
    for hour, side in ((5 + 1 / 3, 1), (18 + 2 / 3, -1)):
        gs.weather().update(day_cycle=True, time_of_day=hour)
        assert toward(sun)[0] * side > 0.5 and toward(sun)[2] == pytest.approx(0, abs=1e-4)
        # The exports read the same course.
        names = vars(math) | {"hour": hour}
        tilt, turn = (eval(angle, names) for angle in weather_record(scene).course)
        assert math.sin(tilt) * math.sin(turn) == pytest.approx(toward(sun)[0], abs=1e-4)


def test_the_days_lamps_come_back_as_the_user_left_them(scene, tmp_path):
    gs.weather().update(day_cycle=True, time_of_day=23)
    scene.objects["Sun"].rotation_euler = (0.3, 0, 0)
    moon = scene.objects["Moon"].data
    for frame, energy in ((1, 7), (11, 9)):
        moon.energy = energy
        moon.keyframe_insert("energy", frame=frame)
    gs.weather().day_cycle = False
    assert not scene.objects
    reopen(tmp_path)
    scene = bpy.context.scene
    gs.weather().update(day_cycle=True, time_of_day=12)
    scene.frame_set(6)
    assert scene.objects["Moon"].data.energy == pytest.approx(8)
    assert toward(scene.objects["Sun"])[2] == pytest.approx(math.cos(0.3), abs=1e-5)
    gs.weather().time_of_day = 23
    assert toward(scene.objects["Moon"])[2] > 0.1 and len(bpy.data.lights) == 2


def test_lamps_that_the_user_left_alone_go_with_the_day(scene):
    gs.weather().update(day_cycle=True, time_of_day=23)
    bpy.context.view_layer.update()
    gs.weather().day_cycle = False
    assert not bpy.data.objects and not bpy.data.lights


@pytest.mark.parametrize("shading", ["stylized", "scene"])
def test_evening_is_warm_and_night_is_dark_and_blue(sun, scene, shading):
    scene.cycles.samples = 4
    gs.weather().update(day_cycle=True, shading=shading)
    horizon, land = {}, {}
    for hour in (12, 17.7, 18.5, 24):
        gs.weather().time_of_day = hour
        picture = to_linear(render())
        horizon[hour], land[hour] = picture[29:31].mean(axis=(0, 1)), picture[48:].mean(axis=(0, 1))
    assert horizon[12][0] < horizon[12][2] and horizon[18.5][0] > 2 * horizon[18.5][2]
    assert land[17.7][0] / land[17.7][1] > 1.15 * land[12][0] / land[12][1]
    assert horizon[24].max() < 0.25 and horizon[24].argmax() == 2
    assert 0.04 < land[24].sum() / land[12].sum() < 0.45
    assert land[24][2] / land[24][0] > 2 * land[12][2] / land[12][0]


def test_a_scenes_own_colors_show_through_a_sunset(sun):
    gs.weather().update(day_cycle=True, time_of_day=18.5)
    usual = render()[30]
    gs.weather().fog_color = "#4060ff"
    assert (render()[30] - usual)[:, 0].mean() < -40


def test_night_has_a_moon_and_stars(sun, scene):
    gs.weather().update(day_cycle=True, time_of_day=23)
    look_along(toward(scene.objects["Moon"]), lens=50, size=None)
    night = render()
    assert night[31:33, 47:49].min() > 200
    look_along((0, 1, 1), lens=50)
    night = render()[..., 0]
    assert 5 < np.sum(night > np.median(night) + 40) < 150
    gs.weather().time_of_day = 12
    assert np.abs(np.diff(render(), axis=1)).max() <= 2


def test_the_sky_follows_a_sun_that_is_turned_by_hand(sun):
    sun.rotation_euler.x = math.radians(115)
    noon = render()[:20].mean()
    gs.weather().follow_sun = True
    assert render()[:20].mean() < noon / 3 and toward(sun)[2] == pytest.approx(-0.4226, abs=1e-4)
    sun.rotation_euler.x = math.radians(89)
    assert render()[30, :, 0].mean() > render()[30, :, 2].mean() + 50


def test_switching_the_day_off_gives_back_all_that_was(sun, tmp_path):
    gs.refresh()
    before, names, picture = snapshot(), census(), render()
    gs.weather().update(day_cycle=True, time_of_day=18)
    assert gs.save_recipe(tmp_path / "a.toml") == gs.save_recipe(tmp_path / "a.toml")
    assert "elevation = 50\n" in (tmp_path / "a.toml").read_text()
    gs.weather().update(day_cycle=False, time_of_day=12)
    assert sun.data.color[:] == pytest.approx((1, 0.9, 0.8)) and not sun.constraints
    assert census() == names | {"images": census()["images"]} and np.array_equal(render(), picture)
    for name, value in (("time_of_day", 25), ("season", -1), ("day_cycle", "yes")):
        before = snapshot()
        with pytest.raises(gs.GreenswardError, match=name):
            gs.weather().update(follow_sun=True, **{name: value})
        assert_unchanged(before)


def test_a_scene_with_no_sun_borrows_one(scene):
    gs.weather().day_cycle = True
    assert sorted(scene.objects.keys()) == ["Moon", "Sun"] and scene.world
    own = add_sun()
    gs.refresh()
    assert set(scene.objects) == {own, scene.objects["Moon"]} and own.constraints
    gs.weather().day_cycle = False
    assert scene.objects.values() == [own] and len(bpy.data.lights) == 1


@pytest.mark.parametrize("engine", ["cycles", "eevee"])
def test_a_keyed_day_builds_no_field_and_its_shadows_move_on_the_grass(scene, engine):
    add_sun().rotation_euler.x = math.radians(40)
    land = add_plane(12)
    land.hide_render = True
    plain_field(land, height=0.12, width=0.4, density=120, **NO_PATCHES)
    bpy.ops.mesh.primitive_cube_add(size=1, location=(0, 0, 1.4))
    bpy.context.object.visible_camera = False
    add_camera(10, size=(50, 50))
    gs.weather().update(day_cycle=True, cloud_cover=0, wind_strength=0)
    scene.world = None
    key(gs.weather(), "time_of_day", (1, 9), (2, 15), (3, 23))
    assert evaluated_by(lambda: scene.frame_set(2)) == {"moon"}
    for frame, light in ((1, "Sun"), (2, "Sun"), (3, "Moon")):
        green, way = render(engine, frame)[..., 1], toward(scene.objects[light])
        rows, columns = np.nonzero((green > 5) & (green < np.median(green) * 0.85))
        found = (np.median(columns) - 24.5) / 5, (24.5 - np.median(rows)) / 5
        assert len(rows) > 20 and found == pytest.approx(-way[:2] / way[2] * 1.4, abs=0.4)


def test_a_moving_sun_shades_plants_without_growing_them_again(scene):
    add_sun().rotation_euler.x = math.radians(40)
    bush = gs.add_prop(add_plane(12), "bush", (0, 0))
    bpy.ops.mesh.primitive_cube_add(size=4, location=(5, 0, 3))
    gs.weather().day_cycle = True
    key(gs.weather(), "time_of_day", (1, 8), (2, 16))
    assert "field" not in evaluated_by(lambda: scene.frame_set(2))
    for frame, shade in ((1, 1), (2, 0)):
        scene.frame_set(frame)
        geometry = bush.object.evaluated_get(
            bpy.context.evaluated_depsgraph_get()
        ).evaluated_geometry()
        assert geometry.instances_pointcloud().attributes["gs_leaf_color"].data[0].color[3] == shade


def clouds(way, **values):
    """Where the painted clouds change the sky."""
    look_along(way, lens=12)
    gs.weather().sky_clouds = 0
    clear = render("cycles")
    gs.weather().update(**values)
    return np.abs(render() - clear).max(axis=2) > 8


def test_clouds_go_from_a_few_to_overcast_and_follow_their_seed_and_size(scene):
    add_sun(30)
    gs.weather().apply_sky()
    way = (0, 1, 1.2)
    few, some, all_of_it = (clouds(way, sky_clouds=x) for x in (0.15, 0.5, 1))
    assert 0 < few.mean() < some.mean() / 2 < 0.25
    assert all_of_it.mean() > 0.8 and np.ptp(render(), axis=2).max() < 45
    other, small = (
        clouds(way, sky_clouds=0.5, sky_seed=2),
        clouds(way, sky_clouds=0.5, sky_cloud_size=0.3),
    )
    assert (some & other).sum() < 0.6 * some.sum()
    assert np.diff(small).sum() / small.sum() > 1.8 * np.diff(other).sum() / other.sum()


def test_clouds_overhead_are_not_streaks(scene):
    """Streaks that run to the zenith have far more edges around it than away from it."""
    gs.weather().apply_sky()
    cover = clouds((0, 1e-3, 1), sky_clouds=0.55, sky_cloud_size=0.5).astype(float)
    down, across = np.gradient(cover)
    y, x = np.indices(cover.shape) - np.reshape(cover.shape, (2, 1, 1)) / 2 + 0.5
    outward, around = (
        np.abs(edge / np.hypot(x, y)).sum()
        for edge in (x * across + y * down, x * down - y * across)
    )
    assert cover[16:48, 32:64].mean() > 0.1 and 0.6 < around / outward < 1.4


def test_a_mood_sets_amounts_and_keeps_colors(sun):
    weather, pictures = gs.weather(), {}
    weather.update(fog_color="#ddccbb", wind_direction=77)
    for mood in ("storm", "mist", "breezy", "calm"):
        weather.apply_mood(mood)
        pictures[mood] = render(), weather.wind_strength
    assert pictures["storm"][0].mean() < 0.8 * pictures["calm"][0].mean()
    assert pictures["mist"][0][40:44].mean() > pictures["calm"][0][40:44].mean() + 25
    assert pictures["storm"][1] > pictures["breezy"][1] > pictures["calm"][1]
    assert (
        weather.wind_direction == pytest.approx(77) and weather.fog_color[0] > weather.fog_color[2]
    )
    with pytest.raises(gs.GreenswardError, match="calm, breezy, storm, mist"):
        weather.apply_mood("sad")
