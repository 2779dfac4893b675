"""The one exception that users see, and warnings for problems that do not stop an action."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

# With no handler set up, Python prints this logger's warnings to standard error.
_log = logging.getLogger("greensward")


class GreenswardError(Exception):
    """Bad input. The message says the cause and the fix."""


def warn(message: str) -> None:
    _log.warning("%s", message)


@contextmanager
def collected_warnings(messages: list[str]) -> Iterator[None]:
    """Collect warnings in a list instead of logging them, so that a button can show them."""

    def collect(record: logging.LogRecord) -> bool:
        messages.append(record.getMessage())
        return False

    _log.addFilter(collect)
    try:
        yield
    finally:
        _log.removeFilter(collect)
