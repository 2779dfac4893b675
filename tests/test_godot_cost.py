"""What a level costs in Godot, and that its cheap plants look like the full ones."""

import re

import bpy
import numpy as np
import pytest
from engine import needs_godot, run_godot
from level import CALM, RENDERERS, SIZE
from studio import NO_PATCHES, add_camera, add_sun

import greensward as gs
from greensward.export.level.merged_shapes import ShapeTable
from greensward.export.level.packed_plants import FIRST_LAYER, RUN, packed_plants
from greensward.export.level.triangles import Vertices


@pytest.mark.parametrize(("count", "error"), [(1, 1e-3), (5000, 1e-3), (70_000, 0.01)])
def test_packed_plants_keep_their_places_and_lie_in_their_spheres(count, error):
    random = np.random.default_rng(1)
    matrices = random.uniform(-9, 9, (count, 3, 4)).astype(np.float32)
    matrices[:, ::2, 3] = random.uniform(-2000, 2000, (count, 2))
    packed = packed_plants(matrices, np.arange(count) % 6, random.random(count))
    pixels = packed.pixels.reshape(-1, 5, 4)[:count].astype(float)
    by_root = {root.tobytes(): n for n, root in enumerate(matrices[:, :, 3])}
    order = np.array([by_root[root.tobytes()] for root in packed.roots])
    roots = pixels[:, 3, :3] * 64 + pixels[:, 4, :3]
    assert len(set(order)) == count and (pixels[:, 2, 3] == order % 6).all()
    assert np.abs(roots - matrices[order, :, 3]).max() < error
    assert np.abs(pixels[:, :3, :3].swapaxes(1, 2) - matrices[order, :, :3]).max() < error * 9
    places = len(packed.spheres) // 2 + np.arange(count) // RUN + 1
    while places[0]:
        spheres = packed.spheres[places - 1]
        assert (np.linalg.norm(roots - spheres[:, :3], axis=1) <= spheres[:, 3] + 1e-3).all()
        places //= 2
    if count > FIRST_LAYER * 8:
        # A random sample would stray by 8 from its 64 plants in a square.
        squares = np.histogram2d(*roots[:FIRST_LAYER, ::2].T, bins=8)[0]
        assert squares.std() < 5


def test_a_merged_mesh_draws_each_shapes_own_triangles():
    points = np.random.default_rng(2).integers(99, size=(9, 3)).astype(np.float32)
    fan, mixed = [0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6], [6, 7, 8, 3, 1, 0, 3, 2, 1]
    shapes = [Vertices(points, points, np.array(x, int), {}) for x in (fan, mixed, [])]
    table = ShapeTable(0)
    mesh = table.add(shapes)

    def with_winding(triangles):
        return sorted(min(x[n:] + x[:n] for n in range(3)) for x in triangles.tolist())

    for number, shape in enumerate(shapes):
        rows = (mesh.positions[:, 0] + mesh.positions[:, 1] * number).astype(int)
        drawn = table.pixels().reshape(-1, 4)[rows[mesh.indices], :3].reshape(-1, 3, 3)
        has_area = np.cross(drawn[:, 1] - drawn[:, 0], drawn[:, 2] - drawn[:, 0]).any(axis=1)
        expected = points[shape.indices].reshape(-1, 3, 3)
        assert with_winding(drawn[has_area]) == with_winding(expected)
    assert len(mesh.indices) == len(fan)


def skip_the_shading(folder):
    """Godot counts before any shader runs, and software takes minutes to compile and run ours."""
    for path in folder.glob("*.gdshader"):
        text = re.split(r"^void (vertex|sky)\(\)", path.read_text(), flags=re.MULTILINE)[0]
        if "shader_type spatial" in text:
            text = re.sub("render_mode .*", "render_mode unshaded;", text)
            text += "void vertex() { VERTEX = vec3(0.0); }"
        path.write_text(text)


