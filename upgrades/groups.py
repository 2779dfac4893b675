"""Every shared node group that this version can build."""

from functools import cache

from .. import nodes, shaders
from ..core.modules import import_all
from ..core.trees import GROUPS, Group


@cache
def all_groups() -> dict[str, Group]:
    """All shared groups by role. A group registers itself when its module is imported."""
    for package in (nodes, shaders):
        import_all(package.__name__)
    return GROUPS
