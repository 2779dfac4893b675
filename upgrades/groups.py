"""Every shared node group that this version can build."""

import pkgutil
from functools import cache
from importlib import import_module

from .. import nodes, shaders
from ..core.trees import GROUPS, Group


@cache
def all_groups() -> dict[str, Group]:
    """By role. A group is known once its module has been imported."""
    for package in (nodes, shaders):
        for module in pkgutil.iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")
    return GROUPS
