"""Write the fingerprints by which Upgrade and Save Recipe tell a user's edits from what we built.

    python tools/released_trees.py [FILE.blend ...]

With no files it builds what it needs from this checkout, as `make_samples.py` has it do. Files must
be unedited, and written by one release. Between them they need every shared group, and each part
that the upkeep adds to a tree or leaves out: no layer and several, with and without a texture, no
lamp and several, AOVs, fine shading, and all the options of pixel art.
"""

import contextlib
import json
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import bpy
from sample_scenes import build_scenes

import greensward as gs
from greensward.blender.blocks import all_blocks, tree_of
from greensward.core.stamps import ROLE, role_of, version_of
from greensward.upgrades.edits import RELEASED, Release, fields_of, fingerprints
from greensward.upgrades.groups import all_groups


def trees_in(paths: list[str]) -> Iterator[Any]:
    for path in paths:
        bpy.ops.wm.open_mainfile(filepath=path, load_ui=False)
        yield from (b for b in all_blocks() if role_of(b) and tree_of(b) and b.id_type != "LIGHT")


def write_release(paths: list[str]) -> None:
    release, versions = Release(defaultdict(set), defaultdict(set)), set()
    for block in trees_in(paths):
        versions.add(version_of(block))
        for node in tree_of(block).nodes:
            release.fields[node.bl_idname] |= fields_of(node)
    (version,) = versions
    for block in trees_in(paths):
        release.fingerprints[block[ROLE]] |= fingerprints(block, release.fields)
    stored = {
        name: {key: " ".join(sorted(part[key])) for key in sorted(part)}
        for name, part in release._asdict().items()
    }
    RELEASED.mkdir(exist_ok=True)
    (RELEASED / f"format_{version}.json").write_text(json.dumps(stored, indent=1) + "\n", "utf-8")


def _vary_parts() -> Iterator[None]:
    """Take the sample scenes through the other forms that the upkeep gives their trees."""
    build_scenes()
    for group in all_groups().values():
        group.tree().use_fake_user = True
    yield
    bpy.context.window.scene = bpy.data.scenes["Pixel Art"]
    (land,) = gs.grounds()
    gs.weather().aovs = True
    gs.set_pixel_art(outlines=False)
    land.add_layer("Only")
    yield
    gs.restore_render_settings()
    gs.set_pixel_art(outlines=True)
    for number in range(7):
        land.add_layer(f"Textured {number}", texture=bpy.data.images.new("Texture", 4, 4))
    yield
    gs.set_pixel_art(outlines=False)
    yield


def write_open_format() -> None:
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        paths = []
        for number, _ in enumerate(_vary_parts()):
            paths.append(f"{scratch}/{number}.blend")
            bpy.ops.wm.save_as_mainfile(filepath=paths[-1], copy=True)
        write_release(paths)


if __name__ == "__main__":
    if sys.argv[1:]:
        write_release(sys.argv[1:])
    else:
        write_open_format()
