"""The words, numbers and quoted text of a layer script."""

import json
import math
import re

from ..core.errors import GreenswardError

_GAP = re.compile(r"(?:[\s,;]+|#.*)*")
_SPACES = re.compile(r"[^\S\n]*")
_VALUE = re.compile(r"#?(?:[^\s{}#,;]|,(?=\d))+")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?", re.IGNORECASE)


class Scanner:
    """Reads tokens on demand, since only the parser knows if "#" starts a color or a comment."""

    def __init__(self, text: str) -> None:
        self._text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
        self._position = 0

    @property
    def line(self) -> int:
        return self._text.count("\n", 0, self._position) + 1

    def error(self, message: str, line: int | None = None) -> GreenswardError:
        return GreenswardError(f"line {line or self.line}: {message}")

    def at_end(self) -> bool:
        """Move on to the next word, past blank lines and comments, and tell if there is none."""
        self._match(_GAP)
        return self._position == len(self._text)

    def take(self, pattern: str | re.Pattern[str]) -> str | None:
        """Consume `pattern` if it comes next on this line."""
        self._match(_SPACES)
        return self._match(re.compile(pattern))

    def upcoming(self) -> str:
        return repr(self._text[self._position : self._position + 30].partition("\n")[0])

    def name(self) -> str:
        if quoted := self.take(r'"(?:[^"\\\n]|\\.)*"'):
            try:
                return json.loads(quoted, strict=False)
            except ValueError as error:
                raise self.error("a name has a lone backslash: write it as \\\\") from error
        if bare := self.take(r'[^\n{}#":]+'):
            return bare.strip()
        raise self.error(
            f"expected a layer's name, found {self.upcoming()}: check the braces and quotes"
        )

    def path(self, key: str) -> str:
        """A quoted or bare path.

        It has no backslash escapes, so that Windows paths can be pasted.
        """
        if quoted := self.take(r'"(?:[^"\n]|"")+"'):
            return quoted[1:-1].replace('""', '"')
        if bare := self.take(r'[^\s{}#",;]+'):
            return bare
        raise self.error(f'{key} has no path: write one, as in {key}:"rock.png"')

    def value(self, key: str) -> str:
        word = self.take(_VALUE)
        if word is None:
            raise self.error(f"{key} has no value: write one after the colon")
        return word

    def number(self, key: str) -> tuple[float, bool]:
        """A finite number, and whether a "+" follows it."""
        word = self.value(key)
        digits = word.removesuffix("+")
        if not (_NUMBER.fullmatch(digits) and math.isfinite(float(digits))):
            raise self.error(f"{key} is {word[:30]!r}: write a plain, finite number, as in 0.5")
        return float(digits), digits != word or self.take(r"\+(?![\d.])") is not None

    def _match(self, pattern: re.Pattern[str]) -> str | None:
        match = pattern.match(self._text, self._position)
        if match is None:
            return None
        self._position = match.end()
        return match[0]
