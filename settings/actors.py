"""What moves through the grass, and the ways that it has worn."""

from ..core.setting import factor, number, place, switch, table

MAX_CHARACTERS = 256

# fmt: off
CHARACTER = table(place(
    "geometry.character", "Character",
    number("radius", 0.6, 0.001, 100, "m", "How far from the character the grass bends"),
    number("strength", 1, 0, 10, "", "How hard the character pushes"),
    number("trail", 0, 0, 100_000, "s", "Time until pressed grass stands again. 0 leaves no trail"),
    switch("permanent", False, "Pressed grass never rises again"),
    number("falloff", 0.9, 0.01, 10, "", "Exponent of the push from the middle to the radius. Lower presses more evenly"),
    number("drop", 0, 0, 1000, "m", "How far below its origin the character's feet are"),
    number("step_rate", 0, 0, 120, "Hz", "Updates of the position per second, from the baked motion. 0 follows it live"),
))

PATH = table(place(
    "geometry.path", "Path",
    number("width", 1, 0.01, 1000, "m", "Width of the path where the curve's radius is 1"),
    factor("wear", 0.85, "From a faint track in the grass to a bare road"),
    number("depth", 0.05, 0, 100, "m", "How far the path sinks the ground", sink=True),
    switch("sink", True, "Sink the ground under the path. On a mesh of your own this starts off"),
))
# fmt: on
