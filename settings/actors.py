"""What moves through the grass, and the ways that it has worn."""

from ..core.setting import factor, number, place, switch, table

MAX_CHARACTERS = 256

# fmt: off
CHARACTER = table(place(
    "geometry.character", "Character",
    number("Radius", 0.6, 0.001, 100, "m", "How far from the character the grass bends"),
    number("Strength", 1, 0, 10, "", "How hard the character pushes"),
    number("Trail", 0, 0, 100_000, "s", "Time until pressed grass stands again. 0 leaves no trail"),
    switch("Permanent", False, "Pressed grass never rises again"),
    number("Falloff", 0.9, 0.01, 10, "", "Exponent of the push from the middle to the radius. Lower presses more evenly"),
    number("Drop", 0, 0, 1000, "m", "How far below its origin the character's feet are"),
    number("Step Rate", 0, 0, 120, "Hz", "Updates of the position per second, from the baked motion. 0 follows it live"),
))

PATH = table(place(
    "geometry.path", "Path",
    number("Width", 1, 0.01, 1000, "m", "Width of the path where the curve's radius is 1"),
    factor("Wear", 0.85, "From a faint track in the grass to a bare road"),
    number("Depth", 0.05, 0, 100, "m", "How far the path sinks the ground", sink=True),
    switch("Sink", True, "Sink the ground under the path. On a mesh of your own this starts off"),
))
# fmt: on
