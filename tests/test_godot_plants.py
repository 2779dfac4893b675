"""A game finds, fells and restores single plants. One export and one run serve all the tests."""

from types import SimpleNamespace

import numpy as np
import pytest
from engine import add_line, needs_godot, run_godot, unlike
from level import CALM, RENDERERS, SIZE
from studio import NO_ACCENTS, NO_PATCHES, add_camera, add_sun

import greensward as gs

pytestmark = needs_godot
STONES = [(x * 2 - 15, -14) for x in range(17)]
PLAY = """
var listed := func(v): return [v.x, v.y, v.z]
var ray := func(from, way):
    await physics_frame
    await physics_frame
    var query := PhysicsRayQueryParameters3D.create(from, from + way)
    var found := root.world_3d.direct_space_state.intersect_ray(query)
    return level.plant_hit(found.collider, found.shape).get("id", -1) if found else null
level.position = Vector3(30, 5, -20)
level.rotation.y = 1.0
facts.near = level.plants_near(level.to_global(Vector3(4, 0, -14)), 7).map(
        func(x): return [x.kind, x.height] + listed.call(level.to_local(x.position)))
level.transform = Transform3D.IDENTITY

var id: int = level.plants_near(Vector3(-3, 0, 0), 1)[0].id
var rays := func(): return [
        await ray.call(Vector3(-3, 1, 2), Vector3.FORWARD * 4),
        await ray.call(Vector3(-1.5, 3, 0), Vector3.DOWN * 4)]
facts.id = id
facts.rays = [await rays.call()]
level.get_node("Grass").hide()
await shoot()
level.shake_plant(id)
for seconds in [0.1, 3.0]:
    level.seconds = seconds
    await shoot()
facts.done = [level.fell_plant(id, Vector3(2, 1, 0)), level.fell_plant(id, Vector3.LEFT)]
level.seconds = 9.0
await shoot()
facts.rays.append(await rays.call())
level.get_node("Grass").show()
level.cut(Vector3(5, 0, 5), 1)
var other: Dictionary = level.plants_near(Vector3(4, 0, -14), 7)[0]
level.remove_plant(other.id)
var saved := JSON.stringify(level.save_changes())
facts.done += [level.remove_plant(id), level.shake_plant(id)]
level.get_node("Grass").hide()
await shoot()
facts.rays.append(await rays.call())

level.free()
level = add_level()
var state := func(): return [
        level.grass_at(Vector3(5, 0, 5)), level.plants_near(other.position, 0.01).size(),
        level.plants_near(Vector3(-3, 0, 0), 1)[0].felled]
facts.done += [level.load_changes(JSON.parse_string(saved))]
facts.done += [level.load_changes({"felled": [[1]]}), level.remove_plant(-5)]
facts.states = [state.call()]
level.get_node("Grass").hide()
await shoot()
level.load_changes({})
await shoot()
level.get_node("Grass").show()
facts.states.append(state.call())
level.get_node("Grass").hide()

level.player = add(Node3D.new())
level.player.position = Vector3(-3, 3.4, 0) - root.get_camera_3d().global_basis.z * 4.0
await shoot()

var stones := level.find_children("Boulder*", "", false).filter(
        func(node): return "Pool" not in node.name)
facts.places = (stones + [level.get_node("Oak")]).map(func(node): return listed.call(node.position))
var stone: Node3D = stones.filter(func(node): return node.position.x == -15)[0]
var under := func(x, z): return [
        level.plants_near(Vector3(x, 0, z), 0.5).size(),
        await ray.call(Vector3(x, 3, z), Vector3.DOWN * 4) >= 0]
stone.position.z = 10
await process_frame
await process_frame
facts.moved = [await under.call(-15, 14), await under.call(-15, 10)]
stone.free()
facts.moved.append(await under.call(-15, 10))
"""


