"""The sidebar in every state that a scene can get into."""

import bpy
import pytest
from fieldwork import add_curve
from sidebar import draw, ops, row_of, select  # noqa: F401
from studio import add_object, add_plane, census

import greensward as gs
from greensward.core.stamps import FORMAT_VERSION, VERSION
from greensward.features.grass.handle import material_of
from greensward.features.handle import settings_of, write_quietly
from greensward.features.paths.handle import add_path_through
from greensward.operators.pickers import picker_of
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
    assert "Add land, or select a mesh" in draw().text
    assert census() == before and "gs_wind_strength" not in scene
    gs.add_grass(add_plane(1))
    assert "Add land" not in draw().text


def test_every_setting_has_a_row():
    terrain, grass, path, walker = small_world()
    grass.update(cap_share=5)
    layer, mask = terrain.layers[0], grass.masks[0]
    layer.update(elevation=True, slope=True, exposure=True, flow=True, sediment=True)
    stream, oaks = (
        gs.add_stream(terrain, add_curve([(0, -2, 3), (0, 2, 3)])),
        gs.add_scatter(terrain),
    )
    handles = (terrain, grass, path, stream, oaks, walker, layer, mask, gs.weather())
    missing = [(handle, name) for handle in handles for name in settings_of(handle)]
    for number, source in enumerate(settings_of(mask)["source"].choices):
        grass.style, mask.source = STYLES[number % len(STYLES)], source
        grass.color_source = ("ground", "image", "attribute")[number % 3]
        shape = settings_of(terrain)["shape"].choices[number % 6]
        write_quietly(terrain, "shape", shape)
        oaks.kind = "objects" if number == 9 else "oak"
        write_quietly(oaks, "rows", 2 if number == 1 else 0)
        gs.weather().debug_view = "layer" if number else "off"
        for handle in handles[:6]:
            select(handle.object)
            drawn = draw()
            picked = {name for _, name in drawn.rows}
            missing = [
                (h, n) for h, n in missing if not (row_of(drawn, h, n) or picker_of(n) in picked)
            ]
    # That one is a list of buttons, which test_scatters.py presses.
    assert [name for _, name in missing] == ["scatter"]


def test_the_list_has_all_and_the_settings_are_the_selected_ones():
    terrain, grass, path, walker = small_world()
    select(path.object)
    drawn = draw()
    assert drawn.listed == [x.object for x in (terrain, path, walker, grass)]
    assert row_of(drawn, path, "wear") and not (
        row_of(drawn, grass, "height") or row_of(drawn, terrain, "size")
    )


def test_rows_show_units_gray_out_what_is_off_and_hide_other_styles():
    grass = gs.add_grass(add_plane(2), density=5)
    select(grass.object)
    assert row_of(draw(), grass, "density") == ("Density (/m²)", True)
    assert row_of(draw(), grass, "width") == ("Width", True)
    assert row_of(draw(), grass, "color") == ("Color", True) and "Accent" not in draw().text
    grass.style = "blade"
    assert row_of(draw(), grass, "width") is None
    assert row_of(draw(), gs.weather(), "wind_speed") == ("Speed (m/s)", True)
    assert row_of(draw(), gs.weather(), "time_of_day") == ("Time of Day (h)", False)


def test_the_count_is_live_and_the_limit_suggests_endless():
    grass = gs.add_grass(add_plane(4), density=80, lod=False)
    select(grass.object)
    assert f"{len(grass.roots()):,} tufts" in draw().text
    assert "Thinned" not in draw().text
    grass.tuft_limit = 100
    assert "Thinned to the limit of 100. Endless" in draw().text


def test_a_notice_comes_with_its_fix_and_goes_with_it(scene):
    terrain, grass, _, _ = small_world()
    terrain.object.modifiers.new("Subdivision", "SUBSURF")
    select(grass.object)
    assert "subdivide the ground differently" not in draw().text
    terrain.object.modifiers.new("Mirror", "MIRROR").show_viewport = False
    gs.refresh()
    assert "subdivide the ground differently" in draw().text
    bpy.ops.greensward.match_subdivision()
    assert "subdivide the ground differently" not in draw().text


def test_too_many_lamps_are_pointed_out():
    gs.weather()
    for _ in range(MAX_LAMPS):
        add_object("Lamp", bpy.data.lights.new("Lamp", "POINT"))
    assert "lamps" not in draw().text
    add_object("Lamp", bpy.data.lights.new("Lamp", "POINT"))
    assert f"{MAX_LAMPS} most visible of {MAX_LAMPS + 1} lamps" in draw().text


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
