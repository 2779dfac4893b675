"""The checks and error messages that all file readers share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..core.errors import GreenswardError

# Control characters, which Python and TOML make of a backslash before a, b, f, n, r, t, v or a
# digit.
_ESCAPED = re.compile(r"[\x00-\x1f]")


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Put a file's name before any error inside, unless it is there already."""
    prefix = f"{name}: " if name and name.isprintable() else ""
    try:
        yield
    except GreenswardError as error:
        raise GreenswardError(prefix + str(error).removeprefix(prefix)) from error
    except OSError as error:
        raise GreenswardError(
            f"{prefix}cannot read the file ({error.strerror}): check its path and permissions"
        ) from error


@contextmanager
def reading(path: Path, max_bytes: int | None = None) -> Iterator[None]:
    """Refuse a missing, empty or oversized file, and put its name before any error inside."""
    with naming(path.name or str(path)):
        if path.is_dir():
            raise GreenswardError("this is a folder: choose a file")
        if not path.is_file():
            raise GreenswardError(_why_missing(path))
        size = path.stat().st_size
        if size == 0:
            raise GreenswardError("the file is empty: save or download it again")
        if max_bytes is not None and size > max_bytes:
            raise GreenswardError(
                f"the file has {size:,} bytes and the limit is {max_bytes:,}: "
                "check that it is the right file"
            )
        yield


def _why_missing(path: Path) -> str:
    if _ESCAPED.search(str(path)):
        return (
            f"there is no file {str(path)!r}, since a backslash in quotes makes \\t a tab and "
            "\\n a new line: write the path with forward slashes"
        )
    if "\\" in path.as_posix():
        return (
            "there is no such file, and only Windows takes backslashes between folders: "
            "write the path with forward slashes"
        )
    return f"there is no such file in {path.parent}: check the path"


def check_size(width: int, height: int, max_side: int) -> None:
    if max(width, height) > max_side:
        raise GreenswardError(
            f"{width} × {height} is over the limit of {max_side} a side: crop it or scale it down"
        )
