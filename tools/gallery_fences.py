"""The scene of the manual's picture of fences."""

import bpy
from mathutils import Vector

import greensward as gs
from greensward.blender.evaluation import ground_height
from greensward.features.fences.handle import add_fence_through
from greensward.features.paths.handle import add_path_through
from greensward.recipes.starts import add_fine_day

# Each fence's kind, its wear, and the points of its curve.
_FENCES = (
    ("wall", 0.2, [(-19, -5), (-8, -3.5), (0, -4), (9, -6), (20, -5)]),
    ("picket", 0.25, [(-14, 6), (-3, 4), (5, 5), (9, 6)]),
    ("hedge", 0.3, [(-22, 17), (-6, 15), (8, 16), (22, 20)]),
    ("hedge", 0.5, [(-14, -4.2), (-14, 6), (-12, 15.5)]),
    ("rail", 0.5, [(6, -20), (7, -10), (8.5, 0), (9, 6), (12, 17)]),
)


def _above(points: list[tuple[float, float]]) -> list[tuple[float, float, float]]:
    return [(x, y, 3.0) for x, y in points]


def add_farm_track() -> bpy.types.Object:
    """A track that runs through a wall, a picket fence and a hedge. Returns the ground."""
    land = gs.add_terrain(size=46, height=2.5, scale=30, resolution=93, far_hills=True)
    track = [(1, -23), (0.5, -11), (-1, -3), (1.5, 5), (-1, 15), (1, 23)]
    add_path_through(land, _above(track), width=1.6)
    fences = [add_fence_through(land, _above(x), kind=kind, wear=wear) for kind, wear, x in _FENCES]
    for kind, place in (("oak", (7, 21)), ("blossom", (-8, 10)), ("poplar", (15, 12))):
        gs.add_prop(land, kind, place)
    add_fine_day(bpy.context.scene, 200)
    gs.apply_mix(land, "wildflower_meadow")
    # Shut a little, the gates show from the track.
    for fence in fences[:2]:
        fence.gate_opening = 0.55
    gs.weather().cloud_cover = 0
    return land.object


def look(ground: bpy.types.Object, eye: tuple[float, ...], focus: tuple[float, ...]) -> None:
    """Add a camera. The heights of both points are above the ground."""
    start, end = (Vector((x, y, ground_height(ground, x, y) + z)) for x, y, z in (eye, focus))
    bpy.ops.object.camera_add(location=start, rotation=(end - start).to_track_quat("-Z").to_euler())
    camera = bpy.context.scene.camera = bpy.context.object
    camera.data.lens, camera.data.clip_end = 30, 5000
