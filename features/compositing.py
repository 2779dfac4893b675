"""What pixel art and the finishes share: they take over a scene's compositor, and give it back.

A scene has at most one of them. Its state is a custom property of the scene, which holds every
render setting that it replaced and the user's own compositor tree.
"""

from typing import Any

import bpy
from bpy.types import Node, Scene

from ..blender.lists import real_objects
from ..blender.transactions import assign, assign_paths, on_commit, on_undo, set_property
from ..core.color_spaces import has_view
from ..core.found import Found
from ..core.stamps import is_editable, role_of, with_role
from ..shaders.compositor import LAND
from ..shaders.crowns import CROWN_AOV, crown_aov, fill_crown_aov
from .ground_groups import is_ground
from .weather.handle import may_be

PIXEL_ART_STATE, FINISH_STATE = "gs_pixel_art", "gs_finish"
DEPTH_PASS = {"view_layers[0].use_pass_z": True}
OUTLINE_PASSES = DEPTH_PASS | {"view_layers[0].use_pass_cryptomatte_object": True}
_LAND = ("grass", "baked", "soil")
# The roles of our compositor trees, and of the objects beside grounds that each does not outline.
_UNLINED = {"pixel art": _LAND, "finish": (*_LAND, "drift")}


def is_compositing(scene: Scene) -> bool:
    """Whether pixel art or a finish is on."""
    return PIXEL_ART_STATE in scene or FINISH_STATE in scene


def _land_node(scene: Scene) -> Found[Node]:
    tree = scene.compositing_node_group
    return tree.nodes.get(LAND) if role_of(tree) in _UNLINED else None


def _needs_crowns(scene: Scene) -> bool:
    return bool(_land_node(scene)) or may_be(scene, "aovs", True)


def _set_crown_pass(scene: Scene, is_wanted: bool) -> None:
    passes: Any = scene.view_layers[0].aovs
    if is_wanted and CROWN_AOV not in passes:
        passes.add().name = CROWN_AOV
    elif not is_wanted and CROWN_AOV in passes:
        passes.remove(passes[CROWN_AOV])


def add_crown_pass(scene: Scene) -> None:
    """Add the pass that outlines read, which must exist before a tree can link to it."""
    on_undo(_set_crown_pass, scene, CROWN_AOV in scene.view_layers[0].aovs)
    _set_crown_pass(scene, True)


def wire_outlines(scene: Scene) -> None:
    """Tell the outlines which objects are land, and keep the pass of crowns while it is needed."""
    if node := _land_node(scene):
        roles = _UNLINED[role_of(scene.compositing_node_group) or ""]
        land = [obj for obj in real_objects(scene) if is_ground(obj) or role_of(obj) in roles]
        # Cryptomatte selects objects by their names.
        names = ",".join(sorted(obj.name for obj in land))
        if node.get("names") != names:
            node["names"] = node.matte_id = names
    _set_crown_pass(scene, _needs_crowns(scene))
    is_wanted = any(map(_needs_crowns, bpy.data.scenes))
    for group in filter(is_editable, with_role(bpy.data.node_groups, crown_aov.role)):
        fill_crown_aov(group, is_wanted)


def replace_settings(scene: Scene, key: str, changes: dict[str, Any], **state: Any) -> None:
    """Change render settings by their data paths, and note what they and the compositor were."""
    saved = {path: scene.path_resolve(path) for path in changes}
    set_property(scene, key, state | {"saved": saved, "compositor": scene.compositing_node_group})
    assign_paths(scene, changes)
    on_commit(wire_outlines, scene)


def restore_settings(scene: Scene) -> None:
    for key in (key for key in (PIXEL_ART_STATE, FINISH_STATE) if key in scene):
        state = scene[key].to_dict()
        saved = state["saved"]
        # A view transform from another OCIO config cannot be restored.
        if not has_view(scene, saved["view_settings.view_transform"]):
            del saved["view_settings.view_transform"], saved["view_settings.look"]
        assign_paths(scene, saved)
        assign(scene, compositing_node_group=state.get("compositor"))
        set_property(scene, key, None)
        on_commit(wire_outlines, scene)