@needs_godot
def test_the_brook_keeps_to_its_budget_and_a_phone_gets_less(scene, tmp_path):
    gs.add_preset("brook")
    skip_the_shading(gs.export_godot(tmp_path, player=True, quality="mobile").parent)
    _, facts = run_godot(
        tmp_path,
        """
        RenderingServer.directional_shadow_atlas_set_size(256, true)
        var player = level.get_node("Player")
        player.set_physics_process(false)
        # Where the player starts, on the bank and looking both ways, and all over the wood.
        var start: Vector3 = player.position
        var places := [[start.x, start.z, 0], [start.x, start.z, 3], [0, 0, 1], [0, 0, 4]]
        places += [[-40, 30, -1], [30, 45, 0.5], [3, -68.8, 2.12], [-41.1, -33.3, 4.04]]
        for quality in ["mobile", "desktop"]:
            facts[quality] = []
            for place in places:
                player.position = Vector3(place[0], 0, place[1])
                player.position.y = level.height_at(player.position)
                player.get_node("Arm").rotation.y = place[2]
                await physics_frame
                facts[quality].append(await cost())
            level.quality = "desktop"
        level.quality = "best"
        facts.splits = [level.quality, level.sun.directional_shadow_mode]
        """,
        *("--resolution", "160x90"),
        errors=["quality cannot be"],
    )
    desktop, mobile = np.array(facts["desktop"]), np.array(facts["mobile"])
    assert (desktop <= (100, 400_000)).all() and (desktop > (20, 100_000)).all(), desktop
    assert (mobile <= (100, 250_000)).all() and (mobile[:, 1] < desktop[:, 1] * 0.8).all(), mobile
    assert facts["splits"] == ["desktop", 2]


@pytest.fixture(scope="module")
def wood(fresh_scene, tmp_path_factory):
    """A few oaks, and over 20,000 red cones of the user's, on white land. Also the cones' roots."""
    fresh_scene()
    land = gs.add_terrain(size=600, resolution=9, height=0, color="#ffffff", **NO_PATCHES)
    land.far_grass = 0
    gs.add_scatter(land, kind="oak", density=1e-4, spacing=40).object.name = "Oaks"
    bpy.ops.mesh.primitive_cone_add(vertices=12, radius1=0.5, depth=2, location=(0, 0, 1))
    bpy.ops.object.transform_apply()
    cone = bpy.context.object
    cone.hide_render = True
    cone.data.materials.append(material := bpy.data.materials.new("Red"))
    material.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = (1, 0, 0, 1)
    cones = gs.add_scatter(land, plant=cone, density=0.07, spacing=2.5, height=2, size_variation=0)
    cones.object.name = "Cones"
    gs.weather().update(fog=0, **CALM)
    add_sun(45)
    add_camera(size=SIZE)
    folder = tmp_path_factory.mktemp("wood")
    gs.export_godot(folder, sky=False)
    return folder, cones.roots()[:, [0, 2, 1]] * (1, 1, -1)


