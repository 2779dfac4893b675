"""Endless fields: fixed tiers around the camera, grown ahead along its route."""

import math

import bpy
import numpy as np
import pytest
from cameras import (
    add_eye,
    on_screen,
    orthographic,
    parented,
    perspective,
    share_at,
    shifted,
    switched,
)
from fieldwork import add_curve, add_surface, as_set
from meadow import drawn, evaluated_by, identities, in_order, plain_field, rendered, walk
from studio import add_box, add_object, add_plane, add_sun

import greensward as gs
from greensward.features.grass.handle import is_thinned, tuft_count

pytestmark = pytest.mark.usefixtures("scene")
SMALL = {"endless": True, "reach": 24, "detail_distance": 5, "density": 12}


class Tiles:
    """The meshes that a field shows now. They are held, so no new one can take their address."""

    def __init__(self, grass):
        depsgraph = bpy.context.evaluated_depsgraph_get()
        self.held = grass.object.evaluated_get(depsgraph).evaluated_geometry()
        shown = (each for each in depsgraph.object_instances if each.is_instance)
        self.meshes = {tile.object.data.as_pointer() for tile in shown}
        assert len(self.meshes) > 3


def newly_grown(grass, frame):
    """How many of a frame's meshes are made again when the frame comes a second time."""
    scene = bpy.context.scene
    scene.frame_set(frame)
    first = Tiles(grass)
    scene.frame_set(frame + 20)
    # As any edit of the weather does.
    scene.update_tag()
    scene.frame_set(frame)
    return len(Tiles(grass).meshes - first.meshes)


def flying():
    camera = walk(add_eye(), (1, (0, -20, 2)), (40, (30, 40, 3)))
    camera.keyframe_insert("rotation_euler", frame=1)
    camera.rotation_euler.z = 2.5
    camera.keyframe_insert("rotation_euler", frame=40)


def tracking():
    add_eye().constraints.new("TRACK_TO").target = walk(
        add_object("Aim"), (1, (-30, 0, 0)), (40, (30, -30, 0))
    )


def zooming():
    lens = add_eye().data
    for frame, lens.lens in ((1, 18), (40, 120)):
        lens.keyframe_insert("lens", frame=frame)


def panoramic():
    add_eye().data.type = "PANO"


def no_camera():
    pass


@pytest.mark.parametrize(
    "set_up",
    [shifted, parented, orthographic, switched, flying, tracking, zooming, panoramic, no_camera],
)
def test_playing_and_weather_edits_grow_nothing(scene, set_up):
    set_up()
    grass = plain_field(200, style="blade", **SMALL)
    assert [newly_grown(grass, frame) for frame in (1, 12, 33)] == [0, 0, 0]
    before = Tiles(grass)
    assert evaluated_by(lambda: setattr(gs.weather(), "cloud_cover", 0.9)) == {"grass"}
    assert Tiles(grass).meshes == before.meshes
    assert evaluated_by(lambda: scene.frame_set(7)) <= {"grass"}


def test_a_large_field_with_no_camera_has_its_shadows_to_within_a_few_tufts():
    add_sun(45)
    add_box("Roof", 8, 5, 5.001)
    tufts = drawn(plain_field(100, endless=True, reach=30, density=100))
    assert len(tufts.root) > 250_000
    outside = np.abs(tufts.root[:, :2] - (-5, 0)).max(axis=1) - 4
    # Six roots at this density take a square of 0.245 m.
    is_wrong = (tufts.shade > 0) != (outside < 0)
    assert 0.1 < np.abs(outside[is_wrong]).max() < 0.3


def test_a_camera_that_leaves_its_route_has_only_the_new_plots_grown():
    camera = add_eye()
    grass = plain_field(200, **SMALL)
    camera.location.y += 9
    assert 0 < newly_grown(grass, 1) < len(Tiles(grass).meshes) / 2
    gs.refresh()
    assert newly_grown(grass, 1) == 0


