"""Species as data: their files, their models' budgets, their age, lean and year."""

import tomllib
from functools import cache
from pathlib import Path

import bpy
import numpy as np
import pytest
from cards import CALM
from sidebar import ops, select  # noqa: F401
from studio import add_camera, add_plane, add_sun, census, render

import greensward as gs
from greensward.art.plants import grow
from greensward.blender.slots import checked
from greensward.core import attributes as names
from greensward.features.field.scatters import field_of, view_of
from greensward.features.scatter.handle import placed
from greensward.settings.forms import FORMS
from greensward.settings.scatter import OF_SPECIES
from greensward.settings.species import SPECIES

ROOT = Path(__file__).parents[1]
# The oak's most triangles in each tier, at the default fullness. The benchmark measures the oak.
OAK_TRIANGLES = (3800, 1100, 180)
TOTEM = """\
form = "body"
rank = "stone"

[shape]
profile = [[0.25, 0], [0.25, 1]]

[settings]
height = 2
density = 0.05
body_color = "#ff0000"
size_variation = 0
"""


@cache
def triangles(kind):
    """For each tier, the triangles of one plant and those of its cards."""
    counts = np.zeros((3, 2))
    for piece in grow(SPECIES[kind].form, SPECIES[kind].full_shape, 1):
        rank, first, last = piece.attributes[names.DETAIL].T
        for tier, kept in enumerate((1, 0.3, 0.07)):
            share = np.where(piece.attributes.get(names.MERGES, 0), kept, 1)
            shown = (first <= tier) & (tier <= last) & (rank <= 0.75 * share)
            count = sum(len(x) - 2 for x in piece.solid.faces if shown[x[0]])
            counts[tier] += count, count * piece.is_leafy
    return counts


def wood_triangles(kind):
    """Those of 50,000 plants on four square kilometers, seen from their middle."""
    near = np.pi * SPECIES[kind].settings["detail_distance"] ** 2 * 50_000 / 2000**2
    return triangles(kind)[:, 0] @ (near, near * 8, 50_000 - near * 9)


def model_points(plants, number=0):
    """The vertices of one of the nearest models, for a plant one unit high."""
    graph = bpy.context.evaluated_depsgraph_get()
    geometry = view_of(plants.object.evaluated_get(graph)).evaluated_geometry()
    model = geometry.instance_references()[number]
    points = np.empty((len(model.mesh.vertices), 3), np.float32)
    model.mesh.vertices.foreach_get("co", points.ravel())
    return points


def is_totem(plants):
    points = model_points(plants)
    return np.ptp(points, axis=0) == pytest.approx((0.5, 0.5, 1), abs=0.2) and plants.height == 2


@pytest.fixture
def totem(tmp_path):
    (tmp_path / "My Totem.toml").write_text(TOTEM)
    return tmp_path / "My Totem.toml"


@pytest.mark.parametrize("kind", gs.kinds())
def test_each_kind_is_a_whole_file_within_the_budgets(kind):
    species = SPECIES[kind]
    checked(OF_SPECIES, species.settings, kind)
    assert species.description and species.words
    assert (ROOT / "presets" / f"kind_{kind}.png").is_file()
    own, oak = triangles(kind), triangles("oak")
    assert (own[:, 0] > 0).all() and (oak[:, 0] <= OAK_TRIANGLES).all()
    assert (own <= oak * (1.3, 1.45)).all(), own / oak
    assert wood_triangles(kind) <= wood_triangles("oak") * 1.25


@pytest.mark.parametrize("form", FORMS)
def test_any_shape_that_a_file_may_give_makes_a_sound_model(form):
    random = np.random.default_rng(0)

    def value(key):
        if key.kind == "points":
            return [[[0, 0], [0.01, 1]], [[3, -0.5], [3, -0.5], [0, 1.5]], key.default][
                random.integers(3)
            ]
        if key.kind in ("choice", "boolean"):
            return random.choice(key.choices or (False, True)).item()
        return type(key.default)(random.choice((key.low, key.high, key.default)))

    for seed in range(25):
        shape = {name: value(key) for name, key in FORMS[form].items()}
        for piece in grow(form, shape, seed):
            vertices = piece.solid.vertices
            assert np.isfinite(vertices).all() and np.max(piece.solid.faces[-1]) < len(vertices), (
                shape
            )
            assert all(
                len(x) == len(vertices) and np.isfinite(x).all() for x in piece.attributes.values()
            )


def test_the_manual_names_every_kind_and_every_key_of_a_shape():
    text = (ROOT / "docs" / "species.md").read_text(encoding="utf-8")
    keys = [key for form in FORMS.values() for key in form]
    choices = [x for form in FORMS.values() for key in form.values() for x in key.choices]
    assert [name for name in (*gs.kinds(), *keys, *choices) if f"`{name}`" not in text] == []


