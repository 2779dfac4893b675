"""Single plants and figures, and scatters that are converted to props."""

import math

import bpy
import numpy as np
import pytest
from sidebar import select
from studio import add_box, add_camera, add_object, add_plane, drawn
from test_pooled_props import evaluated_objects
from test_scatters import gaps, places

import greensward as gs
from greensward.blender.drivers import drive
from greensward.core.stamps import role_of
from greensward.features.handle import slot_of
from greensward.features.scatter.handle import placed


@pytest.mark.parametrize("kind", ["birch", "figure"])
def test_a_prop_stays_on_the_ground(scene, kind):
    ground = add_plane(40)
    ground.rotation_euler.y = -math.atan(0.5)
    prop = gs.add_prop(ground, kind, location=(3, 4), seed=2)

    def place():
        bpy.context.view_layer.update()
        return tuple(prop.object.matrix_world.translation)

    assert place() == pytest.approx((3, 4, 1.5), abs=1e-4)
    prop.object.location.x = -6
    ground.location.z = 10
    assert place() == pytest.approx((-6, 4, 7), abs=1e-4)
    for matrix, _, _ in drawn(prop):
        assert matrix[:3, 3] == pytest.approx((-6, 4, 7), abs=1e-3)
    prop.remove()
    assert list(bpy.data.objects) == [ground]


@pytest.mark.parametrize(
    ("kind", "height", "colored"),
    [("rock", 0.62, "body"), ("tree", 4.5, "leaf"), ("pine", 6, "leaf")],
)
def test_a_prop_takes_a_color_a_scale_and_a_lift(scene, kind, height, colored):
    prop = gs.add_prop(add_plane(), kind, (1, 2), color=(0.8, 0.1, 0.1), scale=2, lift=1)
    ((_, points, _),) = drawn(prop)
    assert points[:, 2].max() - 1 == pytest.approx(height * 2, rel=0.1)
    assert getattr(prop, f"{colored}_color") == pytest.approx((0.8, 0.1, 0.1))
    assert gs.find(prop.object.name) == prop


def test_props_from_a_scatter_are_the_same_plants(scene):
    wood = gs.add_scatter(add_plane(25), kind="oak", density=0.012, seed=5, lod=False)
    before = sorted((points for _, points, _ in drawn(wood)), key=lambda x: x[0, 0])
    props = wood.convert_to_props()
    after = sorted((drawn(prop)[0][1] for prop in props), key=lambda x: x[0, 0])
    assert not gs.scatters() and len(before) == len(after) > 3
    assert all(np.allclose(a, b, atol=2e-3) for a, b in zip(before, after, strict=True))


def test_far_trees_are_lighter_and_keep_their_outline(scene):
    tree = gs.add_prop(add_plane(10), "oak", (0, 0))
    camera = add_camera(pitch=0, distance=20)
    camera.data.type, found = "PERSP", []
    for distance in (20, 170, 900):
        camera.location.y = -distance
        ((_, points, faces),) = drawn(tree)
        found.append((faces, np.ptp(points.clip((-99, -99, 0)), axis=0)))
    assert found[0][0] > found[1][0] * 2 > found[2][0] * 8
    assert found[0][1][2] == pytest.approx(9, rel=0.1)
    assert all(size == pytest.approx(found[0][1], rel=0.2) for _, size in found)


def test_props_keep_the_keys_and_drivers_of_their_scatter(scene, caplog):
    wood = gs.add_scatter(add_plane(25), kind="oak", density=0.012, lod=False)
    for frame, height, color in ((1, 4, "#00ff00"), (21, 8, "#ff0000")):
        wood.update(height=height, leaf_color=color)
        for name in ("height", "leaf_color", "density"):
            wood.keyframe(name, frame)
    dial = add_object("Dial", location=(1.5, 0, 0))
    slot = slot_of(wood, "crown_width")
    drive(slot.owner.id_data, slot.owner.path_from_id("value"), a=(dial, "location.x"))

    def look(handles):
        scene.frame_set(21)
        points = np.concatenate([points for x in handles for _, points, _ in drawn(x)])
        colors = np.concatenate([placed(x)["gs_leaf_color"][:, :3] for x in handles])
        return np.sort(points, axis=0), np.sort(colors, axis=0)

    before = look([wood])
    dial.location.x = 0.5
    scene.frame_set(1)
    props = wood.convert_to_props()
    dial.location.x = 1.5
    assert all(np.allclose(a, b, atol=2e-3) for a, b in zip(before, look(props), strict=True))
    assert "density" in caplog.text and "height" not in caplog.text


def test_converting_a_scatter_moves_no_other_plant(scene):
    ground = add_plane(50)
    wood = gs.add_scatter(ground, kind="oak", density=0.004)
    bushes = gs.add_scatter(ground, kind="bush", density=0.04)
    mask = bushes.add_mask("scatter", scatter=wood, distance=5)
    ferns = gs.add_scatter(ground, kind="fern", density=0.01, clearance=4)
    before = [places(x) for x in (bushes, ferns)]
    oaks = wood.convert_to_props()
    assert [places(x) for x in (bushes, ferns)] == before and before[0]
    assert set(mask.props.objects) == {oak.object for oak in oaks}
    scene.frame_set(2)
    assert "field" not in map(role_of, evaluated_objects(lambda: scene.frame_set(3)))
    mask.props, collection = None, mask.props
    assert mask.props is None and places(bushes) != before[0]
    mask.props = collection
    assert places(bushes) == before[0]
    bushes.clearance = 5
    mask.distance, stands = 20, np.array([oak.object.location for oak in oaks])
    before = places(bushes)
    ferns.convert_to_props()
    assert places(bushes) == before
    for oak in oaks[1:]:
        oak.remove()
    assert 18 < gaps(bushes.roots(), stands[:1]).max() < 23


@pytest.mark.parametrize("kind", ["birch", "figure", "scatter", "grass"])
def test_applying_the_transform_changes_nothing(scene, kind):
    ground = add_plane(20)
    ground.rotation_euler.y, ground.location.z = 0.3, 2
    if kind in ("scatter", "grass"):
        handle = (
            gs.add_scatter(ground, density=0.02)
            if kind == "scatter"
            else gs.add_grass(ground, density=1, lod=False)
        )
    else:
        handle = gs.add_prop(ground, kind, location=(3, 4))
    obj = handle.object
    obj.location.x, obj.rotation_euler, obj.scale = 5, (0.1, 0, 1), (2, 2, 1.5)
    add_box("Birdhouse", 0.2, 1, 1.2, parent=obj)

    def look():
        gs.refresh()
        shown = []
        for instance in bpy.context.evaluated_depsgraph_get().object_instances:
            if instance.object.type == "MESH" and instance.object.data.polygons:
                shown += [instance.matrix_world @ x.co for x in instance.object.data.vertices[:50]]
        return np.sort(shown, axis=0)

    before = look()
    for parts in ({"location": False, "rotation": False}, {}):
        select(obj)
        bpy.ops.object.transform_apply(**parts)
        assert look() == pytest.approx(before, abs=2e-3)
