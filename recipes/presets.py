"""Builds a whole scene from a recipe, or applies a recipe's look to the user's own ground."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path

import bpy
from bpy.types import Object, Scene

from ..blender.actions import action, request_purge
from ..blender.objects import scene_of
from ..blender.transactions import on_commit
from ..core.jobs import Job, finish, part_of
from ..features.field.handle import Field
from ..features.ground.handle import checked_ground
from ..features.handle import ObjectHandle
from ..features.sections import Target
from .mixes.applying import apply_named_mixes
from .plans import SECTIONS, Plan, read_plan


def _sections(scene: Scene, plan: Plan) -> Job[None]:
    target, count = Target(scene, seed=plan.seed), len(plan.tables)
    for number, (key, tables) in enumerate(plan.tables.items()):
        yield number / count
        if isinstance(rest := SECTIONS[key].build(target, tables), Generator):
            yield from part_of(rest, number / count, (number + 1) / count)
        if "mix" in SECTIONS[key].other_keys:
            apply_named_mixes(target, tables)
    scene.view_layers[0].objects.active = target.ground


def building(scene: Scene, plan: Plan) -> Job[None]:
    with action(), closing(_sections(scene, plan)) as steps:
        while True:
            # The override is entered anew for each step, since it must not outlast a yield.
            with bpy.context.temp_override(scene=scene, view_layer=scene.view_layers[0]):
                share = next(steps, None)
            if share is None:
                return
            yield share


def adding_preset(preset: str | Path, seed: int) -> Job[Scene]:
    with action():
        previous, window, plan = bpy.context.scene, bpy.context.window, read_plan(preset, seed)
        is_free = not (previous.objects or previous.library)
        scene = previous if is_free else bpy.data.scenes.new(plan.title)
        yield from building(scene, plan)
        if window:
            on_commit(setattr, window, "scene", scene)
        request_purge()
    return scene


def add_preset(preset: str | Path = "pixel_meadow", seed: int = 1) -> Scene:
    """Build a built-in preset or a .toml recipe, and return its scene.

    An empty scene is filled. Otherwise the preset gets a new scene, which becomes the current one.
    """
    return finish(adding_preset(preset, seed))


@action()
def apply_preset(obj: Object | ObjectHandle, preset: str | Path, seed: int = 1) -> list[Field]:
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