@pytest.fixture(scope="module")
def wood(fresh_scene, tmp_path_factory):
    fresh_scene()
    folder = tmp_path_factory.mktemp("wood")
    land = gs.add_terrain(size=40, resolution=5, height=0, color="#ffffff", **NO_PATCHES)
    land.update(soil_brightness=1, far_grass=0)
    gs.add_grass(land, density=0.5, height=0.5, **NO_ACCENTS)
    gs.add_prop(land, "oak", location=(-3, 0), height=5)
    for place in STONES:
        gs.add_prop(land, "boulder", location=place, seed=1, height=0.8)
    firs = gs.add_scatter(land, kind="fir", density=0.1, height=2)
    firs.add_mask("curve", curve=(outline := add_line((-9, 13), (9, 13), (9, 19), (-9, 19))))
    outline.data.splines[0].use_cyclic_u = True
    gs.weather().update(**CALM)
    add_sun(35).rotation_euler.z = -np.pi / 2
    add_camera(width=12, pitch=35, size=SIZE, focus=(0, 0, 2))
    gs.export_godot(folder)
    found = SimpleNamespace(roots=firs.roots())
    found.pictures, found.facts = run_godot(
        folder, PLAY, "--rendering-method", RENDERERS[2], errors=["damaged", "id -5"]
    )
    return found


def leaves(picture):
    return (picture[..., 1] - picture[..., 2] > 15) & (picture[..., 1] - picture[..., 0] > 5)


def test_the_plants_near_a_point_come_nearest_first(wood):
    distances = np.linalg.norm(wood.roots - (4, 14, 0), axis=1)
    expected = wood.roots[distances.argsort()][: (distances <= 7).sum()]
    kinds, heights, x, y, z = zip(*wood.facts["near"], strict=True)
    assert (
        len(expected) > 3
        and set(kinds) == {"fir"}
        and np.median(heights) == pytest.approx(2, rel=0.25)
    )
    assert np.column_stack([x, np.negative(z), y]) == pytest.approx(expected, abs=0.01)


def test_a_plant_shakes_falls_and_goes_with_its_collider_and_its_shadow(wood):
    standing, shaken, calm, felled, gone = wood.pictures[:5]
    assert unlike(standing, shaken) > 0.01 and unlike(standing, calm) == 0
    (before_y, before_x), (after_y, after_x) = (
        np.argwhere(leaves(x)).mean(axis=0) for x in (standing, felled)
    )
    # Its crown was about 3 m up, and there are 13 pixels to a meter.
    assert 30 < after_x - before_x < 55 and after_y - before_y > 13
    shadows = [(x[..., 2] - x[..., 0] > 15) for x in (standing, felled, gone)]
    assert shadows[0][:, :50].sum() > 100 > shadows[1][:, :40].sum() and not shadows[2].any()
    assert not leaves(gone).any()
    found = wood.facts["id"]
    assert wood.facts["rays"] == [[found, -1], [None, found], [None, -1]]


def test_changes_come_back_through_json_and_bad_ones_change_nothing(wood):
    assert wood.facts["done"] == [True, False, True, False, True, False, False]
    assert wood.facts["states"] == [[pytest.approx(0.06), 0, True], [0.5, 1, False]]
    assert unlike(wood.pictures[3], wood.pictures[5]) == 0
    assert unlike(wood.pictures[0], wood.pictures[6]) == 0


def test_leaves_before_the_player_fade_and_keep_their_shadow(wood):
    whole, cleared = wood.pictures[6:8]
    # The player is behind the point 3.4 m up the trunk, and its middle is 0.6 m above its feet.
    row = 60 - (3.4 + 0.6 - 2) * np.cos(np.radians(35)) * 160 / 12
    reach = np.hypot(*(np.mgrid[:120, :160].T + 0.5 - (row, 40)).T) * 12 / 160
    assert leaves(whole)[reach < 0.7].mean() > 0.7 and not leaves(cleared)[reach < 0.7].any()
    assert unlike(whole[None, reach > 1.4], cleared[None, reach > 1.4]) == 0


def test_props_are_nodes_at_their_places_even_in_a_pool(wood):
    *stones, oak = wood.facts["places"]
    assert np.array(sorted(stones))[:, ::2] == pytest.approx(np.array(STONES) * (1, -1), abs=1e-3)
    assert oak == pytest.approx([-3, 0, 0], abs=1e-3)
    assert wood.facts["moved"] == [[0, False], [1, True], [0, False]]
