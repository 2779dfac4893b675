"""The colors and layers of a ground that was joined into another ground.

A mesh has one look, so the other waits on it until the user picks one of the two.
"""

from bpy.types import NodeTree, Object

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.animation import all_curves
from ...blender.modifiers import inputs_of
from ...blender.objects import scene_of
from ...blender.transactions import on_commit, on_undo, set_property
from ...core.errors import warn
from ...core.stamps import role_of
from ..ground_groups import LOOK, RULES, look_of, show_look
from .handle import Ground

# Custom property of a ground: for each joined ground's name, its look and its rules.
_JOINED = "gs_joined"


def joined_names(ground: Object) -> list[str]:
    """The names of the joined grounds whose colors and layers wait on a ground."""
    return list(ground.get(_JOINED, ()))


def _is_alike(ground: Object, other: Object) -> bool:
    def values(obj: Object) -> list[object]:
        layers = [(layer.name, layer.settings()) for layer in Ground(obj).layers]
        return [Ground(obj).settings(), layers]

    curves = [curve for key in (LOOK, RULES) for curve in all_curves(ground[key])]
    return values(ground) == values(other) and all(curve.driver for curve in curves)


def _repaint(ground: Object, old: NodeTree, new: NodeTree) -> None:
    """Show another look in a ground's materials and in those of its stages."""
    stages = [m for m in ground.modifiers if m.type == "NODES" and role_of(m.node_group)]
    holders = filter(None, (inputs_of(stage).get("Material") for stage in stages))
    for material in [x.material for x in ground.material_slots] + [x.value for x in holders]:
        if look_of(material) == old:
            show_look(material, new)


def keep_joined_look(ground: Object, target: Object) -> None:
    """Paint a joined ground's faces as its target's, and keep its own look if that differs."""
    _repaint(target, ground[LOOK], target[LOOK])
    waiting = {n: x.to_dict() for obj in (ground, target) for n, x in obj.get(_JOINED, {}).items()}
    if not _is_alike(ground, target):
        name = ground.name
        while name in waiting:
            name += "'"
        waiting[name] = {key: ground[key] for key in (LOOK, RULES)}
        warn(
            f"{ground.name!r} took the colors and layers of {target.name!r}, which it was joined "
            "into. The sidebar offers its own in their place"
        )
    if waiting:
        target[_JOINED] = waiting


def _forget(ground: Object, name: str) -> None:
    del ground[_JOINED][name]
    if not ground[_JOINED]:
        del ground[_JOINED]


@action()
def settle_joined_look(ground: Object, name: str, is_wanted: bool) -> None:
    """Give a ground the colors and layers of one that was joined into it, or else drop those."""
    if is_wanted:
        old, own = ground[LOOK], ground[_JOINED][name]
        on_undo(_repaint, ground, own[LOOK], old)
        _repaint(ground, old, own[LOOK])
        for key in (LOOK, RULES):
            set_property(ground, key, own[key])
    on_commit(_forget, ground, name)
    request_upkeep(scene_of(ground))
    request_purge()
