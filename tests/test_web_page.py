"""The web export's page, module and command. tests/test_web.py has the level's own picture."""

import re
from pathlib import Path
from types import SimpleNamespace

import bpy
import numpy as np
import pytest
from browser import chromium, launched, loaded, needs_browser, picture, served, visit
from engine import add_box, unlike
from level import SIZE, add_lawn, red
from mathutils import Vector
from studio import add_camera, add_object, census, render

import greensward as gs
from greensward.core.errors import collected_warnings
from greensward.export.web.page import web_steps

ROOT = Path(__file__).parents[1]
AWKWARD = "</title></script><b id=x>$data & \"é'"
GLOWS = {"mover": (0, 0, 1), "rigged": (0, 1, 1), "shaped": (1, 0, 1), "copies": (1, 1, 1)}
WALL = 3.0
NO_ACCENTS = {f"accent_{n}_share": 0 for n in (1, 2, 3)}
FEET = "greensward.player.figure.position"
EYE = "greensward.camera.position.toArray()"
FRAMES_DRAWN = "greensward.renderer.info.render.frame"


def paint(obj, color, glows=True):
    material = bpy.data.materials.new("Paint")
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Specular IOR Level"].default_value = 0
    inputs["Base Color"].default_value = (0, 0, 0, 1) if glows else (*color, 1)
    inputs["Emission Color"].default_value = (*color, 1)
    inputs["Emission Strength"].default_value = glows
    obj.data.materials.append(material)
    return inputs["Base Color"]


def key(owner, path, first, last):
    for frame, value in ((1, first), (25, last)):
        setattr(owner, path, value)
        owner.keyframe_insert(path, frame=frame)


def add_rigged(box):
    carrier = add_object("Carrier")
    key(carrier, "location", (0, 0, 0), (0, 1, 0))
    bpy.ops.object.armature_add(location=box.location)
    rig = bpy.context.object
    rig.parent, box.parent, box.location = carrier, rig, (0.2, 0, 0)
    box.vertex_groups.new(name="Bone").add(range(4, 8), 1, "REPLACE")
    box.modifiers.new("Rig", "ARMATURE").object = rig
    key(rig.pose.bones["Bone"], "location", (0, 0, 0), (2, 0, 0))


def add_own_objects():
    """Boxes that glow in the colors of GLOWS, and a lit one whose color has keyframes."""
    places = ((-3, 1.5, 1), (-3, -2, 1), (2, -2, 1), (1, 0, 1))
    mover, rigged, shaped, copied = boxes = [add_box(place) for place in places]
    for box, color in zip(boxes, GLOWS.values(), strict=True):
        paint(box, color)
    mover.name = AWKWARD
    key(mover, "location", places[0], (-1, 0.5, 1))
    key(mover, "rotation_euler", (0, 0, 0), (0, 0, 1.5))
    add_rigged(rigged)
    shaped.shape_key_add()
    stretch = shaped.shape_key_add()
    for point in stretch.data:
        point.co.x *= 4
    key(stretch, "value", 0, 1)
    # Instances on the vertices of a mesh with no faces.
    row = add_object("Row", bpy.data.meshes.new("Row"), (1, 0, 1))
    row.data.from_pydata([(0, 0, 0), (1, 0, 0), (2, 0.5, 0)], [], [])
    row.instance_type, copied.parent, copied.location = "VERTS", row, (0, 0, 0)
    copied.scale = (0.6, 0.6, 0.6)
    lit = add_box((2, 1.8, 1), "Lit")
    key(paint(lit, (0, 0, 0), glows=False), "default_value", (0.1, 0.4, 0.1, 1), (0.5, 0.5, 0.1, 1))
    wall = add_box((0, WALL + 2, 0), "Wall-colonly", size=4)
    wall.visible_camera = wall.visible_shadow = wall.visible_diffuse = False


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def yard(fresh_scene, tmp_path_factory):
    """Red grass and the user's objects, under a moving camera that looks straight down."""
    folder, scene = tmp_path_factory.mktemp("web"), fresh_scene()
    gs.add_grass(add_lawn().object, density=12, height=0.5, lod=False, **NO_ACCENTS)
    gs.weather().update(day_cycle=True)
    add_own_objects()
    scene.name, scene.frame_end, scene.render.filter_size = AWKWARD, 25, 1
    lens = scene.camera.data
    lens.type, lens.shift_x = "PERSP", 0.04
    key(lens, "lens", 80, 70)
    key(scene.camera, "location", (0, 0, 20), (-0.6, 0.2, 20))
    renders = [render("cycles", frame) for frame in (13, 1)][::-1]
    before, warnings = census(), []
    with collected_warnings(warnings):
        page = gs.export_web(folder / "yard.html", player=True)
    assert warnings == [] and census() == before
    return SimpleNamespace(page=page, renders=renders, folder=folder)


