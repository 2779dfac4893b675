"""Every shared node group that this version can build, and how it rebuilds the other trees."""

from functools import cache
from pathlib import Path

import bpy

from .. import nodes, shaders
from ..core.modules import import_all
from ..core.stock import write_groups
from ..core.trees import GROUPS, Group
from ..features.catalog import FEATURES

REBUILDS = {kind: rebuild for feature in FEATURES for kind, rebuild in feature.rebuilds.items()}


@cache
def all_groups() -> dict[str, Group]:
    """All shared groups by role. A group registers itself when its module is imported."""
    for package in (nodes, shaders):
        import_all(package.__name__)
    return GROUPS


def write_stock(path: Path) -> None:
    """Build all shared groups in a new file, and write them as a stock. See core/stock.py."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    for group in all_groups().values():
        group.tree()
    write_groups(path)
