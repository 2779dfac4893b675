"""The files that a user's paths stand for: those in a folder, and those in an archive."""

import gzip
import re
import shutil
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import IO

from ...core.errors import GreenswardError
from ..files import check_size, reading
from . import esri_ascii, esri_binary, points, raw
from .heightmap import MAX_SIDE
from .point_tables import holds_points
from .readers import GRID_SUFFIXES, TEXT_SUFFIXES
from .sidecars import is_sidecar
from .tiles import tile_index

_ARCHIVES = (".zip", ".gz")
SUFFIXES = (*GRID_SUFFIXES, *_ARCHIVES)
MAX_FILES = 4096
# This is enough for the largest grid, written as lines of points.
MAX_UNPACKED_BYTES = 3_000_000_000
# This is enough for the largest picture, with four channels of floats and its overviews.
_MAX_PICTURE_BYTES = MAX_SIDE**2 * 22
_PREVIEWS = (".png", ".jpg", ".jpeg", ".webp", ".bmp")
_CHUNK = 1 << 16


def files_of(paths: list[Path], scratch: Path) -> list[Path]:
    """The files that some paths stand for. Archives are unpacked under `scratch`."""
    if not paths:
        raise GreenswardError("The list of tiles is empty: give at least one file")
    listed = [file for path in paths for file in (_in_folder(path) if path.is_dir() else [path])]
    _check_count(len(listed))
    unpacker, files = _Unpacker(scratch), []
    for path in dict.fromkeys(listed):
        files += unpacker.unpack(path) if path.suffix.lower() in _ARCHIVES else [path]
        _check_count(len(files))
    return files


def _check_count(count: int) -> None:
    if count > MAX_FILES:
        raise GreenswardError(f"there are over {MAX_FILES} tiles: give fewer, or larger ones")


def _without_notes[T: PurePath](paths: list[T], opened: Callable[[T], IO[bytes]]) -> list[T]:
    """Leave out the .txt and .csv files that are only notes.

    Such a file counts only if it holds heights, and there is no other elevation data.
    """
    others = [path for path in paths if path.suffix.lower() not in TEXT_SUFFIXES]
    kinds = {path.suffix.lower() for path in others if not path.name.startswith(".")}
    if kinds.intersection(GRID_SUFFIXES).difference(_PREVIEWS):
        return others

    def holds_heights(path: T) -> bool:
        with opened(path) as file:
            start = file.read(_CHUNK).decode("utf-8-sig", errors="replace")
        return esri_ascii.is_esri_ascii(start) or holds_points(start)

    texts = [path for path in paths if path.suffix.lower() in TEXT_SUFFIXES]
    _check_count(len(texts))
    return others + list(filter(holds_heights, texts))


def _heightmaps_among[T: PurePath](paths: list[T], suffixes: tuple[str, ...]) -> list[T]:
    """The heightmaps among some files, without the previews and hidden files of a download."""
    found = [x for x in paths if x.suffix.lower() in suffixes and not x.name.startswith(".")]
    if not found:
        raise GreenswardError(f"it holds no heightmap: give it files such as {' '.join(suffixes)}")
    numbered = [path for path in found if tile_index(path)]
    return sorted(numbered or [x for x in found if x.suffix.lower() not in _PREVIEWS] or found)


def _in_folder(folder: Path) -> list[Path]:
    files = [path for path in folder.iterdir() if path.is_file()]
    files = _without_notes(files, lambda path: path.open("rb"))
    # If there are loose grids, an archive beside them is taken to be unpacked already.
    has_loose = any(path.suffix.lower() in GRID_SUFFIXES for path in files)
    return _heightmaps_among(files, GRID_SUFFIXES if has_loose else SUFFIXES)


def _most_bytes(path: Path, start: bytes) -> int:
    """The largest size that a file may have, going by its first bytes.

    This raises an error if those bytes already show that the file cannot be used.
    """
    suffix = path.suffix.lower()
    if suffix in (".asc", ".xyz", *TEXT_SUFFIXES):
        text = start.decode("utf-8-sig", errors="replace")
        is_grid = suffix == ".asc" or esri_ascii.is_esri_ascii(text)
        return esri_ascii.most_bytes(text) if is_grid else points.most_bytes(text)
    if suffix in esri_binary.BINARY_SUFFIXES:
        return esri_binary.most_bytes(path)
    if suffix in (*raw.RAW_SUFFIXES, ".hgt"):
        return MAX_SIDE**2 * (4 if suffix == ".r32" else 2)
    if is_sidecar(path.name):
        return _MAX_PICTURE_BYTES if suffix in (".ovr", ".msk") else 100 * _CHUNK
    if start.startswith(b"\x89PNG") and len(start) >= 24:
        width, height = struct.unpack_from(">II", start, 16)
        check_size(width, height, MAX_SIDE)
        return width * height * 9 + 100 * _CHUNK
    # No picture starts with one byte repeated, so such a file is allowed only one chunk.
    return _MAX_PICTURE_BYTES if len(set(start[:18])) > 1 else _CHUNK


