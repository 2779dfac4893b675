"""The feature declaration for the finishes."""

from bpy.types import Scene

from ...blender.blocks import copy_with_own_keys
from ...core.stamps import is_editable
from ...settings.output import FINISH, FINISH_KIND
from ..feature import Chapter, Feature, UpkeepPass
from ..sections import Saving, Section, Table, Target
from .handle import Finish, finish_tree, set_finish

_IN_RECIPES = {"kind": FINISH_KIND} | FINISH


def _find(scene: Scene) -> list[Finish]:
    return [Finish(scene)] if finish_tree(scene) else []


def _separate(upkeep: UpkeepPass) -> None:
    """Give a copied scene a tree that reads its own render, and not the original's."""
    scene, tree = upkeep.scene, finish_tree(upkeep.scene)
    if not (tree and is_editable(tree)):
        return
    readers = [node.name for node in tree.nodes if getattr(node, "scene", scene) != scene]
    if readers and tree.users > 1:
        tree = scene.compositing_node_group = copy_with_own_keys(tree)
    for name in readers:
        tree.nodes[name].scene = scene


def _build(target: Target, table: Table) -> None:
    set_finish(scene=target.scene, **table)


def _save(saving: Saving) -> Table | None:
    return next(({"kind": x.kind} | saving.table(x) for x in _find(saving.scene)), None)


FEATURE = Feature(
    "finish",
    api=(set_finish,),
    reference=(Chapter("Finish", _IN_RECIPES, "`set_finish()`, `[finish]`"),),
    find=_find,
    separate=_separate,
    sections=(Section("finish", _IN_RECIPES, _build, _save, is_optional=True, is_late=True),),
)