@pytest.fixture(scope="module")
def tab(browser, yard):
    with visit(browser, yard.page, SIZE) as page:
        yield loaded(page)


@pytest.fixture
def page(tab):
    """The yard, paused at its first frame and seen from the scene's camera."""
    tab.set_viewport_size(dict(zip(("width", "height"), SIZE, strict=True)))
    tab.evaluate(
        """() => {
        Object.assign(greensward.level, {playing: false, seconds: 0});
        greensward.goHome();
        greensward.draw();
        document.getElementById("panel").hidden = true;
    }"""
    )
    return tab


def glowing(shown, color):
    return (np.abs(shown - np.multiply(color, 255)) < 70).all(axis=2)


def outline_of(mask):
    """The first and last row and column of a mask."""
    rows, columns = np.nonzero(mask)
    return rows.min(), rows.max(), columns.min(), columns.max()


def frames_pass(page, count=4):
    for _ in range(count):
        page.evaluate("new Promise(requestAnimationFrame)")


@needs_browser
def test_the_camera_and_own_objects_play_as_in_blender(page, yard):
    for seconds, rendered in zip((0, 0.5), yard.renders, strict=True):
        page.evaluate(f"greensward.level.seconds = {seconds}")
        shown = picture(page)
        for name, color in GLOWS.items():
            found, wanted = (outline_of(glowing(x, color)) for x in (shown, rendered))
            assert found == pytest.approx(wanted, abs=1), (name, seconds)
        is_lit = (rendered[..., 1] > 100) & (rendered[..., 2] < 150)
        found, wanted = (np.median(x[is_lit], axis=0) for x in (shown, rendered))
        assert found == pytest.approx(wanted, abs=12)
    for color in list(GLOWS.values())[:3]:
        first, later = (outline_of(glowing(x, color)) for x in yard.renders)
        assert first != pytest.approx(later, abs=3)


@needs_browser
def test_names_stay_text(page):
    assert page.title() == page.text_content("h1") == AWKWARD
    assert page.get_attribute("canvas", "aria-label") == AWKWARD and not page.query_selector("b")
    assert page.evaluate("name => !!greensward.level.getObjectByName(name)", AWKWARD)


@needs_browser
def test_the_render_covers_a_window_of_any_shape(page):
    whole = np.array(outline_of(glowing(picture(page), GLOWS["copies"])))
    page.set_viewport_size({"width": 320, "height": 120})
    wide = outline_of(glowing(picture(page), GLOWS["copies"]))
    assert wide == pytest.approx(whole * 2 - (60, 60, 0, 0), abs=3)


@needs_browser
def test_dragging_orbits_and_escape_goes_back(page):
    first = picture(page)
    page.mouse.move(80, 100)
    page.mouse.down()
    page.mouse.move(110, 40)
    page.mouse.up()
    assert unlike(picture(page), first) > 0.1
    eye = np.array(page.evaluate(EYE))
    # The camera has come down in the south-west, and keeps its distance from the ground's middle.
    assert eye[0] < -3 and eye[2] > 3 and np.linalg.norm(eye) == pytest.approx(20, abs=0.3)
    page.mouse.wheel(0, -300)
    page.wait_for_function("greensward.camera.position.length() < 16")
    page.keyboard.press("Escape")
    assert unlike(picture(page), first) == 0


@needs_browser
def test_the_panel_sets_the_hour_the_season_and_the_wind(page):
    page.set_viewport_size({"width": 320, "height": 240})
    noon = picture(page)
    page.evaluate("document.getElementById('panel').hidden = false")
    page.get_by_title("Hour, season and wind").click()
    sliders = {"time_of_day": (23, 12), "season": (3, 1), "wind_strength": (2, 0)}
    for name, (value, _) in sliders.items():
        page.fill(f"[name={name}]", str(value))
        assert page.evaluate(f"greensward.level.getSetting('{name}')") == value
    assert picture(page)[:60].mean() != pytest.approx(noon[:60].mean(), abs=5)
    assert page.locator(".value").all_text_contents() == ["23:00", "Winter", "Gale"]
    for name, (_, value) in sliders.items():
        page.fill(f"[name={name}]", str(value))
    page.get_by_title("Hour, season and wind").click()


