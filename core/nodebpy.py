"""nodebpy's node classes, imported on first use so that Blender starts no slower."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

# Blender keeps only the newest of a wheel among all extensions, so the zip has a private copy of
# the pinned version. tools/build_zip.py puts it there; pip installs that version by itself.
PRIVATE_COPY = "pinned_nodebpy"
_PRIVATE = f"{__package__}.{PRIVATE_COPY}"


class _Lazy:
    def __init__(self, submodule: str) -> None:
        self._module = (_PRIVATE if find_spec(_PRIVATE) else "nodebpy") + submodule

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(self._module), name)


package: Any = _Lazy("")
g: Any = _Lazy(".nodes.geometry")
s: Any = _Lazy(".nodes.shader")
c: Any = _Lazy(".nodes.compositor")
