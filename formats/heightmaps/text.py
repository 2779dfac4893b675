"""Large text files of numbers, in blocks of bounded size."""

from collections.abc import Iterator
from pathlib import Path

from ...core.errors import GreenswardError

_BLOCK = 1 << 20


def blocks(path: Path) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line. Only a line longer than a block is cut."""
    number, rest = 1, ""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        while text := file.read(_BLOCK):
            is_last, text = len(text) < _BLOCK, rest + text
            end = len(text) if is_last else text.rfind("\n") + 1
            end = end or max(text.rfind(" "), text.rfind("\t")) + 1
            if not end:
                raise GreenswardError(
                    f"line {number} is not numbers: check that it is the right file"
                )
            block, rest = text[:end], text[end:]
            yield number, block
            number += block.count("\n")
    yield number, rest
