"""The sidebar's size, its list and its selection, on a land with one of everything."""

import bpy
import pytest
from everything import PLACES, add_everything
from mathutils import Vector
from PIL import Image
from sidebar import draw, measure, ops, row_of, select  # noqa: F401
from studio import add_camera, add_object, add_plane, add_sun, census

import greensward as gs
from greensward.operators.clicking import things_along
from greensward.panels import adding, pages
from greensward.panels.registry import DRAWINGS

# In Blender's default layout on a screen of 1080 rows, the sidebar has this many pixels. A title
# bar and a task bar take the rest.
ROOM = 800
MAIN = {
    "Land": ("shape", "size", "height", "seed"),
    "Range": ("distance", "width", "sharpness"),
    "Hill": ("kind", "height", "falloff"),
    "Pond": ("depth", "height", "lilies"),
    "Brook": ("width", "depth", "fall_height"),
    "Road": ("width", "grade", "crossing"),
    "Field": ("color", "softness"),
    "Wall": ("kind", "height", "wear"),
    "Bushes": ("height", "rows", "spacing", "lean"),
    "Crop": ("color", "height", "density"),
    "Stone": ("height", "seed"),
    "Rain": ("kind", "count"),
    "Hut": ("tilt", "lift"),
    "Fox": ("speed", "loop"),
    "Gust": ("radius", "strength"),
    "Lawn": (),
}
AIR = ("time_of_day", "season", "loop_frames", "mist", "sun_shafts")


@pytest.fixture(scope="class")
def things(fresh_scene):
    fresh_scene()
    add_camera(), add_sun(30)
    lawn = add_plane(1)
    lawn.location.x = 100
    gs.register()
    yield add_everything(gs) | {"Lawn": gs.ground(lawn)}
    gs.unregister()


class TestOnOneLand:
    def test_the_whole_tab_fits_and_shows_the_main_settings_of_whatever_is_selected(self, things):
        found = {type(x) for h in things.values() for x in gs.features.finding.handles_of(h.object)}
        assert found == set(DRAWINGS)
        for name, settings in MAIN.items():
            select(things[name].object)
            drawn = measure()
            assert drawn.height <= ROOM and drawn.folds <= 7, name
            assert [x for x in settings if not row_of(drawn, things[name], x)] == [], name

    def test_every_page_fits_and_a_new_selection_turns_back_to_its_settings(self, things):
        select(things["Pond"].object)
        for page in pages.PAGES:
            bpy.context.window_manager.greensward_page = page
            drawn = measure()
            assert drawn.height <= ROOM, page
            assert bool(row_of(drawn, things["Pond"], "depth")) == (page == "SELECTED")
            assert {bool(row_of(drawn, gs.weather(), x)) for x in AIR} == {page == "WEATHER"}
        select(things["Hill"].object)
        assert row_of(measure(), things["Hill"], "height")

    def test_the_add_menu_is_short(self, things):
        drawn = measure(adding.GREENSWARD_MT_add)
        assert drawn.height <= 10 * 20 and len(drawn.buttons) <= 36

    def test_a_region_unfolds_while_it_or_a_part_of_it_is_selected(self, things):
        for name in ("Field", "Rails", "Bushes", "Crop"):
            select(things[name].object)
            names = [obj.name for obj in draw().listed]
            start = names.index("Field")
            assert names[start : start + 5] == ["Field", "Rails", "Bushes", "Crop", "Glade"]
        select(things["Glade"].object)
        assert set(names) - {obj.name for obj in draw().listed} == {"Rails", "Bushes", "Crop"}

    def test_a_click_finds_what_lies_there_from_the_top_down(self, things):
        def found(picked, x, y):
            ray = Vector((x, y, 40)), Vector((0, 0, -1))
            return [obj.name for obj in things_along(bpy.context, things[picked].object, *ray)]

        assert {place: found("Land", *place) for place in PLACES} == PLACES
        x, y, _ = min(things["Bushes"].roots().tolist())
        assert found("Bushes", x, y) == ["Bushes", "Field", "Land"]
        # Blender's own pick takes a tuft or a raindrop that is merely near the mouse.
        assert found("Crop", 10, 2) == ["Crop", "Field", "Land"]
        assert found("Crop", -20, -10) == ["Road", "Crop", "Land"]
        assert found("Rain", -18, 2) == ["Pond", "Land"]
        assert found("Rain", 18, -18) == ["Hut", "Land"]
        assert found("Brook", 0, -10) == ["Road", "Brook", "Land"]
        assert found("Hill", -18, 2) == ["Hill", "Pond", "Land"]
        things["Pond"].object.hide_select = True
        assert found("Land", -18, 2) == ["Land"]


def test_a_storyboard_lies_over_the_view_and_shapes_the_frame(ops, scene, tmp_path):  # noqa: F811
    select(camera := add_object("Camera", bpy.data.cameras.new("Camera")))
    scene.camera, before = camera, census()
    with pytest.raises(RuntimeError, match="no such file"):
        ops.load_storyboard(filepath=str(tmp_path / "gone.png"))
    assert census() == before and not camera.data.background_images
    for width in (40, 25):
        Image.new("RGB", (width, 10)).save(path := tmp_path / f"{width}.png")
        ops.load_storyboard(filepath=str(path))
    (board,) = camera.data.background_images
    assert tuple(board.image.size) == (25, 10) and "Storyboard" in draw().texts
    assert (scene.render.resolution_x, scene.render.resolution_y) == (2700, 1080)
    assert [image.name for image in bpy.data.images if image.name[0].isdigit()] == ["25.png"]


def test_a_house_and_a_figure_are_listed_once_and_can_be_removed(ops):  # noqa: F811
    land = gs.ground(add_plane(30)).object
    made = [gs.add_prop(land, kind).object for kind in ("house", "figure")]
    assert draw().listed == [land, *made]
    for obj in made:
        select(obj)
        ops.remove()
    assert bpy.context.scene.objects.values() == [land]
