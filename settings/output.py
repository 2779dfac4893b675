"""Pixel-art output, finishes, bakes and exports."""

from ..core.setting import choice, factor, integer, number, other, place, switch, table

MAX_FRAME = 1_048_574
MAX_SIDE = 16_384

# fmt: off
PIXEL_ART = table(place(
    "", "Pixel Art",
    integer("rows", 360, 4, 2160, "px", "Height of the picture in art pixels. Its width follows the present aspect"),
    integer("pixel_size", 3, 1, 32, "px", "Width of one art pixel in the finished picture"),
    switch("outlines", False, "Draw a one-pixel line around props, but not around grass or ground"),
    factor("outline_strength", 0.6, "How much an outline darkens its prop", outlines=True),
    other("string", "palette", "", "A palette file, or the built-in country_32. Each pixel takes its nearest color"),
    switch("snap_camera", True, "An orthographic camera moves in whole pixels, so that a pan does not shimmer"),
))

FINISH_KIND = choice("kind", "gouache watercolor ink", "The medium that the picture is painted in")
FINISH = table(place(
    "Finish", "Finish",
    number("brush_size", 1, 0.25, 3, "", "Width of the strokes and the lines, against the usual share of the picture's height"),
    number("texture", 1, 0, 2, "", "How much the brush marks, the pooling of pigment and the paper show"),
    number("saturation", 1, 0, 2, "", "Strength of the colors. 0 paints in one ink"),
    factor("strength", 1, "How much of the finish shows over the plain render"),
))

MAPS = table(place(
    "", "Bake Maps",
    integer("size", 1025, 2, 8193, "px", "Pixels along the longer side of each map. A target takes its nearest legal size"),
    choice("target", "any unity unreal terrain3d", "The engine whose sizes, row order and splat maps to write"),
))

MESH = table(place(
    "", "Bake to Mesh",
    choice("lighting", "baked none", "Baked: colors hold this frame's light and show unlit. None: plain colors, for other lights to shade"),
))

GLTF = MESH | table(place(
    "", "glTF",
    integer("texture_size", 1024, 2, 8193, "px", "Pixels along the longer side of each ground's texture"),
    switch("instancing", True, "Write scatters with EXT_mesh_gpu_instancing. Off gives each plant a node, for importers that lack it"),
))

GODOT = table(place(
    "", "Godot",
    switch("player", False, "Add a figure to walk about with, and a camera that follows it"),
    switch("camera", True, "Write the scene's camera"),
    switch("sun", True, "Write the sun and the moon. Without, the level follows the game's sun"),
    switch("sky", True, "Write the sky and the ambient light, and under scene shading the fog"),
    choice("quality", "desktop mobile", "On mobile, things get simpler nearer to the camera, and shadows are cheaper. A game can change it as it runs"),
))

WEB = table(place(
    "", "Web",
    switch("player", False, "Let a visitor walk through the scene, by keys or by touch"),
    switch("panel", True, "Show the sliders for the hour, the season and the wind"),
))

SPRITES = table(place(
    "", "Sprites",
    integer("size", 128, 8, 2048, "px", "The longer side of the plant or the patch at rest, or the side of a tile"),
    number("pixels_per_meter", 0, 0, 2048, "", "Sets the size, so that several sheets share one scale. 0 goes by the size"),
    integer("directions", 1, 1, 32, "", "Views at even turns of the subject, each on a row of its own"),
    integer("frame_count", 12, 1, 240, "", "Frames in one loop of the wind"),
    number("pitch", 25, 5, 90, "°", "How steeply the view looks down"),
    number("width", 3, 0.1, 100, "m", "Width of a patch of grass, or of a tile of ground"),
))

SLICE = number("slices", 20, 0.001, 1_000_000, "m", "Distances from the camera at which a picture is cut into slices")
RENDERING = table(place(
    "", "Render",
    choice("engine", "eevee cycles", "The render engine"),
    integer("frame", 1, 0, MAX_FRAME, "", "The frame of a still picture"),
))
# fmt: on
