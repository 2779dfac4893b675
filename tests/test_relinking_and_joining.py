"""Our parts go only when their owner is gone from the file."""

import bpy
import numpy as np
import pytest
from fieldwork import add_curve, reopen
from sidebar import draw, ops, select  # noqa: F401
from studio import add_camera, add_object, add_plane, add_sun, render

import greensward as gs
from greensward.blender.blocks import all_blocks
from greensward.blender.evaluation import world_positions
from greensward.core.stamps import role_of

pytestmark = pytest.mark.usefixtures("scene")


def add_lawn(name, x):
    lawn = add_plane(6, cuts=6)
    lawn.name, lawn.location.x = name, x
    bpy.context.view_layer.update()
    return lawn


def add_box(name, x):
    bpy.ops.mesh.primitive_cube_add(size=0.4, location=(x, 1, 0.2))
    bpy.context.object.name = name
    return bpy.context.object


def furnish(lawn):
    """One of everything, each under a name of its own."""
    x = lawn.location.x
    add_sun(30), add_camera()
    gs.add_grass(lawn, density=20, lod=False).object.name = "Turf"
    ferns = gs.add_scatter(lawn, kind="fern", density=1, lod=False)
    ferns.object.name = "Ferns"
    gs.find("Turf").add_mask("scatter", scatter=ferns, distance=9)
    gs.add_drift(lawn, count=77).object.name = "Leaves"
    gs.add_path(lawn, add_curve([(x - 3, -1, 1), (x + 3, -1, 1)]), width=1).object.name = "Track"
    gs.add_character(add_box("Walker", x), radius=0.7)
    gs.add_gust(add_box("Fan", x + 1), radius=3)


def state():
    gs.refresh()
    return {
        "fields": sorted((x.object.name, x.density) for x in (*gs.fields(), *gs.scatters())),
        "mask": gs.find("Turf").masks[0].scatter.name,
        "drifts": [x.count for x in gs.drifts()],
        "actors": [x.radius for x in (*gs.characters(), *gs.gusts())],
        "path": gs.find("Track").width,
    }


def move_to_new_collection(*objects):
    level = bpy.data.collections.new("Level")
    bpy.context.scene.collection.children.link(level)
    for obj in objects:
        level.objects.link(obj)
        bpy.context.scene.collection.objects.unlink(obj)
    return level


def join(*names):
    """Into the first."""
    select(*(bpy.data.objects[name] for name in names))
    bpy.ops.object.join()


@pytest.mark.parametrize(
    "names", ["Lawn", "Ferns", "Track", "Walker Fan", "Lawn Turf Ferns Leaves Track Walker Fan"]
)
def test_unlinking_a_collection_and_linking_it_again_loses_nothing(scene, names, tmp_path):
    furnish(add_lawn("Lawn", 0))
    before, roots = state(), gs.find("Turf").roots()
    level = move_to_new_collection(*(bpy.data.objects[name] for name in names.split()))
    level.use_fake_user = True
    scene.collection.children.unlink(level)
    gs.refresh()
    assert bool(gs.characters() or gs.gusts()) == ("Walker" not in names)
    reopen(tmp_path)
    gs.refresh()
    bpy.context.scene.collection.children.link(bpy.data.collections["Level"])
    assert state() == before and np.array_equal(gs.find("Turf").roots(), roots)


def test_a_path_stays_on_its_grounds_when_it_is_moved_to_a_collection(scene):
    lawns, curve = [add_lawn("West", -3), add_lawn("East", 3)], add_curve([(-6, 0, 1), (6, 0, 1)])
    for lawn in lawns:
        gs.add_path(lawn, curve, width=3, depth=0.2, wear=1, sink=True)
    curve.name = "Renamed"
    select(curve)
    bpy.ops.object.move_to_collection(collection_uid=move_to_new_collection().session_uid)
    gs.refresh()
    assert all(world_positions(lawn)[:, 2].min() < -0.15 for lawn in lawns)
    gs.find(curve).remove()
    assert all(world_positions(lawn)[:, 2].min() == 0 for lawn in lawns)


