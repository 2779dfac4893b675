"""What makes a feature whole, over every feature that is declared. A new one adds its example."""

import re
from pathlib import Path
from types import SimpleNamespace

import bpy
import numpy as np
import pytest
from bare_blender import render_bare
from sidebar import draw, ops, row_of, select  # noqa: F401
from studio import render

import greensward as gs
from greensward.blender.blocks import all_blocks
from greensward.core.stamps import role_of
from greensward.features.catalog import FEATURES
from greensward.features.handle import settings_of
from greensward.features.pixel_art.output import pixel_art_settings

DOCS = Path(__file__).parents[1] / "docs"
LOOP = 12
BARE = {
    "terrain": "{size = 6, height = 0.6, scale = 4, resolution = 17}",
    "weather": f"{{loop_frames = {LOOP}, cloud_size = 4}}",
    "camera": "{distance = 12, pitch = -40, ortho_scale = 5}",
    "render": "{size = [64, 48], crisp = true}",
    "grass": "[{density = 12}]",
    "props": '[{kind = "rock", location = [1, 0]}]',
}
# The sections that a feature's example adds to the bare recipe, or replaces in it.
EXAMPLES = {
    "terrain": {
        "terrain": "{size = 6, height = 2, scale = 4, resolution = 17, water = true}",
        "erosion": "{}",
    },
    "skylines": {
        "skylines": "[{eye = [0, -9, 1], points = [[-2, 2, 1], [0, 2, 1.6], [2, 2, 1]], width = 3}]"
    },
    "landforms": {
        "landforms": """[
            {kind = "hill", height = 1, points = [[-2.5, -1], [0, -1], [0, 2], [-2.5, 2]]},
            {kind = "pad", corners = true, points = [[0, -2], [2, -2], [2, 0], [0, 0]]},
        ]"""
    },
    "ground": {"ground": '{color = "#bb9944", patch_1_size = 1}'},
    "layers": {"layers": '[{name = "Turf"}, {name = "Rock", slope_min = 5, slope_max = 90}]'},
    "paths": {
        "paths": "[{points = [[-3, -1], [3, -1]], width = 0.8}, "
        "{points = [[-2, -3], [-2, 3]], width = 0.7, grade = 2}]"
    },
    "fences": {
        "fences": """[
            {kind = "hedge", height = 0.8, thickness = 0.5, points = [[-2.5, 1], [0, 2], [2.5, 1]]},
            {kind = "wall", height = 0.5, thickness = 0.3, points = [[-1, -2], [-1, 2.5]]},
            {closed = true, corners = true, points = [[-2, -1], [2, -1], [2, -2.5], [-2, -2.5]]},
        ]"""
    },
    "ponds": {"ponds": "[{points = [[-2.5, 0], [-1, -1.5], [0.5, 0], [-1, 1.5]], depth = 0.4}]"},
    "regions": {
        "regions": """[
            {name = "Rye", color = "#e0b850", corners = true, points = [[-3, -2], [0, -2], [0, 2]]},
            {name = "Heath", color = "#9060a0", points = [[-1, 0], [0.5, -1.5], [2, 0], [0, 1.5]]},
        ]""",
        "grass": '[{density = 12}, {density = 12, height = 0.6, region = "Rye"}]',
    },
    "streams": {"streams": "[{points = [[-3, 1], [0, 0, 1.2], [3, 1]], width = 1, depth = 0.2}]"},
    "props": {"props": '[{kind = "figure", location = [-1, 0]}]'},
    "placing": {
        "streams": "[{points = [[0, -3], [0.2, 3]], width = 1, depth = 0.4}]",
        "paths": "[{points = [[-3, 0], [3, 0]], width = 0.8, crossing = 'bridge'}]",
        "props": '[{kind = "figure", location = [-1, 0]}]',
        "walkers": "[{speed = 2, start = 2.5}]",
    },
    "characters": {"props": '[{kind = "rock", location = [1, 0], character = {radius = 2}}]'},
    "gusts": {"gusts": '[{kind = "swirl", radius = 3, location = [-1, 0, 0]}]'},
    "drifts": {"drifts": '[{kind = "petals", size = 0.2, count = 300}]'},
    "weather": {
        "weather": f"{{loop_frames = {LOOP}, wind_strength = 1.6, fog = 0.5, season = 1.6}}"
    },
    "scatter": {
        "scatters": '[{kind = "bush", density = 0.15, height = 0.6, masks = [{source = "slope"}]}, '
        '{kind = "fern", along = [[-2, 2], [2, 2]], spacing = 1, offset = 0.4}]',
        "props": '[{kind = "birch", location = [-1, 0], height = 2}]',
    },
    "grass": {
        "grass": '[{density = 12}, {style = "blade", rows = 1, masks = [{source = "noise"}]}]'
    },
    "water": {
        "terrain": "{size = 6, height = 0.6, scale = 4, resolution = 17, water = true}",
        "props": '[{kind = "boulder", location = [1, 0], height = 1}]',
        "drifts": '[{kind = "rain", count = 3000}]',
    },
    "palette": {"palette": '{grass_light = "#c0b060", grass_dark = "#8a9048", rock = "#806070"}'},
    "finish": {"finish": '{kind = "watercolor", brush_size = 3}'},
    "pixel_art": {"pixel_art": "{rows = 24, pixel_size = 2, outlines = true}"},
}