@needs_browser
def test_reduced_motion_rests_until_the_visitor_plays(page):
    frames_pass(page)
    drawn = page.evaluate(FRAMES_DRAWN)
    frames_pass(page)
    assert page.evaluate(FRAMES_DRAWN) == drawn
    page.evaluate("document.getElementById('panel').hidden = false")
    page.get_by_title("Play").click()
    page.wait_for_function("greensward.level.seconds > 0")


@needs_browser
def test_a_lost_context_comes_back(page):
    before = picture(page)
    page.evaluate("greensward.renderer.forceContextLoss()")
    page.get_by_text("has reset its graphics").wait_for()
    page.evaluate("greensward.renderer.forceContextRestore()")
    page.wait_for_selector("[data-state=ready]", state="attached")
    assert unlike(picture(page), before) == 0


@needs_browser
def test_the_player_walks_cuts_and_stops_at_a_wall(page):
    page.keyboard.down("w")
    page.wait_for_function(f"{FEET}.z < {0.5 - WALL}")
    page.evaluate("greensward.draw(0.25), greensward.draw(0.25)")
    page.keyboard.up("w")
    assert page.evaluate(f"{FEET}.z") == pytest.approx(0.3 - WALL, abs=0.02)
    assert page.evaluate(f"greensward.camera.position.distanceTo({FEET})") < 6
    grass = f"greensward.level.grassAt({FEET})"
    page.keyboard.down("f")
    assert page.evaluate(f"greensward.draw(0.01), {grass}") < 0.3
    page.keyboard.up("f")
    page.keyboard.down("Shift")
    page.keyboard.down("d")
    page.wait_for_function(f"{FEET}.x > 7.7")
    page.evaluate("greensward.draw(0.25)")
    page.keyboard.up("d")
    page.keyboard.up("Shift")
    assert page.evaluate(f"{FEET}.x") <= 8.001


# Frames come only when a test asks, and take as long as it says.
OWN_CLOCK = """
if (location.pathname.endsWith("yard.html")) {
  let now = 0, waiting = [];
  globalThis.requestAnimationFrame = (run) => waiting.push(run);
  globalThis.tick = (count, milliseconds) => {
    const render = greensward.renderer.render;
    let drawn = 0;
    greensward.renderer.render = () => drawn++;
    for (const _ of Array(count)) waiting.splice(0).forEach((run) => run((now += milliseconds)));
    greensward.renderer.render = render;
    return drawn;
  };
}
"""


@needs_browser
def test_a_phone_in_a_frame(browser, yard):
    outer = yard.folder / "outer.html"
    outer.write_text(
        '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
        '<body style="margin: 0; height: 5000px">'
        '<iframe src="yard.html" style="width: 260px; height: 200px; border: 0"></iframe>'
    )
    phone = {"has_touch": True, "is_mobile": True, "reduced_motion": "no-preference"}
    with (
        served(yard.folder) as site,
        visit(browser, f"{site}outer.html", (260, 200), OWN_CLOCK, **phone) as page,
    ):
        inner = loaded(page.frames[1])
        frames_pass(page)
        assert inner.evaluate("tick(61, 1000 / 60), greensward.level.seconds") == pytest.approx(1)
        state = "[greensward.level.detail, greensward.renderer.domElement.width]"
        assert inner.evaluate(state) == [1, 260]
        assert inner.evaluate(f"tick(40, 200), {state}") == pytest.approx([0.1, 130])
        assert inner.evaluate(f"tick(1500, 16), {state}") == pytest.approx([1, 260])

        stick, touches = inner.locator("#stick").bounding_box(), page.context.new_cdp_session(page)
        middle = np.array([stick["x"], stick["y"]]) + stick["width"] / 2
        for kind, (x, y) in (("touchStart", middle), ("touchMove", middle - (36, 0))):
            touches.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        frames_pass(page)
        start = inner.evaluate(f"tick(20, 16), {FEET}.x")
        assert inner.evaluate(f"tick(50, 20), {FEET}.x") - start == pytest.approx(-3, abs=0.1)
        touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        for top, drawn in ((2000, 0), (0, 5)):
            page.evaluate(f"scrollTo(0, {top})")
            frames_pass(page, 8)
            assert inner.evaluate("tick(5, 16)") == drawn


@needs_browser
def test_a_browser_without_webgl_is_told_so(yard, browser):
    with (
        launched(browser.browser_type, "--disable-webgl2") as other,
        visit(other, yard.page) as page,
    ):
        page.get_by_text("needs WebGL 2").wait_for()


