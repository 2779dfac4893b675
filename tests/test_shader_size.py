"""What is off is not in the shader, and a slider changes no shader."""

from collections import Counter

import bpy
import pytest
from studio import NO_ACCENTS, NO_PATCHES, add_object, add_plane, add_sun

import greensward as gs


def compiled_nodes(grass):
    """The nodes that Blender hands to EEVEE, by type. It inlines for no engine in particular."""
    material = grass.object.active_material
    for node in material.node_tree.nodes:
        if node.type == "OUTPUT_MATERIAL" and node.target == "EEVEE":
            node.target = "ALL"
    evaluated = material.evaluated_get(bpy.context.evaluated_depsgraph_get())
    inlined = bpy.types.InlineShaderNodes.from_material(evaluated)
    return Counter(node.type for node in inlined.node_tree.nodes)


@pytest.fixture
def grass(scene):
    add_sun(30)
    return gs.add_grass(add_plane(1))


def test_only_what_is_on_reads_an_image(grass):
    # The sprites, two gusts, two clouds and three patches.
    assert compiled_nodes(grass)["TEX_IMAGE"] == 8
    gs.weather().loop_frames = 24
    assert compiled_nodes(grass)["TEX_IMAGE"] == 12
    gs.weather().update(loop_frames=0, cloud_cover=0)
    grass.update(**NO_PATCHES | NO_ACCENTS)
    assert compiled_nodes(grass)["TEX_IMAGE"] == 3


@pytest.mark.parametrize(
    "turn_on",
    [
        lambda grass: gs.weather().update(fog=0.5),
        lambda grass: gs.weather().update(aovs=True),
        lambda grass: gs.weather().update(season=2),
        lambda grass: gs.weather().update(day_cycle=True),
        lambda grass: gs.weather().keyframe("wind_speed", 1),
        lambda grass: grass.ground.add_layer("Rock"),
        lambda grass: grass.update(card_shading=0.5),
        lambda grass: add_object("Lamp", bpy.data.lights.new("Lamp", "POINT")),
        lambda grass: gs.add_character(add_object("Walker")),
    ],
)
def test_an_effect_adds_nodes_only_once_it_is_on(grass, turn_on):
    before = compiled_nodes(grass)
    turn_on(grass)
    gs.refresh()
    assert compiled_nodes(grass) - before


def test_sliders_and_keys_keep_the_shader(grass, scene):
    weather = gs.weather()
    for handle, name in ((weather, "fog"), (grass, "patch_4_cover"), (grass, "card_shading")):
        for frame, value in ((1, 0), (10, 0.5)):
            handle.update(**{name: value})
            handle.keyframe(name, frame)
    scene.frame_set(1)
    before = compiled_nodes(grass)
    scene.frame_set(10)
    weather.update(wind_strength=0, step_rate=0, cloud_cover=0.9, bands=5)
    grass.update(color="#aa8844", patch_1_cover=0.9, accent_1_color="#ff0000")
    assert compiled_nodes(grass) == before