def build(folder, name, sections):
    path = folder / f"{name}.toml"
    path.write_text("\n".join(f"{key} = {text}" for key, text in (BARE | sections).items()))
    return gs.add_preset(path)


def godot_files(folder):
    gs.export_godot(folder)
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module")
def saved(fresh_scene, tmp_path_factory):
    """Each example's file and picture, and the bare scene's."""
    folder, found = tmp_path_factory.mktemp("features"), {}
    for name, sections in ({"bare": {}} | EXAMPLES).items():
        fresh_scene()
        build(folder, name, sections)
        found[name] = SimpleNamespace(picture=render("cycles", 1), blend=folder / f"{name}.blend")
        bpy.ops.wm.save_as_mainfile(filepath=str(found[name].blend), copy=True)
        found[name].export = godot_files(folder / name)
    return found


@pytest.fixture(params=FEATURES, ids=lambda feature: feature.name)
def feature(request, saved):
    """With its example open."""
    bpy.ops.wm.open_mainfile(filepath=str(saved[request.param.name].blend), load_ui=False)
    return request.param


def figures():
    return [x for x in bpy.context.scene.objects if role_of(x) == "prop" and not x.parent]


# For the features that have no handles: their button, and how to read and to change their values.
WITHOUT_HANDLES = {
    "props": SimpleNamespace(
        button="add_walker",
        read=lambda: [np.round(x.location, 4).tolist() for x in figures()],
        change=lambda: [setattr(x.location, "x", x.location.x + 1) for x in figures()],
    ),
    "water": SimpleNamespace(
        button="add_land",
        read=lambda: [land.reflection for land in gs.grounds()],
        change=lambda: gs.grounds()[0].update(reflection=0.4),
    ),
    "palette": SimpleNamespace(
        button="load_palette",
        read=lambda: np.round(list(gs.palette().settings().values()), 4).tolist(),
        change=lambda: gs.palette().update(rock="#204060"),
    ),
    "pixel_art": SimpleNamespace(
        button="set_pixel_art",
        read=lambda: pixel_art_settings(bpy.context.scene),
        change=lambda: gs.set_pixel_art(rows=12, outline_strength=1),
    ),
}


def handles(feature):
    return list(feature.find(bpy.context.scene))


def values(feature):
    """Data-blocks count by their roles, since a copy has its own."""
    if feature.name in WITHOUT_HANDLES:
        return WITHOUT_HANDLES[feature.name].read()
    return [
        {n: role_of(v) if isinstance(v, bpy.types.ID) else v for n, v in handle.settings().items()}
        for handle in handles(feature)
    ]


def change_all(feature):
    """Move every number of every handle a little."""
    if feature.name in WITHOUT_HANDLES:
        WITHOUT_HANDLES[feature.name].change()
    for handle in handles(feature):
        numbers = {n: s for n, s in settings_of(handle).items() if s.kind == "float"}
        handle.update(**{n: min(getattr(handle, n) + 0.05, s.high) for n, s in numbers.items()})


def shows(saved, feature, frame=1):
    return np.array_equal(render(frame=frame), saved[feature.name].picture)