@pytest.mark.parametrize(
    ("owner", "name", "value"),
    [
        ("camera", "delta_location", (40, 0, 0)),
        ("camera", "rotation_euler", (1.4, 0, 2)),
        ("camera.data", "lens", 100),
        ("camera.data", "shift_x", 2),
        ("render", "resolution_y", 16),
    ],
)
def test_the_route_follows_each_change_of_the_view(scene, owner, name, value):
    add_eye().data.sensor_fit = "VERTICAL"
    grass = plain_field(200, **SMALL | {"density": 100, "detail_distance": 12})
    setattr(scene.path_resolve(owner), name, value)
    assert newly_grown(grass, 1) > 0
    gs.refresh()
    assert newly_grown(grass, 1) == 0


def worked_land(style):
    """A field with every stage at work in front of the camera."""
    add_sun(30)
    land = gs.ground(add_surface(lambda x, y: np.sin(x / 4) * 2, size=80, count=41))
    land.add_layer("Turf")
    land.add_layer("Rock", slope_min=22, slope_max=90, grass=0)
    gs.add_path(land.object, add_curve([(-30, -14, 0), (30, -8, 0)]), width=1.5)
    rocks = bpy.data.collections.new("Rocks")
    bpy.ops.mesh.primitive_cube_add(size=3, location=(8, -5, 7))
    bpy.context.object.scale.z = 5
    rocks.objects.link(bpy.context.object)
    gs.add_character(add_object("Walker", location=(0, -15, 0)), radius=3)
    grass = gs.add_grass(land.object, style=style, obstacles=rocks, cap_share=30, **SMALL)
    grass.add_mask("noise", target="both")
    return grass


def visible(tufts, name):
    """One value for each tuft that the shader draws, in the order of their identities."""
    distance = np.linalg.norm(tufts.root - tufts.eye, axis=1)
    share = np.maximum((tufts.view[:, 0] + tufts.view[:, 1] * distance) ** -2, 1 / 9)
    chosen = (tufts.rank < share) & (distance < 24) & on_screen(tufts.root)
    order = np.lexsort((tufts.part[chosen], tufts.random[chosen], tufts.rank[chosen]))
    return getattr(tufts, name)[chosen][order]


@pytest.mark.parametrize("style", ["cross", "blade"])
def test_a_route_changes_no_tuft(style):
    camera = add_eye((7, -26, 3), lens=24)
    grass = worked_land(style)
    camera.location = (0, -20, 3)
    assert newly_grown(grass, 1) > 0
    astray = drawn(grass)
    gs.refresh()
    ahead, final = drawn(grass), rendered(grass)
    assert visible(ahead, "shade").any() and visible(ahead, "push").any()
    for name in ("root", "normal", "part", "shade", "push"):
        assert np.allclose(visible(astray, name), visible(ahead, name), atol=1e-5), name
        assert np.allclose(visible(final, name), visible(ahead, name), atol=1e-5), name
    assert np.array_equal(visible(astray, "size"), visible(ahead, "size"))


def test_a_route_changes_no_plant():
    camera = add_eye((7, -26, 3), lens=24)
    grass = worked_land("object")
    camera.location = (0, -20, 3)
    astray = grass.roots()
    gs.refresh()
    ahead = grass.roots()
    assert len(as_set(ahead)) == len(ahead) > 500
    assert np.array_equal(astray, ahead)


def test_plots_off_the_route_obey_layers_masks_paths_and_obstacles():
    camera = add_eye((500, 500, 3))
    grass = worked_land("sprite")
    camera.location = (0, -20, 3)
    x, y, _ = grass.roots().T
    assert abs(y + 11 - x / 10).min() > 0.2
    assert np.maximum(abs(x - 8), abs(y + 5)).min() > 1.5
    # The slope passes 22° within 2.5 m of x = 0, and layers have a soft edge.
    steep, gentle = abs(x) < 1, abs(abs(x) - 2 * math.pi) < 0.5
    assert steep.sum() < gentle.sum() * 0.75
    grass.masks[0].remove()
    assert len(grass.roots()) > len(x) * 1.2


