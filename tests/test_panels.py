"""The sidebar in every state that a scene can get into."""

import bpy
import pytest
from sidebar import draw, ops, row_of, select  # noqa: F401
from studio import add_object, add_plane, census

import greensward as gs
from greensward.core.stamps import FORMAT_VERSION, VERSION
from greensward.features.grass.handle import material_of
from greensward.features.handle import settings_of
from greensward.features.paths.handle import add_path_through
from greensward.settings.grass import STYLES
from greensward.settings.weather import MAX_LAMPS

pytestmark = pytest.mark.usefixtures("ops")


def small_world():
    terrain = gs.add_terrain(size=6, resolution=12, water=True, water_level=-5)
    grass = gs.add_grass(terrain.object, density=2)
    grass.add_mask("noise")
    terrain.add_layer("Grass")
    path = add_path_through(terrain.object, [(-2, 0, 3), (2, 0, 3)])
    return terrain, grass, path, gs.add_character(add_object("Walker"))


def test_a_wrong_selection_says_what_to_do_and_drawing_writes_nothing(scene):
    select(add_object("Empty"))
    before = census()
    assert "Select a mesh to use as the ground" in draw().text
    assert census() == before and "gs_wind_strength" not in scene
    select(add_plane())
    assert "Select a mesh" not in draw().text


def test_every_setting_has_a_row():
    terrain, grass, path, walker = small_world()
    select(grass.object)
    grass.update(cap_share=5)
    layer, mask = terrain.layers[0], grass.masks[0]
    layer.update(elevation=True, slope=True, exposure=True, flow=True, sediment=True)
    handles = (terrain, grass, path, walker, layer, mask, gs.weather())
    missing = [(handle, name) for handle in handles for name in settings_of(handle)]
    for number, source in enumerate(settings_of(mask)["source"].choices):
        grass.style, mask.source = STYLES[number % len(STYLES)], source
        drawn = draw()
        missing = [
            (handle, name)
            for handle, name in missing
            if not row_of(drawn, handle, name)
            and not any(vars(button).get("setting") == name for _, button in drawn.buttons)
        ]
    # That one is a list of buttons, which test_scatters.py presses.
    assert [name for _, name in missing] == ["scatter"]


def test_rows_show_units_and_gray_out():
    grass = gs.add_grass(add_plane(2), density=5)
    assert row_of(draw(), grass, "density") == ("Density (/m²)", True)
    assert row_of(draw(), grass, "width") == ("Width", True)
    grass.style = "blade"
    gs.weather().wind_strength = 0
    assert row_of(draw(), grass, "width") == ("Width", False)
    assert row_of(draw(), gs.weather(), "wind_speed") == ("Speed (m/s)", False)


def test_the_count_is_live_and_the_limit_suggests_endless():
    grass = gs.add_grass(add_plane(4), density=80, lod=False)
    assert f"{len(grass.roots()):,} tufts" in draw().text
    assert "Thinned" not in draw().text
    grass.tuft_limit = 100
    assert "Thinned to the limit of 100. Endless" in draw().text


def test_notices_come_with_their_fix_and_go_with_it(scene):
    terrain, grass, _, walker = small_world()
    select(terrain.object)
    terrain.erode()
    walker.trail = 1
    terrain.object.modifiers.new("Subdivision", "SUBSURF")
    terrain.seed = 7
    walker.object.keyframe_insert("location", frame=3)
    for notice, fix in {
        "changed since it was eroded": bpy.ops.greensward.erode,
        "no longer match the animation": bpy.ops.greensward.bake_trails,
        "subdivide the ground differently": bpy.ops.greensward.match_subdivision,
    }.items():
        assert notice in draw().text
        fix()
        assert notice not in draw().text


def test_too_many_lamps_are_pointed_out():
    gs.weather()
    for _ in range(MAX_LAMPS):
        add_object("Lamp", bpy.data.lights.new("Lamp", "POINT"))
    assert "lamps" not in draw().text
    add_object("Lamp", bpy.data.lights.new("Lamp", "POINT"))
    assert f"first {MAX_LAMPS} of {MAX_LAMPS + 1} lamps" in draw().text


@pytest.mark.parametrize(
    ("version", "is_offered"),
    [(1, True), (FORMAT_VERSION, False), (99, False)],
)
def test_upgrade_is_offered_for_older_files_only(version, is_offered):
    grass = gs.add_grass(add_plane(2), density=1)
    grass.object.modifiers[0].node_group[VERSION] = version
    assert ("upgrade" in draw().operators) == is_offered


@pytest.mark.parametrize(
    "kind", ["objects", "materials", "node_groups", "images", "collections", "nodes", "modifiers"]
)
def test_whatever_is_deleted_the_panels_still_draw(kind, scene):
    terrain, grass, _, _ = small_world()
    # As in the moment before the upkeep has run.
    gs.upkeep.watcher.stop_watching()
    if kind == "nodes":
        trees = [
            material_of(grass.object).node_tree,
            terrain.object["gs_look"],
            terrain.object["gs_rules"],
        ]
        doomed = [(tree.nodes, node) for tree in trees for node in tree.nodes]
    elif kind == "modifiers":
        doomed = [(obj.modifiers, m) for obj in bpy.data.objects for m in obj.modifiers]
    else:
        doomed = [(getattr(bpy.data, kind), block) for block in getattr(bpy.data, kind)]
    assert doomed
    for holder, item in reversed(doomed):
        holder.remove(item)
        for obj in list(filter(None, bpy.context.view_layer.objects)):
            bpy.context.view_layer.objects.active = obj
            assert "add_preset" in draw().operators
        for name in dir(bpy.ops.greensward):
            getattr(bpy.ops.greensward, name).poll()