def test_it_shows_and_loops(feature, saved):
    assert shows(saved, feature) and shows(saved, feature, 1 + LOOP)
    assert not shows(saved, feature, 1 + LOOP // 2)
    assert not np.array_equal(saved[feature.name].picture, saved["bare"].picture)


def test_it_takes_the_scenes_light_under_scene_shading(feature, saved):
    gs.weather().update(shading="scene", fog=0)
    lit = render(frame=1)
    assert np.abs(lit - saved[feature.name].picture).mean() < 40 and not shows(saved, feature)
    # Paint on paper is never quite black.
    gs.restore_render_settings()
    bpy.context.scene.world = None
    for light in bpy.data.lights:
        light.energy = 0
    assert render().max() == 0


def test_it_is_in_the_manual(feature):
    reference, recipes = ((DOCS / n).read_text("utf-8") for n in ("settings.md", "recipes.md"))
    for section in feature.sections:
        assert re.search(rf"\[{section.key}\]", recipes), section.key
    tables = [*(x.settings for x in feature.sections), *map(settings_of, handles(feature))]
    names = {name for table in tables for name in table}
    # The settings of water are those of its ground and of the weather.
    names |= {"reflection", "ice", "wetness"} if feature.name == "water" else set()
    assert names and [name for name in names if f"`{name}`" not in reference + recipes] == []


def test_it_is_in_the_sidebar_and_the_api(ops, feature):  # noqa: F811
    assert handles(feature) or WITHOUT_HANDLES[feature.name].button in draw().operators
    for handle in handles(feature):
        select(handle.object if feature.handle_of else gs.grounds()[0].object)
        drawn = draw()
        assert any(row_of(drawn, handle, name) for name in settings_of(handle))
        if feature.handle_of:
            assert handle.object in drawn.listed
            assert gs.find(handle.object).settings().items() >= handle.settings().items()
        handle.keyframe(next(n for n, s in settings_of(handle).items() if s.kind == "float"), 1)


def test_it_comes_back_from_a_recipe(feature, saved, fresh_scene, tmp_path):
    before = values(feature)
    gs.save_recipe(tmp_path / "saved.toml")
    fresh_scene()
    gs.add_preset(tmp_path / "saved.toml").render.engine = "CYCLES"
    assert values(feature) == before
    # A recipe rounds the camera's place to micrometers, which may flip a pixel on an edge, and
    # round the filtered color of a leaf the other way.
    assert np.mean(np.abs(render(frame=1) - saved[feature.name].picture).max(axis=2) > 1) < 0.002


def test_it_survives_undo(feature, saved):
    before = values(feature)
    bpy.ops.ed.undo_push(message="Before")
    change_all(feature)
    bpy.data.batch_remove([obj for obj in bpy.context.scene.objects if obj.type == "MESH"])
    gs.refresh()
    bpy.ops.ed.undo_push(message="Deleted")
    bpy.ops.ed.undo()
    assert values(feature) == before and shows(saved, feature)


def test_a_copy_of_its_scene_is_the_same_and_its_own(feature, saved):
    first, before = bpy.context.scene, values(feature)
    bpy.ops.scene.new(type="FULL_COPY")
    gs.refresh()
    assert bpy.context.scene != first and values(feature) == before and shows(saved, feature)
    change_all(feature)
    assert values(feature) != before
    bpy.context.window.scene = first
    assert values(feature) == before and shows(saved, feature)


def test_it_can_be_appended(feature, saved, fresh_scene):
    before = values(feature)
    fresh_scene()
    with bpy.data.libraries.load(str(saved[feature.name].blend)) as (there, here):
        here.scenes = there.scenes
    bpy.context.window.scene = here.scenes[0]
    gs.refresh()
    assert values(feature) == before and shows(saved, feature)


def test_deleting_its_objects_leaves_no_hidden_part(feature):
    scene = bpy.context.scene
    select(*bpy.context.view_layer.objects)
    bpy.ops.object.delete()
    gs.refresh()
    left = {role_of(b) for b in all_blocks() if b.id_type in ("OBJECT", "MATERIAL", "MESH")}
    assert left <= {None} and not scene.objects


def test_it_reaches_an_export(feature, saved):
    # A finish is for renders alone.
    assert (saved[feature.name].export == saved["bare"].export) == (feature.name == "finish")


def test_all_render_without_the_add_on(saved):
    pictures = render_bare([{"blend": saved[f.name].blend, "frame": 1} for f in FEATURES])
    for feature, picture in zip(FEATURES, pictures, strict=True):
        assert np.array_equal(picture, saved[feature.name].picture), feature.name


def test_all_look_the_same_in_both_engines(scene, tmp_path):
    """In one scene, since EEVEE takes long over each material."""
    sections = {k: v for f in FEATURES for k, v in EXAMPLES[f.name].items()}
    # The walker needs its figure.
    build(tmp_path, "all", sections | {"props": sections["props"][:-1] + ', {kind = "figure"}]'})
    # A finish would spread the differences at edges over the whole of so small a picture.
    gs.set_pixel_art(rows=24, pixel_size=2, outlines=True)
    eevee, cycles = render("eevee", 3), render("cycles", 3)
    assert eevee.std(axis=(0, 1)).min() > 5 and np.median(np.abs(eevee - cycles)) <= 1
