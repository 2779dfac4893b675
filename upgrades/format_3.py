"""From format 2 to format 3."""

from .changes import KeepChoice, Step

STEP = Step(changes=(KeepChoice("sunrise", "left", used_by="day_cycle"),))
