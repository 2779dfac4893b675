"""What a recipe says besides land, grass and weather: sun, camera, render, props and lamps."""

from ..core.setting import choice, integer, number, other, seed, switch, table
from .colors import color

_FAR = 1e7

# fmt: off
SUN = table([
    number("Azimuth", 135, -360, 360, "°", "Compass bearing of the sun, clockwise from north (+Y)"),
    number("Elevation", 50, -90, 90, "°", "Height of the sun above the horizon"),
    color("Color", "#ffffff", "Color of the sunlight"),
    number("Strength", 3.14159, 0, 1000, "", "At pi, white sunlight shows colors as they were picked"),
])

CAMERA = table([
    other("points", "Focus", (0, 0), "X and Y of the place that the camera is aimed through"),
    number("Lift", 0, -_FAR, _FAR, "m", "Height of the focus above the ground"),
    number("Distance", 0, 0, _FAR, "m", "How far the camera stands back from the focus"),
    number("Heading", 0, -360, 360, "°", "Compass bearing that the camera looks along"),
    number("Pitch", -10, -90, 90, "°", "Angle above the horizon"),
    number("Roll", 0, -360, 360, "°", "Turn about the line of sight"),
    number("Lens", 35, 1, 5000, "mm", "Focal length, on a 36 mm sensor"),
    number("Ortho Scale", 0, 0, _FAR, "m", "Width of an orthographic view. 0 gives perspective"),
    other("points", "Shift", (0, 0), "Lens shift in X and Y"),
    other("points", "Clip", (0.1, 1000), "The nearest and the farthest distance that is drawn"),
    other("points", "Travel", (0, 0), "How far in X and Y the camera flies over the frame range, at its lift"),
])

RENDER = table([
    other("points", "Size", (1280, 720), "Width and height in pixels"),
    integer("Samples", 8, 1, 4096, "", "Samples for each pixel"),
    switch("Crisp", False, "Hard pixels, with one sample and no filter"),
    integer("Frames", 240, 1, 1_000_000, "", "Length of the animation"),
    integer("Frame", 1, -1_000_000, 1_000_000, "", "The frame that the scene opens on"),
    number("FPS", 24, 1, 240, "", "Frames per second"),
])

PROP = table([
    choice("Kind", "rock tree pine figure", "The model"),
    other("points", "Location", (0, 0), "X and Y. It stands on the ground"),
    number("Lift", 0, -_FAR, _FAR, "m", "Height above the ground"),
    number("Rotation", 0, -360, 360, "°", "Turn about the upright axis"),
    number("Scale", 1, 0.001, 10_000, "", "Size against the model's own"),
    seed("Seed", "Picks another shape"),
    color("Color", "#ffffff", "Replaces the color of a rock or of foliage"),
    integer("Count", 1, 1, 2000, "", "How many to scatter around the location"),
    number("Spread", 0, 0, _FAR, "m", "Radius over which they are scattered, on dry and gentle ground"),
    other("points", "Route", ((1, 0, 0),), "Frame, X and Y of the places that a figure walks through"),
    switch("Lantern", False, "The figure carries a lantern with a point lamp"),
    color("Lantern Color", "#ffb35c", "Color of its light"),
    number("Lantern Power", 150, 0, 1e6, "W", "Power of its light"),
])

LAMP = table([
    choice("Kind", "point spot area", "The type of lamp"),
    other("points", "Location", (0, 0, 2), "World position"),
    other("points", "Rotation", (0, 0, 0), "Euler angles in degrees"),
    color("Color", "#ffffff", "Color of the light"),
    number("Power", 100, 0, 1e9, "W", "Power of the light"),
    number("Cone", 45, 1, 180, "°", "Opening angle of a spot"),
    number("Blend", 0.15, 0, 1, "", "Softness of a spot's edge"),
])

PATH_POINTS = table([other("points", "Points", ((0, 0),), "X and Y of the places that a smooth path runs through")])
# fmt: on
