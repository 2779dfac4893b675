"""What the grass material adds to a flat one. It runs on any release, so it uses the API alone.

`python shader_cost.py result.json`, with an empty shader cache. Times are the processor's.
"""

import json
import math
import statistics
import sys
import time
from pathlib import Path

import bpy

import greensward as gs

_SIDE = 40
_FRAMES = 9


def _add_stage() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    bpy.ops.object.light_add(type="SUN", rotation=(0.7, 0.0, 0.6))
    bpy.ops.object.camera_add(location=(0, -_SIDE / 2, 6), rotation=(math.radians(75), 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.lens = 24
    scene.render.resolution_x, scene.render.resolution_y = 640, 360
    scene.eevee.taa_render_samples = 1
    bpy.ops.mesh.primitive_plane_add(size=_SIDE)


def _render_seconds(material: bpy.types.Material | None) -> float:
    """With a material in place of the grass's own, if one is given."""
    own = gs.fields()[0].object.active_material
    if material:
        own.user_remap(material)
    start = time.process_time()
    bpy.ops.render.render()
    seconds = time.process_time() - start
    if material:
        material.user_remap(own)
    return seconds


def measure() -> dict[str, float]:
    _add_stage()
    gs.add_grass(bpy.context.object)
    flat = bpy.data.materials.new("Flat")
    nodes = flat.node_tree.nodes
    flat.node_tree.links.new(
        nodes.new("ShaderNodeEmission").outputs[0], nodes["Material Output"].inputs[0]
    )
    # This one compiles EEVEE's own shaders.
    _render_seconds(flat)
    first = _render_seconds(None)
    pairs = [(_render_seconds(None), _render_seconds(flat)) for _ in range(_FRAMES)]
    ours, plain = map(statistics.median, zip(*pairs, strict=True))
    return {"compile": first - ours, "frame": ours - plain}


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(measure()))
