"""A web export's level in Chromium: its picture, its calls and its cost."""

import math

import bpy
import numpy as np
import pytest
from browser import chromium, loaded, needs_browser, picture, run, visit
from engine import add_box, add_line, unlike
from level import key
from mathutils import Vector
from studio import add_camera, add_object, add_sun, render
from test_godot import SIZE
from test_godot_likeness import autumn_evening, brook, mirror_only_the_sky, sprites

import greensward as gs

pytestmark = needs_browser

# Notes each texture's size, and lets a test count draw calls without waiting for them.
WATCH = """
const gl = WebGL2RenderingContext.prototype;
globalThis.largestTexture = 0;
for (const name of ["texStorage2D", "texStorage3D"]) {
  const own = gl[name];
  gl[name] = function (...given) {
    largestTexture = Math.max(largestTexture, given[3], given[4]);
    own.apply(this, given);
  };
}
for (const name of ["drawElements", "drawElementsInstanced"]) {
  const own = gl[name];
  gl[name] = function (...given) { globalThis.onlyCounts || own.apply(this, given); };
}
"""
# The most that any program takes. Uniforms are those of both stages together, packed as GLSL ES
# packs them, and varyings are all that the vertex stage declares for its pass.
LIMITS = r"""
const gl = renderer.getContext(), most = { samplers: 0, attributes: 0, uniforms: 0, varyings: 0 };
const samplers = [gl.SAMPLER_2D, gl.SAMPLER_2D_ARRAY, gl.SAMPLER_2D_SHADOW];
const rows = { [gl.FLOAT_MAT4]: 4, [gl.FLOAT_MAT3]: 3, [gl.FLOAT]: 0.25, [gl.INT]: 0.25 };
for (const { program, vertexShader } of renderer.info.programs) {
  const all = (what, read) =>
    Array.from({ length: gl.getProgramParameter(program, what) }, (_, n) => gl[read](program, n));
  const vectors = (list) => list.reduce((sum, x) => sum + x.size * (rows[x.type] ?? 1), 0);
  const uniforms = all(gl.ACTIVE_UNIFORMS, "getActiveUniform");
  const code = gl.getShaderSource(vertexShader);
  const declared = new Set(code.match(/varying \w+ \w+;/g));
  const own = {
    samplers: uniforms.filter((x) => samplers.includes(x.type)).length,
    attributes: vectors(all(gl.ACTIVE_ATTRIBUTES, "getActiveAttrib").map((x) => ({
      size: 1, type: x.type === gl.FLOAT_MAT4 ? x.type : 0 }))),
    uniforms: vectors(uniforms.filter((x) => !samplers.includes(x.type))),
    varyings: [...declared].reduce((sum, line) => sum + (line.includes("mat4") ? 4 : 1), 0),
  };
  for (const name in most) most[name] = Math.max(most[name], own[name]);
}
return { ...most, texture: largestTexture };
"""
# The draw calls and triangles of frames that draw both shadow maps, from where a visitor may go.
COSTS = """
globalThis.onlyCounts = true;
renderer.info.autoReset = false;
const cost = () => {
  level.configure(renderer);
  level.update(0, camera);
  renderer.info.reset();
  renderer.render(scene, camera);
  return [renderer.info.render.calls, renderer.info.render.triangles];
};
const costs = [cost()];
level.detail = 0.4;
const lowered = cost();
level.detail = 1;
for (let place = 0; place < 12; place++) {
  const eye = at(Math.cos(place * 2.4) * place * 5, Math.sin(place * 2.4) * place * 5);
  camera.position.copy(eye.setY(level.heightAt(eye) + (place % 4 ? 2 : 40)));
  camera.rotation.set(place % 4 ? -0.1 : -0.6, place * 1.3, 0, "YXZ");
  camera.updateMatrix();
  costs.push(cost());
}
return { costs, lowered };
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


def exported(folder):
    return gs.export_web(folder / "level.html", panel=False)


def blocks(pixels, side):
    """The mean colors of squares, in which it matters little where each tuft stands."""
    rows, columns = (count // side for count in pixels.shape[:2])
    whole = pixels[: rows * side, : columns * side]
    return whole.reshape(rows, side, columns, side, 3).mean(axis=(1, 3))


def ground_height(ground, x, y):
    return ground.ray_cast(Vector((x, y, 100)), Vector((0, 0, -1)))[1].z


# A page's noise is rounded, which sways the edges of thin blades by a small part of a pixel.
@pytest.mark.parametrize(
    ("build", "most"), [(sprites, 0.01), (brook, 0.01), (autumn_evening, 0.015)]
)
def test_the_page_draws_what_blender_draws(scene, browser, tmp_path, build, most):
    terrain = gs.add_terrain(size=8, resolution=24, height=1, scale=6)
    add_sun(tilt=40)
    add_camera(width=5, pitch=35, size=SIZE)
    gs.weather().update(cloud_size=4, wind_strength=1)
    build(terrain)
    vanished = add_box((0, 0, 1), size=3)
    gs.apply_toon_material(vanished)
    vanished.scale = (0, 0, 0)
    gs.refresh()
    first = render("cycles", frame=7)
    # SwiftShader rounds each corner to a sixteenth of a pixel, which moves thin blades.
    # So the page is drawn three times as large, and the middle one of each nine pixels is compared.
    large = [side * 3 for side in SIZE]
    scene.render.resolution_x, scene.render.resolution_y = large
    path = exported(tmp_path)
    scene.render.resolution_x, scene.render.resolution_y = SIZE
    gs.add_character(add_object("Walker", location=(0.5, -1, 0)), radius=1.5)
    later = render(frame=31)
    with visit(browser, path, large) as page:
        page_first = picture(loaded(page))[1::3, 1::3]
        run(
            page,
            """
            level.seconds = 1;
            const walker = new THREE.Object3D();
            walker.position.copy(at(0.5, -1));
            level.addCharacter(walker, { radius: 1.5 });
            """,
        )
        page_later = picture(page)[1::3, 1::3]
    assert unlike(first, later) > 0.15
    assert unlike(first, page_first) < most
    assert unlike(later, page_later) < most


def test_a_level_is_sown_from_maps_plays_its_keys_and_answers_a_script(scene, browser, tmp_path):
    terrain = gs.add_terrain(size=24, resolution=64, height=1, scale=12)
    add_sun(tilt=40)
    add_camera(width=16, pitch=55, size=SIZE)
    grass = gs.add_grass(terrain, density=50, height=0.4, root_brightness=0.3, card_shading=1)
    gs.add_path(terrain, add_line((-11, -3), (11, -3)), width=2.5, wear=1)
    gs.add_stream(terrain, add_line((-11.9, 5), (11.9, 5)), width=2, depth=0.5)
    wood = gs.add_scatter(terrain, kind="oak", density=0.008, height=3.5, evergreen=True)
    box = add_box((-4, 0, 2), size=1.5)
    gs.apply_toon_material(box)
    key(box, location=(4, 0, 2))
    key(gs.weather(), shadow_tint="#ff00ff")
    mirror_only_the_sky()
    gs.refresh()
    first, path = render("cycles", frame=1), exported(tmp_path)
    tufts, trees, later = len(grass.roots()), wood.roots(), render(frame=25)
    gs.weather().update(day_cycle=True, time_of_day=17.6, season=2.5)
    evening = render(frame=25)
    ground = terrain.object.evaluated_get(bpy.context.evaluated_depsgraph_get())
    nearest = trees[np.linalg.norm(trees, axis=1).argmin()]

    with visit(browser, path, SIZE) as page:
        pictures = [picture(loaded(page))]
        for script in (
            "level.seconds = 1",
            'level.setSetting("time_of_day", 17.6); level.setSetting("season", 2.5)',
        ):
            run(page, script)
            pictures.append(picture(page))
        facts = run(
            page,
            """
            level.setSetting("season", 1);
            const places = [at(3.3, 0.7), at(0, -3), at(0, 5), at(30, 0)];
            const found = {
              heights: places.map((x) => level.heightAt(x)),
              layers: places.map((x) => level.layerAt(x)),
              grass: places.map((x) => level.grassAt(x)),
              waters: places.map((x) => level.waterAt(x)),
              storedTufts: level.data.fields[0].batches.reduce((n, x) => n + x.tufts.rows, 0),
              plants: level.plantsNear(at(0, 0), 100),
              cuts: [level.cut(places[0], 3), level.cut(places[0], 3), level.grassAt(places[0])],
              refusals: [
                () => level.setSetting("wind_strenght", 1),
                () => level.setSetting("wind_strength", -1),
                () => level.setSetting("resolution", 9),
                () => level.setSetting("constructor", 9),
                () => level.removePlant(1e6),
                () => level.loadChanges({}),
              ].map(refusal),
            };
            level.setSetting("wind_direction", 90);
            found.direction = level.getSetting("wind_direction");
            const [one, ...others] = found.plants;
            level.fellPlant(one.id, at(1, 0));
            for (const { id } of others) level.removePlant(id);
            globalThis.changes = JSON.stringify(level.saveChanges());
            level.loadChanges({ cuts: {}, removed: [], felled: [] });
            found.restored = [level.plantsNear(at(0, 0), 100).length, level.grassAt(places[0])];
            return found;
            """,
        )
        whole = picture(page)
        left = run(
            page,
            "level.loadChanges(JSON.parse(changes)); return level.plantsNear(at(0, 0), 100)",
        )
        cleared = picture(page)
        moved = run(
            page,
            """
            level.position.set(100, 5, 0);
            level.rotation.y = Math.PI;
            return level.heightAt(new THREE.Vector3(100 - 3.3, 0, 0.7));
            """,
        )

    assert tufts > 15_000 and facts["storedTufts"] < 2500
    for expected, other, drawn in zip(
        (first, later, evening), (later, evening, later), pictures, strict=True
    ):
        gap = np.abs(blocks(expected, 10) - blocks(drawn, 10)).mean()
        assert gap < 5 and gap * 2 < np.abs(blocks(other, 10) - blocks(drawn, 10)).mean()
    heights = [ground_height(ground, *place) for place in ((3.3, 0.7), (0, -3), (0, 5))]
    assert facts["heights"][:3] == pytest.approx(heights, abs=1e-3)
    assert math.isnan(facts["heights"][3]) and moved == pytest.approx(heights[0] + 5, abs=1e-3)
    assert facts["layers"] == ["Ground", "Path", "Water", ""]
    assert facts["grass"] == pytest.approx([0.4, 0, 0, 0], abs=0.01)
    dry, on_path, water, beyond = facts["waters"]
    assert dry is on_path is beyond is None
    assert water["depth"] == pytest.approx(0.5, abs=0.15)
    assert water["height"] == pytest.approx(heights[2] + water["depth"], abs=1e-3)
    assert abs(water["flow"]["x"]) > 5 * abs(water["flow"]["z"])
    assert len(facts["plants"]) == len(trees) > 1
    tree = facts["plants"][0]
    assert tree["kind"] == "oak" and 2 < tree["height"] < 5 and 0 < tree["radius"] < 0.5
    assert [tree["position"][axis] for axis in "xzy"] == pytest.approx(
        nearest * (1, -1, 1), abs=0.01
    )
    assert facts["cuts"] == [True, False, pytest.approx(0.06)]
    assert facts["restored"] == [len(trees), facts["grass"][0]]
    assert [plant["felled"] for plant in left] == [True]
    assert unlike(whole, cleared) > 0.05
    assert facts["direction"] == pytest.approx(90)
    words = ("mean 'wind_strength'", "from 0", "in Blender", "Unknown", "no plant", "saveChanges")
    assert all(x in refusal for x, refusal in zip(words, facts["refusals"], strict=True))


def test_pixel_meadow_is_small(scene, tmp_path):
    gs.add_preset("pixel_meadow")
    assert exported(tmp_path).stat().st_size < 2_000_000


def test_the_brook_keeps_to_its_budgets_and_to_the_limits_of_webgl(scene, browser, tmp_path):
    gs.add_preset("brook")
    path = exported(tmp_path)
    assert path.stat().st_size < 5_000_000
    with visit(browser, path, (320, 180), script=f"{WATCH} globalThis.onlyCounts = true") as page:
        counted, limits = run(loaded(page), COSTS), run(page, LIMITS)
    calls, triangles = np.array(counted["costs"]).T
    assert calls.max() <= 100 and triangles.max() <= 400_000
    assert triangles[0] > 300_000 and counted["lowered"][1] < 200_000
    allowed = {"samplers": 16, "attributes": 16, "varyings": 15, "uniforms": 224, "texture": 2048}
    assert all(0 < limits[name] <= most for name, most in allowed.items()), limits
