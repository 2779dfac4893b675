"""Many like props are drawn by one pool, and still behave as objects of their own."""

import bpy
import numpy as np
import pytest
from sidebar import draw, ops, select  # noqa: F401
from snapshots import assert_unchanged, snapshot
from studio import add_camera, add_plane

import greensward as gs
from greensward.core.stamps import role_of
from greensward.export.description import described
from greensward.features.field.pooled import is_pooled
from greensward.features.records import ScatterRecord
from greensward.features.scatter.pools import FEWEST_POOLED
from greensward.upkeep import watcher


def plants(scene=None):
    """For each plant that a scene shows, its matrix and the mean of its vertices, by place."""
    scene = scene or bpy.context.scene
    rows = []
    with bpy.context.temp_override(scene=scene, view_layer=scene.view_layers[0]):
        bpy.context.evaluated_depsgraph_get()
        for instance in bpy.context.evaluated_depsgraph_get().object_instances:
            is_plant = instance.parent and role_of(instance.parent.original) == "scatter"
            if (
                is_plant
                and instance.object.type == "MESH"
                and (vertices := instance.object.data.vertices)
            ):
                points = np.empty((len(vertices), 3), np.float32)
                vertices.foreach_get("co", points.ravel())
                rows.append([*np.array(instance.matrix_world).T[::-1, :3].flat, *points.mean(0)])
    return np.array(sorted(rows)).reshape(-1, 15)


def stands_at(x, y):
    return int((np.hypot(*(plants()[:, :2] - (x, y)).T) < 1e-3).sum())


@pytest.fixture
def rocks(scene):
    """The props of a converted scatter on a slope, and how that scatter looked."""
    ground = add_plane(40)
    ground.rotation_euler.y = 0.2
    scatter = gs.add_scatter(ground, kind="rock", density=0.02, seed=3, lod=False)
    before = plants()
    props = scatter.convert_to_props()
    assert len(props) > FEWEST_POOLED + 6 and all(is_pooled(x.object) for x in props)
    return props, before


def evaluated_objects(step):
    seen = set()

    def note(_scene, depsgraph):
        seen.update(x.id.original for x in depsgraph.updates if x.is_updated_geometry)

    handlers = (bpy.app.handlers.frame_change_post, bpy.app.handlers.depsgraph_update_post)
    for each in handlers:
        each.append(note)
    try:
        step()
    finally:
        for each in handlers:
            each.remove(note)
    return [block for block in seen if isinstance(block, bpy.types.Object)]


def test_they_are_the_scatters_plants_and_a_frame_evaluates_only_their_pool(scene, rocks):
    props, before = rocks
    assert plants() == pytest.approx(before, abs=1e-3)
    add_camera()
    gs.weather().update(season=2)
    scene.frame_set(2)
    assert [role_of(x) for x in evaluated_objects(lambda: scene.frame_set(3))] == ["scatter"]
    still = snapshot()
    gs.refresh()
    assert_unchanged(still)
    assert not evaluated_objects(lambda: (gs.refresh(), plants()))
    for prop in props:
        prop.object.select_set(True)
    bpy.ops.object.delete(use_global=True)
    gs.refresh()
    assert not {"scatter", "view", "field", "hull.rock"} & set(map(role_of, bpy.data.objects))


@pytest.mark.parametrize("has_add_on", [True, False])
def test_they_are_moved_keyed_copied_and_deleted_as_any_object(scene, rocks, has_add_on):
    (moved, keyed, copied, deleted, *_), before = rocks
    if not has_add_on:
        watcher.stop_watching()
    try:
        moved.object.location.xy = (1, 2)
        for frame, x in ((1, -3), (9, 5)):
            keyed.object.location.xy = (x, 4)
            keyed.object.keyframe_insert("location", frame=frame)
        select(copied.object)
        bpy.ops.object.duplicate()
        bpy.context.object.location.xy = (7, 7)
        gone = deleted.object.location.xy[:]
        select(deleted.object)
        bpy.ops.object.delete()
        scene.frame_set(9)
        assert [stands_at(*x) for x in ((1, 2), (5, 4), (7, 7), gone)] == [1, 1, 1, 0]
        x, _, z = plants()[:, :3].T
        assert len(x) == len(before) and z == pytest.approx(-x * np.tan(0.2), abs=1e-3)
    finally:
        watcher.watch()