@pytest.mark.parametrize("set_up", [perspective, shifted, parented, orthographic, switched])
def test_each_camera_gets_every_tuft_in_its_view_even_on_a_cliff(scene, set_up):
    set_up()
    grass = plain_field(
        add_surface(lambda x, y: np.where(x + y > -9, 1.0, -15.0), size=120, count=121), **SMALL
    )
    shown, final = drawn(grass), rendered(grass)
    eye, view = final.eye[0], final.view[0]
    # A huge tuft has a margin that takes in everything.
    grass.width = 100
    whole = rendered(grass)
    distance = np.linalg.norm(whole.root - eye, axis=1)
    share = np.maximum((view[0] + view[1] * distance) ** -2, 1 / 9)
    needed = on_screen(whole.root) & (whole.rank < share) & (distance < 24)
    wanted = set(zip(whole.random[needed].tolist(), whole.rank[needed].tolist(), strict=True))
    assert len(wanted) > 50 and len(final.root) < len(whole.root) * 0.7
    assert wanted <= identities(final) and wanted <= identities(shown)


def test_a_long_flight_is_grown_ahead_only_as_far_as_the_limit(scene):
    walk(add_eye(), (1, (0, -1900, 2)), (250, (0, 1900, 2)))
    grass = plain_field(4000, tuft_limit=30_000, **SMALL)
    assert newly_grown(grass, 2) == 0
    at_first = len(grass.roots())
    assert newly_grown(grass, 200) > 0
    assert len(grass.roots()) == pytest.approx(at_first, rel=0.1)
    assert 25_000 < tuft_count(grass) <= 30_000 and not is_thinned(grass)


@pytest.mark.parametrize("mover", ["ground", "density", "mask"])
def test_a_field_that_is_built_on_each_frame_grows_no_route(mover):
    flying()
    sun, land = add_sun(30), add_plane(200)
    sun.constraints.new("TRACK_TO").target = add_object("Aim", location=(1, 2, -5))
    sun.data.keyframe_insert("energy", frame=1)
    grass = plain_field(land, **SMALL)
    mask = grass.add_mask("noise", influence=0)
    assert newly_grown(grass, 1) == 0
    with_route = tuft_count(grass)
    sun.keyframe_insert("location", frame=1)
    bpy.context.view_layer.update()
    assert tuft_count(grass) == with_route, "a moving sun builds no field"
    if mover == "ground":
        land.keyframe_insert("location", frame=1)
    else:
        grass.keyframe("density", 1) if mover == "density" else mask.keyframe("influence", 1)
    bpy.context.view_layer.update()
    assert tuft_count(grass) < with_route / 3 and len(grass.roots()) > 1000


def test_sampling_a_route_leaves_the_scene_and_its_frame_handlers_alone(scene):
    grass = plain_field(200, **SMALL)
    flying()
    scene.frame_set(17)
    place, frames = scene.camera.location.copy(), set()

    def note(scene, _depsgraph):
        frames.add(scene.frame_current)

    bpy.app.handlers.frame_change_post.append(note)
    try:
        gs.refresh()
    finally:
        bpy.app.handlers.frame_change_post.remove(note)
    assert frames <= {17} and scene.camera.location == place and len(bpy.data.scenes) == 1
    assert not evaluated_by(gs.refresh)
    assert newly_grown(grass, 30) == 0


def test_endless_can_be_keyframed(scene):
    add_eye()
    grass = plain_field(100, **SMALL)
    around = grass.roots()
    for frame, grass.endless in ((1, True), (10, False)):
        grass.keyframe("endless", frame)
    scene.frame_set(10)
    gs.refresh()
    assert len(grass.roots()) == pytest.approx(12 * 100**2, rel=0.01)
    scene.frame_set(1)
    assert np.array_equal(grass.roots(), around)


