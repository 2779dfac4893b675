"""The operators, as a script calls them."""

import bpy
import numpy as np
import pytest
from PIL import Image
from sidebar import ops, select  # noqa: F401
from studio import add_camera, add_mesh, add_object, add_plane, census

import greensward as gs
from greensward import operators
from greensward.operators import gallery

# ruff: noqa: F811


def test_operators_that_edit_are_one_undo_step_and_all_have_tooltips():
    writers = {"save_recipe", "save_layers", "render", "bake_maps", "show_look", "draw"}
    writers |= {"save_kind", "save_mix", "open_shelf"}
    for cls in operators.classes:
        name = cls.bl_idname.removeprefix("greensward.")
        assert ("UNDO" in cls.bl_options) != (
            name in writers or name.startswith(("export_", "render_"))
        )
        assert cls.__doc__ and not cls.__doc__.endswith(".")


def test_an_operator_that_is_off_says_why(ops):
    off = [name for name in dir(ops) if not getattr(ops, name).poll()]
    assert {"add_grass", "erode", "paint_density", "remove", "add_path"} <= set(off)
    for name in off:
        with pytest.raises(RuntimeError, match=r"Select|Add|is off"):
            getattr(ops, name)()


def test_terrain_grass_and_remove_leave_nothing_behind(ops):
    before = census()
    ops.add_terrain()
    terrain = gs.find(bpy.context.object)
    terrain.update(size=5, resolution=16)
    ops.add_grass(style="BLADE")
    assert [(grass.style, grass.ground.object) for grass in gs.fields()] == [
        ("blade", terrain.object)
    ]
    ops.remove()
    assert gs.fields() == [] and bpy.context.object == terrain.object
    ops.remove()
    assert census() == before


@pytest.mark.parametrize("name", ["import_heightmap", "load_palette", "load_layers", "load_image"])
def test_a_bad_file_is_reported_and_changes_nothing(ops, name, tmp_path):
    gs.add_grass(add_plane(2), density=1)
    before = census()
    with pytest.raises(RuntimeError, match="No file was chosen"):
        getattr(ops, name)()
    with pytest.raises(RuntimeError, match="no such file"):
        getattr(ops, name)(filepath=str(tmp_path / "gone.png"))
    assert census() == before


def test_import_heightmap_passes_its_options_and_reports_filled_cells(ops, tmp_path, capfd):
    samples = np.arange(15, dtype=">f4").reshape(3, 5)
    samples[1, 2] = np.nan
    samples.tofile(tmp_path / "land.r32")
    ops.import_heightmap(filepath=str(tmp_path / "land.r32"), raw_width=5, byte_order="BIG")
    heights = gs.find(bpy.context.object).heights()
    assert heights.shape == (3, 5) and np.all(np.diff(heights.ravel()) > 0)
    assert "Filled 1 no-data cell" in "".join(capfd.readouterr())


def test_erosion_is_added_and_removed(ops):
    terrain = gs.add_terrain(shape="mountains", height=12, resolution=33)
    select(terrain.object)
    before = terrain.heights()
    ops.erode(talus_angle=0)
    assert np.abs(terrain.heights() - before).max() > 0.05
    ops.remove_erosion()
    assert np.array_equal(terrain.heights(), before)
    ops.convert_to_mesh()
    assert len(terrain.object.data.vertices) == 33**2 and not ops.erode.poll()


def test_the_layer_list(ops, tmp_path):
    plane = add_plane()

    def names():
        return [layer.name for layer in gs.ground(plane).layers]

    for _ in range(3):
        ops.add_layer()
    ops.rename_layer(new_name="Snow")
    ops.move_layer()
    ops.move_layer(index=0, direction="UP")
    assert names() == ["Grass", "Snow", "Rock"]
    ops.save_layers(filepath=str(tmp_path / "rules.txt"))
    ops.remove_layer(index=0)
    assert names() == ["Snow", "Rock"]
    with pytest.raises(RuntimeError, match="no such layer"):
        ops.remove_layer(index=2)
    ops.load_layers(filepath=str(tmp_path / "rules.txt"))
    assert names() == ["Grass", "Snow", "Rock"]


def test_images_reach_the_setting_that_asked_for_them(ops, tmp_path):
    grass = gs.add_grass(add_plane(2), density=1)
    Image.new("RGBA", (4, 8), "red").save(tmp_path / "own.png")
    ops.load_image(filepath=str(tmp_path / "own.png"), setting="accent_2_sprite")
    assert grass.accent_2_sprite.packed_file and grass.accent_2_aspect == 0.5
    ops.choose_sprite(sheet="LEAVES")
    assert grass.sprite == "leaves"
    ops.add_mask(source="IMAGE")
    ops.load_image(filepath=str(tmp_path / "own.png"), owner="MASK", setting="image")
    assert tuple(grass.masks[0].image.size) == (4, 8)
    ops.remove_mask()
    assert grass.masks == []