def test_a_species_outlives_its_file(scene, totem, tmp_path):
    land = gs.add_terrain(size=20, resolution=4, height=0)
    wood, prop = gs.add_scatter(land, kind=totem), gs.add_prop(land, str(totem), (0, 0))
    assert (wood.kind, wood.object.name, wood.density) == ("my_totem", "My Totem Scatter", 0.05)
    # A newer file of the same name leaves the older plants as they are.
    totem.write_text(TOTEM.replace("0.25", "1"))
    prop.kind = totem
    totem.unlink()
    wood.update(**wood.settings())
    assert is_totem(wood) and np.ptp(model_points(prop)[:, 0]) > 1.7
    gs.save_recipe(tmp_path / "recipe.toml")
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "wood.blend"), copy=True)
    name = wood.object.name
    land.remove()

    with bpy.data.libraries.load(str(tmp_path / "wood.blend")) as (_, wanted):
        wanted.objects = [name]
    scene.collection.objects.link(wanted.objects[0])
    gs.refresh()
    (wood,) = gs.scatters()
    assert is_totem(wood) and wood.kind == "my_totem"
    bpy.context.window.scene = gs.add_preset(tmp_path / "recipe.toml")
    (wood,) = gs.scatters()
    assert is_totem(wood) and wood.body_color == pytest.approx((1, 0, 0))
    wood.density = 0.015
    assert is_totem(wood.convert_to_props()[0])


def test_a_recipe_finds_a_species_beside_itself(scene, totem):
    totem.with_name("recipe.toml").write_text(
        'terrain = {size = 12, resolution = 4}\nscatters = [{kind = "My Totem.toml"}]\n'
        'props = [{kind = "My Totem.toml", height = 3}]'
    )
    made = gs.add_preset(totem.with_name("recipe.toml"))
    found = [gs.find(x) for x in made.objects if field_of(x)]
    assert sorted((x.kind, x.height) for x in found) == [("my_totem", 2), ("my_totem", 3)]


def test_a_saved_kind_grows_as_its_scatter_did(ops, tmp_path):  # noqa: F811
    ground = add_plane(6)
    first = gs.add_scatter(ground, kind="sunflower", density=0.3, height=3, flower_color="#2030ff")
    select(first.object)
    ops.save_kind(filepath=str(tmp_path / "fern"))
    assert tomllib.loads((tmp_path / "fern.toml").read_text())["settings"]["height"] == 3
    second = gs.add_scatter(ground, kind="corn", clustering=0)
    select(second.object)
    ops.load_kind(filepath=str(tmp_path / "fern.toml"))
    # Its name is one of ours, which goes on meaning our fern.
    assert second.settings() == first.settings() | {"kind": "own_fern"}
    second.kind = "fern"
    assert (second.height, second.lean) == (0.7, 0)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('form = "body"', "", 'form is missing: write form = "crown"'),
        ('"body"', '"blob"', "form cannot be 'blob': give one of crown"),
        ("profile", "profil", "'profil': did you mean 'profile'"),
        ("[shape]", "[shape]\npuffs = 3", "a body has no puffs: .* form = 'crown'"),
        ("[shape]", "[shape]\nribs = 99", "ribs cannot be 99: give a whole number from 0 to 14"),
        ("[shape]", "", "profile is part of the shape: move it below"),
        ("[0.25, 1]]", "[0.25, 0]]", "profile cannot be .* from the foot to the top"),
        ("height = 2", "heigth = 2", "'heigth': did you mean 'height'"),
        ("#ff0000", "red", "body_color cannot be 'red': give a hex color"),
        ("height = 2", "height = ", "not valid TOML"),
    ],
)
def test_a_bad_file_names_the_key_and_the_fix(scene, totem, old, new, words):
    ground = add_plane()
    before = census()
    totem.write_text(TOTEM.replace(old, new))
    with pytest.raises(gs.GreenswardError, match=f"^My Totem.toml: .*{words}"):
        gs.add_scatter(ground, kind=totem)
    assert census() == before


def test_a_tree_grows_with_its_age_and_a_wood_mixes_ages(scene):
    ground = add_plane(60)
    tree, sizes = gs.add_prop(ground, "birch", (0, 0), lod=False), []
    for tree.age in (0, 0.5, 1):
        points = model_points(tree)
        top = points[:, 2].max()
        knee = points[abs(points[:, 2] / top - 0.03) < 0.015]
        sizes.append((top, np.ptp(points[:, 0]) / top, np.ptp(knee[:, 0]) / top))
    assert sizes[1][0] == pytest.approx(1, abs=0.08) and sizes[0][0] < 0.4
    assert (np.diff(sizes, axis=0) > 0).all()
    wood = gs.add_scatter(ground, kind="birch", lod=False)
    for variation, spread in ((wood.age_variation, 0.55), (0, 0)):
        wood.age_variation = variation
        tops = [model_points(wood, number)[:, 2].max() for number in range(6)]
        assert np.ptp(tops) == pytest.approx(spread, abs=0.1)


