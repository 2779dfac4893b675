"""The quick ways to drop roots and to shade them give what rays at whole meshes give."""

import bpy
import numpy as np
import pytest
from cameras import add_eye
from fieldwork import add_curve
from mathutils import Vector
from mathutils.bvhtree import BVHTree
from mathutils.geometry import barycentric_transform
from meadow import drawn, plain_field
from studio import add_plane, add_sun

import greensward as gs
from greensward.core.attributes import SHADOW_BIAS
from greensward.features.grass.handle import field_of

pytestmark = pytest.mark.usefixtures("scene")
AROUND = {"endless": True, "reach": 14, "density": 3}


@pytest.mark.parametrize("change", ["turned", "tilted", "warped"])
def test_dropped_roots_lie_on_the_terrain_and_out_of_its_lake(change):
    terrain = gs.add_terrain(size=24, resolution=13, height=8, scale=9, water=True, water_level=-1)
    land = terrain.object
    if change == "turned":
        land.rotation_euler.z, land.scale = 0.6, (1.2, -0.8, 1)
    elif change == "tilted":
        land.rotation_euler.x = 0.2
    else:
        land.modifiers.new("Twist", "SIMPLE_DEFORM").deform_axis = "Z"
    tufts = drawn(plain_field(land, **AROUND))
    result = land.evaluated_get(bpy.context.evaluated_depsgraph_get())
    into_land, mesh = land.matrix_world.inverted(), result.data
    triangles = [[mesh.vertices[n] for n in x.vertices] for x in mesh.loop_triangles]
    tree = BVHTree.FromPolygons(
        [x.co for x in mesh.vertices], [x.vertices for x in mesh.loop_triangles]
    )
    assert len(tufts.root) > 400
    for root, normal in zip(tufts.root, tufts.normal, strict=True):
        place, _, number, distance = tree.find_nearest(into_land @ Vector(root))
        corners = triangles[number]
        smooth = barycentric_transform(
            place, *(x.co for x in corners), *(x.normal for x in corners)
        )
        assert distance < 1e-4
        smooth = into_land.to_3x3().transposed() @ smooth
        assert (smooth if smooth.z > 0 else -smooth).angle(normal) < 0.01
    if change == "turned":
        assert -1.0001 < tufts.root[:, 2].min() < -0.95


@pytest.mark.parametrize("tilt", [20, 80])
def test_a_root_is_shaded_exactly_where_its_ray_hits_a_plant(scene, tilt):
    ground, sun = add_plane(30), add_sun(tilt)
    bpy.ops.mesh.primitive_torus_add(major_segments=8, minor_segments=3, rotation=(0.9, 0, 0))
    ring = bpy.context.object
    ring.hide_render = ring.hide_viewport = True
    gs.weather().wind_strength = 0
    wood = gs.add_scatter(ground, objects=ring, density=0.15, spacing=1, clustering=0)
    tufts = drawn(plain_field(ground, density=3))
    places, faces = [], []
    for each in bpy.context.evaluated_depsgraph_get().object_instances:
        if each.is_instance and each.parent.original == wood.object:
            mesh = each.object.data
            faces += [[n + len(places) for n in face.vertices] for face in mesh.loop_triangles]
            places += [each.matrix_world @ vertex.co for vertex in mesh.vertices]
    tree, toward = BVHTree.FromPolygons(places, faces), sun.matrix_world.col[2].xyz
    hits = [tree.ray_cast(root + (0, 0, SHADOW_BIAS), toward)[0] is not None for root in tufts.root]
    assert 0.1 < np.mean(hits) < 0.9
    assert np.sum(np.array(hits) != (tufts.shade > 0)) <= 1


def test_a_stream_does_not_make_its_ground_count_as_moving():
    add_eye()
    terrain = gs.add_terrain(size=24, resolution=48)
    gs.add_stream(terrain, add_curve([(-10, 0, 0), (10, 1, 0)]))
    grass = plain_field(terrain.object, **AROUND)
    assert len(field_of(grass.object).data.vertices) == 1, "the route holds the camera's pose"
