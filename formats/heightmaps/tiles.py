"""Several tiles as one grid, placed by their coordinates or by the numbers in their names."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path, PurePath

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError, warn
from .heightmap import MAX_SIDE, Grid, Place, check_grid_size
from .readers import Options, read_grid
from .srtm import tile_name

type _Index = tuple[int, int]
type _Tiles = dict[Path, Grid]

_NUMBERS = re.compile(r"(?<![a-z])([xy])_?(-?\d{1,6})[_\-. ]?(?!\1)[xy]_?(-?\d{1,6})(?!\d)", re.I)
# Tiles may overlap, so together they may hold more samples than the largest land.
_MOST_SAMPLES = MAX_SIDE**2 * 3 // 2
# How far a tile may lie off the other tiles' grid, as a share of a cell.
_LEEWAY = 0.25
# A step at a seam is a cliff if it is this many times the steps beside it.
_CLIFF = 10


def _numbers_in(path: PurePath) -> re.Match | None:
    return next(reversed(list(_NUMBERS.finditer(path.name))), None)


def tile_index(path: PurePath) -> _Index | None:
    """The x and y of a name such as land_x0_y1 or land_y1_x0."""
    if (match := _numbers_in(path)) is None:
        return None
    first, second = int(match[2]), int(match[3])
    return (first, second) if match[1].lower() == "x" else (second, first)


def read_tiles(files: list[Path], options: Options) -> Grid:
    layout = _layout(files) if all(map(tile_index, files)) else None
    tiles = _read_alike(files, options, layout)
    places = {path: tile.place for path, tile in tiles.items() if tile.place}
    if layout and len({place.center for place in places.values()}) < len(files):
        return _joined_by_name(tiles, layout)
    return _joined_by_place(tiles, places)


def _layout(files: list[Path]) -> list[list[Path]]:
    """The files in rows of rising y."""
    found: dict[_Index, Path] = {}
    for path in files:
        if (other := found.setdefault(tile_index(path) or (0, 0), path)) != path:
            raise _doubled(other, path)
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*found, strict=True))
    # The search ends at the first gap, however far apart the numbers are.
    if gap := next(((x, y) for y in ys for x in xs if (x, y) not in found), None):
        raise GreenswardError(f"the tile {_renumbered(files[0], gap)} is missing: add it")
    return [[found[x, y] for x in xs] for y in ys]


def _renumbered(path: Path, index: _Index) -> str:
    match, name = _numbers_in(path), path.name
    assert match
    numbers = index if match[1].lower() == "x" else index[::-1]
    for group in (3, 2):
        digits = str(numbers[group - 2]).zfill(len(match[group].lstrip("-")))
        name = name[: match.start(group)] + digits + name[match.end(group) :]
    return name


def _doubled(first: Path, second: Path) -> GreenswardError:
    return GreenswardError(
        f"{first.name} and {second.name} cover the same place: list only the tiles of one build"
    )


def _read_alike(files: list[Path], options: Options, layout: list[list[Path]] | None) -> _Tiles:
    tiles: _Tiles = {}
    count = 0
    for path in files:
        tiles[path] = read_grid(path, options)
        rows, columns = tiles[path].samples.shape
        if layout:
            check_grid_size((columns - 1) * len(layout[0]) + 1, (rows - 1) * len(layout) + 1)
        elif tiles[path].place is None:
            stray = next(x for x in files if not tile_index(x)) if tile_index(path) else path
            raise GreenswardError(
                f"{stray.name} has no coordinates, and no place in its name as land_x0_y0 has: "
                "rename it, or list only the tiles"
            )
        if (count := count + rows * columns) > _MOST_SAMPLES:
            raise GreenswardError(
                f"the tiles are over the limit of {MAX_SIDE} × {MAX_SIDE} samples: give fewer"
            )
    # One tile, say of open sea, may not show its encoding, so it is read again like the others.
    found = {tile.encoding for tile in tiles.values()}
    if len(found) > 1:
        encoding = next((name for name in ("terrain_rgb", "terrarium") if name in found), "gray")
        for path in [path for path in files if tiles[path].encoding in {None, "gray"} - {encoding}]:
            tiles[path] = read_grid(path, replace(options, encoding=encoding))
    _check_alike(tiles, lambda x: "elevation data" if x.is_elevation else "a plain picture")
    return tiles


def _check_alike(tiles: _Tiles, trait: Callable[[Grid], Hashable]) -> None:
    """Refuse tiles that differ in a trait, and name the tile that differs from the rest."""
    traits = {path: trait(tile) for path, tile in tiles.items()}
    usual = Counter(traits.values()).most_common(1)[0][0]
    if odd := next((path for path in traits if traits[path] != usual), None):
        model = next(path for path in traits if traits[path] == usual)
        raise GreenswardError(
            f"{odd.name} is {traits[odd]}, and {model.name} is {usual}: use the tiles of one build"
        )


def _seams(tiles: _Tiles, layout: list[list[Path]]) -> dict[tuple[Path, Path], tuple[float, float]]:
    """For each two neighbors, the mean step across their seam and the mean step beside it."""

    def steps(before: NDArray, after: NDArray) -> tuple[float, float]:
        lines = np.vstack([before[-2:], after[:2]]).astype(float)
        first, across, last = np.nan_to_num(np.abs(np.diff(lines, axis=0))).mean(axis=1)
        return across, (first + last) / 2

    seams = {}
    for row in layout:
        for west, east in itertools.pairwise(row):
            seams[west, east] = steps(tiles[west].samples.T, tiles[east].samples.T)
    for upper, lower in itertools.pairwise(layout):
        for north, south in zip(upper, lower, strict=True):
            seams[north, south] = steps(tiles[north].samples, tiles[south].samples)
    return seams


def _joined_by_name(tiles: _Tiles, layout: list[list[Path]]) -> Grid:
    _check_alike(tiles, lambda tile: "{1} × {0}".format(*tile.samples.shape))
    # Some programs count y from the north and some from the south. The seams tell which.
    down, up = (np.sum(list(_seams(tiles, x).values()), axis=0) for x in (layout, layout[::-1]))
    if up[0] < down[0] / 2:
        layout = layout[::-1]
    seams = _seams(tiles, layout)
    first = tiles[layout[0][0]]
    rows, columns = first.samples.shape
    # Tiles share their edges if most seams have almost no step. Flat seams cannot tell, and if all
    # are flat, an odd size means shared edges.
    votes = [across < beside / 4 for across, beside in seams.values() if across or beside]
    shared = int(np.mean(votes) >= 0.5 if votes else rows % 2)
    step_y, step_x = rows - shared, columns - shared
    shape = step_y * len(layout) + shared, step_x * len(layout[0]) + shared
    corners = {
        path: (y * step_y, x * step_x) for y, row in enumerate(layout) for x, path in enumerate(row)
    }
    samples = _pasted(tiles, corners, shape)
    relief = float(np.fmax.reduce(samples, None)) - float(np.fmin.reduce(samples, None))
    for (one, other), (across, beside) in seams.items():
        if across > _CLIFF * beside + relief / 100:
            warn(f"{one.name} and {other.name} meet in a cliff: check that they are of one build")
            break
    return replace(first, samples=samples)


def _joined_by_place(tiles: _Tiles, places: dict[Path, Place]) -> Grid:
    _check_alike(tiles, lambda tile: "in cells of {:.5g} × {:.5g}".format(*_place(tile).cell))
    _check_alike(tiles, lambda tile: f"in {_place(tile).system or 'no named system'}")
    model, place = next(iter(places.items()))
    cell, corners, centers = np.array(place.cell) * (1, -1), {}, {}
    for path, tile in tiles.items():
        if (other := centers.setdefault(places[path].center, path)) != path:
            raise _doubled(other, path)
        middle = np.subtract(places[path].center, place.center) / cell
        corner = middle[::-1] - np.subtract(tile.samples.shape, tiles[model].samples.shape) / 2
        if np.abs(corner - np.rint(corner)).max() > _LEEWAY:
            raise GreenswardError(
                f"the cells of {path.name} do not line up with those of {model.name}: "
                "use the tiles of one build"
            )
        corners[path] = np.rint(corner)
    origin = np.stack(list(corners.values())).min(axis=0)
    ends = np.stack([corners[path] + tile.samples.shape for path, tile in tiles.items()])
    rows, columns = map(int, ends.max(axis=0) - origin)
    offsets = {path: (int(y), int(x)) for path in tiles for y, x in [corners[path] - origin]}
    samples = _pasted(tiles, offsets, (rows, columns))

    def on_map(row: float, column: float) -> tuple[float, float]:
        from_model = origin + (row, column) - (np.array(tiles[model].samples.shape) - 1) / 2
        x, y = (place.center + from_model[::-1] * cell).tolist()
        return x, y

    if gap := _gap(tiles, offsets, (rows, columns)):
        raise _missing(places, on_map(*gap))
    center = on_map((rows - 1) / 2, (columns - 1) / 2)
    return replace(tiles[model], samples=samples, place=replace(place, center=center))


def _place(tile: Grid) -> Place:
    assert tile.place
    return tile.place


def _pasted(tiles: _Tiles, corners: dict[Path, _Index], shape: _Index) -> NDArray[np.float32]:
    check_grid_size(shape[1], shape[0])
    samples = np.full(shape, np.nan, np.float32)
    for path, (top, left) in corners.items():
        tile = tiles[path].samples
        area = samples[top : top + tile.shape[0], left : left + tile.shape[1]]
        np.copyto(area, tile, where=~np.isnan(tile))
    return samples


def _gap(tiles: _Tiles, corners: dict[Path, _Index], shape: _Index) -> tuple[float, float] | None:
    """The row and column at the middle of a missing tile, or None. A sliver is only no-data."""
    bare = np.ones(shape, bool)
    for path, (top, left) in corners.items():
        rows, columns = tiles[path].samples.shape
        bare[top : top + rows, left : left + columns] = False
    rows, columns = min((tile.samples.shape for tile in tiles.values()), key=math.prod)
    if np.count_nonzero(bare) < rows * columns / 4:
        return None
    top, left = divmod(int(bare.argmax()), shape[1])
    return top + (rows - 1) / 2, left + (columns - 1) / 2


def _missing(places: dict[Path, Place], point: tuple[float, float]) -> GreenswardError:
    nearest = min(places, key=lambda path: math.dist(places[path].center, point))
    east, north = np.subtract(point, places[nearest].center)
    sides = ("west", "east")[int(east > 0)], ("south", "north")[int(north > 0)]
    side = sides[int(abs(north) > abs(east))]
    is_srtm = nearest.suffix.lower() == ".hgt"
    name = tile_name(*point) if is_srtm else "around {:.8g}, {:.8g}".format(*point)
    return GreenswardError(
        f"the tile {name}, {side} of {nearest.name}, is missing: add it, or list tiles that "
        "fill a rectangle"
    )
