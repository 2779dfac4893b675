"""The manual's first shot, on which edits are timed: a meadow with woods, a path and a stream."""

from typing import NamedTuple

import bpy
from bpy.types import Object

import greensward as gs
from greensward.blender.actions import hooks
from greensward.blender.evaluation import ground_height
from greensward.features.paths.handle import add_path_through
from greensward.features.streams.handle import add_stream_through
from greensward.recipes.starts import add_fine_day, add_land

from .clock import evaluate

# Strokes across the 200 m of Hills, as X and Y. They cross near the middle.
PATH = ((-80, 0), (-52, 12), (-26, 16), (0, 0), (26, -16), (52, -12), (80, 0))
STREAM = ((-10, 80), (6, 54), (14, 28), (4, 0), (-12, -28), (-8, -54), (10, -80))


class FirstShot(NamedTuple):
    land: Object
    grass: Object
    scatters: list[Object]
    path: Object | None
    stream: Object | None
    # An object of the user's that is 1 km from the land.
    cube: Object


def stroke(land: Object, places: tuple[tuple[float, float], ...]) -> list[tuple[float, ...]]:
    """The points that the mouse would leave on the land."""
    return [(x, y, ground_height(land, x, y)) for x, y in places]


def add_first_shot(camera: bool = True, resolution: int = 0, curves: bool = True) -> FirstShot:
    """Build the shot in the current scene, which should be empty.

    The land has its own resolution unless one is given. Without `curves`, it has no path or stream.
    """
    scene = bpy.context.scene
    land, path, stream = add_land(scene, "hills"), None, None
    if resolution:
        gs.find(land).resolution = resolution
    if curves:
        stream = add_stream_through(land, stroke(land, STREAM)).object
        path = add_path_through(land, stroke(land, PATH)).object
    add_fine_day(scene, 200)
    if camera:
        gs.find_view(land)
    bpy.ops.mesh.primitive_cube_add(location=(1100, 0, 0))
    cube = bpy.context.object
    scatters = [gs.add_scatter(land, kind=kind).object for kind in ("oak", "bush")]
    (grass,) = gs.apply_mix(land, "wildflower_meadow")
    settle()
    return FirstShot(land, grass.object, scatters, path, stream, cube)


def settle() -> None:
    """Evaluate an edit, and do what the add-on does once the user pauses."""
    evaluate()
    hooks.sample(bpy.context.scene)
    evaluate()
