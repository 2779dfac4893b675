"""Paths as users give them."""

import os
from pathlib import Path

import bpy

from ..core.errors import GreenswardError


def checked_path(value: object, what: str = "path") -> Path:
    """A user's path, with a leading // resolved to the folder of the open .blend file."""
    if not isinstance(value, str | os.PathLike) or not str(value) or "\0" in str(value):
        raise GreenswardError(f"The {what} cannot be {value!r:.60}: give a path")
    return Path(bpy.path.abspath(os.fspath(value)))
