"""A level land with one of everything on it, and the places at which a click finds each."""

import bpy
import numpy as np

# X and Y of a click from above, and the names of what lies there, from the top down.
PLACES = {
    (25, -25): ["Land"],
    (-20, -10): ["Road", "Land"],
    (0, -10): ["Road", "Brook", "Land"],
    (0, 5): ["Brook", "Land"],
    (-18, 2): ["Pond", "Land"],
    (-18, 20): ["Hill", "Land"],
    (10, 2): ["Field", "Land"],
    (20, 8): ["Glade", "Field", "Land"],
    (15, 28): ["Range", "Land"],
    (-20, -22): ["Wall", "Land"],
    (8, -22): ["Stone", "Land"],
}


def _ring(x, y, radius):
    turns = np.linspace(0, 2 * np.pi, 8, endpoint=False)
    return [(x + radius * np.cos(turn), y + radius * np.sin(turn), 0) for turn in turns]


def add_everything(gs):
    """Returns the handles by name. `gs` is the package, which the application installs."""
    features = gs.features
    land = gs.add_terrain(size=60, resolution=96, height=0.01)
    ground, region = land.object, features.regions.handle.add_region_through
    crest, wall = [(5, 28, 3), (15, 28, 4), (28, 28, 3)], [(-25, -22, 0), (-15, -22, 0)]
    things = {
        "Land": land,
        "Range": features.skylines.handle.add_skyline_through(ground, crest, (15, -30, 9), width=8),
        "Hill": features.landforms.handle.add_landform_through(ground, _ring(-18, 20, 6), height=3),
        "Pond": features.ponds.handle.add_pond_through(ground, _ring(-18, 2, 5)),
        "Brook": features.streams.handle.add_stream_through(
            ground, [(0, 20, 0), (0, -28, 0)], width=3
        ),
        "Road": features.paths.handle.add_path_through(
            ground, [(-28, -10, 0), (28, -10, 0)], width=3, grade=10, crossing="bridge"
        ),
        "Field": (field := region(ground, _ring(16, 5, 10))),
        "Glade": region(ground, _ring(20, 8, 3)),
        "Wall": features.fences.handle.add_fence_through(ground, wall, kind="wall"),
        "Rails": gs.add_fence(ground, field.object),
        "Bushes": gs.add_scatter(field, kind="bush", rows=7, spacing=7, furrows=0),
        "Crop": gs.add_grass(field, density=0.3, lod=False),
        "Stone": gs.add_prop(land, "boulder", (8, -22)),
        "Rain": gs.add_drift(land, "rain"),
    }
    bpy.ops.mesh.primitive_cube_add(location=(18, -18, 1))
    things["Hut"] = gs.place_on_ground(land, bpy.context.object)
    bpy.ops.mesh.primitive_cube_add(size=0.6)
    things["Fox"] = gs.follow_path(bpy.context.object, things["Road"])
    bpy.ops.object.empty_add(location=(25, -18, 1))
    things["Gust"] = gs.add_gust(bpy.context.object)
    for name, handle in things.items():
        handle.object.name = name
    return things