TIERS = """
RenderingServer.directional_shadow_atlas_set_size(1024, true)
RenderingServer.set_default_clear_color(Color.WHITE)
var oaks = level.get_node("Oaks/Shape")
var cones = level.get_node("Cones/Shape")
facts.tiers = []
for plants in [oaks, cones]:
    oaks.visible = plants == oaks
    cones.visible = plants == cones
    var number: int = plants.near(Vector3.ZERO, 150)[0]
    var size: float = plants.height_of(number)
    var foot: Vector3 = plants.pose_of(number).origin
    for other in plants.near(foot, size * 12):
        plants.set_hidden(other, other != number)
    var camera := look(foot + Vector3(-0.3, 2.5, 4) * size, foot + Vector3(-0.3, 0.35, 0) * size)
    camera.fov = 18
    camera.far = size * 8
    level.sun.directional_shadow_max_distance = size * 8
    var stray: float = 0.9 + 0.2 * plants.random_of(number)
    # A 50 mm lens sees 0.72 m across at one meter.
    var across := 2 * tan(deg_to_rad(9)) * 4 / 3
    var remoteness := camera.position.distance_to(foot) * across / 0.72 * stray
    var before: float = plants.detail_distance
    # As a mesh, halfway through its fade, and as an impostor.
    for share in [0.85, 0.95, 1.05]:
        plants.detail_distance = remoteness / share / plants.bands[3].x
        await shoot()
        facts.tiers.append(plants._drawn.keys().filter(func(x): return x < 4 and plants._drawn[x]))
    plants.set_hidden(number, true)
    await shoot()
    plants.detail_distance = before
"""
FROM_ABOVE = """
cones.cast_shadows = false
var above := look(Vector3(0, 50, 0), Vector3(0, 0, -1))
above.set_orthogonal(60, 1, 100)
above.position += Vector3(200, 0, 200)
for past in [0.9, 2.3]:
    cones.detail_distance = 80 / 0.72 / cones.thinning / past
    await shoot()
    facts.get_or_add("thinned", []).append(last_cost()[1])
var place := Vector3(-250, 0, 210)
facts.near = Array(cones.near(place, 20)).map(func(x): return var_to_str(cones.pose_of(x).origin))
var chosen: int = cones.near(place, 20)[0]
var ray := PhysicsRayQueryParameters3D.create(Vector3.UP * 9, Vector3.UP * 0.2)
ray.from += cones.pose_of(chosen).origin
ray.to += cones.pose_of(chosen).origin
facts.id = cones.first_id + chosen
facts.hits = []
for step in 3:
    if step == 1:
        add(CharacterBody3D.new(), place + Vector3.UP * 30)
    cones.set_hidden(chosen, step == 2)
    await hit(Vector3.ZERO)
    var found := root.world_3d.direct_space_state.intersect_ray(ray)
    facts.hits.append(cones.id_hit(found.collider, found.shape) if found else null)
"""


@needs_godot
@pytest.mark.parametrize("renderer", RENDERERS)
def test_impostors_look_like_their_plants_and_a_large_scatter_thins_evenly(wood, renderer):
    folder, roots = wood
    pictures, facts = run_godot(folder, TIERS + FROM_ABOVE, "--rendering-method", renderer)
    assert [sorted(x) for x in facts["tiers"]][2] == [3] and 1 in facts["tiers"][0]
    for *shown, empty in (pictures[:4], pictures[4:8]):
        assert np.ptp(empty[30:], axis=(0, 1)).max() < 8
        # The shadow lies to the left, and unlike the plant it has more blue than red.
        is_changed = [np.abs(x - empty).max(axis=2) > 20 for x in shown]
        is_shadow = [x[..., 2] >= x[..., :2].max(axis=2) - 4 for x in shown]
        plants, shadows = (
            [a & (b == wanted) for a, b in zip(is_changed, is_shadow, strict=True)]
            for wanted in (False, True)
        )
        assert plants[0].sum() > 400 and shadows[0].sum() > 100
        for picture, plant, shadow in zip(shown[1:], plants[1:], shadows[1:], strict=True):
            assert (plant & plants[0]).sum() > (plant | plants[0]).sum() * 0.8
            assert (shadow & shadows[0]).sum() > (shadow | shadows[0]).sum() * 0.7
            assert np.abs(picture[plant].mean(axis=0) - shown[0][plants[0]].mean(axis=0)).max() < 12
    full, thinned = ((x[..., 1] < 100).mean() for x in pictures[8:])
    # Each cone covers a circle of half a meter's radius.
    assert full == pytest.approx(0.07 * np.pi / 4, rel=0.25)
    assert thinned == pytest.approx(full, rel=0.25) and facts["thinned"][1] < facts["thinned"][0]
    near = roots[np.linalg.norm(roots - (-250, 0, 210), axis=1) < 20]
    found = np.array([re.findall(r"-?[\d.]+(?:e-?\d+)?", x[7:]) for x in facts["near"]], float)
    assert len(roots) > 20_000 and len(found) == len(near) > 50
    assert np.linalg.norm(found[:, None] - near, axis=2).min(axis=0).max() < 1e-3
    # Colliders come with a body that moves, and go with their plant.
    assert facts["hits"] == [None, facts["id"], None]
