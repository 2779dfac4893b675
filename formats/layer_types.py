"""Ground layers as plain data, and the look that a layer's name suggests."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from .colors import Color, parse_hex

MAX_LAYERS = 8
PATTERNS = ("plain", "rock", "scree", "sand", "mud", "snow")


@dataclass(frozen=True)
class Condition:
    """A range in meters, degrees or 0 to 1, with the weight at each end."""

    low: float
    high: float
    blend_low: float = 1.0
    blend_high: float = 1.0
    open_ended: bool = False


@dataclass(frozen=True)
class Layer:
    name: str
    color: Color
    texture: Path | None = None
    texture_size: float = 4.0
    grass: float = 1.0
    elevation: Condition | None = None
    slope: Condition | None = None
    exposure: Condition | None = None
    flow: Condition | None = None
    sediment: Condition | None = None
    pattern: str = "plain"
    line: int = field(default=0, compare=False)  # where it starts in its script


_LOOKS = {
    "grass grassland lawn field pasture turf": ("#6fa843", 1.0),
    "meadow": ("#86b84a", 1.0),
    "moss": ("#5c8a3c", 0.5),
    "forest wood woodland": ("#3f7040", 0.7),
    "marsh swamp bog": ("#5f7a45", 0.6),
    "heath heather moor tundra": ("#8a7f5a", 0.6),
    "steppe savanna prairie straw": ("#c2b25a", 0.8),
    "sand beach dune desert shore": ("#e0c98f", 0.0),
    "rock stone boulder mountain granite": ("#85838a", 0.0),
    "cliff crag": ("#6b6873", 0.0),
    "scree gravel talus pebble riverbed": ("#a39c90", 0.0),
    "mud silt": ("#5e4632", 0.0),
    "dirt soil earth": ("#8f6b45", 0.1),
    "path road trail": ("#b08d5e", 0.0),
    "clay sandstone": ("#bd7a52", 0.0),
    "snow": ("#f2f6fc", 0.0),
    "ice glacier": ("#c4e3f0", 0.0),
    "water river lake": ("#4a8fb8", 0.0),
    "ash basalt": ("#45424a", 0.0),
}
_LOOK_BY_WORD = {word: look for words, look in _LOOKS.items() for word in words.split()}
_PLAIN_LOOK = ("#8c9a5b", 0.5)


def look_for(name: str) -> tuple[Color, float]:
    """The color and grass amount that suit a name. In "Snowy Rocks" the last word counts."""
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]
    # Up to two letters are cut, so that "rocks", "beaches", "rocky" and "muddy" find their stems.
    stems = (word[: len(word) - cut] for word in reversed(words) for cut in range(3))
    color, grass = next((_LOOK_BY_WORD[s] for s in stems if s in _LOOK_BY_WORD), _PLAIN_LOOK)
    return parse_hex(color), grass
