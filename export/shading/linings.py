"""The shader inputs of the sheets that lie close over a ground."""

from ..translation.values import Source
from .attributes import MeshInputs

_RISING = "moved(to_land * MODEL_MATRIX, VERTEX)"


class _LiningInputs(MeshInputs):
    """Dirt and banks rise with distance from the camera, to stay over coarser terrain chunks."""

    start = (f"float remoteness = max(distance({_RISING}, VIEW_TO_LAND[3].xyz) - 40.0, 0.0);",)
    position_source = Source(f"{_RISING} + UP * remoteness * 0.0008", "LAND_POSITION")


class _SoilInputs(_LiningInputs):
    """Soil rises less, to stay under the dirt and the banks."""

    position_source = Source(f"{_RISING} + UP * remoteness * 0.0006", "LAND_POSITION")


LININGS = {
    "furrows": _LiningInputs,
    "dirt": _LiningInputs,
    "bank": _LiningInputs,
    "soil": _SoilInputs,
}