def test_grass_works_while_its_ground_is_unlinked_and_goes_with_it(scene):
    lawn = add_lawn("Lawn", 0)
    lawn.modifiers.new("Subdivision", "SUBSURF")
    grass = gs.add_grass(lawn, density=2, lod=False)
    gs.add_grass(lawn, density=2, endless=True), gs.add_character(add_box("Walker", 0))
    add_camera()
    level = move_to_new_collection(lawn, bpy.data.objects["Walker"])
    scene.collection.children.unlink(level)
    count = len(grass.roots())
    grass.density = 4
    assert len(grass.roots()) == pytest.approx(2 * count, rel=0.2)
    bpy.data.objects.remove(bpy.data.objects["Walker"])
    bpy.data.collections.remove(level)
    gs.refresh()
    assert not {role_of(x) for x in all_blocks()} & {"grass", "field", "character"}


def test_every_bone_of_an_unlinked_rig_comes_back(scene):
    bpy.ops.object.armature_add()
    rig = bpy.context.object
    gs.add_character(rig, radius=2), gs.add_character(rig, bone="Bone", radius=3)
    level = move_to_new_collection(rig)
    scene.collection.children.unlink(level)
    gs.refresh()
    scene.collection.children.link(level)
    gs.refresh()
    assert {x.bone: x.radius for x in gs.characters()} == {None: 2, "Bone": 3}


def test_a_recipes_own_collection_outlives_being_unlinked(scene, tmp_path):
    (tmp_path / "a.toml").write_text('terrain = {resolution = 4}\nprops = [{kind = "birch"}]')
    gs.add_preset(tmp_path / "a.toml")
    scene.collection.children.unlink(bpy.data.collections["Props"])
    gs.add_grass(gs.grounds()[0], density=0.1).remove()
    scene.collection.children.link(bpy.data.collections["Props"])
    assert gs.find(bpy.data.collections["Props"].objects[0]).kind == "birch"


@pytest.mark.parametrize(
    "names",
    [
        "Yard Lawn",
        "Lawn Yard",
        "Yard Lawn Turf Ferns Leaves",
        "Lawn Turf",
        "Turf Lawn Ferns",
        "Yard Walker Fan",
        "Leaves Fan",
    ],
)
def test_joining_loses_nothing(names):
    add_lawn("Yard", 20).scale = (1, 2, 0.5)
    furnish(add_lawn("Lawn", 3))
    before, count = state(), len(gs.find("Turf").roots())
    meshes = [x for x in bpy.data.objects if x.type == "MESH" and not role_of(x)]
    corners = sum(len(x.data.vertices) for x in meshes)
    join(*names.split())
    assert state() == before
    meshes = [x for x in bpy.context.scene.objects if x.type == "MESH" and not role_of(x)]
    assert sum(len(x.data.vertices) for x in meshes) == corners
    roots = gs.find("Turf").roots()
    roots = roots[roots[:, 0] < 10] if names == "Lawn Yard" else roots
    assert len(roots) == pytest.approx(count, rel=0.1) and np.abs(roots[:, 0] - 3).max() <= 3.01
    assert np.mean(np.abs(roots[:, 1] + 1) < 0.2) < 0.02, "the path is still bare"


@pytest.mark.parametrize("use", [False, True])
def test_a_joined_grounds_own_colors_and_layers_wait_for_a_choice(ops, use, caplog, tmp_path):  # noqa: F811
    def colors():
        """The strongest channel of the ground and the grass, in the west and in the east."""
        picture = render("cycles")
        return [set(part.argmax(axis=2).ravel()) for part in (picture[:, 3:8], picture[:, 16:21])]

    plain = {f"patch_{n}_cover": 0 for n in (1, 2, 3, 4)}
    for name, x, color in (("West", -4, "#ff0000"), ("East", 4, "#0000ff")):
        land = gs.ground(add_lawn(name, x))
        land.update(color=color, **plain), land.apply_material()
        gs.add_grass(land, density=3, lod=False, **{f"accent_{n}_share": 0 for n in (1, 2, 3)})
    land.add_layer("Heath", color="#0000ff", grass=1).keyframe("grass", 1)
    add_camera(14, size=(24, 6))
    assert colors() == [{0}, {2}]
    join("West", "East")
    gs.refresh()
    assert "'East' took the colors and layers of 'West'" in caplog.text and colors() == [{0}, {0}]
    reopen(tmp_path)
    select(bpy.data.objects["West"])
    assert "East had other colors" in draw().text
    bpy.ops.greensward.settle_joined_look(use=use)
    assert "East had" not in draw().text and colors() == [{2 * use}, {2 * use}]
    assert [layer.name for layer in gs.find("West").layers] == ["Heath"] * use
    assert [role_of(x) for x in all_blocks()].count("look") == 1


