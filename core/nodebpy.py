"""nodebpy's node classes, imported on first use so that Blender starts no slower."""

import compileall
import os
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

# Blender keeps only the newest of a wheel among all extensions, so the zip has a private copy of
# the pinned version. tools/build_zip.py puts it there; pip installs that version by itself.
PRIVATE_COPY = "pinned_nodebpy"
_PRIVATE = f"{__package__}.{PRIVATE_COPY}"


def compile_private_copy() -> None:
    """Compile the zip's copy when it is installed, as pip would, and not on the first click."""
    folder = Path(__file__).with_name(PRIVATE_COPY)
    if os.access(folder, os.W_OK):
        compileall.compile_dir(folder, quiet=2)


class _Lazy:
    def __init__(self, submodule: str) -> None:
        self._module = (_PRIVATE if find_spec(_PRIVATE) else "nodebpy") + submodule

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(self._module), name)


package: Any = _Lazy("")
g: Any = _Lazy(".nodes.geometry")
s: Any = _Lazy(".nodes.shader")
c: Any = _Lazy(".nodes.compositor")
