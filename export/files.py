"""Exports are written to a temporary folder, and moved into place only when they are whole."""

import os
import re
import secrets
import shutil
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..blender.file_paths import checked_path
from ..core.errors import GreenswardError


def output_path(path: Path | str | None, suffixes: Sequence[str] = ()) -> Path:
    """An absolute path. With suffixes, it must name a file that ends in one of them."""
    found = checked_path(path, "output").resolve()
    if suffixes and found.suffix.lower() not in suffixes:
        raise GreenswardError(f"Cannot write {found.name!r}: end it in {' or '.join(suffixes)}")
    return found


def file_stem(name: str) -> str:
    """A user's name, made into a part of a file name that every system allows."""
    return re.sub(r"\W+", "_", name).strip("_").lower()[:40] or "unnamed"


def side_stem(path: Path) -> str:
    """The stem for an export's other files. It is safe in a URL, and no other export has it."""
    safe = re.sub(r"[^\w-]", "_", path.stem, flags=re.ASCII)[:60]
    checksum = zlib.crc32(os.fsencode(path.stem))
    return safe if safe == path.stem else f"{safe}_{checksum:08x}"


def _refusal(path: Path, cause: str | None) -> GreenswardError:
    return GreenswardError(f"Cannot write {str(path)!r} ({cause}): choose another place")


def _make_folders(folder: Path, undo: ExitStack) -> None:
    for missing in reversed([p for p in (folder, *folder.parents) if not p.exists()]):
        missing.mkdir()
        undo.callback(missing.rmdir)


def _move_in(new: Path, old: Path, folder: Path) -> None:
    """Move all files into place, or none. Replaced files wait in `old` until the last move."""
    with ExitStack() as undo:
        for number, source in enumerate(sorted(p for p in new.rglob("*") if p.is_file())):
            target = folder / source.relative_to(new)
            if target.is_dir():
                raise _refusal(target, "it is a folder")
            _make_folders(target.parent, undo)
            if target.exists():
                undo.callback(target.replace(old / str(number)).replace, target)
            undo.callback(source.replace(target).unlink)
        undo.pop_all()


@contextmanager
def atomic_folder(folder: Path | str) -> Iterator[Path]:
    """An empty folder to write in. On success its files join or replace those of `folder`.

    A place that cannot be written is refused on entry, before any work.
    """
    folder = output_path(folder)
    try:
        # The scratch folder is on the target's disk, where a move is instant and cannot stop
        # halfway.
        nearest = next(p for p in (folder, *folder.parents) if p.exists())
        scratch = nearest / f".greensward-{secrets.token_hex(6)}"
        # This avoids `mkdtemp`. On Windows its folder is private to the owner, and files that are
        # moved out of it stay private.
        scratch.mkdir()
    except OSError as error:
        raise _refusal(folder, error.strerror) from None
    try:
        new, old = scratch / "new", scratch / "old"
        new.mkdir()
        old.mkdir()
        yield new
        _move_in(new, old, folder)
    except OSError as error:
        raise _refusal(folder, error.strerror) from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def atomic_file(path: Path | str, suffixes: Sequence[str] = ()) -> Iterator[Path]:
    """A temporary path with the same file name. Files written beside it move along with it."""
    path = output_path(path, suffixes)
    with atomic_folder(path.parent) as folder:
        if path.is_dir():
            raise _refusal(path, "it is a folder")
        draft = folder / path.name
        # Creating the file now reveals a name that is too long, or that the disk does not allow.
        draft.touch()
        draft.unlink()
        yield draft
