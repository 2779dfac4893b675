"""The shape of the land, its erosion and its water."""

from ..core.setting import choice, factor, integer, number, place, seed, switch, table
from .colors import color

MAX_RESOLUTION = 8193
# Without a heightmap to set the size, this lower limit keeps a slip of the slider from stalling
# Blender.
MAX_NOISE_RESOLUTION = 2049
_NOISY = ("hills", "mountains", "terraces", "island")

# fmt: off
SHAPE = place(
    "geometry.terrain", "Terrain",
    choice("shape", "hills flat mountains terraces island heightmap", "The kind of land"),
    number("size", 40, 0.01, 1_000_000, "m", "Length of the longer side"),
    number("height", 3, 0, 100_000, "m", "From the lowest ground to the highest", shape=(*_NOISY, "heightmap")),
    number("scale", 20, 0.01, 1_000_000, "m", "Width of the largest hills", shape=_NOISY),
    seed("seed", "Picks another land", shape=_NOISY),
    integer("resolution", 256, 2, MAX_RESOLUTION, "", f"Vertices along the longer side: at most {MAX_NOISE_RESOLUTION}, or as many as the heightmap has"),
) + place(
    "geometry.terrain", "Shape Details",
    number("detail", 2, 0, 12, "", "Number of finer and finer layers of noise", shape=_NOISY),
    factor("roughness", 0.45, "Strength of each finer layer", shape=_NOISY),
    number("warp", 0, 0, 4, "", "Twists hills and ridges into winding forms", shape=_NOISY),
    number("offset_x", 0, -1e6, 1e6, "m", "Shows the land that lies this far east", shape=_NOISY),
    number("offset_y", 0, -1e6, 1e6, "m", "Shows the land that lies this far north", shape=_NOISY),
    number("base", 0, -100_000, 100_000, "m", "Raises the whole land. For a heightmap, the height of its lowest point"),
    integer("terraces", 6, 1, 100, "", "Number of steps over the full height", shape=("terraces",)),
    factor("ridges", 1, "Sharp crests, with buttresses and gullies down their flanks", shape=("mountains",)),
    factor("valley", 0, "Lowers a winding valley that runs north through the origin", shape=("hills", "mountains", "terraces")),
) + place(
    "geometry.terrain", "Erosion",
    factor("erosion", 1, "How much of the computed erosion is applied"),
)

WATER = place(
    "geometry.water_level", "Water",
    switch("water", False, "Fill the land up to a level. No grass grows under water"),
    number("water_level", 0, -100_000, 100_000, "m", "Height of the surface above the terrain's origin", water=True),
) + place(
    "Water", "Water",
    color("water_color", "#2a7fa8", "Color of deep water", water=True).in_role("water"),
    color("shallows_color", "#63c7c2", "Color of water near the shore", water=True).in_role("water"),
    number("shallows_depth", 0.6, 0.001, 1000, "m", "Depth at which the shallows end. Foam and ripples scale with it", water=True),
)

FAR_HILLS = place(
    "geometry.water_level", "Far Hills",
    switch("far_hills", False, "A light ring of hills around the land, which hides its border"),
    number("far_hills_height", 1, 0, 20, "", "Height of the ring against the land's own", far_hills=True),
    seed("far_hills_seed", "Picks other hills", far_hills=True),
)

DETAIL = place(
    "geometry.terrain", "Shape Details",
    switch("fine_shading", True, "Shade the land by all of its heightmap, where that is finer than the mesh", shape=("heightmap",)),
)

# Arguments of the erosion process. They are not stored in a socket, since they act only once.
ERODE = table(place(
    "", "Erosion",
    number("strength", 1, 0, 2, "", "How deeply running water carves"),
    number("thermal", 1, 0, 2, "", "How much loose rock slides down into scree"),
    number("talus_angle", 38, 5, 85, "°", "The steepest slope on which scree rests"),
    seed("seed", "Picks other courses for the streams"),
))
# fmt: on

TERRAIN = table(SHAPE, DETAIL, WATER, FAR_HILLS)
