import bpy
import numpy as np
import pytest
from fieldwork import PLAIN, as_set, full_field, reopen, save_png, tuft_vertices
from studio import NO_PATCHES, add_camera, add_plane, census, render, to_linear

import greensward as gs
from greensward.features.handle import slot_of
from greensward.settings.grass import GRASS

RED, BLUE = (255, 0, 0), (0, 0, 255)


def disc(color):
    """A soft edge, and black under the clear pixels, as paint programs save it."""
    alpha = np.clip((14 - np.hypot(*np.mgrid[-15.5:16, -15.5:16])) / 6, 0, 1)
    return np.dstack([(alpha[..., None] > 0) * color, alpha * 255])


def staged_field(**settings):
    """Large tufts, unlit, before a white ground."""
    plane = add_plane(30)
    gs.ground(plane).apply_material()
    gs.ground(plane).far_grass = 0
    grass = gs.add_grass(plane, **PLAIN | NO_PATCHES | {"density": 1, "height": 0.8} | settings)
    gs.weather().update(debug_view="unlit", wind_strength=0)
    add_camera(width=6, pitch=30, size=(64, 48))
    return grass


def colors_seen():
    return set(map(tuple, render("cycles").reshape(-1, 3).tolist()))


def test_a_sprite_shows_in_its_own_colors_with_no_fringe_and_is_packed(scene, tmp_path):
    path = save_png(tmp_path / "disc.png", disc((200, 100, 50)))
    grass = staged_field(sprite=path, coloring="own", color="#ffffff")
    assert grass.width == pytest.approx(0.8)
    path.unlink()
    reopen(tmp_path)
    assert colors_seen() == {(255, 255, 255), (200, 100, 50)}


def test_a_tinted_sprite_takes_the_color_of_the_grass_however_dark_it_is(scene, tmp_path):
    grass = staged_field(sprite=save_png(tmp_path / "disc.png", disc((90, 60, 30))))
    grass.color = "#4080c0"
    grass.ground.soil_brightness = 0
    assert np.array(sorted(colors_seen())) == pytest.approx(
        np.array([(0, 0, 0), (0x40, 0x80, 0xC0)]), abs=1
    )


def test_an_accent_draws_each_cell_of_its_atlas_own_or_tinted(scene, tmp_path):
    atlas = save_png(tmp_path / "atlas.png", np.vstack([disc(RED), disc(BLUE)]))
    grass = staged_field(color="#ffffff", accent_2_share=100, accent_2_color="#00ff00")
    grass.update(accent_2_sprite=atlas, accent_2_rows=2)
    assert grass.accent_2_aspect == 1
    assert colors_seen() == {(255, 255, 255), RED, BLUE}
    grass.accent_2_coloring = "tinted"
    assert {(red, blue) for red, _, blue in colors_seen()} == {(255, 255), (0, 0)}


def add_textured_plane(folder):
    """Red in the west and blue in the east, with a bump map that is not to be taken for it."""
    plane, material = add_plane(), bpy.data.materials.new("Theirs")
    plane.data.materials.append(material)
    tree = material.node_tree
    halves = np.repeat([[(200, 30, 30), (30, 30, 200)]], 64, 1)
    for name, pixels in (("Roughness", halves * 0), ("Base Color", halves)):
        node = tree.nodes.new("ShaderNodeTexImage")
        node.image = bpy.data.images.load(str(save_png(folder / f"{name}.png", pixels)))
        tree.links.new(node.outputs[0], tree.nodes["Principled BSDF"].inputs[name])
    return plane


def assert_halves(grass, west, east):
    roots, tints = tuft_vertices(grass, "gs_root", "gs_tint")
    for side, wanted in ((-2.5, west), (2.5, east)):
        assert np.abs(tints[np.abs(roots[:, 0] - side) < 1.4] - wanted).max() < 0.005


def test_grass_picks_up_the_image_of_the_grounds_material(scene, tmp_path):
    plane = add_textured_plane(tmp_path)
    grass, _ = full_field(plane, density=3, color_source="image")
    assert grass.color_image.name == "Base Color.png"
    assert_halves(grass, to_linear((200, 30, 30)), to_linear((30, 30, 200)))
    gs.weather().update(debug_view="unlit", wind_strength=0)
    add_camera(width=8, pitch=45, size=(48, 24))
    plane.hide_render = True
    picture = render("cycles")
    assert picture[:, :20].max(axis=(0, 1)) == pytest.approx((200, 30, 30), abs=1)
    assert picture[:, 28:].max(axis=(0, 1)) == pytest.approx((30, 30, 200), abs=1)


def test_a_source_picked_in_the_sidebar_finds_the_image_too(scene, tmp_path):
    grass, _ = full_field(add_textured_plane(tmp_path), density=3)
    setting, slot = GRASS["color_source"], slot_of(grass, "color_source")
    slot.write(setting, "image")
    gs.refresh()
    assert_halves(grass, to_linear((200, 30, 30)), to_linear((30, 30, 200)))


