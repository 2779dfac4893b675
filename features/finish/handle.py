"""A scene's finish. Its settings are the inputs of one node in the scene's compositor tree."""

from typing import Any

from bpy.types import NodeTree, Scene

from ...blender.actions import action, request_purge
from ...blender.animation import move_animation
from ...blender.blocks import exists
from ...blender.objects import checked_scene
from ...blender.render_settings import true_colors
from ...blender.slots import Slot, checked, node_slot
from ...blender.transactions import assign, on_commit
from ...core.found import Found
from ...core.setting import Setting
from ...core.stamps import role_of
from ...settings.output import FINISH, FINISH_KIND
from ...shaders.finishes.tree import new_finish_tree
from ..compositing import DEPTH_PASS, FINISH_STATE, OUTLINE_PASSES, add_crown_pass, replace_settings
from ..handle import Handle
from ..pixel_art.output import put_back, restore_render_settings

_COMPOSITING = {
    "render.use_compositing": True,
    # A farm's worker may have no GPU. If the user picks one, half floats would be too coarse for
    # places in the world.
    "render.compositor_device": "CPU",
    "render.compositor_precision": "FULL",
}


def finish_tree(scene: Scene) -> Found[NodeTree]:
    tree = scene.compositing_node_group
    return tree if FINISH_STATE in scene and role_of(tree) == "finish" else None


class Finish(Handle):
    """Gouache, watercolor or ink over a scene's renders."""

    _SETTINGS = FINISH

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    @property
    def _block(self) -> NodeTree:
        if not (exists(self._scene) and finish_tree(self._scene)):
            raise self._gone()
        return finish_tree(self._scene)

    def _slot(self, setting: Setting) -> Slot:
        return node_slot(self._block, setting.home, setting)

    @property
    def kind(self) -> str:
        return self._block["gs_kind"]

    @kind.setter
    def kind(self, kind: str) -> None:
        set_finish(kind, self._scene)

    @action()
    def remove(self) -> None:
        """Put back the render settings and the compositor that the finish replaced."""
        if self._block:
            restore_render_settings(self._scene)


def _own_view(scene: Scene) -> dict[str, Any]:
    """The scene's view settings, unless they show colors as they are."""
    plain = {path: x for path, x in true_colors(scene).items() if path.startswith("view_settings")}
    now = {path: scene.path_resolve(path) for path in plain}
    return {} if now == plain else {path.split(".")[1]: x for path, x in now.items()}


@action()
def set_finish(kind: str = "gouache", scene: Scene | None = None, **settings: Any) -> Finish:
    """Paint the renders in "gouache", "watercolor" or "ink". An earlier finish's settings stay."""
    scene, kind = checked_scene(scene), FINISH_KIND.checked(kind)
    values, earlier = checked(FINISH, settings, "finish"), finish_tree(scene)
    kept = Finish(scene).settings() if earlier else {}
    put_back(scene)
    own = scene.compositing_node_group if scene.render.use_compositing else None
    view, passes = _own_view(scene), OUTLINE_PASSES if kind == "ink" else DEPTH_PASS
    replace_settings(scene, FINISH_STATE, true_colors(scene) | _COMPOSITING | passes)
    if kind == "ink":
        add_crown_pass(scene)
    tree = new_finish_tree(scene, kind, own, view)
    tree["gs_kind"] = kind
    assign(scene, compositing_node_group=tree)
    if earlier:
        on_commit(move_animation, earlier, tree)
    finish = Finish(scene)
    finish.update(**kept | values)
    request_purge()
    return finish