def test_painting_thins_only_where_it_is_painted(ops):
    plane = add_plane(4, cuts=24)
    grass = gs.add_grass(plane, density=30, lod=False)
    before = grass.roots()
    ops.paint_density()
    assert bpy.context.mode == "PAINT_WEIGHT" and np.array_equal(grass.roots(), before)
    plane.vertex_groups.active.add(
        [v.index for v in plane.data.vertices if v.co.x > 0], 0, "REPLACE"
    )
    after = grass.roots()
    assert after[:, 0].max() < 0.17
    assert np.sum(after[:, 0] < -0.01) == np.sum(before[:, 0] < -0.01)
    ops.paint_height()
    ops.paint_density()
    assert [mask.target for mask in grass.masks] == ["density", "height"]
    assert plane.vertex_groups.active.name == grass.masks[0].group


def test_a_coarse_ground_is_refused_until_it_is_subdivided(ops):
    corners = [(0, 0, 0), (4, 0, 0), (4, 1, 0), (1, 1, 0), (1, 4, 0), (0, 4, 0)]
    ground = add_mesh(corners, [range(6)])
    select(gs.add_grass(ground, density=5).object)
    with pytest.raises(RuntimeError, match="too few faces.*subdivide"):
        ops.paint_density()
    assert not ground.vertex_groups and len(ground.data.polygons) == 1
    ops.paint_density(prepare=True)
    areas = [face.area for face in ground.data.polygons]
    assert sum(areas) == pytest.approx(7) and max(areas) < 0.01


def test_a_live_terrain_is_converted_for_painting(ops):
    terrain = gs.add_terrain(size=4, resolution=32)
    select(gs.add_grass(terrain.object, density=5).object)
    heights = terrain.heights()
    with pytest.raises(RuntimeError, match="convert to mesh"):
        ops.paint_height()
    ops.paint_height(prepare=True)
    assert bpy.context.mode == "PAINT_WEIGHT" and np.allclose(terrain.heights(), heights)


def test_characters_come_from_objects_and_from_pose_bones(ops):
    terrain = gs.add_terrain(size=4, resolution=4)
    walker = add_object("Walker")
    select(walker, terrain.object)
    ops.add_character()
    ops.add_character()
    bpy.ops.object.armature_add()
    rig = bpy.context.object
    bpy.ops.object.mode_set(mode="POSE")
    bpy.ops.pose.select_all(action="SELECT")
    ops.add_character()
    assert [(c.object, c.bone) for c in gs.characters()] == [(walker, None), (rig, "Bone")]
    ops.remove_character(index=0)
    assert [c.object for c in gs.characters()] == [rig]


def test_paths_sink_the_land_until_they_are_removed(ops):
    terrain = gs.add_terrain(shape="flat", size=6, resolution=41)
    bpy.ops.curve.primitive_bezier_circle_add(radius=2, location=(0, 0, 1))
    for add, chosen in ((ops.add_path, bpy.context.object), (ops.draw_path, terrain.object)):
        select(chosen)
        add()
        assert terrain.heights().min() < -0.03
        ops.remove()
        assert terrain.heights().min() == 0


def test_a_saved_recipe_joins_the_gallery_and_builds_in_a_new_scene(ops, scene):
    scene.name = "My Lawn"
    gs.add_grass(gs.add_terrain(size=3, resolution=4).object, density=7)
    add_camera()
    ops.save_recipe()
    saved, broken = (gallery.recipe_folder() / name for name in ("my_lawn.toml", "broken.toml"))
    try:
        assert gallery.chosen(bpy.context) == str(saved)
        ops.add_preset()
        assert bpy.context.scene != scene and [grass.density for grass in gs.fields()] == [7]
        plane = add_plane(2)
        ops.apply_look()
        assert [grass.ground.object for grass in gs.fields()][-1] == plane
        broken.write_text("[terrain")
        listed = {item[0]: item[2] for item in gallery.items()}
        assert set(gs.presets()) < set(listed) and "not valid TOML" in listed[str(broken)]
    finally:
        saved.unlink()
        broken.unlink(missing_ok=True)
        bpy.context.window_manager.greensward_preset = gallery.FIRST


def test_outputs_need_no_arguments(ops, scene, tmp_path):
    select(gs.add_grass(gs.add_terrain(size=2, resolution=4).object, density=3).object)
    add_camera(size=(16, 16))
    scene.render.engine, scene.frame_end, scene.render.filepath = "CYCLES", 2, f"{tmp_path}/"
    ops.set_pixel_art(rows=8, pixel_size=4)
    assert scene.render.resolution_y == 32
    ops.restore_render_settings()
    ops.render()
    assert Image.open(tmp_path / "scene.png").size == (16, 16)
    ops.bake_maps(size=8)
    ops.export_gltf(texture_size=8)
    ops.export_animation()
    ops.export_godot()
    ops.export_web()
    written = {"scene.html", "scene.png", "scene_maps", "scene.glb", "scene.abc", "scene_godot"}
    assert {path.name for path in tmp_path.iterdir()} >= written
    ops.bake_mesh()
    assert len(bpy.context.object.data.polygons) > 3
