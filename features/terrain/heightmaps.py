"""Turns a heightmap file into a terrain's settings and image."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from bpy.types import Image, Modifier

from ...blender.file_paths import checked_path
from ...blender.images import SOURCE
from ...blender.modifiers import input_of, set_inputs
from ...blender.slots import checked
from ...core.errors import GreenswardError, warn
from ...core.setting import switch
from ...formats.heightmaps import read_heightmap
from ...formats.packing import packed_image
from ...settings.terrain import MAX_NOISE_RESOLUTION, MAX_RESOLUTION, TERRAIN

# The cell size of elevation data that does not state its own, in meters.
_USUAL_CELL = 30.0
# A swapped heightmap raises the resolution this far at most, so that the land stays quick to edit.
_FINEST_SWAP = 1025
# Custom properties of a heightmap's image. An erosion map has arguments too.
FILLED, ARGUMENTS = "gs_filled", "gs_arguments"
# Custom property of a heightmap's image: the settings that its file implied.
_IMPLIED = "gs_implied"
_NORMALIZE = switch("normalize", True, "")


class Budget(NamedTuple):
    """The most resolution and samples that an import takes, unless it is given a resolution."""

    resolution: int = MAX_RESOLUTION
    samples: int = MAX_RESOLUTION**2


def check_against_map(values: dict[str, Any], heightmap: Image | None) -> None:
    if values.get("shape") == "heightmap" and not heightmap:
        raise GreenswardError("This terrain has no heightmap: add one with heightmap=PATH")
    finest = max(MAX_NOISE_RESOLUTION, *(heightmap.size if heightmap else (0,)))
    if values.get("resolution", 0) > finest:
        raise TERRAIN["resolution"].refusal(values["resolution"], f"at most {finest}")


def heightmap_paths(value: Any) -> list[Path]:
    is_list = isinstance(value, Iterable) and not isinstance(value, str | bytes | dict)
    return [checked_path(path, "heightmap") for path in (value if is_list else [value])]


def heightmap_name(paths: list[Path]) -> str:
    return paths[0].name if len(paths) == 1 else paths[0].parent.name or "Tiles"


def _halved(samples: np.ndarray) -> np.ndarray:
    """Resample to half the rows, keeping the first and last. An odd count keeps every other row."""
    places = np.linspace(0, len(samples) - 1, len(samples) // 2 + 1)
    above = places.astype(int)
    halved, share = samples[above], (places - above).astype(np.float32)[:, None]
    halved += (samples[np.minimum(above + 1, len(samples) - 1)] - halved) * share
    return halved


def imported_heightmap(
    paths: list[Path], values: dict[str, Any], budget: Budget, normalize: bool, **options: Any
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The settings that a heightmap implies, and the modifier inputs that hold it."""
    normalize = _NORMALIZE.checked(normalize)
    heightmap = read_heightmap(paths, **options)
    name = heightmap_name(paths)
    samples = heightmap.samples
    lowest, highest = float(samples.min()), float(samples.max())
    rows, columns = samples.shape
    extent = heightmap.extent or ((columns - 1) * _USUAL_CELL, (rows - 1) * _USUAL_CELL)
    implied: dict[str, Any] = {
        "shape": "heightmap",
        "resolution": min(max(rows, columns), budget.resolution),
    }
    if heightmap.is_elevation:
        implied["size"] = max(extent)
        if "height" not in values:
            implied |= {"height": highest - lowest, "base": lowest}
        elif not normalize:
            raise GreenswardError(
                f"{name} holds true heights, and no black or white: leave out height or normalize"
            )
    else:
        if heightmap.extent:
            # The land gets the same steepness as a picture with no world file.
            steepness = TERRAIN["height"].default / TERRAIN["size"].default
            implied |= {"size": max(extent), "height": values.get("size", max(extent)) * steepness}
        if not normalize:
            lowest, highest, options["normalize"] = 0.0, 1.0, False
    try:
        implied = checked(TERRAIN, {k: v for k, v in implied.items() if k not in values}, "")
    except GreenswardError as error:
        raise GreenswardError(f"{name}: its {error}") from None
    if samples.size > budget.samples and 2 * values.get("resolution", 0) <= max(rows, columns) + 1:
        samples = _halved(_halved(samples).T).T
        warn(
            f"{name} is kept at {samples.shape[1]} × {samples.shape[0]} of its {columns} × {rows} "
            "samples, to save memory: import it with Full Detail for all"
        )
    image = packed_image(name, "heightmap", samples, np.float32)
    sources = [str(path.resolve()) for path in paths]
    image[SOURCE], image[FILLED] = sources[0] if len(paths) == 1 else sources, heightmap.filled
    image[ARGUMENTS] = {key: value for key, value in options.items() if value is not None}
    image[_IMPLIED] = implied
    return implied, {
        "Heightmap": image,
        "Map Lowest": lowest,
        "Map Relief": highest - lowest,
        "Map Aspect": (extent[0] / max(extent), extent[1] / max(extent), 0.0),
    }


def heightmap_source(image: Image | None) -> list[str]:
    """The files from which a heightmap was read."""
    source = image.get(SOURCE, []) if image else []
    return [source] if isinstance(source, str) else list(source)


def swap_heightmap(
    modifier: Modifier,
    paths: list[Path],
    present: dict[str, Any],
    values: dict[str, Any],
    options: dict[str, Any],
) -> dict[str, Any]:
    """Give a terrain's modifier another heightmap, and return the settings to write with it.

    A size, height or resolution follows the new file only if the old file had set it. So what the
    user chose stays, and what stands on the land stays on it.
    """
    old = input_of(modifier, "Heightmap").value
    if old and heightmap_source(old) == [str(path.resolve()) for path in paths]:
        options = dict(old.get(ARGUMENTS, {})) | options
    options = {"normalize": True} | options
    budget = Budget(max(present["resolution"], values.get("resolution", 0), _FINEST_SWAP))
    implied, data = imported_heightmap(paths, values, budget, **options)
    set_inputs(modifier, data)
    before = dict(old.get(_IMPLIED, {})) if old and present["shape"] == "heightmap" else {}
    follows = {
        name: value
        for name, value in implied.items()
        if name == "shape" or np.isclose(before.get(name, np.nan), present[name], rtol=1e-5)
    }
    finest = max(MAX_NOISE_RESOLUTION, *data["Heightmap"].size)
    return {"resolution": min(present["resolution"], finest)} | follows | values
