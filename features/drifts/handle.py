"""A drift: one object, whose modifier holds its settings."""

from typing import Any

import bpy
from bpy.types import Object, Scene

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.lists import real_objects
from ...blender.modifiers import add_modifier, modifier_of, set_inputs
from ...blender.objects import checked_scene, home_collection, new_object, remove_object, scene_of
from ...blender.render_settings import allow_cut_outs
from ...blender.slots import Slot, checked, modifier_slot
from ...blender.transactions import link, set_property
from ...core.setting import Setting, title
from ...core.stamps import find_shared, role_of
from ...nodes.forces.drift import drift as drift_group
from ...settings.drift import DRIFT, DRIFT_DEFAULTS
from ...shaders.drift import new_flake_material, new_glow_material
from ..ground.handle import checked_ground
from ..ground_groups import GROUND_KEY
from ..handle import ObjectHandle

# Custom property of a drift's object: the kind whose defaults it was last given.
STARTED_AS = "gs_kind"


class Drift(ObjectHandle):
    """Leaves, petals, seeds, fireflies, snow or rain, wherever the camera looks."""

    _SETTINGS = DRIFT

    def _slot(self, setting: Setting) -> Slot:
        return modifier_slot(self.object, setting)

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        kind = values.get("kind", self.kind)
        return (defaults_of(kind) if kind != self.kind else {}) | values

    def _changed(self, values: dict[str, Any]) -> None:
        set_property(self.object, STARTED_AS, self.kind)
        if "kind" in values:
            request_upkeep(scene_of(self.object))

    @action()
    def remove(self) -> None:
        request_upkeep(scene_of(self.object))
        remove_object(self.object)
        request_purge()


def defaults_of(kind: str) -> dict[str, Any]:
    return checked(DRIFT, DRIFT_DEFAULTS[kind], "drift")


def handle_of(obj: Object) -> Drift | None:
    return Drift(obj) if role_of(obj) == "drift" and modifier_of(obj, drift_group.role) else None


def drifts(scene: Scene | None = None) -> list[Drift]:
    """The drifts of a scene, by default the current one."""
    return list(filter(None, map(handle_of, real_objects(checked_scene(scene)))))


@action()
def add_drift(ground: Object | ObjectHandle, kind: str = "leaves", **settings: Any) -> Drift:
    """Fill the air over a ground with leaves, petals, seeds, fireflies, snow or rain."""
    ground, values = checked_ground(ground), checked(DRIFT, {"kind": kind} | settings, "drift")
    obj = new_object(title(values["kind"]), "drift")
    obj[GROUND_KEY] = ground
    materials = {
        "Material": find_shared(bpy.data.materials, "flakes") or new_flake_material(),
        "Glow Material": find_shared(bpy.data.materials, "glow") or new_glow_material(),
    }
    obj.data.materials.append(materials["Material"])
    set_inputs(add_modifier(obj, drift_group.tree()), {"Ground": ground} | materials)
    obj.lock_location = obj.lock_rotation = obj.lock_scale = (True, True, True)
    obj.visible_shadow = obj.visible_raycast = obj.visible_diffuse = False
    link(home_collection(ground).objects, obj)
    drift = Drift(obj)
    drift.update(**values)
    allow_cut_outs(scene_of(ground))
    request_upkeep(scene_of(ground), needs_weather=True)
    return drift
