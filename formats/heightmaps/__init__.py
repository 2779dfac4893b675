"""Heightmaps and elevation data, from any supported files to one `Heightmap`."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...core.errors import GreenswardError
from ..files import naming
from ..holes import fill_holes
from .encodings import ENCODINGS
from .geodesy import Extent, ground_extent, guessed_system
from .heightmap import MAX_SIDE, Grid, Heightmap
from .readers import Options, read_grid
from .sources import SUFFIXES, files_of
from .tiles import read_tiles

__all__ = ["ENCODINGS", "MAX_SIDE", "SUFFIXES", "Heightmap", "read_heightmap"]


def read_heightmap(
    source: str | Path | Sequence[Path],
    *,
    raw_width: int | None = None,
    byte_order: str | None = None,
    encoding: str | None = None,
) -> Heightmap:
    """Read a file, an archive, or a folder or list of tiles."""
    paths = [Path(source)] if isinstance(source, str | Path) else list(source)
    name = paths[0].name if len(paths) == 1 else ""
    with naming(name), tempfile.TemporaryDirectory() as scratch:
        options = Options(raw_width, byte_order, encoding)
        files = files_of(paths, Path(scratch))
        grid = read_grid(files[0], options) if len(files) == 1 else read_tiles(files, options)
        voids = np.isnan(grid.samples)
        if voids.all():
            raise GreenswardError("every cell is no-data: export an area that has heights")
        extent = _extent(grid)
        samples = np.ascontiguousarray(fill_holes(grid.samples, voids))
        return Heightmap(samples, extent, grid.is_elevation, int(np.count_nonzero(voids)))


def _extent(grid: Grid) -> Extent | None:
    if (place := grid.place) is None:
        return None
    rows, columns = grid.samples.shape
    span = place.cell[0] * (columns - 1), place.cell[1] * (rows - 1)
    relief = float(np.nanmax(grid.samples)) - float(np.nanmin(grid.samples))
    system = place.system or guessed_system(place.cell[1], span, place.center, relief)
    return ground_extent(system, span, place.center[1])
