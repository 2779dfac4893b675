"""Grass on the user's own meshes: transformed, modified and deforming."""

import math

import bpy
import numpy as np
import pytest
from mathutils import Vector
from mathutils.bvhtree import BVHTree
from meadow import drawn, identities, in_order, plain_field, rendered, walk
from studio import add_mesh, add_object, add_plane, add_sun

import greensward as gs
from greensward.features.grass.handle import field_of

pytestmark = pytest.mark.usefixtures("scene")


def triangles(ground):
    result = ground.evaluated_get(bpy.context.evaluated_depsgraph_get())
    points = np.array([result.matrix_world @ vertex.co for vertex in result.data.vertices])
    return points, [tuple(triangle.vertices) for triangle in result.data.loop_triangles]


def world_area(ground):
    points, faces = triangles(ground)
    a, b, c = points[faces].transpose(1, 0, 2)
    return np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2


def widest_gap(ground, roots):
    points, faces = triangles(ground)
    tree = BVHTree.FromPolygons(points.tolist(), faces)
    return max(tree.find_nearest(root)[3] for root in roots[:: len(roots) // 1000 + 1].tolist())


def add_hills(cuts=12):
    ground = add_plane(6, cuts)
    for vertex in ground.data.vertices:
        vertex.co.z = 0.5 * math.sin(vertex.co.x * 1.3) * math.cos(vertex.co.y)
    return ground


def add_bent_star():
    """One concave polygon that is far from flat."""
    turns = [(n * math.tau / 14, 3 if n % 2 else 1.6) for n in range(14)]
    corners = [(r * math.cos(a), r * math.sin(a), 0.5 * math.sin(3 * a)) for a, r in turns]
    return add_mesh(corners, [range(14)])


def add_ball():
    bpy.ops.mesh.primitive_ico_sphere_add(radius=2)
    return bpy.context.object


@pytest.mark.parametrize("scale", [(1, 1, 1), (3, 0.5, 2), (-2, 1, 0.3), (1, 1, -1), (2, 2, 0)])
def test_density_and_height_are_in_world_units(scale):
    ground = add_hills()
    ground.parent = add_object("Parent", location=(40, -7, 3))
    ground.parent.rotation_euler, ground.parent.scale = (0.2, 0.1, 1), (1.5, 0.7, 1)
    ground.rotation_euler, ground.scale = (0, 0.2, 0.5), scale
    grass = plain_field(ground, density=100, height=0.25, height_deviation=0)
    grass.object.parent = ground
    tufts = drawn(grass)
    assert len(tufts.root) == pytest.approx(100 * world_area(ground), rel=0.01)
    assert widest_gap(ground, tufts.root) < 1e-3
    corners = tufts.vertices.reshape(-1, 4, 3)
    if all(scale):
        assert np.ptp(corners[..., 2], axis=1) == pytest.approx(0.25, abs=1e-3)
        assert abs(corners.mean(axis=1) - tufts.root - (0, 0, 0.125)).max() < 1e-3
    assert (tufts.normal[:, 2] > 0).all()


@pytest.mark.parametrize("add_ground", [add_bent_star, add_ball])
def test_roots_lie_on_polygons_and_overhangs_and_ride_along_as_they_turn(add_ground):
    ground = add_ground()
    grass = plain_field(ground, undersides=True)
    before = drawn(grass)
    ground.rotation_euler = (1.2, 0.7, 2.0)
    after = drawn(grass)
    assert identities(after) == identities(before)
    assert in_order(after) == pytest.approx(
        in_order(before) @ np.array(ground.matrix_world)[:3, :3].T, abs=1e-4
    )
    ground.scale = (0.4, 1, 4)
    assert widest_gap(ground, grass.roots()) < 1e-3


def test_the_underside_of_a_ball_has_grass_that_faces_down():
    tufts = drawn(plain_field(add_ball(), undersides=True))
    assert np.mean(tufts.root[:, 2] < 0) == pytest.approx(0.5, abs=0.03)
    assert np.sum(tufts.normal * tufts.root, axis=1).min() > 1.7


@pytest.mark.parametrize("scale", [(1, 1, 1), (2, -1, -0.1)])
def test_a_closed_mesh_is_bare_below_unless_asked(scale):
    bpy.ops.mesh.primitive_cube_add(scale=(1, 1, 1))
    bpy.context.object.scale = scale
    grass = plain_field(bpy.context.object)
    bare = grass.roots()
    grass.undersides = True
    whole = grass.roots()
    is_below = np.isclose(whole[:, 2], -abs(scale[2]), atol=1e-6)
    assert is_below.sum() == pytest.approx(48 * 4 * scale[0], rel=0.05)
    assert {*map(tuple, bare)} == {*map(tuple, whole[~is_below])}


def test_flipped_sheets_keep_their_grass_one_above_the_other():
    corners = [(x, y, z) for z in (0, 3) for x, y in ((0, 0), (0, 4), (4, 4), (4, 0))]
    tufts = drawn(plain_field(add_mesh(corners, [(0, 1, 2, 3), (4, 5, 6, 7)])))
    assert len(tufts.root) == pytest.approx(48 * 32, rel=0.02)
    assert tufts.normal[:, 2].min() > 0.99


def test_flipped_faces_grow_grass_that_is_lit_from_above():
    ground = add_hills()
    for face in list(ground.data.polygons)[::3]:
        face.flip()
    add_sun()
    tufts = drawn(plain_field(ground))
    assert tufts.normal[:, 2].min() > 0.7 and not tufts.shade.any()


def test_roots_lie_on_a_mesh_far_from_its_origin():
    ground = add_hills()
    for vertex in ground.data.vertices:
        vertex.co += Vector((3000, -2000, 500))
    roots = plain_field(ground).roots()
    assert len(roots) == pytest.approx(48 * world_area(ground), rel=0.02)
    assert widest_gap(ground, roots) < 1e-3


def test_roots_follow_edits_and_modifiers_and_leave_the_mesh_alone():
    ground = add_mesh([(0, 0, 0), (4, 0, 0), (4, 4, 0), (0, 4, 0)], [(0, 1, 2, 3)])
    attributes = set(ground.data.attributes.keys())
    grass = plain_field(ground)
    ground.data.vertices[2].co.z = 2
    ground.data.update()
    assert widest_gap(ground, grass.roots()) < 1e-3
    ground.modifiers.new("Mirror", "MIRROR")
    ground.modifiers.new("Smooth", "SUBSURF").levels = 2
    assert widest_gap(ground, grass.roots()) < 1e-3
    assert len(grass.roots()) == pytest.approx(48 * world_area(ground), rel=0.03)
    assert attributes >= {each.name for each in ground.data.attributes if not each.is_internal}
    assert not ground.data.materials and len(ground.modifiers) == 2


def by_wave(ground):
    ground.modifiers.new("Wave", "WAVE").height = 1.0


def by_shape_key(ground):
    ground.shape_key_add()
    key = ground.shape_key_add()
    for point in key.data:
        point.co = (point.co.x * 1.5, point.co.y, point.co.z + math.sin(point.co.x * 2))
    for frame, key.value in ((1, 0), (20, 1)):
        key.keyframe_insert("value", frame=frame)


def by_keyed_modifier(ground):
    twist = ground.modifiers.new("Twist", "SIMPLE_DEFORM")
    for frame, twist.angle in ((1, 0), (20, 1.5)):
        twist.keyframe_insert("angle", frame=frame)


def by_nodes(ground):
    tree = bpy.data.node_groups.new("Swell", "GeometryNodeTree")
    for side in ("INPUT", "OUTPUT"):
        tree.interface.new_socket("Geometry", in_out=side, socket_type="NodeSocketGeometry")
    kinds = (
        "NodeGroupInput",
        "GeometryNodeTransform",
        "NodeGroupOutput",
        "GeometryNodeInputSceneTime",
    )
    source, swell, result, clock = map(tree.nodes.new, kinds)
    tree.links.new(source.outputs[0], swell.inputs[0])
    tree.links.new(clock.outputs["Seconds"], swell.inputs["Scale"])
    tree.links.new(swell.outputs[0], result.inputs[0])
    ground.modifiers.new("Swell", "NODES").node_group = tree


@pytest.mark.parametrize(
    ("add_ground", "deform"),
    [(add_hills, way) for way in (by_wave, by_shape_key, by_keyed_modifier, by_nodes)]
    + [(add_bent_star, by_shape_key)],
)
def test_the_same_tufts_ride_on_a_deforming_ground(scene, add_ground, deform):
    ground = add_ground()
    grass = plain_field(ground)
    deform(ground)
    gs.refresh()
    scene.frame_set(1)
    before = drawn(grass)
    scene.frame_set(17)
    after = drawn(grass)
    assert identities(after) == identities(before)
    assert abs(in_order(after) - in_order(before)).max() > 0.1
    assert widest_gap(ground, after.root) < 1e-3
    assert np.array_equal(in_order(rendered(grass)), in_order(after))


@pytest.mark.parametrize("deform", [None, by_wave])
@pytest.mark.parametrize("kind", ["SUBSURF", "MULTIRES"])
def test_a_render_that_subdivides_more_has_the_same_tufts_on_its_own_surface(scene, kind, deform):
    ground = add_hills(6)
    grass = plain_field(ground)
    finer = ground.modifiers.new("Finer", kind)
    for _ in range(3 if kind == "MULTIRES" else 0):
        bpy.ops.object.multires_subdivide(modifier="Finer")
    finer.levels, finer.render_levels = 1, 3
    if deform:
        deform(ground)
    for lift in (0, 0.3):
        ground.data.vertices[24].co.z += lift
        ground.data.update()
        scene.frame_set(scene.frame_current + 7)
        ground.update_tag()
        shown, final = drawn(grass), rendered(grass)
        assert identities(final) == identities(shown)
        assert abs(in_order(final) - in_order(shown))[:, :2].max() < 0.12
    assert widest_gap(ground, final.root) > 2e-3
    finer.levels = 3
    assert widest_gap(ground, final.root) < 1e-3
    assert not field_of(grass.object).data.vertices


@pytest.mark.parametrize("kind", ["TRIANGULATE", "DISPLACE", "DECIMATE"])
@pytest.mark.parametrize("hidden_in", ["show_viewport", "show_render"])
def test_a_modifier_that_only_one_side_shows_keeps_the_tufts(kind, hidden_in):
    ground = add_hills(6)
    grass = plain_field(ground)
    modifier = ground.modifiers.new("One Side", kind)
    name, value = {"DISPLACE": ("strength", 0.1), "DECIMATE": ("ratio", 0.9)}.get(
        kind, ("quad_method", "FIXED_ALTERNATE")
    )
    setattr(modifier, name, value)
    setattr(modifier, hidden_in, False)
    shown, final = drawn(grass), rendered(grass)
    assert identities(final) == identities(shown)
    assert 0 < abs(in_order(final) - in_order(shown)).max() < 0.3


def test_a_render_that_subdivides_more_obeys_the_same_mask():
    ground = add_plane(6, 6)
    west = [vertex.index for vertex in ground.data.vertices if vertex.co.x < 0.5]
    ground.vertex_groups.new(name="West").add(west, 1.0, "REPLACE")
    ground.modifiers.new("Finer", "SUBSURF").subdivision_type = "SIMPLE"
    grass = plain_field(ground)
    grass.add_mask("vertex_group", group="West")
    shown = drawn(grass)
    assert shown.root[:, 0].max() < 1
    assert identities(rendered(grass)) == identities(shown)


@pytest.mark.parametrize("endless", [False, True])
def test_raising_the_density_keeps_the_tufts_that_were_there(endless):
    grass = plain_field(add_hills(), density=20, endless=endless, accent_1_share=3)
    before = drawn(grass)
    grass.density = 55
    after = drawn(grass)
    assert len(after.root) / len(before.root) == pytest.approx(55 / 20, rel=0.08)
    assert {*map(tuple, before.vertices)} < {*map(tuple, after.vertices)}
    grass.seed = 2
    assert not identities(drawn(grass)) & identities(after)


@pytest.mark.parametrize("kind", ["still", "moving", "instance", "parented"])
def test_roots_under_a_caster_are_shaded(scene, kind):
    grass = plain_field(30, density=30)
    add_sun(tilt=45)
    roof = add_mesh([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], [(0, 1, 2, 3)])
    if kind == "instance":
        parts = bpy.data.collections.new("Parts")
        parts.objects.link(roof)
        scene.collection.objects.unlink(roof)
        roof = add_object("Instance")
        roof.instance_type, roof.instance_collection = "COLLECTION", parts
    if kind == "parented":
        roof.parent = add_object("Carrier")
        roof = roof.parent
    roof.location = (5, 4, 2)
    if kind in ("moving", "parented"):
        walk(roof, (1, (-5, 0, 2)), (11, (5, 4, 2)))
    gs.refresh()
    scene.frame_set(11)
    tufts = drawn(grass)
    outside = abs(tufts.root[:, :2] - (3, 4)).max(axis=1) - 1
    assert (tufts.shade[outside < -0.04] == 1).all() and np.sum(outside < -0.04) > 80
    assert (tufts.shade[outside > 0.04] == 0).all()
    if kind == "moving":
        assert sum("gs_shade" in tile.names for tile in tufts.tiles) <= 4 < len(tufts.tiles) / 3
    grass.root_shadows = False
    assert not drawn(grass).shade.any()


def test_a_cliff_and_a_walker_both_shade_the_grass_below():
    profile = [(-6, 0), (0, 0), (0, 2), (3, 2)]
    corners = [(x, y, z) for x, z in profile for y in (-2, 2)]
    grass = plain_field(add_mesh(corners, [(n, n + 2, n + 3, n + 1) for n in (0, 2, 4)]))
    add_sun(tilt=45)
    roof = add_mesh([(-3, -3, 1), (-2, -3, 1), (-2, 3, 1), (-3, 3, 1)], [(0, 1, 2, 3)])
    walk(roof, (1, (0, 0, 0)), (9, (0, 1, 0)))
    tufts = drawn(grass)
    x, shade = (column[tufts.root[:, 2] < 1e-5] for column in (tufts.root[:, 0], tufts.shade))
    assert shade[(x > -1.95) | (abs(x + 3.5) < 0.45)].all()
    assert not shade[(x < -4.05) | (abs(x + 2.5) < 0.45)].any()
