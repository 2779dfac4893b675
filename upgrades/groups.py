"""Every shared node group that this version can build."""

from functools import cache

from .. import nodes, shaders
from ..core.modules import import_all
from ..core.trees import GROUPS, Group


@cache
def all_groups() -> dict[str, Group]:
    """By role. A group is known once its module has been imported."""
    for package in (nodes, shaders):
        import_all(package.__name__)
    return GROUPS
