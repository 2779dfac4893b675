"""What features give the exports. A writer reads these, and never a handle."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, ClassVar

type Values = dict[str, Any]


@dataclass(frozen=True)
class Record:
    object: Any
    # Whether the exports leave the object to this record, or take it as a prop like any other.
    claims_object: ClassVar[bool] = True


@dataclass(frozen=True)
class GroundRecord(Record):
    settings: Values
    look: Any  # its shader group
    rules: Any  # its layers' geometry group


@dataclass(frozen=True)
class LayerRecord(Record):
    """Its object is the ground."""

    name: str
    settings: Values


@dataclass(frozen=True)
class WaterRecord(Record):
    """Its object is the terrain."""

    material: Any
    settings: Values


@dataclass(frozen=True)
class PathRecord(Record):
    ground: Any
    curves: Any  # the list of all the ground's paths


@dataclass(frozen=True)
class StreamRecord(Record):
    """Its bed, banks and water are part of the ground's geometry."""

    ground: Any
    settings: Values


@dataclass(frozen=True)
class Sprite:
    image: Any
    columns: int
    rows: int
    coloring: str
    color: tuple[float, ...]
    gain: float
    lift: float


@dataclass(frozen=True)
class FieldRecord(Record):
    ground: Any
    settings: Values
    material: Any
    sprites: dict[str, Sprite]  # by the names of `SPRITES`
    # While this is open, the viewport has a render's tufts. Its argument keeps the LOD.
    in_full: Callable[[bool], AbstractContextManager[None]]
    # These add a probe to a scene, and so belong in a scratch.
    new_posed_probe: Callable[[bool], Any]  # one mesh, posed; the argument keeps thinned tufts
    new_density_probe: Callable[[], Any]  # the field, with Map Points in place of its roots
    new_tint_probe: Callable[[], Any]  # the same, with the colors that its roots would take
    # Every tuft as a point, and their shapes as one mesh. With a side, it grows on a level square.
    new_tuft_probe: Callable[[float], Any]


@dataclass(frozen=True)
class ScatterRecord(Record):
    """A scatter, or one of its kinds as a prop."""

    ground: Any
    settings: Values
    placed: Callable[[], dict[str, Any]]  # arrays with a row for each plant
    # Adds a probe whose mesh is all the plants, and so belongs in a scratch. True poses them.
    # Given roots as well, it holds only the plants that stand on those.
    new_mesh_probe: Callable[..., Any]
    new_model_probe: Callable[[], Any]  # every plant as a point, and their models as one mesh


@dataclass(frozen=True)
class CharacterRecord(Record):
    bone: str | None
    settings: Values
    claims_object: ClassVar[bool] = False


@dataclass(frozen=True)
class GustRecord(Record):
    settings: Values
    claims_object: ClassVar[bool] = False


@dataclass(frozen=True)
class DriftRecord(Record):
    ground: Any
    settings: Values
    materials: tuple[Any, Any]  # of solid flakes, and of those that add light


@dataclass(frozen=True)
class WeatherRecord(Record):
    """It has no object."""

    settings: Values
    sun: Any
    moon: Any
    noon_color: tuple[float, ...]
    # The sun's tilt and turn as expressions of the `hour`, or none without a day cycle.
    course: list[str]
    # The scene's properties at this frame, with colors in Rec.709.
    state: Callable[[], Values]
    # Those that are animated, at each frame of the scene's range or loop.
    keyed: Callable[[], Values]


@dataclass(frozen=True)
class PixelArtRecord(Record):
    """It has no object."""

    upscale: int
