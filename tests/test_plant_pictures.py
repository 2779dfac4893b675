"""What trees, bushes and stones look like: their settings, wind, shadows and exports."""

import json

import bpy
import numpy as np
import pytest
from cards import CALM, solid_sprite
from studio import (
    NO_ACCENTS,
    NO_PATCHES,
    add_camera,
    add_mesh,
    add_object,
    add_plane,
    add_sun,
    render,
)

import greensward as gs
from greensward.settings.scatter import KINDS, PLANT


def add_stage(width=14, pitch=0, size=(64, 64), lift=4.5):
    """Black but for the plants, under a sun behind the camera."""
    ground = add_plane(40)
    ground.hide_render = True
    add_sun(40).rotation_euler.z = -1.2
    gs.weather().update(**CALM)
    add_camera(width, pitch, size, focus=(0, 0, lift))
    return ground


def covered(engine="cycles", frame=None):
    return render(engine, frame).max(axis=2) > 0


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_has_its_height_and_each_seed_its_shape(scene, kind):
    plant = gs.add_prop(add_stage(width=12, lift=2, size=(96, 48)), kind, (0, 0), height=4)
    outlines = []
    for seed in (1, 2, 7):
        plant.seed = seed
        outlines.append(covered())
        assert 5 - outlines[-1].any(axis=1).argmax() / 8 == pytest.approx(4, abs=0.6)
    assert all((outlines[0] != other).sum() > 10 for other in outlines[1:])


def test_every_setting_of_a_plant_changes_the_picture(scene):
    ground = add_stage()
    tree = gs.add_prop(ground, "oak", (0, 0), detail_distance=8)
    gs.weather().wind_strength = 1
    gs.add_character(add_object("Walker", location=(2, 0, 0)), radius=3)
    bpy.ops.mesh.primitive_cube_add(size=3, location=(2.4, -6.2, 15))
    changes = {"kind": "fir", "lod": False, "root_shadows": False, "push_angle": 40, "lift": 1}
    changes |= {"age_variation": 1, "seed": 2, "detail_distance": 90, "height": 6}
    start, values = render("cycles"), tree.settings()
    # test_seasons.py has those of the year.
    shown = {name for name, setting in PLANT.items() if setting.panel not in ("Objects", "Seasons")}
    # An oak has no flowers, and test_species.py has an apple's.
    for name in shown - {"flower_color"}:
        other = (0.9, 0.1, 0.5) if name.endswith("color") else changes.get(name, 0.3)
        tree.update(**{name: other})
        assert not np.array_equal(render(), start), name
        tree.update(**values)
    assert np.array_equal(render(), start)


def test_wind_bends_the_crown_and_not_the_foot_alike_in_both_engines(scene):
    gs.add_prop(add_stage(size=(96, 96)), "oak", (0, 0), stiffness=0.55, rotation=70)
    scene.eevee.use_shadows = False
    calm = covered()
    gs.weather().update(wind_strength=1, gust_bias=1, wind_direction=0)
    blown, eevee = covered("cycles", 9), covered("eevee")

    def middle(outline, rows):
        return np.nonzero(outline[rows])[1].mean()

    assert middle(blown, np.s_[:40]) - middle(calm, np.s_[:40]) > 6
    assert np.array_equal(blown[77:], calm[77:]) and calm[77:].any()
    assert (blown != eevee).sum() < 0.06 * blown.sum() < (blown != calm).sum() / 4
    # The gust is steady, so this is the puffs and the cards.
    assert (covered("cycles", 25) != blown).sum() > 40


def test_each_tree_leans_with_the_gust_at_its_own_foot(scene):
    ground = add_plane(40)
    bpy.ops.mesh.primitive_cone_add(location=(99, 0, 0))
    wood = gs.add_scatter(ground, objects=bpy.context.object, density=0.05, stiffness=0.5)
    gs.ground(ground).apply_material()
    gs.weather().update(debug_view="gust", step_rate=0, gust_size=12)
    add_camera(40, size=(160, 160))
    instances = bpy.context.evaluated_depsgraph_get().object_instances
    matrices = np.array([np.array(x.matrix_world) for x in instances if x.is_instance])
    leans = np.arctan2(np.hypot(*matrices[:, :2, 2].T), matrices[:, 2, 2])
    wood.object.hide_render = True
    columns, rows = ((matrices[:, :2, 3] * (1, -1) + 20) * 4).astype(int).T
    gusts = (render("cycles")[rows, columns, 0] / 255) ** 2.2
    assert len(leans) > 50 and np.corrcoef(leans, gusts)[0, 1] > 0.98


