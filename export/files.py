"""Exports are written to a temporary folder, and moved into place only when they are whole."""

import os
import re
import secrets
import shutil
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from ..blender.file_paths import checked_path
from ..core.errors import GreenswardError


def output_path(path: Any, suffixes: Sequence[str] = ()) -> Path:
    """An absolute path. With suffixes, it must name a file that ends in one of them."""
    found = checked_path(path, "output").resolve()
    if suffixes and found.suffix.lower() not in suffixes:
        raise GreenswardError(f"Cannot write {found.name!r}: end it in {' or '.join(suffixes)}")
    return found


def file_stem(name: str) -> str:
    """A name of the user's as a part of a file's name that every system allows."""
    return re.sub(r"\W+", "_", name).strip("_").lower()[:40] or "unnamed"


def side_stem(path: Path) -> str:
    """For the names of an export's other files. It is safe in a URL, and no other export has it."""
    safe = re.sub(r"[^\w-]", "_", path.stem, flags=re.ASCII)[:60]
    checksum = zlib.crc32(os.fsencode(path.stem))
    return safe if safe == path.stem else f"{safe}_{checksum:08x}"


def _refusal(path: Path, cause: Any) -> GreenswardError:
    return GreenswardError(f"Cannot write {str(path)!r} ({cause}): choose another place")


def _make_folders(folder: Path, undo: ExitStack) -> None:
    for missing in reversed([p for p in (folder, *folder.parents) if not p.exists()]):
        missing.mkdir()
        undo.callback(missing.rmdir)


def _move_in(new: Path, old: Path, folder: Path) -> None:
    """All files or none. Those that are replaced wait in `old` until the last one is in."""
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
def atomic_folder(folder: Any) -> Iterator[Path]:
    """An empty folder to write in. On success its files join or replace those of `folder`.

    A place that cannot be written is refused on entry, before any work.
    """
    folder = output_path(folder)
    try:
        # On the same disk as the target, where a move is instant and cannot stop halfway.
        nearest = next(p for p in (folder, *folder.parents) if p.exists())
        scratch = nearest / f".greensward-{secrets.token_hex(6)}"
        # Not `mkdtemp`: on Windows its folder is the owner's alone, and files moved out keep that.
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
def atomic_file(path: Any, suffixes: Sequence[str] = ()) -> Iterator[Path]:
    """A path of the same name to write to. Files written beside it move along with it."""
    path = output_path(path, suffixes)
    with atomic_folder(path.parent) as folder:
        if path.is_dir():
            raise _refusal(path, "it is a folder")
        draft = folder / path.name
        # Finds a name that is too long, or that the disk does not allow.
        draft.touch()
        draft.unlink()
        yield draft
