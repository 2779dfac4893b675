"""A heightmap file as a terrain's settings and image."""

from pathlib import Path
from typing import Any

import numpy as np

from ...blender.images import SOURCE
from ...blender.slots import checked
from ...core.errors import GreenswardError
from ...formats.heightmaps import read_heightmap
from ...formats.packing import packed_image
from ...settings.terrain import MAX_NOISE_RESOLUTION, TERRAIN

# The cell size of elevation data that does not state its own, in meters.
_USUAL_CELL = 30.0
# Custom properties of a heightmap's image. An erosion map has arguments too.
FILLED, ARGUMENTS = "gs_filled", "gs_arguments"


def check_against_map(values: dict[str, Any], heightmap: Any) -> None:
    if values.get("shape") == "heightmap" and not heightmap:
        raise GreenswardError("This terrain has no heightmap: add one with heightmap=PATH")
    finest = max(MAX_NOISE_RESOLUTION, *(heightmap.size if heightmap else (0,)))
    if values.get("resolution", 0) > finest:
        raise TERRAIN["resolution"].refusal(values["resolution"], f"at most {finest}")


def imported_heightmap(path: Path, values: dict[str, Any], **options: Any) -> tuple[dict, dict]:
    """The settings that a heightmap implies, and the modifier inputs that hold it."""
    heightmap = read_heightmap(path, **options)
    samples = heightmap.samples
    lowest, highest = float(samples.min()), float(samples.max())
    rows, columns = samples.shape
    extent = heightmap.extent or ((columns - 1) * _USUAL_CELL, (rows - 1) * _USUAL_CELL)
    implied: dict[str, Any] = {"shape": "heightmap", "resolution": max(rows, columns)}
    if heightmap.is_elevation:
        implied["size"] = max(extent)
        if "height" not in values:
            implied |= {"height": highest - lowest, "base": lowest}
    image = packed_image(path.name, "heightmap", samples, np.float32)
    image[SOURCE], image[FILLED] = str(path.resolve()), heightmap.filled
    image[ARGUMENTS] = {name: value for name, value in options.items() if value is not None}
    data = {
        "Heightmap": image,
        "Map Lowest": lowest,
        "Map Relief": highest - lowest,
        "Map Aspect": (extent[0] / max(extent), extent[1] / max(extent), 0.0),
    }
    try:
        return checked(TERRAIN, {k: v for k, v in implied.items() if k not in values}, ""), data
    except GreenswardError as error:
        raise GreenswardError(f"{path.name}: its {error}") from None
