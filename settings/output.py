"""Pixel-art output, bakes and exports."""

from ..core.setting import choice, factor, integer, other, place, switch, table

MAX_FRAME = 1_048_574
MAX_SIDE = 16_384

# fmt: off
PIXEL_ART = table(place(
    "", "Pixel Art",
    integer("rows", 360, 4, 2160, "px", "Height of the picture in art pixels. Its width follows the present aspect"),
    integer("pixel_size", 3, 1, 32, "px", "Width of one art pixel in the finished picture"),
    switch("outlines", False, "Draw a one-pixel line around props, but not around grass or ground"),
    factor("outline_strength", 0.6, "How much an outline darkens its prop", outlines=True),
    other("string", "palette", "", "A palette file. Each pixel takes its nearest color"),
    switch("snap_camera", True, "An orthographic camera moves in whole pixels, so that a pan does not shimmer"),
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
))

RENDERING = table(place(
    "", "Render",
    choice("engine", "eevee cycles", "The render engine"),
    integer("frame", 1, 0, MAX_FRAME, "", "The frame of a still picture"),
))
# fmt: on
