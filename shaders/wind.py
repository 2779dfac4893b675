"""Wind, and the fake perspective that shows it in an orthographic view."""

from ..core.socket_types import Builder
from ..core.trees import shader_group
from ..formulas.basics import ramp
from ..formulas.wind import wind
from .weather import read_weather, scene_clock


@shader_group("Wind")
def wind_group(tree: Builder) -> None:
    """The gust and the sway at a root, at the weather's stepped rate."""
    root = tree.inputs.vector("Root", description="World position")
    phase = tree.inputs.float("Phase", description="0 to 1: when this tuft steps and sways")
    weather = read_weather()
    blowing = wind(weather, scene_clock(weather), root, phase)
    blowing.gust >> tree.outputs.float("Gust", description="0 to 1")
    blowing.force >> tree.outputs.vector("Force", description="Gust times strength, downwind")
    blowing.bend >> tree.outputs.vector("Bend", description="Turn in radians, downwind")
    blowing.sway >> tree.outputs.float("Sway", description="Rocking in radians")


@shader_group("Fake Perspective")
def fake_perspective(tree: Builder) -> None:
    """Narrows a sprite's tip as it leans away from the camera, and widens it as it comes nearer."""
    u = tree.inputs.float("U", description="0 to 1 across the sprite")
    v = tree.inputs.float("V", description="0 at the root, 1 at the tip")
    lean = tree.inputs.float("Lean", description="Positive away from the camera")
    strength = tree.inputs.float("Strength", 0.3, "0 turns the effect off")
    stretch = (v * lean * strength + 1.0).max(0.05)
    ramp(u - 0.5, stretch, 0.5) >> tree.outputs.float("U")
