"""Every preset is plain Blender data: moved and opened without the add-on, it looks the same."""

import bpy
import numpy as np
import pytest
from bare_blender import render_bare
from studio import render

import greensward as gs

# Fewer tufts go through the same nodes and shaders, in a fraction of the time.
TUFT_LIMIT = 8000


@pytest.fixture(scope="module")
def pictures(fresh_scene, tmp_path_factory):
    """By preset: as it was built, and as a bare Blender renders its file."""
    home = tmp_path_factory.mktemp("presets") / "home"
    home.mkdir()
    built = {}
    for name in gs.presets():
        fresh_scene()
        scene = gs.add_preset(name)
        for grass in gs.fields():
            grass.tuft_limit = TUFT_LIMIT
        scene.render.resolution_x, scene.render.resolution_y = 80, 45
        scene.cycles.samples = 1
        built[name] = render("cycles", scene.frame_current + 7)
        assert not bpy.utils.blend_paths(packed=False), f"{name} reads files"
        bpy.ops.wm.save_as_mainfile(filepath=str(home / f"{name}.blend"), copy=True)
    moved = home.rename(home.with_name("moved élsewhere"))
    bare = render_bare([{"blend": moved / f"{name}.blend"} for name in built])
    return dict(zip(built, zip(built.values(), bare, strict=True), strict=True))


@pytest.mark.parametrize("name", gs.presets())
def test_a_saved_preset_renders_the_same_pixels_without_the_add_on(pictures, name):
    built, bare = pictures[name]
    assert len(np.unique(built.reshape(-1, 3), axis=0)) > 12
    assert np.array_equal(bare, built)
