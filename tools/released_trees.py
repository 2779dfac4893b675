"""Write the fingerprints by which Upgrade tells a user's edits from what a release built.

    python tools/released_trees.py FILE.blend ...

The files must be unedited, and written by the release. Between them they need every shared group,
and each part that the upkeep adds to a tree or leaves out: no layer and several, with and without
a texture, no lamp and several, AOVs, fine shading, and all the options of pixel art.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import bpy

from greensward.blender.blocks import all_blocks, tree_of
from greensward.core.stamps import ROLE, role_of, version_of
from greensward.upgrades.edits import RELEASED, Release, fields_of, fingerprints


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


if __name__ == "__main__":
    write_release(sys.argv[1:])