def test_a_wood_leans_one_way(scene):
    wood = gs.add_scatter(add_plane(40), kind="cypress", density=0.02, lod=False, age_variation=0)
    roots = wood.roots()
    wood.update(lean=0.8, lean_direction=90)
    points = model_points(wood)
    tips = points[points[:, 2].argmax()] @ placed(wood)["matrix"][:, :3, :3] / wood.height
    assert tips[:, 1].min() > 0.2 and abs(tips[:, 0].mean()) < 0.06
    assert np.array_equal(wood.roots(), roots)


def test_cypresses_stand_straight_and_end_in_a_point(scene):
    wood = gs.add_scatter(add_plane(40), kind="cypress", density=0.04, lod=False, age_variation=0)
    for points in [model_points(wood, number) for number in range(6)]:
        bands = [points[abs(points[:, 2] - z) < 0.06, :2] for z in (0.2, 0.4, 0.6, 0.8, 1)]
        middles = [(band.min(axis=0) + band.max(axis=0)) / 2 for band in bands]
        assert np.abs(middles).max() < 0.035
        assert np.ptp(bands[-1], axis=0).max() < np.ptp(bands[1], axis=0).min() / 2


def test_corn_ripens_with_its_stalk_and_shows_through_snow(scene):
    ground = add_plane(6)
    ground.hide_render = True
    add_sun().data.use_shadow = False
    gs.weather().update(**CALM)
    colors = dict.fromkeys(("autumn_color", "late_autumn_color", "flower_color"), "#ff0000")
    gs.add_prop(ground, "corn", (0, 0), **colors)
    add_camera(2.6, pitch=10, size=(96, 96), focus=(0, 0, 1.1))
    shares = []
    for season in (1, 2, 3):
        gs.weather().season = season
        picture = render("cycles")[..., :3].astype(int)
        red, green, blue = picture[picture.any(axis=2)].T
        shares.append([(green > red + 20).mean(), (blue > red).mean()])
    summer, autumn, winter = shares
    assert summer[0] > 0.8 and autumn == [0, 0] and 0.02 < winter[1] < 0.4


def test_an_apple_has_blossom_then_fruit_then_neither(scene):
    ground = add_plane(6)
    ground.hide_render = True
    add_sun().data.use_shadow = False
    gs.weather().update(**CALM, snow=0)
    gs.add_prop(ground, "apple", (0, 0), flower_color="#0000ff", blossom_color="#ff00ff")
    add_camera(6, pitch=10, size=(96, 80), focus=(0, 0, 2.4))
    counts = []
    for season in range(4):
        gs.weather().season = season
        red, green, blue = render("cycles").astype(int).transpose(2, 0, 1)[:3]
        is_bright = blue > green + 60
        is_pink = red > green + 60
        counts.append([(is_bright & is_pink).sum(), (is_bright & ~is_pink).sum()])
    (blossom, none), summer, autumn, winter = counts
    assert blossom > 1000 and none == 0 and winter == [0, 0]
    assert summer[0] == autumn[0] == 0 and min(summer[1], autumn[1]) > 20


@pytest.mark.parametrize(("pitch", "is_seen"), [(70, True), (9, False)])
def test_a_card_that_is_seen_edge_on_shows_no_smear(scene, pitch, is_seen):
    ground = add_plane(6)
    ground.hide_render = True
    add_sun()
    plant = gs.add_prop(ground, "bush", (0, 0), lod=False, fullness=1)
    library = next(x for x in bpy.data.objects if "gs_species" in x)
    # All the cards are laid flat, and the wood shrinks to nothing.
    is_card = np.array([x.vector.z > 0 for x in library.data.attributes[names.LEAF].data])
    for layer in (
        library.data.attributes[name].data for name in ("position", names.ANCHOR, names.PUFF)
    ):
        points = np.empty((len(layer), 3), np.float32)
        layer.foreach_get("vector", points.ravel())
        layer.foreach_set("vector", (points * (1, 1, 0) * is_card[:, None]).ravel())
    library.data.update()
    gs.weather().update(**CALM)
    add_camera(plant.height * 2, pitch)
    assert (render("cycles").any(axis=2).sum() > 20) == is_seen
