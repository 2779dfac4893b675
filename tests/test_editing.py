"""Duplicating, renaming and deleting in Blender's ordinary ways does what the user meant."""

import cProfile
import pstats
from types import SimpleNamespace

import bpy
import numpy as np
import pytest
from studio import NO_ACCENTS, add_camera, add_object, add_plane, add_sun, census, render

import greensward as gs
from greensward.blender.blocks import all_blocks
from greensward.blender.lists import list_of, real_objects
from greensward.core.stamps import FORMAT_VERSION, role_of, version_of
from greensward.features.grass.handle import material_of
from greensward.features.paths.handle import add_path_through, paths_of

BLENDERS_OWN = {"WINDOWMANAGER", "SCREEN", "WORKSPACE", "BRUSH", "PALETTE", "LINESTYLE"}
NORTH_TO_SOUTH = [(0, -4, 1), (0, 4, 1)]


def add_cube(name, location):
    bpy.ops.mesh.primitive_cube_add(size=1, location=location)
    bpy.context.object.name = name
    return bpy.context.object


def build_meadow():
    """A path along x = 0, a rock at (2, 2) and a walker at (-2, -2)."""
    add_sun(40)
    terrain = gs.add_terrain(shape="flat", size=8, resolution=17)
    terrain.add_layer("Turf")
    rocks = bpy.data.collections.new("Rocks")
    bpy.context.scene.collection.children.link(rocks)
    rock = add_cube("Rock", (2, 2, 0.4))
    rock.users_collection[0].objects.unlink(rock)
    rocks.objects.link(rock)
    grass = gs.add_grass(terrain, density=20, lod=False, obstacles=rocks, **NO_ACCENTS)
    path = add_path_through(terrain, NORTH_TO_SOUTH, width=1.5, wear=1)
    walker = gs.add_character(add_cube("Walker", (-2, -2, 0.5)), radius=0.9)
    return SimpleNamespace(terrain=terrain, grass=grass, path=path, walker=walker, rock=rock)


@pytest.fixture
def meadow(scene):
    return build_meadow()


def select(*objects):
    bpy.ops.object.select_all(action="DESELECT")
    for obj in objects:
        obj.select_set(True)
    bpy.context.view_layer.objects.active = objects[0]


def duplicate(*objects, linked=False):
    """The copies, by the names of their originals."""
    select(*objects)
    bpy.ops.object.duplicate(linked=linked)
    bpy.context.view_layer.update()
    return {obj.name.removesuffix(".001"): obj for obj in bpy.context.selected_objects}


def delete(*objects):
    select(*objects)
    bpy.ops.object.delete()
    bpy.context.view_layer.update()


def copy_scene(kind):
    bpy.ops.scene.new(type=kind)
    bpy.context.view_layer.update()
    return bpy.context.scene


def tufts_near(grass, x, y=None):
    roots = grass.roots()
    return int(np.sum((abs(roots[:, 0] - x) < 0.3) & (y is None or abs(roots[:, 1] - y) < 0.3)))


def roles(blocks):
    return sorted(filter(None, map(role_of, blocks)))


def orphans():
    return [block.name for block in all_blocks() if role_of(block) and block.users == 0]


@pytest.mark.parametrize("linked", [False, True])
def test_a_duplicated_field_has_its_own_settings_and_keyframes(meadow, linked):
    for name in ("height", "push_angle"):
        meadow.grass.keyframe(name, 1)
    before = meadow.grass.roots()
    copy = gs.find(duplicate(meadow.grass.object, linked=linked)["Grass"])
    assert np.array_equal(copy.roots(), before)
    copy.update(density=5, height=0.9, push_angle=10)
    for name in ("height", "push_angle"):
        copy.keyframe(name, 1)
    bpy.context.scene.frame_set(2)
    assert len(copy.roots()) == pytest.approx(len(before) / 4, rel=0.25)
    assert np.array_equal(meadow.grass.roots(), before)
    assert (copy.height, copy.push_angle) == pytest.approx((0.9, 10))
    assert (meadow.grass.height, meadow.grass.push_angle) == pytest.approx((0.3, 60))
    assert (
        copy.object.active_material == material_of(copy.object) != material_of(meadow.grass.object)
    )


