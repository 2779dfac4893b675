"""How a mix fits itself to a land, replaces the last one, and is saved."""

import bpy
import numpy as np
import pytest
from sidebar import ops, select  # noqa: F401
from studio import add_plane, census
from test_docs import blocks

import greensward as gs
from greensward.formats.recipes import read_recipe
from greensward.recipes.mixes.files import read_mix
from greensward.recipes.plans import BUILT_IN
from greensward.settings.scatter import SCATTER
from greensward.settings.species import SPECIES

pytestmark = pytest.mark.usefixtures("scene")
UPLAND = """
format = 3
ground = {color = "#ff0000", dirt_color = "#0000ff"}
layers = [
    {name = "Heather"},
    {name = "Rock", color = "#000000"},
    {name = "Peat", elevation_min = 0.5, elevation_from = "range"},
]
grass = [{name = "Bents", density = 3, masks = [{source = "layer", layer = "Heather"}]}]

[[scatters]]
name = "High"
kind = "fern"
density = 2
masks = [{source = "elevation", elevation_min = 0.75, elevation_from = "range", softness = 0}]

[[scatters]]
name = "Shore"
kind = "fern"
needs_water = true
masks = [{source = "elevation", elevation_max = 0.5, elevation_from = "water"}]

[[scatters]]
name = "Beside Shore"
kind = "fern"
masks = [{source = "scatter", scatter = "Shore"}]

[[scatters]]
name = "On Rock"
kind = "fern"
masks = [{source = "layer", layer = "Rock"}]
"""


@pytest.fixture
def upland(tmp_path):
    (path := tmp_path / "upland.toml").write_text(UPLAND)
    return path


def ramp(low, high):
    """A plane that rises toward the east."""
    land = add_plane(10)
    for vertex in land.data.vertices:
        vertex.co.z = high if vertex.co.x > 0 else low
    return land


def names(handles):
    return sorted(x.object.name for x in handles)


def test_the_names_are_the_files_and_each_file_is_a_mix():
    assert sorted(gs.mixes()) == sorted(x.stem for x in (BUILT_IN / "mixes").glob("*.toml"))
    assert all(any(read_mix(name).fields.values()) for name in gs.mixes())


def test_each_plant_of_our_mixes_has_a_habitat_and_rows_are_whole_on_the_mountains():
    side = read_recipe(BUILT_IN / "lands" / "mountains.toml")["terrain"]["size"]
    for name in gs.mixes():
        for table in read_mix(name).fields["scatters"]:
            sources, where = {mask["source"] for mask in table["masks"]}, (name, table["name"])
            follows = {x["source"] for x in table["masks"] if not x.get("invert")}
            if follows & {"shade", "scatter", "water"}:
                continue
            assert "slope" in sources, where
            if SPECIES[table["kind"]].rank == "tree":
                assert sources & {"elevation", "altitude"}, where
            if table.get("rows"):
                # Rows are laid over the land's bounds along their own direction.
                turn = np.radians(table.get("row_direction", 0))
                width = side * (abs(np.cos(turn)) + abs(np.sin(turn)))
                places = width**2 / table["rows"] / table["spacing"]
                assert places < table.get("plant_limit", SCATTER["plant_limit"].default), where


def test_on_a_bare_mesh_it_fits_its_heights_and_leaves_out_what_has_no_place(upland):
    land = ramp(100, 104)
    gs.apply_mix(land, upland)
    layers = gs.ground(land).layers
    assert [x.name for x in layers] == ["Heather", "Peat"] and layers[1].elevation_min == 102
    assert layers[0].color == (1, 0, 0) and names(gs.scatters()) == ["High"]
    heights = gs.scatters()[0].roots()[:, 2]
    assert 103 <= heights.min() < 103.2 and heights.max() > 103.8