@contextmanager
def _archive(path: Path) -> Iterator[None]:
    with reading(path):
        try:
            yield
        except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, ValueError) as error:
            raise GreenswardError(
                "the archive is truncated or damaged: download it again"
            ) from error
        # zipfile raises this for a password, and for what it has not implemented.
        except RuntimeError as error:
            raise GreenswardError(
                "the archive has a password, or an unusual compression: unpack it yourself"
            ) from error


class _Unpacker:
    """Unpacks the archives of one heightmap, which share one limit on their unpacked size."""

    def __init__(self, scratch: Path) -> None:
        self._scratch, self._room = scratch, MAX_UNPACKED_BYTES

    def unpack(self, path: Path) -> list[Path]:
        with _archive(path):
            return self._unzip(path) if path.suffix.lower() == ".zip" else [self._gunzip(path)]

    def _new_folder(self) -> Path:
        folder = self._scratch / str(len(list(self._scratch.iterdir())))
        folder.mkdir()
        return folder

    def _unzip(self, path: Path) -> list[Path]:
        with zipfile.ZipFile(path) as archive:
            members = {PurePath(x.filename.replace("\\", "/")): x for x in archive.infolist()}
            members = {name: x for name, x in members.items() if not x.is_dir()}

            def opened(name: PurePath) -> IO[bytes]:
                # With other compression methods, zipfile does not limit how much one read unpacks.
                if members[name].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise NotImplementedError
                return archive.open(members[name])

            chosen = _heightmaps_among(_without_notes(list(members), opened), GRID_SUFFIXES)
            _check_count(len(chosen))
            stems = {(name.parent, name.name.lower().partition(".")[0]) for name in chosen}
            sidecars = [
                name
                for name in members
                if is_sidecar(name.name)
                and (name.parent, name.name.lower().partition(".")[0]) in stems
            ][: 4 * MAX_FILES]
            _check_bytes("its content", sum(members[x].file_size for x in chosen), self._room)
            # A folder's name in an archive may point outside the scratch folder, so each folder
            # gets a number instead.
            folders = {parent: self._new_folder() for parent in {x.parent for x in chosen}}
            targets = {
                name: folders[name.parent] / re.sub(r'[:*?"<>|\x00-\x1f]', "_", name.name)
                for name in (*sidecars, *chosen)
            }
            for name, target in targets.items():
                with opened(name) as packed:
                    self._write(packed, target, members[name].file_size)
        return [targets[name] for name in chosen]

    def _gunzip(self, path: Path) -> Path:
        target = self._new_folder() / path.stem
        if target.suffix.lower() not in GRID_SUFFIXES:
            raise GreenswardError(
                "its name must end in the kind of file that it holds, as in dem.asc.gz: "
                "rename or unpack it"
            )
        prefix = target.stem.lower() + "."
        for other in path.parent.iterdir():
            if other.name.lower().startswith(prefix) and is_sidecar(other.name):
                shutil.copyfile(other, target.with_name(other.name))
        with path.open("rb") as file:
            # The last four bytes give the size, if the file is whole.
            file.seek(max(path.stat().st_size - 4, 0))
            size = int.from_bytes(file.read(), "little")
        with gzip.open(path) as packed:
            self._write(packed, target, size)
        return target

    def _write(self, packed: IO[bytes] | gzip.GzipFile, target: Path, size: int) -> None:
        chunk = packed.read(_CHUNK)
        limit = min(self._room, _most_bytes(target, chunk))
        _check_bytes(target.name, size, limit)
        with target.open("wb") as file:
            while chunk:
                file.write(chunk)
                # An archive may understate its size.
                _check_bytes(target.name, file.tell(), limit)
                chunk = packed.read(_CHUNK)
            self._room -= file.tell()


def _check_bytes(what: str, size: int, limit: int) -> None:
    if size > limit:
        raise GreenswardError(
            f"{what} unpacks to {size:,} bytes, which is over the limit of {limit:,}: "
            "crop it or scale it down, or download it again if it is truncated"
        )