def test_an_endless_field_is_the_same_on_any_land_and_when_the_camera_returns():
    camera = add_eye((30, 20, 2))
    small, large = (
        plain_field(side, endless=True, reach=30, detail_distance=8) for side in (400, 4000)
    )
    before, count = drawn(large), len(large.roots())
    assert len(before.root) > 10_000
    assert in_order(drawn(small)) == pytest.approx(in_order(before), abs=1e-3)
    camera.location.y += 0.7
    near = {*map(tuple, before.root[on_screen(before.root) & (before.root[:, 1] < 40)])}
    assert near <= {*map(tuple, drawn(large).root)}
    camera.location = (1500, -1200, 2)
    assert len(large.roots()) == pytest.approx(count, rel=0.1)
    assert not len(small.roots())
    camera.location = (30, 20, 2)
    assert np.array_equal(drawn(large).vertices, before.vertices)


def test_short_endless_grass_covers_evenly_under_a_low_camera():
    eye = (300, 300, 0.1)
    add_eye(eye, tilt=85)
    grass = plain_field(
        1000, style="blade", endless=True, height=0.05, density=3000, detail_distance=1.5, reach=12
    )
    tufts = rendered(grass)
    offset = tufts.root - eye
    distance, ahead = (
        np.linalg.norm(offset, axis=1),
        abs(np.arctan2(offset[:, 0], offset[:, 1])) < 0.3,
    )
    weight = (tufts.rank < share_at(distance, 1.5)) / np.minimum(share_at(distance, 1.5), 1)
    edges = np.array([0.5, 1.5, 2.5, 3.5, 5, 8, 11.5])
    cover = np.histogram(distance[ahead], edges, weights=weight[ahead])[0] / np.diff(0.3 * edges**2)
    assert cover == pytest.approx(3000, rel=0.08)
    assert set(tufts.size[distance < 2.5]) == {15} and set(tufts.size[distance > 4.6]) == {3}


def test_an_endless_field_lies_on_the_land_and_obeys_its_masks():
    ground = add_plane(2000)
    ground.rotation_euler.y = math.atan(-0.2)
    add_eye((0, -10, 3))
    grass = plain_field(ground, endless=True, reach=25, density=10)
    roots = grass.roots()
    assert abs(roots[:, 2] - roots[:, 0] * 0.2).max() < 1e-3 and roots[:, 2].min() < -2
    grass.add_mask("elevation", elevation_min=0, elevation_max=100, softness=0)
    assert np.array_equal(np.sort(grass.roots(), axis=0), np.sort(roots[roots[:, 2] >= 0], axis=0))


@pytest.mark.parametrize("set_up", [perspective, orthographic, no_camera])
def test_the_limit_holds_for_an_endless_field(set_up):
    set_up()
    grass = plain_field(1000, endless=True, density=1_000_000, tuft_limit=20_000)
    assert len(drawn(grass).root) <= 20_000 * 1.02 and is_thinned(grass)
    assert len(grass.roots()) > 2000


def reads_an_image(node):
    inner = node.node_tree.nodes if node.type == "GROUP" else ()
    return node.bl_idname == "GeometryNodeImageTexture" or any(map(reads_an_image, inner))


def test_images_are_read_inside_the_closures():
    """Blender crashes on freeing a closure that holds the pixels of an image that has gone."""
    worked_land("sprite")
    readers = []
    for tree in bpy.data.node_groups:
        waiting = [node for node in tree.nodes if node.bl_idname == "NodeClosureInput"]
        inside = set(waiting)
        while waiting:
            node = waiting.pop()
            fed = {link.to_node for link in tree.links if link.from_node == node} - inside
            inside |= fed
            waiting += [node for node in fed if node.bl_idname != "NodeClosureOutput"]
        readers += [node in inside for node in tree.nodes if inside and reads_an_image(node)]
    assert len(readers) >= 3 and all(readers)
