"""The other settings of a recipe: sun, camera, render, props and lamps."""

from dataclasses import replace

from ..core.setting import choice, integer, number, other, seed, switch, table
from .colors import color
from .scatter import KINDS

_FAR = 1e7
# The props that are plain meshes, and not plants.
MODELS = ("figure", "house")

# fmt: off
SUN = table([
    number("azimuth", 135, -360, 360, "°", "Compass bearing of the sun, clockwise from north (+Y)"),
    number("elevation", 50, -90, 90, "°", "Height of the sun above the horizon"),
    color("color", "#ffffff", "Color of the sunlight"),
    number("strength", 3.14159, 0, 1000, "", "At pi, white sunlight shows colors as they were picked"),
])

CAMERA = table([
    other("points", "focus", (0, 0), "X and Y of the place that the camera is aimed through"),
    number("lift", 0, -_FAR, _FAR, "m", "Height of the focus above the ground"),
    number("distance", 0, 0, _FAR, "m", "How far the camera stands back from the focus"),
    number("heading", 0, -360, 360, "°", "Compass bearing that the camera looks along"),
    number("pitch", -10, -90, 90, "°", "Angle above the horizon"),
    number("roll", 0, -360, 360, "°", "Turn about the line of sight"),
    number("lens", 35, 1, 5000, "mm", "Focal length, on a 36 mm sensor"),
    number("ortho_scale", 0, 0, _FAR, "m", "Width of an orthographic view. 0 gives perspective"),
    other("points", "shift", (0, 0), "Lens shift in X and Y"),
    other("points", "clip", (0.1, 1000), "The nearest and the farthest distance that is drawn"),
    other("points", "travel", (0, 0), "How far in X and Y the camera flies over the frame range, at its lift"),
    switch("find_view", False, "At any seed but 1, Find a View picks the focus, heading and pitch"),
])
SEED = seed("seed", "Picks another land, and other plants, props, paths and clouds")

RENDER = table([
    other("points", "size", (1280, 720), "Width and height in pixels"),
    integer("samples", 8, 1, 4096, "", "Samples for each pixel"),
    switch("crisp", False, "Hard pixels, with one sample and no filter"),
    integer("frames", 240, 1, 1_000_000, "", "Length of the animation"),
    integer("frame", 1, -1_000_000, 1_000_000, "", "The frame that the scene opens on"),
    number("fps", 24, 1, 240, "", "Frames per second").labeled("FPS"),
])

PROP = table([
    replace(choice("kind", " ".join(dict.fromkeys(("rock", *KINDS, *MODELS))), "The model, or the path of a species' file. All but the figure and the house take a plant's settings too"), is_open=True),
    other("points", "location", (0, 0), "X and Y. It stands on the ground"),
    number("lift", 0, -_FAR, _FAR, "m", "Height above the ground"),
    number("rotation", 0, -360, 360, "°", "Turn about the upright axis"),
    other("points", "tilt", (0, 0), "Degrees by which a plant is turned about X and then Y, before its rotation"),
    other("points", "stretch", (1, 1), "A plant's width along its own X and Y, against its scale"),
    number("scale", 1, 0.001, 10_000, "", "Size against the model's own"),
    seed("seed", "Picks another shape"),
    color("color", "#ffffff", "Replaces the color of a rock or of foliage"),
    other("string", "scatter", "", "The name of the scatter that a plant was picked from"),
    integer("count", 1, 1, 2000, "", "How many to scatter around the location"),
    number("spread", 0, 0, _FAR, "m", "Radius over which they are scattered, on dry and gentle ground"),
    other("points", "route", ((1, 0, 0),), "Frame, X and Y of the places that a figure walks through"),
    switch("lantern", False, "The figure carries a lantern with a point lamp"),
    color("lantern_color", "#ffb35c", "Color of its light"),
    number("lantern_power", 150, 0, 1e6, "W", "Power of its light"),
])

LAMP = table([
    choice("kind", "point spot area", "The type of lamp"),
    other("points", "location", (0, 0, 2), "World position"),
    other("points", "rotation", (0, 0, 0), "Euler angles in degrees"),
    color("color", "#ffffff", "Color of the light"),
    number("power", 100, 0, 1e9, "W", "Power of the light"),
    number("cone", 45, 1, 180, "°", "Opening angle of a spot"),
    number("blend", 0.15, 0, 1, "", "Softness of a spot's edge"),
])

GUST_PLACE = table([other("points", "location", (0, 0, 0), "World position, in recipes only"), LAMP["rotation"]])
PATH_POINTS = table([
    other("points", "points", ((0, 0),), "X and Y of the places that a smooth path runs through"),
    switch("closed", False, "Join the ends of the path"),
])
SCATTER_PLACES = table([
    other("points", "along", ((0, 0),), "X and Y of the places that an avenue's smooth curve runs through"),
    switch("closed", False, "Join the ends of the avenue's curve"),
    switch("corners", False, "The avenue's curve runs straight from point to point"),
    integer("path", 1, 1, 100_000, "", "The number of the recipe's path that an avenue follows, in place of a curve"),
    other("points", "picked", ((0, 0),), "X and Y of the places that picked plants have left empty"),
])
# fmt: on
