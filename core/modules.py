"""Finds a package's modules, so that a new one needs no line in a list."""

import pkgutil
from importlib import import_module
from types import ModuleType


def import_all(package: str) -> list[ModuleType]:
    """Import every module of a package and of those inside it, in the order of their names."""
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return [import_module(module.name) for module in found]
