"""From format 2 to format 3."""

from .changes import DropInput, KeepChoice, KeepValue, Step

STEP = Step(
    changes=(
        KeepValue("geometry.tufts", "Obstacle Columns", True, "grass"),
        KeepValue("geometry.place_plants", "Obstacle Columns", True, "scatters"),
        DropInput("geometry.tufts", "Families"),
        DropInput("geometry.grow_plants", "Families"),
        KeepChoice("sunrise", "left", used_by="day_cycle"),
    )
)
