"""An obstacle clears what it would touch, and the ground inside it."""

import bpy
import numpy as np
import pytest
from PIL import Image
from studio import add_box, add_collection, add_mesh, add_plane, add_sun, census

import greensward as gs
from greensward.features.grass.handle import material_of

pytestmark = pytest.mark.usefixtures("scene")


def within(field, x, y, half):
    return int((abs(field.roots()[:, :2] - (x, y)).max(axis=1) < half).sum())


def without_faces(obj, *numbers):
    mesh = obj.data
    faces = [face.vertices[:] for face in mesh.polygons if face.index not in numbers]
    vertices = [vertex.co[:] for vertex in mesh.vertices]
    mesh.clear_geometry()
    mesh.from_pydata(vertices, [], faces)


def test_grass_is_cleared_by_what_it_would_touch_and_so_is_its_map(tmp_path):
    things = add_collection("Things")
    is_bare = {
        add_box("Bridge", 4, 10, 11, things): False,
        add_box("Low Deck", 4, 0.3, 0.4, things): True,
        add_box("Buried", 4, -3, -1, things): False,
        add_box("Hidden Slab", 4, -0.1, 0, things, hide_render=True): True,
        add_box("Sunken House", 4, -2, 6, things): True,
        add_box("Mirrored House", 4, -2, 6, things, scale=(-1, 1, 1)): True,
        add_box("Floorless House", 4, 0, 6, things): True,
        add_box("Underpass", 4, 0, 3, things): False,
        add_box("Roofless Yard", 4, 0, 3, things): False,
    }
    for name, faces in (
        ("Floorless House", [0]),
        ("Underpass", [0, 2, 4]),
        ("Roofless Yard", [0, 1]),
    ):
        without_faces(bpy.data.objects[name], *faces)
    for number, obj in enumerate(is_bare):
        obj.location.xy = (number % 3 * 10 - 10, number // 3 * 10 - 10)
    grass = gs.add_grass(add_plane(30), density=10, height=0.5, obstacles=things, lod=False)
    path = gs.bake_maps(grass.ground.object, tmp_path, size=60)["density.png"]
    picture = np.array(Image.open(path), float)
    for obj, wanted in is_bare.items():
        x, y = obj.location.xy
        assert within(grass, x, y, 1.5) == pytest.approx(0 if wanted else 90, rel=0.35), obj.name
        assert np.mean(picture[int(30 - y * 2), int(30 + x * 2)]) == (
            0 if wanted else picture.max()
        )
    grass.height = 0.15
    assert within(grass, 0, -10, 1.5) > 60


def test_an_eave_clears_no_grass_and_the_wall_under_it_keeps_its_margin():
    things = add_collection("Things")
    add_box("Walls", 4, -3, 2.5, things)
    add_box("Roof", 12, 2.5, 3, things)
    ground = add_plane(20)
    ground.rotation_euler.x = 0.2
    settings = {"obstacles": things, "obstacle_margin": 2, "obstacle_softness": 0}
    roots = gs.add_grass(ground, density=60, height=0.4, lod=False, **settings).roots()
    gaps = np.linalg.norm(np.maximum(abs(roots[:, :2]) - 2, 0), axis=1)
    assert 2 < gaps.min() < 2.02
    assert np.sum(abs(roots[:, :2]).max(axis=1) < 6) == pytest.approx(60 * (144 - 60.6), rel=0.06)


def test_a_scatter_is_cleared_by_its_own_height():
    things = add_collection("Things")
    things.objects.link(add_mesh([(-9, -9, 5), (9, -9, 5), (9, 9, 5), (-9, 9, 5)], [(0, 1, 2, 3)]))
    wood = gs.add_scatter(
        add_plane(40), kind="birch", density=0.1, obstacles=things, size_variation=0.2
    )
    assert within(wood, 0, 0, 9) == 0
    wood.height = 3
    assert within(wood, 0, 0, 9) > 20


def gaps_to_roof(field, house):
    """Each root's distance from the main roof, which is 11.1 m by 7.9 m at a scale of 1."""
    back = np.array(house.matrix_basis.inverted())
    local = (field.roots() @ back[:3, :3].T + back[:3, 3])[:, :2]
    return np.linalg.norm(np.maximum(abs(local) - (5.55, 3.95), 0), axis=1) * house.scale.x


def add_dense_fields(land):
    wood = gs.add_scatter(land, kind="birch", density=0.5, spacing=0.5, clearance=2)
    return wood, gs.add_grass(land, density=4, lod=False)


def test_nothing_grows_through_a_house_wherever_it_goes():
    land = add_plane(50)
    wood, grass = add_dense_fields(land)
    roots, before = wood.roots(), census()
    house = gs.add_prop(land, "house", (8, 10), rotation=30)
    obj = house.object

    def is_clear(obj):
        return 2 < gaps_to_roof(wood, obj).min() < 3 and 0 < gaps_to_roof(grass, obj).min() < 0.3

    assert is_clear(obj)
    obj.location.xy, obj.scale = (-9, 11), (0.7,) * 3
    bpy.context.collection.objects.link(copy := obj.copy())
    copy.location.y = -12
    gs.refresh()
    assert is_clear(obj) and is_clear(copy)
    bpy.data.objects.remove(copy)
    obj.hide_render = True
    gs.refresh()
    assert np.array_equal(wood.roots(), roots)
    obj.hide_render = False
    gs.refresh()
    assert is_clear(obj)
    house.remove()
    assert np.array_equal(wood.roots(), roots)
    assert census() == before


def test_a_house_that_travels_leaves_the_wood_as_it_is():
    wood, _ = add_dense_fields(land := add_plane(30))
    roots, house = wood.roots(), gs.add_prop(land, "house", (0, 0)).object
    assert len(wood.roots()) < len(roots)
    for frame in (1, 20):
        house.location.x = frame
        house.keyframe_insert("location", frame=frame)
    gs.refresh()
    assert np.array_equal(wood.roots(), roots)


@pytest.mark.parametrize("way", ["copied", "appended"])
def test_another_scene_keeps_clear_of_its_own_house(way, tmp_path):
    add_dense_fields(land := add_plane(50))
    gs.add_prop(land, "house", (8, 10))
    if way == "copied":
        bpy.ops.scene.new(type="FULL_COPY")
    else:
        bpy.ops.wm.save_as_mainfile(filepath=(path := str(tmp_path / "farm.blend")), copy=True)
        bpy.ops.wm.read_homefile(use_empty=True)
        with bpy.data.libraries.load(path) as (stored, wanted):
            wanted.objects = [x for x in stored.objects if x in ("House", "Grass", "Birch Scatter")]
        for obj in bpy.data.objects:
            if obj in wanted.objects or obj.name == "Mesh":
                bpy.context.collection.objects.link(obj)
    gs.refresh()
    (house,) = [x for x in bpy.context.scene.objects if x.get("gs_recipe")]
    house.location.xy = (-8, -10)
    gs.refresh()
    (wood,) = gs.scatters()
    assert 2 < gaps_to_roof(wood, house).min() < 3
    assert within(wood, 8, 10, 3) > 3


def test_only_what_may_shed_leaves_gives_the_grass_live_shadows_in_autumn():
    add_sun(0.5)
    grass = gs.add_grass(land := add_plane(30), density=1)
    gs.weather().season = 3
    gs.add_prop(land, "house", (0, 0))
    traits = material_of(grass.object).node_tree.nodes["Traits"]
    assert not traits.inputs["Has Live Shadows"].default_value
    gs.add_prop(land, "oak", (12, 12))
    assert traits.inputs["Has Live Shadows"].default_value
