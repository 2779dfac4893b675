"""An obstacle clears what it would touch, and the ground inside it."""

import bpy
import numpy as np
import pytest
from PIL import Image
from studio import add_box, add_collection, add_mesh, add_plane

import greensward as gs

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