@needs_browser
def test_pixel_art_is_crisp_and_has_blenders_outlines_and_palette(scene, browser, tmp_path):
    add_lawn()
    paint(add_box((-1, 0, 0.4)), (0, 0, 1))
    paint(add_box((-0.5, 1.5, 0.8), size=1.6), (0.9, 0.9, 0.9))
    camera = add_camera(width=6, pitch=40, size=(size := (162, 120)))
    key(camera, "location", camera.location.copy(), camera.location + Vector((0.33, 0, 0)))
    colors = ["000000", "f02010", "1020f0", "101060", "f0f0e0", "606060"]
    (tmp_path / "six.hex").write_text("\n".join(colors))
    gs.set_pixel_art(rows=40, pixel_size=3, outlines=True, palette=tmp_path / "six.hex")
    renders = [render("cycles", frame) for frame in (13, 6)]
    with visit(browser, gs.export_web(tmp_path / "art.html", panel=False), size) as page:
        assert not loaded(page).locator("#panel").is_visible()
        for seconds, rendered in zip((7 / 24, 0), renders, strict=True):
            page.evaluate(f"greensward.level.seconds = {seconds}")
            assert unlike(picture(page), rendered) < 0.002
        assert (rendered == (16, 16, 96)).all(axis=2).sum() > 60
        # No whole number of pixels fits this window.
        page.set_viewport_size({"width": 230, "height": 150})
        shown = picture(page)
    assert {bytes(x.tolist()).hex() for x in np.unique(shown.reshape(-1, 3), axis=0)} <= set(colors)
    for axis in (0, 1):
        (steps,) = np.nonzero(np.diff(shown, axis=axis).any(axis=(1 - axis, 2)))
        assert len(steps) > 3 and (np.diff(steps) % 4 == 0).all()


@needs_browser
def test_the_manuals_example_runs_with_the_developers_own_three(scene, browser, tmp_path):
    add_lawn().update(soil_brightness=1)
    paint(add_box((0, 6, 1.7)), GLOWS["mover"])
    (tmp_path / "meadow").mkdir()
    (tmp_path / "meadow/index.html").write_text("mine")
    assert gs.export_web(tmp_path / "meadow") == tmp_path / "meadow/greensward.js"
    assert (tmp_path / "meadow/index.html").read_text() == "mine"
    assert "three.js authors" in (tmp_path / "meadow/greensward.LICENSE.txt").read_text("utf-8")
    manual = (ROOT / "docs/web.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"^```js\n(.*?)^```", manual, re.MULTILINE | re.DOTALL)
    assert len(example.splitlines()) == 10
    (tmp_path / "three").symlink_to(ROOT / "export/web/runtime/node_modules/three/build")
    (tmp_path / "index.html").write_text(
        '<link rel="icon" href="data:,"><body style="margin: 0"><canvas></canvas>'
        '<script type="importmap">{"imports": {"three": "./three/three.module.js"}}</script>'
        f'<script type="module">{example}globalThis.drawn = renderer.info.render;</script>'
    )
    with served(tmp_path) as site, visit(browser, f"{site}index.html", (300, 150)) as page:
        page.wait_for_function("globalThis.drawn?.frame > 1")
        shown = picture(page)
    assert red(shown)[120:].mean() > 0.9 and not red(shown)[:70].any()
    # The box's face is 0.8 m wide and 5.6 m away, under a lens of 50 degrees.
    half = 0.4 / 5.6 / np.tan(np.radians(25)) * 75
    wanted = (75 - half, 74 + half, 150 - half, 149 + half)
    assert outline_of(glowing(shown, GLOWS["mover"])) == pytest.approx(wanted, abs=1.5)


def test_a_refused_or_stopped_export_writes_nothing(scene, tmp_path):
    with pytest.raises(gs.GreenswardError, match="no ground"):
        gs.export_web(tmp_path / "a.html")
    add_lawn()
    before = census()
    for name, options, words in (
        ("a.glb", {}, "end it in .html"),
        ("folder", {"player": True}, "Only a page has a player"),
        ("a.html", {"pannel": False}, "panel"),
    ):
        with pytest.raises(gs.GreenswardError, match=words):
            gs.export_web(tmp_path / name, **options)
    job = web_steps(tmp_path / "a.html", player=True)
    while next(job) < 1:
        pass
    job.close()
    assert not list(tmp_path.iterdir()) and census() == before
