"""Settings of objects that stay on the ground, and of those that follow a path."""

from ..core.setting import choice, integer, number, place, switch, table

# fmt: off
_LIFT = number("lift", 0, -10_000, 10_000, "m", "How far above the ground its feet are. Below 0 they are sunk in")

PLACED = table(place(
    "", "On the Ground",
    switch("tilt", False, "It leans with the slope, as a cart does. Off keeps it upright, as a house is"),
    _LIFT,
))

WALKER = table(place(
    "geometry.walk", "Follow Path",
    number("speed", 1.4, 0, 1000, "m/s", "How fast it goes, as seen from above"),
    number("start", 0, 0, 1_000_000, "m", "How far along the path it sets out"),
    number("start_frame", 1, -1_000_000, 1_000_000, "", "The frame at which it sets out"),
    switch("reverse", False, "It walks from the path's end to its start"),
    switch("loop", False, "At each end of an open path it turns and walks back. Off, it stops there"),
    choice("forward", "-y y x -x", "The direction that its front faces while its Z rotation is 0"),
    switch("tilt", False, "It leans with the slope, as a fox or a cart does. Off keeps it upright, as a person is"),
    _LIFT,
))

WALKER_OF_RECIPES = table(place(
    "", "Follow Path",
    integer("figure", 1, 1, 100_000, "", "Which of the recipe's figures walks, counted from 1"),
    integer("path", 1, 1, 100_000, "", "Which of the recipe's paths it follows, counted from 1"),
))
# fmt: on
