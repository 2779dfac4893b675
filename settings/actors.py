"""Settings of characters, local gusts and paths."""

from ..core.setting import choice, factor, number, other, place, switch, table
from .colors import color

MAX_CHARACTERS = MAX_GUSTS = 256

# fmt: off
CHARACTER = table(place(
    "geometry.character", "Character",
    number("radius", 0.6, 0.001, 100, "m", "How far from the character the grass bends"),
    number("strength", 1, 0, 10, "", "How hard the character pushes"),
    number("trail", 0, 0, 100_000, "s", "Time until pressed grass stands again. 0 leaves no trail"),
    switch("permanent", False, "Pressed grass never rises again"),
    switch("cut", False, "It cuts the grass within its radius, and leaves stubble behind it"),
    number("cut_height", 0.06, 0.001, 100, "m", "Height of the stubble", cut=True),
    number("falloff", 0.9, 0.01, 10, "", "Exponent of the push from the middle to the radius. Lower presses more evenly"),
    number("drop", 0, 0, 1000, "m", "How far below its origin the character's feet are"),
    number("step_rate", 0, 0, 120, "Hz", "Updates of the position per second, from the baked motion. 0 follows it live"),
))

_BLAST, _JET = ("blast",), ("jet",)
GUST = table(place(
    "geometry.gust", "Gust",
    choice("kind", "blast swirl jet", "A ring that spreads and settles, a whirl about the object's Z axis, or a stream along an axis"),
    number("radius", 5, 0.01, 10_000, "m", "How far from the object the gust reaches"),
    number("strength", 1, 0, 10, "", "How hard it blows. Key it to let a gust come and go"),
    number("duration", 1.5, 0.05, 1000, "s", "Time for a ring to spread, or from one wave to the next"),
    switch("repeat", True, "Ring follows ring, as under a helicopter. Off sends one, as from a spell", kind=_BLAST),
    number("start_frame", 1, -1_000_000, 1_000_000, "", "The frame at which a ring sets out", kind=_BLAST),
    choice("axis", "x y z -x -y -z", "The object's axis along which it blows", kind=_JET),
    number("spread", 30, 1, 90, "°", "Angle from the axis to the edge of the stream", kind=_JET),
))

PATH = table(place(
    "geometry.path", "Path",
    number("width", 1, 0.01, 1000, "m", "Width of the path where the curve's radius is 1"),
    factor("wear", 0.85, "From a faint track in the grass to a bare road"),
    number("grade", 0, 0, 100, "%", "Make it a road, level across and no steeper than this along it. 0 follows the land"),
    number("cut_angle", 45, 5, 89, "°", "Steepness of a road's cuttings", grade=True),
    number("fill_angle", 30, 5, 89, "°", "Steepness of a road's embankments", grade=True),
    choice("crossing", "auto bridge arch stones ford", "How it gets over water: a plank bridge, a stone arch, stepping stones or a ford. Auto follows the width and the depth"),
    color("wood_color", "#c5a073", "Color of the planks of its bridges", crossing=("auto", "bridge", "arch")).in_role("bark"),
    color("stone_color", "#bcb5a8", "Color of its arches and stepping stones", crossing=("auto", "bridge", "arch", "stones")).in_role("rock"),
    number("depth", 0.05, 0, 100, "m", "How far the path sinks the ground", sink=True),
    switch("sink", True, "Sink the ground under the path. On a mesh of your own this starts off"),
    switch("own_color", False, "Give this path a dirt color of its own, in place of the ground's"),
    color("color", "#b8935f", "Color of its dirt", own_color=True).in_role("earth"),
))

ROUTE = table(place(
    "", "Route",
    other("points", "start", (0, 0), "X and Y of the place where the road starts"),
    other("points", "end", (0, 0), "X and Y of the place where the road ends"),
    number("grade", 10, 0.1, 100, "%", "The steepest that the road may be"),
    number("width", 4, 0.01, 1000, "m", "Width of the road, which sizes its bends"),
))
# fmt: on
