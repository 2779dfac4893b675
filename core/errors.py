"""The one exception that users see, and the warnings of what went ahead all the same."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

# With no handler set up, Python prints its warnings to standard error.
_log = logging.getLogger("greensward")


class GreenswardError(Exception):
    """Bad input. The message says the cause and the fix."""


def warn(message: str) -> None:
    _log.warning("%s", message)


@contextmanager
def collected_warnings(messages: list[str]) -> Iterator[None]:
    """For a button, which shows them in place of the log."""

    def collect(record: logging.LogRecord) -> bool:
        messages.append(record.getMessage())
        return False

    _log.addFilter(collect)
    try:
        yield
    finally:
        _log.removeFilter(collect)