def test_a_ground_duplicated_with_its_grass_carries_it_and_has_its_own_look(meadow):
    copies = duplicate(meadow.terrain.object, meadow.grass.object)
    terrain, grass = gs.find(copies["Terrain"]), gs.find(copies["Grass"])
    terrain.object.location.x = 20
    terrain.layers[0].color = (1, 0, 0)
    meadow.terrain.layers[0].color = (0, 0, 1)
    assert grass.roots()[:, 0].min() >= 16 and meadow.grass.roots()[:, 0].max() <= 4
    add_path_through(terrain, [(20, -4, 1), (20, 4, 1)])
    assert len(paths_of(meadow.terrain.object)) == 1
    gs.weather().debug_view = "unlit"
    add_camera(width=28, focus=(10, 0, 0), size=(56, 8), pitch=60)
    picture = render("cycles")
    assert picture[3:5, 11:15, 0].max() == 0 and picture[3:5, 11:15, 2].min() > 100
    assert picture[3:5, 41:45, 2].max() == 0 and picture[3:5, 41:45, 0].min() > 100


def test_a_duplicated_path_wears_the_same_ground(meadow):
    assert tufts_near(meadow.grass, -3) > 30
    duplicate(meadow.path.object)["Path"].location.x = -3
    assert tufts_near(meadow.grass, -3) == tufts_near(meadow.grass, 0) == 0


def test_a_duplicated_character_is_one_of_its_own(meadow):
    copy = gs.find(duplicate(meadow.walker.object)["Walker"])
    assert copy.radius == 0.9
    copy.radius = 2
    assert sorted(member.radius for member in gs.characters()) == [0.9, 2]
    delete(meadow.walker.object)
    assert [member.object for member in gs.characters()] == [copy.object]
    assert roles(bpy.data.objects).count("character") == 1


def test_renaming_everything_changes_nothing(meadow):
    before, shared = meadow.grass.roots(), len(bpy.data.node_groups)
    for number, block in enumerate(all_blocks()):
        block.name = f'renamed "{number}"'
    for obj in bpy.data.objects:
        for modifier in obj.modifiers:
            modifier.name = "renamed"
    gs.refresh()
    assert np.array_equal(gs.fields()[0].roots(), before)
    assert len(gs.characters()) == 1
    gs.add_grass(meadow.terrain, density=1)
    assert len(bpy.data.node_groups) == shared


def test_deleting_a_field_takes_its_hidden_parts(meadow):
    delete(meadow.grass.object)
    assert not {"field", "grass"} & set(roles(all_blocks()))
    assert len(gs.grounds()) == 1 and not orphans()


def test_deleting_a_ground_takes_its_grass(meadow):
    delete(meadow.terrain.object)
    assert not {"field", "grass", "terrain", "look", "lists.paths"} & set(roles(all_blocks()))
    assert {obj.name for obj in real_objects(bpy.context.scene)} == {
        "Sun",
        "Rock",
        "Path",
        "Walker",
    }


def test_deleting_a_path_lets_the_grass_grow_back(meadow):
    assert tufts_near(meadow.grass, 0) == 0
    delete(meadow.path.object)
    assert tufts_near(meadow.grass, 0) > 30
    assert np.ptp(meadow.terrain.heights()) == 0
    assert not {"dirt", "path", "lists.paths"} & set(roles(all_blocks()))


def test_deleting_the_collection_of_a_character_takes_it_off_the_lists(meadow):
    walker, holder = meadow.walker.object, bpy.data.collections.new("Cast")
    bpy.context.scene.collection.children.link(holder)
    holder.objects.link(walker)
    bpy.context.scene.collection.objects.unlink(walker)
    bpy.context.view_layer.update()
    assert len(gs.characters()) == 1
    bpy.data.collections.remove(holder)
    bpy.context.view_layer.update()
    assert not gs.characters() and "Walker" not in bpy.context.scene.objects