def test_joined_lawns_keep_their_own_grass_after_an_undo():
    for name, x, density in (("West", 0, 5), ("East", 8, 10)):
        gs.add_grass(add_lawn(name, x), density=density, lod=False).object.name = f"{name} Grass"
    select(bpy.data.objects["West"], bpy.data.objects["East"])
    bpy.context.view_layer.update()
    # Blender stores an operator's undo step before the upkeep has run.
    handlers = bpy.app.handlers.depsgraph_update_post[:]
    bpy.app.handlers.depsgraph_update_post.clear()
    bpy.ops.object.join()
    bpy.ops.ed.undo_push(message="Joined")
    bpy.app.handlers.depsgraph_update_post.extend(handlers)
    gs.refresh()
    bpy.ops.ed.undo_push(message="Later")
    bpy.ops.ed.undo()
    gs.refresh()
    for name, x, density in (("West", 0, 5), ("East", 8, 10)):
        roots = gs.find(f"{name} Grass").roots()
        assert (
            len(roots) == pytest.approx(36 * density, rel=0.15)
            and np.abs(roots[:, 0] - x).max() <= 3.01
        )


@pytest.mark.parametrize("names", ["Box Terrain", "Terrain Box", "Box Terrain Grass"])
def test_a_terrain_and_a_mesh_both_outlast_a_join(names):
    land = gs.add_terrain(size=6, resolution=9)
    heights, roots = land.heights(), gs.add_grass(land, density=2, lod=False).roots()
    add_box("Box", 2)
    join(*names.split())
    gs.refresh()
    assert np.array_equal(gs.find("Terrain").heights(), heights)
    assert np.array_equal(gs.fields()[0].roots(), roots)
    (box,) = [obj for obj in bpy.context.scene.objects if not role_of(obj)]
    corners = np.array([box.matrix_world @ vertex.co for vertex in box.data.vertices])
    assert len(corners) == 8 and corners.mean(axis=0) == pytest.approx((2, 1, 0.2), abs=1e-5)


def test_deleting_a_ground_that_lies_on_its_copy_is_no_join():
    lawn = add_lawn("Lawn", 0)
    add_object("Copy", lawn.data.copy())
    gs.add_grass(lawn, density=1)
    select(lawn)
    bpy.ops.object.delete()
    assert not gs.fields()


def test_all_can_be_added_in_an_overridden_collection(fresh_scene, tmp_path):
    move_to_new_collection(add_lawn("Lawn", 0))
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "library.blend"), copy=True)
    scene = fresh_scene()
    with bpy.data.libraries.load(str(tmp_path / "library.blend"), link=True) as (_, wanted):
        wanted.collections = ["Level"]
    level = wanted.collections[0].override_hierarchy_create(
        scene, bpy.context.view_layer, do_fully_editable=True
    )
    (lawn,) = level.objects
    assert lawn.override_library
    furnish(lawn)
    gs.add_prop(lawn, "log"), gs.add_prop(lawn, "rock")
    before, roots = state(), gs.find("Turf").roots()
    assert len(roots) > 400 and np.mean(np.abs(roots[:, 1] + 1) < 0.2) < 0.02
    reopen(tmp_path)
    assert state() == before and np.array_equal(gs.find("Turf").roots(), roots)
