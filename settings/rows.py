"""Rows and furrows, which grass and scatters share."""

from ..core.setting import Condition, Setting, factor, number, place, switch
from .colors import color

# Rows that are closer than this, in meters, are set this far apart.
CLOSEST_ROWS = 0.05


# fmt: off
def row_settings(home: str, **when: Condition) -> tuple[Setting, ...]:
    return place(
        home, "Rows",
        number("rows", 0, 0, 1000, "m", "Distance from one row to the next. 0 grows no rows", **when).labeled("Row Spacing"),
        switch("follow_contours", False, "Rows curve with the land's contours, and keep their distance", rows=True, **when),
        number("row_direction", 0, -360, 360, "°", "Turns straight rows counterclockwise, from a region's long side or else from +X", rows=True, follow_contours=(False,), **when),
        factor("furrows", 0.4, "Share of the distance between rows that is bare earth", rows=True, **when),
        color("furrow_color", "#94704e", "Color of the bare earth", rows=True, furrows=True, **when).in_role("earth"),
    )
# fmt: on


ROWS = row_settings("")