def test_a_change_to_one_leaves_the_others(ops, rocks):  # noqa: F811
    (taller, hidden, lifted, applied, edited, near, *_), before = rocks
    still = snapshot()
    with pytest.raises(gs.GreenswardError, match="is the ground"):
        taller.plant = taller.ground.object
    assert_unchanged(still)
    select(applied.object)
    bpy.ops.object.transform_apply()
    select(edited.object)
    assert "edit_prop" in dict(draw().buttons)
    ops.edit_prop()
    assert "edit_prop" not in dict(draw().buttons) and not is_pooled(edited.object)
    assert plants() == pytest.approx(before, abs=1e-3)
    taller.height *= 2
    lifted.lift = 3
    select(hidden.object)
    plants()
    hidden.object.select_set(False)
    hidden.object.hide_set(True)
    place = hidden.object.location.xy
    assert not stands_at(*place) and hidden.height == pytest.approx(0.62)
    hidden.object.hide_set(False)
    near.object.hide_viewport = True
    assert not stands_at(*near.object.location.xy)
    near.object.hide_viewport = False
    change = np.abs(plants() - before) > 1e-3
    assert change.any(axis=1).sum() == 2 and change[:, 2].sum() == 1
    ferns = gs.add_scatter(near.ground, kind="fern", density=0.5)
    ferns.add_mask("scatter", scatter=near, distance=3, softness=0)
    assert 2 < np.hypot(*(ferns.roots()[:, :2] - near.object.location.xy).T).max() < 4


def test_like_props_that_are_added_one_by_one_are_pooled(scene):
    ground = add_plane(40)
    props = [gs.add_prop(ground, "rock", (n, 0), seed=n % 6) for n in range(FEWEST_POOLED - 1)]
    before = plants()
    props.append(gs.add_prop(ground, "rock", (18, 0)))
    assert all(is_pooled(x.object) for x in props)
    assert plants()[:-1] == pytest.approx(before, abs=1e-4)
    props.pop().remove()
    assert not any(is_pooled(x.object) for x in props)
    assert plants() == pytest.approx(before, abs=1e-4)


def test_a_copied_scene_and_an_appended_prop_have_their_own(scene, rocks, fresh_scene, tmp_path):
    props, before = rocks
    name, path = props[3].object.name, str(tmp_path / "rocks.blend")
    bpy.ops.wm.save_as_mainfile(filepath=path, copy=True)
    bpy.ops.scene.new(type="FULL_COPY")
    (copy,) = [x for x in bpy.data.scenes if x != scene]
    gs.refresh(copy)
    assert plants(copy) == pytest.approx(before, abs=1e-3)
    next(filter(is_pooled, copy.objects)).location.x += 0.5
    assert plants(scene) == pytest.approx(before, abs=1e-3)
    assert plants(copy) != pytest.approx(before, abs=1e-3)
    fresh_scene()
    bpy.ops.wm.append(directory=f"{path}/Object/", filename=name)
    gs.refresh()
    assert len(plants()) == 1


def test_a_recipe_and_an_export_hold_each_once(scene, rocks, tmp_path):
    props, before = rocks
    assert not [x for x in gs.save_recipe(tmp_path / "a.toml") if "The objects" in x]
    assert (tmp_path / "a.toml").read_text().count("\nrandom = 0") == len(before)
    with described(scene) as description:
        assert not set(description.props) & {x.object for x in props}
        assert [len(x.placed()["matrix"]) for x in description.shown(ScatterRecord)] == [len(props)]
    baked = gs.bake_mesh(props[0], lighting="none")
    assert max(baked.dimensions) < 3 and len(plants()) == len(before) - 1