def test_the_image_is_read_on_the_uv_map_that_the_material_names(scene, tmp_path):
    plane = add_textured_plane(tmp_path)
    for corner in plane.data.uv_layers.new(name="Mirrored").uv:
        corner.vector.x = 1 - corner.vector.x
    tree = plane.active_material.node_tree
    mirrored = tree.nodes.new("ShaderNodeUVMap")
    mirrored.uv_map = "Mirrored"
    tree.links.new(mirrored.outputs[0], tree.nodes["Image Texture.001"].inputs[0])
    grass, _ = full_field(plane, density=3, color_source="image")
    assert_halves(grass, to_linear((30, 30, 200)), to_linear((200, 30, 30)))


MAPPINGS = {
    "tiled": ("UV", "POINT", "REPEAT", [(0.2, 0.1, 0), (0, 0, 0.5), (2, 1.5, 1)]),
    "inverse": ("Generated", "TEXTURE", "MIRROR", [(0.2, 0.1, 0), (0, 0, -1), (0.5, 0.7, 1)]),
    "object": ("Object", "VECTOR", "EXTEND", [(0, 0, 0), (0, 0, 2), (0.2, 0.3, 1)]),
}


@pytest.mark.parametrize(("space", "kind", "extension", "values"), MAPPINGS.values(), ids=MAPPINGS)
def test_the_image_lies_as_cycles_draws_it_under_a_mapping(
    scene, tmp_path, space, kind, extension, values
):
    plane = add_textured_plane(tmp_path)
    plane.location.x = 1
    grass, _ = full_field(plane, density=4, color_source="image")
    tree = plane.active_material.node_tree
    texture = tree.nodes["Image Texture.001"]
    source, mapping = map(tree.nodes.new, ("ShaderNodeTexCoord", "ShaderNodeMapping"))
    mapping.vector_type, texture.extension = kind, extension
    for socket, value in zip(list(mapping.inputs)[1:], values, strict=True):
        socket.default_value = value
    tree.links.new(source.outputs[space], mapping.inputs[0])
    tree.links.new(mapping.outputs[0], texture.inputs[0])
    tree.links.new(texture.outputs[0], tree.nodes["Material Output"].inputs[0])
    bpy.context.view_layer.update()

    def share_that_matches():
        roots, tints = tuft_vertices(grass, "gs_root", "gs_tint")
        columns, rows = ((roots[:, :2] * (1, -1) + (4, 5)) * 9.6).astype(int).clip(0, 95).T
        return np.mean(is_red[rows, columns] == (tints[:, 0] > tints[:, 2]))

    add_camera(width=10, focus=(1, 0, 0))
    grass.object.hide_render = True
    picture = render("cycles")
    is_red = picture[..., 0] > picture[..., 2]
    assert share_that_matches() > 0.96


@pytest.mark.parametrize("projection", ["BOX", "SPHERE", "TUBE"])
def test_a_projected_image_moves_with_its_keys_and_drivers(scene, tmp_path, projection):
    bpy.ops.mesh.primitive_uv_sphere_add(radius=4, rotation=(0.6, 0.4, 0))
    globe, scene.frame_end = bpy.context.object, 20
    globe.data.shade_smooth()
    globe.data.materials.append(material := bpy.data.materials.new("Own"))
    tree = material.node_tree
    kinds = ("TexCoord", "Mapping", "TexImage")
    source, mapping, texture = (tree.nodes.new(f"ShaderNode{kind}") for kind in kinds)
    across, up = np.meshgrid(*[np.sin(np.linspace(0, 2 * np.pi, 32)) * 100 + 140] * 2)
    waves = save_png(tmp_path / "waves.png", np.dstack([across, up, up * 0]))
    texture.image = bpy.data.images.load(str(waves))
    texture.projection, texture.projection_blend = projection, 0.4
    tree.links.new(source.outputs["Generated"], mapping.inputs[0])
    tree.links.new(mapping.outputs[0], texture.inputs[0])
    tree.links.new(texture.outputs[0], tree.nodes["Material Output"].inputs[0])
    for frame, turn in ((1, 0), (20, 0.3)):
        mapping.inputs["Rotation"].default_value.z = turn
        mapping.inputs["Rotation"].keyframe_insert("default_value", frame=frame)
    mapping.inputs["Location"].driver_add("default_value", 1).driver.expression = "frame / 90"
    grass, _ = full_field(globe, density=4, color_source="image")
    add_camera(width=9.6)
    gs.refresh()
    grass.object.visible_camera = False

    def error_at(frame):
        picture = to_linear(render("cycles", frame))
        roots, tints = tuft_vertices(grass, "gs_root", "gs_tint")
        columns, rows = (roots[:, :2] * (10, -10) + 48).astype(int).T
        return np.abs(picture[rows, columns] - tints[:, :3])[roots[:, 2] > 2].mean()

    assert max(error_at(1), error_at(17)) < 0.02
    tree.animation_data_clear()
    mapping.inputs["Location"].default_value.y = 0
    gs.refresh()
    assert error_at(17) < 0.02


