"""Building a whole scene from a recipe, or dressing a ground of the user's in one."""

from pathlib import Path
from typing import Any

import bpy

from ..blender.actions import action, request_purge
from ..blender.objects import scene_of
from ..blender.transactions import on_commit
from ..core.stock import stocked
from ..features.ground.handle import checked_ground
from ..features.sections import Target
from .plans import SECTIONS, Plan, read_plan


@action()
def build_plan(scene: Any, plan: Plan) -> None:
    target = Target(scene, seed=plan.seed)
    with stocked(), bpy.context.temp_override(scene=scene, view_layer=scene.view_layers[0]):
        for key, tables in plan.tables.items():
            SECTIONS[key].build(target, tables)
        scene.view_layers[0].objects.active = target.ground


@action()
def add_preset(preset: str | Path = "pixel_meadow", seed: int = 1) -> Any:
    """Build a built-in preset or a .toml recipe, and return its scene.

    An empty scene is filled. Otherwise the preset gets a new scene, which becomes the current one.
    """
    previous, window, plan = bpy.context.scene, bpy.context.window, read_plan(preset, seed)
    is_free = not (previous.objects or previous.library)
    scene = previous if is_free else bpy.data.scenes.new(plan.title)
    build_plan(scene, plan)
    if window:
        on_commit(setattr, window, "scene", scene)
    request_purge()
    return scene


@action()
def apply_preset(obj: Any, preset: str | Path, seed: int = 1) -> list[Any]:
    """Give a ground a preset's grass, colors and layers, and its scene the weather, sky and sun.

    The ground's own grass and materials are replaced. Its shape and the camera are left alone.
    """
    obj, plan = checked_ground(obj), read_plan(preset, seed)
    target = Target(scene_of(obj), obj)
    for key, tables in plan.tables.items():
        if apply := SECTIONS[key].apply:
            apply(target, tables)
    request_purge()
    return target.fields
