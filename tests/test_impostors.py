"""The impostor's atlas, and the stand-ins of a wide wood."""

import bpy
import numpy as np
import pytest
from studio import add_box, add_camera, add_mesh, add_plane, add_sun, census, drawn, render

import greensward as gs
from greensward.art.impostors import VIEWS
from greensward.art.raster import rasterize
from greensward.blender.evaluation import attribute_array, evaluated
from greensward.blender.images import pixels_of
from greensward.blender.transactions import scratch
from greensward.core.stamps import with_role
from greensward.export.description import described
from greensward.export.level.impostors import impostor_of
from greensward.features.records import ScatterRecord


def test_the_rasterizer_covers_the_pixel_centers_inside_each_triangle():
    corners = np.random.default_rng(0).uniform(-6, 22, (60, 3, 2)).astype(np.float32)
    corners[0] = (3, 3), (5, 5), (9, 9)
    fragments = rasterize(corners, 16)
    centers = np.column_stack([np.arange(256) % 16, np.arange(256) // 16])
    ways = corners[:, None] - centers[None, :, None]
    after = np.roll(ways, 1, axis=2)
    turns = ways[..., 0] * after[..., 1] - ways[..., 1] * after[..., 0]
    inside = np.argwhere((turns > 0).all(axis=2) | (turns < 0).all(axis=2))
    assert np.array_equal(np.column_stack([fragments.triangle, fragments.pixel]), inside)
    assert fragments.blend(corners) == pytest.approx(centers[fragments.pixel], abs=1e-3)


def test_the_atlas_of_an_own_plant_shows_each_side_in_its_color_from_its_direction(scene):
    box = add_box("Box", 1, 0, 2)
    # The bottom, the top, and the south, east, north and west sides.
    colors = [(0, 0, 0), (1, 1, 1), (1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0)]
    for face, color in zip(box.data.polygons, colors, strict=True):
        box.data.materials.append(material := bpy.data.materials.new("Side"))
        material.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = (*color, 1)
        face.material_index = face.index
    gs.add_scatter(add_plane(20), objects=box)
    with described(scene) as description, scratch():
        (record,) = description.all(ScatterRecord)
        models = evaluated(record.new_model_probe()).evaluated_geometry()
        impostor = impostor_of(models.mesh, [np.ones(12, bool)], description, sheds=False, size=32)
        pixels = pixels_of(impostor.material.node_tree.nodes["impostor"].image)
        _, radius, half_height = attribute_array(impostor.mesh, "gs_bounds")[0]
    facings, paints = pixels.reshape(VIEWS, 32, 2, VIEWS, 32, 4).transpose(2, 0, 3, 1, 4, 5)
    # The grid's corners look along the axes, and its middle looks down.
    for view, normal, color in (
        ((0, 0), (0, -1, 0), colors[2]),
        ((0, -1), (1, 0, 0), colors[3]),
        ((-1, -1), (0, 1, 0), colors[4]),
        ((-1, 0), (-1, 0, 0), colors[5]),
        ((VIEWS // 2, VIEWS // 2), (0, 0, 1), colors[1]),
    ):
        assert facings[view][16, 16, :3] * 2 - 1 == pytest.approx(normal, abs=0.01)
        assert paints[view][16, 16, :3] == pytest.approx(color, abs=0.01)
    # The model is one unit high and half as wide, and its side is a quarter from its axis.
    side = facings[0, 0][..., 3]
    assert side.sum(axis=0).max() == pytest.approx(16 / half_height, abs=1)
    assert side.sum(axis=1).max() == pytest.approx(8 / radius, abs=1)
    # No part of a box hides the sun from another that faces it.
    assert paints[..., 3][facings[..., 3] > 0].mean() < 0.05


def add_own_tree():
    """A red trunk under 300 leaves, which an image colors green and cuts to half their width."""
    random = np.random.default_rng(0)
    sides = np.linalg.qr(random.normal(size=(300, 3, 3)))[0][:, :2]
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    corners = random.normal((0, 0, 6), 1.2, (300, 1, 3)) + (square - 0.5) @ sides * 1.8
    crown = add_mesh(corners.reshape(-1, 3).tolist(), np.arange(1200).reshape(-1, 4).tolist())
    crown.data.uv_layers.new().uv.foreach_set("vector", np.tile(square, (300, 1)).ravel())
    crown.parent = trunk = add_box("Trunk", 0.8, 0, 5)
    for part in (trunk, crown):
        part.hide_render = True
        part.data.materials.append(material := bpy.data.materials.new("Own"))
        shader = material.node_tree.nodes["Principled BSDF"]
        shader.inputs["Base Color"].default_value = (0.5, 0, 0, 1)
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image, texture.interpolation = bpy.data.images.new("Leaf", 2, 1, alpha=True), "Closest"
    texture.image.pixels = (0.1, 0.7, 0.1, 1, 0, 0, 1, 0)
    for output, name in zip(texture.outputs, ("Base Color", "Alpha"), strict=True):
        material.node_tree.links.new(output, shader.inputs[name])
    return trunk


def add_wood(side=1000, **source):
    """A camera sees about thirty of its 2,500 trees, in a crop of a picture of a wide land."""
    scene, land = bpy.context.scene, gs.add_terrain(size=side, height=0, resolution=8)
    land.update(color="#ffffff", **{f"patch_{n}_cover": 0 for n in (1, 2, 3, 4)})
    add_sun(50)
    add_camera(800, 40, (1600, 1600), distance=200)
    scene.render.engine, scene.render.anisotropic_filter = "BLENDER_EEVEE", "FILTER_0"
    scene.render.use_border = scene.render.use_crop_to_border = True
    scene.render.border_min_x, scene.render.border_max_x = 0.42, 0.58
    scene.render.border_min_y, scene.render.border_max_y = 0.45, 0.55
    scene.eevee.shadow_resolution_scale = 0.5
    gs.weather().cloud_cover = 0
    colors = {"leaf_color": "#20a020", "highlight_color": "#80e020", "body_color": "#c02020"}
    return gs.add_scatter(land, density=0.0025, spacing=12, **colors, **source)


def atlases():
    return with_role(bpy.data.images, "impostor")


@pytest.fixture
def save(tmp_path):
    return lambda: bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "wood.blend"), copy=True)


def show_stand_ins():
    """From here on, the viewport shows what a render would."""
    tree = bpy.data.node_groups["GS Stand In Plants Steps"]
    tree.nodes.remove(next(x for x in tree.nodes if x.bl_idname == "GeometryNodeIsViewport"))


def test_a_wood_gets_its_impostor_for_a_save_and_never_draws_an_old_one(scene, save):
    def faces():
        return np.median([count for *_, count in drawn(wood)])

    wood = add_wood()
    scene.camera.data.ortho_scale = 1000
    as_models, before = faces(), census()
    assert atlases() == []
    save()
    (atlas,) = atlases()
    assert atlas.packed_file and faces() == as_models > 50
    show_stand_ins()
    assert faces() == 2
    wood.crown_width = 1.05
    assert atlases() == [atlas] and faces() == as_models + 1
    save()
    assert len(atlases()) == 1 and faces() == 2
    scene.render.engine = "CYCLES"
    assert faces() == as_models
    scene.render.engine, wood.stand_ins = "BLENDER_EEVEE", False
    assert faces() == as_models
    save()
    assert all(census()[kind] == before[kind] for kind in ("objects", "meshes", "images"))


def test_the_impostor_of_own_plants_follows_their_edits_or_leaves_them_as_they_are(scene, save):
    def is_card():
        counts = [x for *_, x in drawn(wood)]
        return counts.count(1) > len(counts) * 0.9

    def brightest():
        (atlas,) = atlases()
        return pixels_of(atlas)[:, atlas.size[0] // 2 :, :3].max(axis=(0, 1))

    trunk = add_own_tree()
    wood, tree = add_wood(objects=trunk), trunk.data.materials[0].node_tree
    color = tree.nodes["Principled BSDF"].inputs["Base Color"]
    scene.camera.data.ortho_scale = 1000
    save()
    show_stand_ins()
    # In sRGB: the trunk's red, the leaves' green, and none of the blue that is cut out.
    assert is_card() and brightest() == pytest.approx((0.735, 0.7, 0.1), abs=0.02)
    before = atlases()
    save()
    assert atlases() == before
    color.default_value = (0, 0, 1, 1)
    save()
    assert brightest() == pytest.approx((0.1, 0.7, 1), abs=0.02)
    trunk.data.vertices[7].co.z += 1
    assert not is_card()
    tree.links.new(tree.nodes.new("ShaderNodeTexNoise").outputs["Color"], color)
    save()
    assert atlases() == [] and not is_card()
    # The scatter's colors need no reading of the noise.
    wood.own_materials = False
    save()
    assert is_card()
    trunk.keyframe_insert("scale")
    save()
    assert atlases() == [] and not is_card()


def test_the_specks_of_a_vast_wood_thin_out_and_cover_as_much(scene, save):
    wood = add_wood()
    save()
    show_stand_ins()
    nodes = bpy.data.node_groups["GS Stand In Plants Steps"].nodes
    sockets = [
        x for node in nodes for x in node.inputs if getattr(x, "default_value", 0) == 300_000
    ]
    sockets[0].default_value, covers = 1000, []
    # A 50 mm lens sees 0.72 m across at one meter.
    for heights in (400, 1500):
        scene.camera.data.ortho_scale = heights * wood.height * 0.72
        matrices = np.array([matrix for matrix, *_ in drawn(wood)])
        covers.append(np.linalg.norm(matrices[:, :3, 0], axis=1) ** 2)
    assert len(covers[1]) == pytest.approx(len(covers[0]) * (600 / 1500) ** 2 * 1.35, rel=0.2)
    assert covers[1].sum() == pytest.approx(covers[0].sum(), rel=0.15)


# At a width of 800 m the plants are impostors, and at 200 m they have shells.
@pytest.mark.parametrize(("is_own", "widths"), [(False, (800, 200)), (True, (800,))])
def test_stand_ins_keep_the_crowns_and_the_shadows_of_a_wood_in_eevee(scene, is_own, widths):
    wood = add_wood(200, objects=add_own_tree()) if is_own else add_wood()
    if is_own:
        # The density earns an impostor, and the spacing keeps the trees few.
        wood.update(density=0.06, spacing=14)
    for width in widths:
        scene.camera.data.ortho_scale = width
        scene.render.resolution_x = scene.render.resolution_y = width * 2
        pictures = []
        for wood.stand_ins in (True, False):
            pictures.append(render())
        # With no world, the shaded leaves of a real material are black.
        crowns = [
            (x[..., 1] > x[..., [0, 2]].max(axis=2) + 25) | (is_own & (x.max(axis=2) < 60))
            for x in pictures
        ]
        shadows = [
            (x[..., 0] < 235) & (x[..., 2] > x[..., 0]) & (x[..., 2] > 100) for x in pictures
        ]
        assert not np.array_equal(*pictures)
        for ours, theirs in (crowns, shadows):
            assert theirs.mean() > 0.02
            assert ours.sum() == pytest.approx(theirs.sum(), rel=0.15)
            assert (ours & theirs).sum() > 0.75 * theirs.sum()
        ours, theirs = (x[mask].mean(axis=0) for x, mask in zip(pictures, crowns, strict=True))
        assert ours == pytest.approx(theirs, abs=8)
