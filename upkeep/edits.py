"""Recognizes the two commonest edits, which need no upkeep: selecting, and moving a plain object.

Both tests take the same short time however many objects the scene has.
"""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

import bpy
from bpy.types import ID, Depsgraph, DepsgraphUpdate, Object, Scene, ViewLayer, bpy_struct

from ..blender.blocks import exists
from ..blender.lists import is_list
from ..blender.objects import ON_GROUND
from ..blender.transactions import plain
from ..core.stamps import role_of
from ..features.field.parts import HIDDEN_PARTS
from ..features.ground_groups import is_rooted

_PREFIX = "gs_"
_QUERY: Any = bpy.types.Depsgraph.bl_rna.functions["id_type_updated"].parameters["id_type"]
_OTHER_TYPES = [item.identifier for item in _QUERY.enum_items if item.identifier != "SCENE"]
# The selection and the settings of each scene after its last edit, by session ID.
_selections: dict[int, list[Object | None]] = {}
_settings: dict[int, tuple[object, ...]] = {}


def is_plain(obj: Object) -> bool:
    """Whether an object is the user's, and is no more to us than something that casts a shadow."""
    return not (
        obj.type in ("LIGHT", "CAMERA")
        or any(key.startswith(_PREFIX) for key in obj.keys())  # noqa: SIM118
        or any(x.type == "NODES" and role_of(x.node_group) for x in obj.modifiers)
        or ON_GROUND in obj.constraints
    )


def _only_follows(block: ID) -> bool:
    """Whether a data-block is one of ours that Blender evaluates again when a caster moves."""
    if isinstance(block, Object):
        return is_rooted(block) or role_of(block) in HIDDEN_PARTS
    return is_list(block)


def moved_objects(updates: Iterable[DepsgraphUpdate]) -> list[Object]:
    """The plain objects that an edit has moved. It is empty if the edit did anything else."""
    moved = []
    for update in updates:
        block = update.id.original
        if not update.is_updated_transform and _only_follows(block):
            continue
        is_moved = update.is_updated_transform and not update.is_updated_geometry
        if not (is_moved and isinstance(block, Object) and is_plain(block)):
            return []
        moved.append(block)
    return moved


def _reader(kind: type[bpy_struct]) -> attrgetter:
    """A function that reads all the single values of a struct that the user can set."""
    own = [x for x in kind.bl_rna.properties if not (x.is_readonly or getattr(x, "is_array", 0))]
    return attrgetter(*(x.identifier for x in own if not (x.is_runtime or x.is_deprecated)))


_read_scene, _read_render = _reader(bpy.types.Scene), _reader(bpy.types.RenderSettings)


def _settings_of(scene: Scene, view_layer: ViewLayer) -> tuple[object, ...]:
    cuts = [marker.camera for marker in scene.timeline_markers]
    own = plain(scene.id_properties_ensure())
    return _read_scene(scene), _read_render(scene.render), own, cuts, len(view_layer.objects)


def is_selection(scene: Scene, depsgraph: Depsgraph) -> bool:
    """Whether the edit that Blender is about to evaluate changes nothing but the selection.

    Blender reports that as an edit of the scene, so the scene's settings are compared.
    """
    if not depsgraph.id_type_updated("SCENE"):
        return False
    view_layer, key = depsgraph.view_layer, scene.session_uid
    before = _selections.get(key), _settings.get(key)
    _selections[key] = [view_layer.objects.active, *view_layer.objects.selected]
    _settings[key] = _settings_of(scene, view_layer)
    is_same = before[0] != _selections[key] and before[1] == _settings[key]
    if not is_same or any(map(depsgraph.id_type_updated, _OTHER_TYPES)):
        return False
    # Hiding an object deselects it too, and what draws that object has to hide it as well.
    selected = [obj for obj in before[0] or () if obj and exists(obj)]
    return not any(obj.hide_get(view_layer=view_layer) for obj in selected)
