"""What features give the exports. A writer reads these, and never a handle."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from bpy.types import Collection, Image, Material, NodeTree, Object

from ..core.found import Found

type Values = dict[str, Any]


@dataclass(frozen=True)
class Record:
    object: Found[Object]
    # If False, the exports also treat the object as an ordinary prop.
    claims_object: ClassVar[bool] = True


@dataclass(frozen=True)
class GroundRecord(Record):
    settings: Values
    look: NodeTree  # The ground's shader group.
    rules: NodeTree  # The geometry group of the ground's layers.


@dataclass(frozen=True)
class LayerRecord(Record):
    """One layer. The record's object is the ground."""

    name: str
    settings: Values


@dataclass(frozen=True)
class WaterRecord(Record):
    """A ground's water. The record's object is the ground."""

    material: Material
    settings: Values


@dataclass(frozen=True)
class FoamRecord(Record):
    """The foam and spray of a scene's water. What stands still is a mesh instance."""


@dataclass(frozen=True)
class PathRecord(Record):
    ground: Object
    curves: Collection  # The list of all the ground's paths.


@dataclass(frozen=True)
class CrossingsRecord(Record):
    """A ground's bridges and stepping stones, which are part of its geometry."""

    # Adds a probe of the surfaces that are walked on and of the rails, so call it in `scratch()`.
    new_collider_probe: Callable[[], Object]


@dataclass(frozen=True)
class StreamRecord(Record):
    """A stream. Its bed, banks and water are part of the ground's geometry."""

    ground: Object
    settings: Values


@dataclass(frozen=True)
class PondRecord(Record):
    """A pond. Its bed, shore and water are part of the ground's geometry."""

    ground: Object
    settings: Values


@dataclass(frozen=True)
class SoilRecord(Record):
    """The sheet that shows a region's colors on one ground."""

    ground: Object


@dataclass(frozen=True)
class Sprite:
    image: Found[Image]
    columns: int
    rows: int
    coloring: str
    color: tuple[float, ...]
    gain: float
    lift: float


@dataclass(frozen=True)
class FieldRecord(Record):
    ground: Object
    settings: Values
    material: Material
    sprites: dict[str, Sprite]  # Keyed by the names in `SPRITES`.
    # Inside this context the viewport has all of a render's tufts. Pass True to keep the LOD.
    in_full: Callable[[bool], AbstractContextManager[None]]
    # These functions add a probe to the scene, so call them inside `scratch()`.
    # The grass as one posed mesh. Pass True to keep the tufts that were thinned out.
    new_posed_probe: Callable[[bool], Object]
    # The field, with Map Points in place of its roots. Pass False to leave its furrows grown over.
    new_density_probe: Callable[[bool], Object]
    new_tint_probe: Callable[[], Object]  # The same, with the colors that the roots would take.
    # Every tuft as a point, and their shapes as one mesh. If the argument is not 0, the grass grows
    # on a level square with that side.
    new_tuft_probe: Callable[[float], Object]
    # All the tiles that it grows on, and any region's curve, with its world box if that is known.
    grounds: tuple[Object, ...]
    region: Object | None
    box: tuple[tuple[float, ...], tuple[float, ...]] | None


@dataclass(frozen=True)
class ScatterRecord(Record):
    """A scatter, or a prop of a scatter's kind."""

    ground: Object
    settings: Values
    placed: Callable[[], dict[str, np.ndarray]]  # Gives arrays with a row for each plant.
    # Adds a probe whose mesh is all the plants, so call it inside `scratch()`. Pass True to pose
    # them. If roots are passed too, the mesh holds only the plants that stand on those roots.
    new_mesh_probe: Callable[..., Object]
    # Adds a probe with every plant as a point, and their models as one mesh.
    new_model_probe: Callable[[], Object]


@dataclass(frozen=True)
class StructureRecord(Record):
    """Something built, such as a fence. Any plants that it draws have a record of their own."""

    # These functions add a probe to the scene, so call them inside `scratch()`.
    new_probe: Callable[[], Object]  # What is built, without the plants.
    new_collider_probe: Callable[[], Object]  # A simple mesh that nothing should walk through.


@dataclass(frozen=True)
class GatesRecord(Record):
    """A fence that may have gates."""

    settings: Values
    # Adds the two probes of its `StructureRecord`, but with the gates at some opening.
    new_probes: Callable[[float], tuple[Object, Object]]


@dataclass(frozen=True)
class FurrowRecord(Record):
    """The sheet of earth between the rows of the record's object, which is grass or a scatter."""

    ground: Object
    grounds: list[Object]  # That ground, and the other tiles that the field's region may lie on.
    # Adds a probe whose mesh is the sheet in world space, so call it inside `scratch()`. Pass the
    # width of a pixel to blur the stripes for a texture.
    new_probe: Callable[..., Object]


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
    ground: Object
    settings: Values
    materials: tuple[Material, Material]  # For solid flakes, and for glowing flakes.


@dataclass(frozen=True)
class WeatherRecord(Record):
    """The scene's weather. The record has no object."""

    settings: Values
    sun: Object | None
    moon: Object | None
    noon_color: tuple[float, ...]
    # The sun's tilt and turn as expressions of `hour`. The list is empty without a day cycle.
    course: list[str]
    # The scene's properties at this frame, with colors in Rec.709.
    state: Callable[[], Values]
    # The animated properties, at each frame of the scene's range or loop.
    keyed: Callable[[], Values]


@dataclass(frozen=True)
class PixelArtRecord(Record):
    """Pixel-art output. The record has no object."""

    upscale: int
    settings: Values
    colors: list[list[float]]  # Those of the palette, in linear Rec.709.