def test_a_full_copy_of_a_scene_is_independent(meadow):
    first, before = bpy.context.scene, meadow.grass.roots()
    second = copy_scene("FULL_COPY")
    (grass,), (terrain,), (walker,) = gs.fields(), gs.grounds(), gs.characters()
    assert np.array_equal(grass.roots(), before)
    assert grass.ground.object == terrain.object != meadow.terrain.object
    assert walker.object.name == "Walker.001"
    second.objects["Rock.001"].location.y = -2
    second.objects["Path.001"].location.x = -3
    gs.weather().wind_strength = 2
    terrain.color = (1, 0, 0)
    assert tufts_near(grass, 2, -2) == tufts_near(grass, -3) == 0
    assert tufts_near(grass, 2, 2) > 0 and tufts_near(grass, 0) > 0
    bpy.context.window.scene = first
    assert np.array_equal(meadow.grass.roots(), before)
    assert gs.weather().wind_strength == 0.6 and meadow.terrain.color != (1, 0, 0)

    bpy.data.scenes.remove(second)
    bpy.context.view_layer.update()
    # The copy of the walker is the user's own orphan, and holds on to its marker.
    bpy.data.objects.remove(bpy.data.objects["Walker.001"])
    bpy.context.view_layer.update()
    assert roles(bpy.data.objects) == ["character", "field", "grass", "path", "terrain"]
    assert np.array_equal(meadow.grass.roots(), before)


def test_a_linked_copy_of_a_scene_shares_the_grass_and_takes_nothing_from_the_first(meadow):
    first, before = bpy.context.scene, meadow.grass.roots()
    second = copy_scene("LINK_COPY")
    assert gs.fields() == [meadow.grass]
    for handle in (meadow.walker, meadow.path):
        second.collection.objects.unlink(handle.object)
    bpy.context.view_layer.update()
    bpy.context.window.scene = first
    bpy.data.scenes.remove(second)
    assert np.array_equal(meadow.grass.roots(), before)
    assert [member.radius for member in gs.characters()] == [0.9]


def test_remove_leaves_the_file_as_it_was(scene):
    plane, walker = add_plane(), add_cube("Walker", (0, 0, 0))
    add_sun()
    before = census()
    terrain = gs.add_terrain(resolution=8, water=True)
    gs.add_grass(terrain, density=1)
    grass = gs.add_grass(plane, density=1, style="object", plant=walker)
    grass.add_mask("noise")
    path = add_path_through(plane, NORTH_TO_SOUTH)
    for handle in (gs.add_character(walker, trail=1), path, grass, terrain):
        handle.remove()
    assert census() == before
    assert not plane.keys() and not walker.keys()


def test_no_two_of_our_groups_share_a_name(scene):
    assert len(bpy.data.node_groups) > 50
    assert [group.name for group in bpy.data.node_groups if ".0" in group.name] == []


def test_our_groups_are_built_once_and_a_users_group_is_untouched(empty_file):
    theirs = [bpy.data.node_groups.new(name, "ShaderNodeTree") for name in ("Wind", "GS Fog")]
    plane = add_plane()
    gs.add_grass(plane, density=1)
    groups, images = census()["node_groups"], census()["images"]
    gs.add_grass(plane, density=1)
    assert (census()["node_groups"], census()["images"]) == (groups, images)
    assert [name for name in groups + images if ".0" in name] == ["GS Fog.001"]
    for group, name in zip(theirs, ("Wind", "GS Fog"), strict=True):
        assert (group.name, len(group.nodes), group.users, list(group.keys())) == (name, 0, 0, [])


