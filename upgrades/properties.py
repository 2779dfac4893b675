"""Carries the weather, which a scene holds in custom properties, through the steps."""

import bpy

from ..blender.animation import all_curves
from ..blender.drivers import scene_targets
from ..blender.transactions import assign, on_commit, set_property
from ..core.stamps import version_of
from ..settings.weather import property_name
from .changes import WEATHER_GROUP
from .steps import dropped_keys, kept_values


def upgrade_properties(scene: bpy.types.Scene, lost: list[str]) -> None:
    for key, value in kept_values(WEATHER_GROUP, version_of(scene)).items():
        set_property(scene, property_name(key), value)
    for key in dropped_keys(WEATHER_GROUP, version_of(scene)):
        name = property_name(key)
        if any(curve.data_path == f'["{name}"]' for curve in all_curves(scene)):
            lost.append(f"the keyframes or driver of {key} in {scene.name!r}")
        on_commit(scene.pop, name, None)


def carry_fallbacks(old: bpy.types.NodeTree, new: bpy.types.NodeTree) -> None:
    """Copy a group's driver fallbacks, which hold the weather of the file it was appended from."""
    targets = {target.data_path: target for target in scene_targets(new)}
    for target in scene_targets(old):
        if target.data_path in targets:
            assign(targets[target.data_path], fallback_value=target.fallback_value)
