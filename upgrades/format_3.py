"""From format 2 to format 3."""

from .changes import Step

STEP = Step()
