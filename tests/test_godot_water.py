"""Water and gates in a running level. One export and one run of Godot serve all the tests."""

from types import SimpleNamespace

import numpy as np
import pytest
from engine import add_box, add_line, needs_godot, run_godot, unlike
from level import CALM, key
from studio import NO_PATCHES, add_camera, add_sun, render

import greensward as gs
from greensward.blender.evaluation import ground_height
from greensward.shaders.solid import new_prop_material

pytestmark = needs_godot
SIZE = (200, 120)
POND, STREAM = (-6, 4), (-6, -8)
PLAY = """
var listed := func(v): return [v.x, v.y, v.z]
await shoot()
level.quality = "mobile"
await shoot()
level.get_node("Mirror").enabled = false

level.position = Vector3(30, 5, -20)
level.rotation.y = 1.0
facts.water = {places}.map(func(p):
    var water: Dictionary = level.water_at(level.to_global(Vector3(p[0], 9, -p[1])))
    return [water.height - 5, water.depth] + listed.call(water.flow * level.basis) if water else [])
level.transform = Transform3D.IDENTITY

var mesh := NavigationMesh.new()
var source := NavigationMeshSourceGeometryData3D.new()
mesh.agent_radius = 0.25
mesh.agent_max_slope = 80
mesh.agent_max_climb = 1
facts.walked = []
for bake in 2:
    NavigationServer3D.parse_source_geometry_data(mesh, source, level)
    NavigationServer3D.bake_from_source_geometry_data(mesh, source)
    var corners := Array(mesh.get_vertices()).map(func(v): return Vector2(v.x, -v.z))
    facts.walked.append({walks}.map(func(p): return range(mesh.get_polygon_count()).any(func(n):
        var flat := Array(mesh.get_polygon(n)).map(func(i): return corners[i])
        return Geometry2D.is_point_in_polygon(Vector2(p[0], p[1]), flat))))
    for deep in level.find_children("Deep Water"):
        deep.free()

look(Vector3(6, 1.5, 2), Vector3(6, 0.5, 0))
facts.gate = []
for seconds in [0.0, 1.0]:
    level.seconds = seconds
    await shoot()
    facts.gate.append(await hit(Vector3(6, 0.6, 3), Vector3.FORWARD * 6))

var above: Camera3D = add(Camera3D.new(), Vector3(-6, 20, -4))
above.rotation.x = -PI / 2
above.set_orthogonal(6, 0.1, 60)
above.make_current()
level.seconds = 2.4
await shoot()
level.seconds = 1.0
var log := RigidBody3D.new()
log.freeze = true
log.add_child(CollisionShape3D.new())
log.get_child(0).shape = SphereShape3D.new()
add(log, Vector3(-6, facts.water[0][0], -4))
await process_frame
await process_frame
log.position.y += 3
level.seconds = 2.4
await shoot()
"""


def reddish(picture):
    return picture[..., 0] - picture[..., 1] > 40


@pytest.fixture(scope="module")
def yard(fresh_scene, tmp_path_factory):
    scene, folder = fresh_scene(), tmp_path_factory.mktemp("yard")
    scene.frame_end = 30
    land = gs.add_terrain(size=24, resolution=97, height=0, **NO_PATCHES)
    outline = add_line((-10, 0), (-2, 0), (-2, 8), (-10, 8))
    outline.data.splines[0].use_cyclic_u = True
    pond = gs.add_pond(land, outline, depth=1.5, lilies=0, rocks=0)
    stream = gs.add_stream(
        land, add_line((-11, -8), (11, -8)), width=2.5, depth=1.2, rocks=0, speed=1.5
    )
    gs.add_path(land, add_line((6, -11.5), (6, 5)), width=1.2, sink=False)
    key(gs.add_fence(land, add_line((2, 0), (10, 0)), wear=0), gate_opening=0)
    pillar = add_box((-6, 9.5, 0), "Pillar", 2)
    pillar.scale.z = 3
    pillar.data.materials.append(new_prop_material("Red", (1, 0, 0), glowing=True))
    gs.weather().update(**CALM)
    gs.weather().apply_sky()
    add_sun(30).data.use_shadow = False
    camera = add_camera(pitch=15, size=SIZE, focus=(*POND, 0), distance=9)
    camera.data.type, camera.data.lens, camera.data.clip_end = "PERSP", 30, 100
    scene.frame_set(1)
    gs.export_godot(folder)
    course = stream.course()
    found = SimpleNamespace(
        pond_level=pond.shore()[:, 2].mean(),
        beds=[ground_height(land.object, *place) for place in (POND, STREAM)],
        stream_level=course[np.abs(course[:, 0] - STREAM[0]).argmin(), 2],
        downstream=np.sign(course[-1, 0] - course[0, 0]),
        mirrored=render("cycles"),
    )
    camera.location, camera.rotation_euler.x = (6, -2, 1.5), np.arctan2(2, 1)
    camera.data.sensor_fit, camera.data.angle_y = "VERTICAL", np.radians(75)
    found.gates = [render("cycles", frame) for frame in (1, 25)]
    play = PLAY.format(
        places=[list(x) for x in (POND, STREAM, (0, -3), (40, 0))],
        walks=[list(x) for x in (POND, STREAM, (0, -3), (6, -8))],
    )
    found.pictures, found.facts = run_godot(folder, play, "--rendering-method", "gl_compatibility")
    return found


def test_a_game_asks_for_the_waters_height_depth_and_flow(yard):
    pond, stream, dry, beyond = yard.facts["water"]
    assert pond == pytest.approx(
        [yard.pond_level, yard.pond_level - yard.beds[0], 0, 0, 0], abs=0.01
    )
    assert stream[:2] == pytest.approx(
        [yard.stream_level, yard.stream_level - yard.beds[1]], abs=0.02
    )
    assert stream[2:] == pytest.approx([1.5 * yard.downstream, 0, 0], abs=0.1)
    assert dry == beyond == []


def test_a_navigation_bake_keeps_out_of_deep_water_and_takes_the_bridge(yard):
    assert yard.facts["walked"] == [[False, False, True, True], [True] * 4]


def test_a_pond_mirrors_what_blenders_does_and_on_a_phone_only_the_land(yard):
    theirs, ours, cheap = (reddish(x[50:]) for x in (yard.mirrored, *yard.pictures[:2]))
    assert theirs.sum() > 500 and (ours != theirs).sum() < theirs.sum() * 0.2
    assert cheap.sum() < theirs.sum() * 0.05


def test_a_keyed_gate_swings_with_its_collider(yard):
    change = unlike(*yard.gates)
    assert change > 0.02 and max(map(unlike, yard.gates, yard.pictures[2:4])) < change / 4
    wide, shut = yard.facts["gate"]
    assert wide is None and shut[2] == pytest.approx(0.04, abs=0.02)


def test_a_body_that_falls_into_the_water_leaves_a_ring(yard):
    calm, ringed = yard.pictures[4:6]
    rows, columns = np.nonzero((calm != ringed).any(axis=2))
    # Half its life is over, and it started at the body's radius.
    radius = 0.5 + (1 - 0.5**1.6) * 1.35
    assert len(rows) > 40
    assert np.hypot(rows - 59.5, columns - 99.5) / 20 == pytest.approx(radius, abs=0.06)
