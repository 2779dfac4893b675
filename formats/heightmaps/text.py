"""Large text files of numbers, in blocks of bounded size."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ...core.errors import GreenswardError

_BLOCK = 1 << 20


type Blocks = Iterator[tuple[int, str]]


@contextmanager
def blocks(path: Path) -> Iterator[Blocks]:
    """Open a text file as blocks, each with the number of its first line.

    A line is split only if it is longer than a block.
    """
    # Windows cannot delete an open file, so this file is closed here and not by the garbage
    # collector.
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        yield _blocks(file)


def _blocks(file: TextIO) -> Blocks:
    number, rest = 1, ""
    while text := file.read(_BLOCK):
        is_last, text = len(text) < _BLOCK, rest + text
        end = len(text) if is_last else text.rfind("\n") + 1
        end = end or max(text.rfind(" "), text.rfind("\t")) + 1
        if not end:
            raise GreenswardError(f"line {number} is not numbers: check that it is the right file")
        block, rest = text[:end], text[end:]
        yield number, block
        number += block.count("\n")
    yield number, rest
