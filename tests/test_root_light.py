"""A whole tuft takes the color, the clouds and the shadows of its root."""

import math

import bpy
import numpy as np
import pytest
from cards import CARD, add_cards, bare_stage, card_at, colors_in, lone_roots, window
from meadow import plain_field, walk
from studio import NO_PATCHES, add_camera, add_object, add_plane, add_sun, render

import greensward as gs
from greensward.features.field import casters

ENGINES = ("eevee", "cycles")
GREEN = (0x6A, 0xA8, 0x3C)


@pytest.mark.parametrize("engine", ENGINES)
def test_on_evenly_lit_ground_a_tuft_has_exactly_the_grounds_color(scene, engine):
    land, _ = bare_stage(size=20, color="#6aa83c")
    plain_field(land.object, density=10)
    gs.weather().wind_strength = 1
    add_camera(width=5, pitch=30, size=(96, 64))
    assert colors_in(render(engine)) == {GREEN}
    land.soil_brightness = 0
    assert colors_in(render(engine)) == {GREEN, (0, 0, 0)}, "the tufts must really be there"


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("edge", ["patch", "cloud"])
def test_across_an_edge_a_tuft_has_its_roots_color(scene, engine, edge):
    land, _ = bare_stage()
    if edge == "patch":
        land.update(patch_1_cover=0.5, patch_1_size=1.5, patch_1_color="#c04020")
    else:
        gs.weather().update(cloud_cover=0.5, cloud_size=1.5, cloud_contrast=200, band_softness=0)
    bare = render(engine)
    grass = add_cards(land)
    grown, straddling = render(engine), 0
    for x, y in lone_roots(grass):
        at_root = colors_in(bare[window(x - 0.07, x + 0.07, y - 0.07, y + 0.07)])
        assert len(colors_in(grown[card_at(x, y)])) == 1
        if len(at_root) == 1:
            assert colors_in(grown[card_at(x, y)]) == at_root
            straddling += colors_in(bare[card_at(x, y)]) != at_root
    assert straddling >= 5


def add_slats(height):
    """Slats 1 m wide at every other meter of Y, which shade the ground and hide nothing."""
    bpy.ops.mesh.primitive_plane_add(size=1, location=(0, -8, height))
    slats = bpy.context.object
    slats.data.transform(np.diag([14, 1, 1, 1]).tolist())
    repeat = slats.modifiers.new("Array", "ARRAY")
    repeat.count, repeat.relative_offset_displace = 9, (0, 2, 0)
    return slats


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("moves", [False, True])
def test_a_tuft_at_a_shadows_edge_has_one_color_and_it_is_the_grounds(scene, engine, moves):
    land, _ = bare_stage(tilt=45, color="#6aa83c")
    # Beside the view, toward the sun, by as much as they are high.
    slats = add_slats(15)
    slats.location.x = 15
    if moves:
        walk(slats, (1, (15, -8.7, 15)), (11, (15, -8, 15)))
    scene.frame_set(11)
    gs.weather().update(light_steepness=10, shadow_tint="#808080")
    bare = render(engine)
    (shaded,), (lit,) = (colors_in(bare[window(-5, 5, y - 0.3, y + 0.3)]) for y in (0, 1))
    assert lit == GREEN
    assert sum(shaded) < sum(lit) * 0.6

    grass = add_cards(land)
    grown, straddling = render(engine), 0
    for x, y in lone_roots(grass):
        is_shaded, tip_is_shaded = (math.floor(at + 0.5) % 2 == 0 for at in (y, y + CARD * 0.8))
        assert colors_in(grown[card_at(x, y)]) == {shaded if is_shaded else lit}
        straddling += is_shaded != tip_is_shaded
    assert straddling >= 5
    grass.root_shadows = False
    assert colors_in(render(engine)) == {lit, (0, 0, 0)}


def test_grass_casts_no_shadow_on_its_ground(scene):
    land, _ = bare_stage(tilt=60, color="#6aa83c")
    gs.weather().light_steepness = 10
    plain_field(land.object, style="cross", density=5, card_shading=0)
    for engine in ENGINES:
        assert colors_in(render(engine)) == {GREEN}


def instance_on_a_point(roof):
    """An object that shows the roof through Geometry Nodes, 3 m up."""
    tree = bpy.data.node_groups.new("Scatter", "GeometryNodeTree")
    tree.interface.new_socket("Geometry", in_out="OUTPUT", socket_type="NodeSocketGeometry")
    names = ("Points", "ObjectInfo", "InstanceOnPoints")
    points, source, instances = (tree.nodes.new(f"GeometryNode{name}") for name in names)
    points.inputs["Count"].default_value, source.inputs["Object"].default_value = 2, roof
    tree.links.new(points.outputs[0], instances.inputs["Points"])
    tree.links.new(source.outputs["Geometry"], instances.inputs["Instance"])
    tree.links.new(instances.outputs[0], tree.nodes.new("NodeGroupOutput").inputs[0])
    holder = add_object("Holder", bpy.data.meshes.new("Holder"), roof.location)
    holder.modifiers.new("Scatter", "NODES").node_group = tree
    roof.hide_render = True


@pytest.mark.parametrize("kind", ["heavy", "scattered"])
def test_what_is_too_large_for_rays_still_shades_the_grass(scene, kind, monkeypatch):
    add_sun(45)
    land = add_plane(4)
    land.hide_render = True
    plain_field(land, height=0.1, width=0.4, density=200, **NO_PATCHES)
    gs.weather().update(cloud_cover=0, wind_strength=0)
    add_camera(4, size=(32, 32))
    roof = add_plane(2)
    roof.location = (3, 0, 3)
    gs.refresh()
    traced = render("cycles")[..., 1]
    if kind == "heavy":
        monkeypatch.setattr(casters, "MAX_CASTER_FACES", 0)
    else:
        instance_on_a_point(roof)
    gs.refresh()
    found = render()[..., 1]
    assert np.median(traced[11:21, 11:21]) < 0.85 * np.median(traced[2:5])
    assert np.median(found[11:21, 11:21]) == pytest.approx(np.median(traced[11:21, 11:21]), abs=3)
