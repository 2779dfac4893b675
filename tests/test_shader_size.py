"""What is off is not in the shader, and a slider changes no shader."""

from collections import Counter

import bpy
import pytest
from engine import unlike
from level import add_textured_land, stripes
from studio import NO_ACCENTS, NO_PATCHES, add_object, add_plane, add_sun, render

import greensward as gs
from greensward.features.layers import textures


def inlined(material):
    """The nodes that Blender hands to EEVEE. It inlines for no engine in particular."""
    for node in material.node_tree.nodes:
        if node.type == "OUTPUT_MATERIAL" and node.target == "EEVEE":
            node.target = "ALL"
    evaluated = material.evaluated_get(bpy.context.evaluated_depsgraph_get())
    return bpy.types.InlineShaderNodes.from_material(evaluated)


def compiled_nodes(grass):
    nodes = inlined(grass.object.active_material)
    return Counter(node.type for node in nodes.node_tree.nodes)


def samplers(material):
    """EEVEE has up to ten of its own, and one for each image and way to filter and repeat it."""
    nodes = inlined(material)
    reads = [node for node in nodes.node_tree.nodes if node.type == "TEX_IMAGE" and node.image]
    return 10 + len({(x.image.name, x.interpolation == "Closest", x.extension) for x in reads})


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
        lambda grass: gs.weather().update(mist=0.5),
        lambda grass: gs.weather().update(sun_shafts=0.5),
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
    keyed = [(weather, name) for name in ("fog", "mist", "sun_shafts")]
    for handle, name in (*keyed, (grass, "patch_4_cover"), (grass, "card_shading")):
        for frame, value in ((1, 0), (10, 0.5)):
            handle.update(**{name: value})
            handle.keyframe(name, frame)
    scene.frame_set(1)
    before = compiled_nodes(grass)
    scene.frame_set(10)
    weather.update(wind_strength=0, step_rate=0, cloud_cover=0.9, bands=5)
    grass.update(color="#aa8844", patch_1_cover=0.9, accent_1_color="#ff0000")
    assert compiled_nodes(grass) == before


def test_eight_textures_and_five_sprites_fit_sixteen_samplers(scene, tmp_path, monkeypatch):
    land = add_textured_land(tmp_path)
    for grass in gs.fields():
        grass.update(endless=False)
    gs.refresh()
    land.layers[0].texture = stripes("Another", (1, 0, 1), (16, 16))
    land.layers[3].remove()
    land.add_layer(
        "Last",
        elevation_min=-9,
        elevation_max=9,
        texture=stripes("Last", (0, 1, 1), (8, 8)),
        texture_size=5,
    )
    packed = render("cycles")
    materials = [handle.object.active_material for handle in (land, *gs.fields())]
    assert samplers(materials[1]) == 16 >= max(map(samplers, materials))
    monkeypatch.setattr(textures, "SPARE_SAMPLERS", 99)
    land.layers[0].grass = 1
    gs.refresh()
    assert samplers(materials[1]) == 23
    assert unlike(render(), packed) == 0
    assert not [image for image in bpy.data.images if "Atlas" in image.name]
