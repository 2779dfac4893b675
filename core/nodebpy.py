"""nodebpy's node classes, imported on first use so that Blender starts no slower."""

from importlib import import_module
from typing import Any


class _Lazy:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(self._module), name)


package: Any = _Lazy("nodebpy")
g: Any = _Lazy("nodebpy.nodes.geometry")
s: Any = _Lazy("nodebpy.nodes.shader")
c: Any = _Lazy("nodebpy.nodes.compositor")