def test_a_mask_reads_one_channel_of_a_splat_map(scene, tmp_path):
    """From west to east: red, green, blue, and the layer in the alpha channel."""
    splat = save_png(tmp_path / "splat.png", np.repeat([np.eye(4) * 255], 50, axis=1))
    grass, _ = full_field(add_plane(8), density=20)
    mask = grass.add_mask("image", image=splat, channel="red")
    for west, mask.channel in zip((-4, -2, 0, 2), ("red", "green", "blue", "alpha"), strict=True):
        x = grass.roots()[:, 0]
        assert np.sum(abs(x - west - 1) < 1) == pytest.approx(20 * 16, rel=0.15)
        assert np.mean(abs(x - west - 1) < 1) > 0.98
    mask.update(image=save_png(splat, [[(0, 128, 0, 0)]]), channel="green")
    assert len(grass.roots()) == pytest.approx(20 * 32, rel=0.1)


def test_a_sprite_with_no_alpha_is_keyed_out_or_named(scene, tmp_path, caplog):
    stalk = np.full((8, 8, 3), (255, 0, 255))
    stalk[2:, 3:5] = (200, 100, 50)
    path = save_png(tmp_path / "stalk.png", stalk)
    grass = staged_field(sprite=path, coloring="own", color="#ffffff")
    assert colors_seen() == {(255, 255, 255), (200, 100, 50)}
    grass.sprite = save_png(tmp_path / "wall.png", np.full((8, 8, 3), 90))
    grass.sprite = save_png(tmp_path / "disc.png", disc(RED))
    keyed, full = caplog.messages
    assert "stalk.png has no alpha" in keyed and "#ff00ff" in keyed
    assert "wall.png has no alpha" in full and "rectangle" in full


@pytest.mark.parametrize(("kind", "domain"), [("FLOAT_COLOR", "POINT"), ("BYTE_COLOR", "CORNER")])
def test_grass_picks_up_the_active_color_attribute(scene, kind, domain):
    plane = add_plane(cuts=10)
    mesh = plane.data
    mesh.color_attributes.new("Unused", kind, domain)
    paint = mesh.color_attributes.new("Paint", kind, domain)
    owners = [c.vertex_index for c in mesh.loops] if domain == "CORNER" else range(len(paint.data))
    for item, vertex in zip(paint.data, owners, strict=True):
        item.color = (0.5, 0.1, 0, 1) if mesh.vertices[vertex].co.x < 0 else (0, 0.1, 0.5, 1)
    mesh.color_attributes.active_color = paint
    grass, _ = full_field(plane, density=3)
    grass.color_source = "attribute"
    assert_halves(grass, (0.5, 0.1, 0), (0, 0.1, 0.5))


def test_palettes_color_the_patches(scene, tmp_path):
    grass = staged_field(density=0, patch_1_cover=0.5, patch_1_size=1)
    (tmp_path / "two.hex").write_text("ff0000\r\n0000ff\r\n")
    grass.ground.load_palette(tmp_path / "two.hex")
    assert {RED, BLUE} <= colors_seen()
    rows = ["255 0 0", "0 0 0", "70 150 60", "255 255 255", "0 0 255", "255 0 255", "0 255 255"]
    (tmp_path / "long.gpl").write_text("GIMP Palette\n#\n" + "\n".join(rows))
    grass.color = "#60a040"
    grass.ground.load_palette(str(tmp_path / "long.gpl"))
    assert grass.color == pytest.approx(to_linear((70, 150, 60)), abs=0.08)


def test_a_refused_image_or_palette_leaves_the_field_as_it_was(scene, tmp_path):
    plane = add_plane()
    grass, roots = full_field(plane, density=2)
    good = save_png(tmp_path / "good.png", disc(RED))
    for name in ("corrupt.png", "corrupt.gpl"):
        (tmp_path / name).write_bytes(good.read_bytes()[:60])
    causes = {
        tmp_path / "gone.png": "no such file",
        tmp_path / "corrupt.png": "damaged",
        save_png(tmp_path / "wide.png", np.ones((1, 9000))): "over the limit",
    }
    before = census(), grass.settings()
    for path, cause in causes.items():
        for name in ("sprite", "accent_1_sprite", "color_image"):
            with pytest.raises(gs.GreenswardError, match=cause):
                grass.update(density=5, cap_sprite=good, **{name: path})
        with pytest.raises(gs.GreenswardError, match=cause):
            gs.add_grass(plane, sprite=path)
    for name in ("gone.hex", "corrupt.gpl"):
        with pytest.raises(gs.GreenswardError, match=name):
            grass.ground.load_palette(tmp_path / name)
    assert (census(), grass.settings()) == before and as_set(grass.roots()) == as_set(roots)