def test_a_land_keeps_its_own_layers_and_gets_them_back_as_they_were(upland):
    land = gs.add_terrain(size=8, height=4, scale=6, resolution=16, water=True, water_level=0.25)
    land.add_layer("Meadow", slope_max=30), land.add_layer("Rock", slope_min=30)
    rock, dirt = land.layers[1].settings(), land.dirt_color
    (grass,) = gs.apply_mix(land, upland)
    assert [x.name for x in land.layers] == ["Meadow", "Rock", "Peat"]
    assert land.layers[1].settings() == rock | {"color": (0, 0, 0)} and land.dirt_color == (0, 0, 1)
    assert land.layers[0].color == (1, 0, 0) and grass.masks[0].layer == "Meadow"
    assert names(gs.scatters()) == ["Beside Shore", "High", "On Rock", "Shore"]
    assert gs.find("Shore").masks[0].elevation_max == 0.75

    mine = gs.add_grass(land, density=1), gs.add_scatter(land, kind="fern")
    land.add_layer("Mud", slope_max=2)
    (lawn,) = gs.apply_mix(land, "lawn")
    assert {*gs.fields(), *gs.scatters()} == {*mine, lawn}
    assert [x.name for x in land.layers] == ["Meadow", "Rock", "Mud"]
    assert land.layers[1].settings() == rock and land.dirt_color == dirt


def test_a_layer_of_the_users_keeps_the_turf_that_it_lies_on(upland):
    land = gs.ground(ramp(0, 4))
    gs.add_grass(land, density=1)
    gs.apply_mix(land, upland)
    assert names(gs.fields()) == ["Bents"]
    land.add_layer("Sand", elevation_max=1)
    gs.apply_mix(land, "lawn")
    assert [x.name for x in land.layers] == ["Heather", "Sand"]


def test_a_saved_mix_suits_another_land(ops, upland, tmp_path):  # noqa: F811
    first, second = ramp(0, 4), ramp(50, 58)
    second.location.x = 30
    (grass,) = gs.apply_mix(first, upland)
    grass.height = 0.77
    select(first)
    assert ops.save_mix(filepath=str(tmp_path / "mine")) == {"FINISHED"}
    select(second)
    ops.load_mix(filepath=str(tmp_path / "mine.toml"))
    copy, land = gs.find(bpy.context.object), gs.ground(second)
    assert copy.ground == land and land.dirt_color == (0, 0, 1)
    assert copy.settings() == grass.settings()
    assert [x.name for x in land.layers] == ["Heather", "Peat"]
    assert land.layers[1].elevation_min == 54
    (high,) = [x for x in gs.scatters() if x.ground == land]
    assert np.ptp(high.roots()[:, 2]) > 1.5 and high.roots()[:, 2].min() >= 56


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("weather = {fog = 1}", "bad.toml: Unknown section of a mix 'weather'"),
        ('layers = [{elevation_from = "sea"}]', "bad.toml: elevation_from cannot be 'sea'"),
        ("grass = [{densty = 1}]", "bad.toml: .*did you mean 'density'"),
        ('scatters = [{masks = [{source = "scatter", scatter = "Oaks"}]}]', "scatter 'Oaks'"),
    ],
)
def test_a_bad_mix_names_its_fault_and_changes_nothing(tmp_path, text, words):
    land = add_plane(2)
    (grass,) = gs.apply_mix(land, "lawn")
    before = census(), grass.settings()
    (tmp_path / "bad.toml").write_text(f"format = 3\n{text}")
    with pytest.raises(gs.GreenswardError, match=words):
        gs.apply_mix(land, tmp_path / "bad.toml")
    assert (census(), grass.settings()) == before


def test_the_manuals_sample_mix_applies(tmp_path):
    (tmp_path / "fell.toml").write_text(blocks("docs/mixes.md", "toml")[0], encoding="utf-8")
    (grass,) = gs.apply_mix(ramp(0, 4), tmp_path / "fell.toml")
    assert grass.density == 90 and [x.kind for x in gs.scatters()] == ["fir"]
