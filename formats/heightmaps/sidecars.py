"""The small files beside a grid: its header, its world file and its coordinate system."""

import html
import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from ..files import reading
from .systems import Reference, reference_of_text

_MOST_CHARACTERS = 1_000_000
_SIDECAR = re.compile(r"\.(hdr|prj|wld|ovr|msk|aux\.xml|[a-z]{2,4}w)$(?<!\.raw)", re.IGNORECASE)


def is_sidecar(name: str) -> bool:
    return bool(_SIDECAR.search(name))


def sidecar(path: Path, *suffixes: str) -> Path | None:
    """Find a sidecar file. Its suffix may replace the file's own suffix, or follow it."""
    stems = (path.stem, path.name)
    names = [stem + x for suffix in suffixes for stem in stems for x in (suffix, suffix.upper())]
    return next((found for found in map(path.with_name, names) if found.is_file()), None)


def sidecar_text(path: Path, *suffixes: str) -> str:
    found = sidecar(path, *suffixes)
    # Some programs write an empty .prj or .aux.xml file when they have nothing to put in it.
    if found is None or (suffixes[0] in (".prj", ".aux.xml") and not found.stat().st_size):
        return ""
    # Only the start is read. The long part of an .aux.xml file is its statistics, which come last.
    with reading(found), found.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(_MOST_CHARACTERS)


def _auxiliary(path: Path, element: str) -> str:
    """An element's text in the .aux.xml file, where GDAL and ArcGIS put what a format lacks."""
    found = re.search(rf"<{element}\b[^<>]*>([^<]*)<", sidecar_text(path, ".aux.xml"))
    return html.unescape(found[1]) if found else ""


def reference_beside(path: Path) -> Reference:
    text = sidecar_text(path, ".prj") or _auxiliary(path, "SRS") or _auxiliary(path, "WKT")
    return reference_of_text(text)


def no_data_beside(path: Path) -> float | None:
    text = _auxiliary(path, "NoDataValue")
    return _numbers([text], 1, "NoDataValue of its .aux.xml file")[0] if text else None


def matrix_beside(path: Path) -> NDArray[np.float64] | None:
    """The 2 × 3 matrix from (column, row, 1) at a pixel's corner to map coordinates."""
    suffix = path.suffix.lower()
    if text := sidecar_text(path, f".{suffix[1]}{suffix[-1]}w", f"{suffix}w", ".wld"):
        words = text.replace(",", ".").replace("\x1a", "").split()
        matrix = np.reshape(_numbers(words, 6, "world file beside it"), (3, 2)).T
        # A world file gives the middle of the first pixel.
        with np.errstate(invalid="ignore", over="ignore"):
            matrix[:, 2] -= matrix[:, :2].sum(axis=1) / 2
        return matrix
    if text := _auxiliary(path, "GeoTransform"):
        numbers = _numbers(text.split(","), 6, "GeoTransform of its .aux.xml file")
        return np.reshape(numbers, (2, 3))[:, [1, 2, 0]]
    return None


def _numbers(words: list[str], count: int, what: str) -> list[float]:
    try:
        return np.array(words, float).reshape(count).tolist()
    except ValueError:
        wanted = "one number" if count == 1 else f"{count} numbers"
        raise GreenswardError(f"the {what} is not {wanted}: correct or remove it") from None