@pytest.mark.parametrize("shading", ["stylized", "scene"])
def test_a_crown_shades_grass_and_ground_with_holes_of_sun(scene, shading):
    land = gs.ground(add_plane(30))
    land.apply_material()
    land.update(**NO_PATCHES)
    add_sun(55)
    gs.weather().update(shading=shading, **CALM)
    add_camera(8, size=(64, 64), focus=(-9, 0, 0))
    scene.cycles.max_bounces = 0
    grass = gs.add_grass(land, density=150, height=0.15, width=0.15, lod=False, **NO_ACCENTS)
    lit = np.median(render("cycles")[..., 1])
    gs.add_prop(land, "oak", (0, 0), fullness=0.5)
    land.soil_brightness, grass.sprite = 0, solid_sprite()
    on_grass = render()[..., 1] < lit * 0.8
    land.soil_brightness, grass.object.hide_render = 1, True
    on_ground = render()[..., 1] < lit * 0.8
    assert 0.3 < on_ground.mean() < 0.9 and 0.02 < (~on_ground[16:48, 16:48]).mean() < 0.6
    assert (on_grass == on_ground).mean() > 0.75


def test_a_bush_parts_for_a_character(scene):
    gs.add_prop(add_stage(width=4, lift=1), "bush", (0, 0))
    before = np.nonzero(covered()[:36])[1].mean()
    gs.add_character(add_object("Walker", location=(-0.7, 0, 0)))
    assert np.nonzero(covered()[:36])[1].mean() > before + 2


@pytest.mark.parametrize("as_grass", [True, False])
def test_tinted_leaves_keep_their_alpha(scene, as_grass):
    ground = add_stage(width=6, pitch=90, lift=0)
    ground.scale = (0.1, 0.1, 1)
    leaf = add_mesh([(0, 0, 0.3), (0.6, 0, 0.3), (0.6, 0.6, 0.4), (0, 0.6, 0.4)], [(0, 1, 2, 3)])
    leaf.location.x = 50
    leaf.data.uv_layers.new()
    leaf.data.materials.append(material := bpy.data.materials.new("Leaf"))
    tree = material.node_tree
    texture = tree.nodes.new("ShaderNodeTexImage")
    texture.image, texture.interpolation = solid_sprite(margin=12), "Closest"
    tree.links.new(texture.outputs["Alpha"], tree.nodes["Principled BSDF"].inputs["Alpha"])
    if as_grass:
        field = gs.add_grass(
            ground, style="object", plant=leaf, height=0.075, density=0.6, lod=False, **NO_ACCENTS
        )
    else:
        field = gs.add_scatter(ground, objects=leaf, density=0.6)
    own = covered()
    field.own_materials = False
    picture = render()
    tinted = picture.max(axis=2) > 0
    assert tinted.sum() == pytest.approx(own.sum(), rel=0.15) and 30 < own.sum() < 250
    assert (picture[tinted][:, 1] > picture[tinted][:, 0]).all()


def test_bakes_and_gltf_carry_the_plants(scene, tmp_path):
    ground = add_stage(width=20, pitch=25, size=(96, 64), lift=3)
    ground.scale, ground.hide_render = (0.4, 0.4, 1), False
    gs.ground(ground).apply_material()
    wood = gs.add_scatter(ground, kind="blossom", density=0.012, lod=False)
    gs.weather().wind_strength = 1
    live, roots = render("cycles", 5), wood.roots()

    facts = json.loads(gs.bake_maps(ground, tmp_path, size=8)["maps.json"].read_text())
    rows = np.array(facts["plants"][wood.object.name]["places"])
    assert np.allclose(sorted(rows[:, 0]), sorted(roots[:, 0]), atol=1e-3)

    gltf = json.loads(gs.export_gltf(tmp_path / "wood.gltf", texture_size=16).read_text())
    meshes = [x["primitives"] for x in gltf["meshes"] if "Blossom" in x["name"]]
    assert 0 < len(meshes) <= len(roots)
    for parts in meshes:
        modes = [gltf["materials"][part["material"]].get("alphaMode") for part in parts]
        assert sorted(map(str, modes)) == ["MASK", "None"]
        assert all("COLOR_0" in part["attributes"] for part in parts)

    gs.bake_mesh(wood)
    assert wood.object.hide_render and np.abs(render() - live).mean() < 3
