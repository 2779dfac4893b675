"""The one exception that users see."""


class GreenswardError(Exception):
    """Bad input. The message says the cause and the fix."""
