"""The sizes of plants that are made of several objects, and of the flowers among grass."""

import bpy
import numpy as np
import pytest
from studio import NO_ACCENTS, add_camera, add_object, add_plane, drawn

import greensward as gs


def add_tree_of_parts(root_is_empty):
    bpy.ops.mesh.primitive_cube_add(size=1, location=(30, 7, 1))
    trunk = bpy.context.object
    trunk.scale = (0.2, 0.2, 2)
    bpy.ops.object.transform_apply(location=False)
    bpy.ops.mesh.primitive_cube_add(size=2, location=(0, 0, 2))
    bpy.context.object.parent = trunk
    if not root_is_empty:
        return trunk
    trunk.parent, trunk.location = add_object("Tree", location=(30, 7, 5)), (0, 0, 1)
    return trunk.parent


@pytest.mark.parametrize("root_is_empty", [True, False])
@pytest.mark.parametrize("as_grass", [True, False])
def test_parented_parts_are_one_plant(scene, root_is_empty, as_grass):
    ground, root = add_plane(20), add_tree_of_parts(root_is_empty)
    height = 4 if root_is_empty else 3
    gs.weather().wind_strength = 0
    for part in (root, *root.children_recursive):
        part.hide_render = part.hide_viewport = True
    if as_grass:
        settings = {"density": 0.02, "height": height, "height_deviation": 0} | NO_ACCENTS
        field = gs.add_grass(ground, style="object", plant=root, **settings)
    else:
        field = gs.add_scatter(ground, objects=root, size_variation=0)
    parts, roots = drawn(field), field.roots()
    assert len(parts) == 2 * len(roots) > 4
    tops = sorted(points[:, 2].max() for _, points, _ in parts)
    assert tops == pytest.approx([height - 2] * len(roots) + [height] * len(roots), abs=1e-3)
    middles = np.array([points.mean(axis=0) for _, points, _ in parts])
    assert np.linalg.norm(middles[:, None, :2] - roots[:, :2], axis=2).min(axis=1).max() < 1e-3


def test_object_grass_is_not_stretched_and_its_flowers_are_small(scene):
    ground, root = add_plane(60), add_tree_of_parts(True)
    add_camera(pitch=10, distance=150).data.type = "PERSP"
    grass = gs.add_grass(
        ground, style="object", plant=root, height=8, density=0.3, accent_2_share=3
    )
    meshes = drawn(grass)
    scales = np.array([np.linalg.norm(m[:3, :3], axis=0) for m, x, _ in meshes if len(x) == 8])
    assert len(scales) > 20 and np.allclose(scales, scales[:, :1], rtol=1e-3)
    assert 0.3 < max(x[:, 2].max() for m, x, _ in meshes if np.allclose(m, np.identity(4))) < 1.3


def test_flowers_do_not_float_over_short_grass(scene):
    flowers = NO_ACCENTS | {"accent_2_share": 100, "accent_2_lift": 0.3}
    grass = gs.add_grass(add_plane(1), height=0.05, lod=False, **flowers)
    assert np.concatenate([x for _, x, _ in drawn(grass)])[:, 2].min() == pytest.approx(0.03)