def test_other_units_and_frame_rates_give_the_same_picture_at_the_same_time(fresh_scene):
    def picture(fps, frame, **units):
        scene = fresh_scene()
        scene.render.fps = fps
        for name, value in units.items():
            setattr(scene.unit_settings, name, value)
        gs.add_grass(gs.add_terrain(size=4, height=0.5, resolution=8), lod=False)
        gs.weather().step_rate = 0
        add_camera(width=2, pitch=30, size=(48, 48))
        return render("cycles", frame)

    usual = picture(24, 48)
    assert np.mean(usual != render(frame=120)) > 0.02
    assert np.array_equal(picture(60, 120, system="IMPERIAL", scale_length=0.01), usual)


def test_edits_reach_the_lists_of_shadow_casters(meadow):
    def listed(name):
        bpy.context.view_layer.update()
        collection = list_of(bpy.context.scene, name)
        return sorted(obj.name for obj in collection.objects) if collection else []

    assert (listed("still shadows"), listed("moving shadows")) == (["Rock"], ["Walker"])
    meadow.rock.visible_shadow = False
    assert listed("still shadows") == []
    meadow.rock.visible_shadow = True
    assert listed("still shadows") == ["Rock"]
    meadow.rock.keyframe_insert("location")
    assert (listed("still shadows"), listed("moving shadows")) == ([], ["Rock", "Walker"])
    bpy.data.collections["Rocks"].hide_render = True
    assert listed("moving shadows") == ["Walker"]


def test_upkeep_writes_nothing_when_all_is_in_order(meadow):
    add_camera()
    gs.add_grass(meadow.terrain, style="object", plant=meadow.rock, endless=True, reach=3)
    add_object("Lamp", bpy.data.lights.new("Lamp", "SPOT"))
    for _ in range(2):
        bpy.context.view_layer.update()
    updated = []

    def note(_, depsgraph):
        updated.extend(update.id.name for update in depsgraph.updates)

    bpy.app.handlers.depsgraph_update_post.append(note)
    try:
        gs.refresh()
        bpy.context.view_layer.update()
        assert updated == []
        meadow.grass.density = 10
        bpy.context.view_layer.update()
        assert "Grass" in updated
    finally:
        bpy.app.handlers.depsgraph_update_post.remove(note)


def test_upkeep_stays_cheap_among_5000_objects(meadow):
    def calls(action):
        """Of Python functions. Unlike seconds, they are the same on every run."""
        profile = cProfile.Profile(builtins=False)
        profile.runcall(action)
        profile.runcall(bpy.context.view_layer.update)
        return pstats.Stats(profile).total_calls

    count, crowd = 5000, bpy.data.collections.new("Crowd")
    mesh = bpy.data.meshes.new("Pebble")
    for number in range(count):
        crowd.objects.link(bpy.data.objects.new(f"Pebble {number}", mesh))
    bpy.context.scene.collection.children.link(crowd)
    for _ in range(2):
        bpy.context.view_layer.update()
    pebble = crowd.objects[0]
    assert calls(lambda: pebble.select_set(True)) < 4 * count
    assert calls(lambda: setattr(pebble, "location", (1, 0, 0))) < 4 * count
    assert calls(gs.refresh) < 40 * count


def test_every_data_block_of_ours_is_stamped(scene, tmp_path):
    recipe = tmp_path / "all.toml"
    recipe.write_text(
        """
        terrain = {size = 8, resolution = 17, water = true}
        erosion = {}
        layers = [{name = "Rock"}]
        grass = [{density = 2, masks = [{source = "noise"}]}]
        paths = [{points = [[0, -3], [0, 3]]}]
        lamps = [{kind = "spot"}]
        camera = {travel = [1, 0]}
        props = [
          {kind = "tree"},
          {kind = "figure", lantern = true, route = [[1, 0, 0], [9, 1, 0]], character = {}},
        ]
        render = {frames = 10}
        """
    )
    gs.add_preset(recipe)
    stored = [block for block in bpy.data.user_map() if block.id_type not in BLENDERS_OWN]
    assert len(stored) > 60
    assert [b.name for b in stored if not role_of(b) or version_of(b) != FORMAT_VERSION] == []
