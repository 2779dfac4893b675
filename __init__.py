"""Terrain and stylised, living grass for Blender."""

from importlib import import_module
from typing import Any

# bpy is imported first, since it makes `mathutils` importable outside the application.
import bpy  # noqa: F401

from .blender.actions import hooks as _hooks
from .core.errors import GreenswardError
from .features.catalog import FEATURES as _FEATURES
from .features.field.parts import drawn_objects as _drawn_objects
from .features.finding import fields, find, grounds, scatters
from .features.scatter.handle import drawn_plants as _drawn_plants
from .recipes.mixes.applying import apply_mix
from .recipes.mixes.files import mixes
from .recipes.mixes.saving import save_mix
from .recipes.plans import presets
from .recipes.presets import add_preset, apply_preset
from .recipes.saving import save_recipe
from .recipes.viewpoint import find_view
from .upgrades.upgrade import make_current as _make_current
from .upgrades.upgrade import upgrade
from .upkeep import watcher as _watcher
from .upkeep.watcher import refresh

_hooks.make_current = _make_current
_hooks.watch, _hooks.catch_up = _watcher.watch, _watcher.catch_up
_hooks.look_after, _hooks.sample = _watcher.look_after, _watcher.sample_now
_hooks.plants = _drawn_objects
# A pool of props has colors of its own, but no handle that its feature lists.
_hooks.handles = lambda scene: [
    *(x for f in _FEATURES for x in f.find(scene)),
    *_drawn_plants(scene),
]

# The exports are imported on first use, so that they do not slow Blender's start.
_ON_FIRST_USE = {
    "render": ".export.render",
    "bake_maps": ".export.maps",
    "bake_mesh": ".export.mesh",
    "export_animation": ".export.animation",
    "export_gltf": ".export.gltf",
    "export_godot": ".export.godot",
    "export_sprites": ".export.sprite_export",
    "export_web": ".export.web.page",
}

__all__ = [
    "GreenswardError",
    "add_preset",
    "apply_mix",
    "apply_preset",
    "fields",
    "find",
    "find_view",
    "grounds",
    "mixes",
    "presets",
    "refresh",
    "save_mix",
    "save_recipe",
    "scatters",
    "upgrade",
]
# Editors learn the features' functions from `__init__.pyi`, which tools/api_stubs.py writes.
_OF_FEATURES = {function.__name__: function for feature in _FEATURES for function in feature.api}
globals().update(_OF_FEATURES)
__all__ += _OF_FEATURES  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module 'greensward' has no attribute {name!r}")
    return getattr(import_module(_ON_FIRST_USE[name], __name__), name)


def __dir__() -> list[str]:
    return sorted([*__all__, *_ON_FIRST_USE])


def register() -> None:
    from . import operators, panels
    from .core.nodebpy import compile_private_copy

    compile_private_copy()
    operators.register()
    panels.register()
    _watcher.watch()


def unregister() -> None:
    from . import operators, panels

    _watcher.stop_watching()
    panels.unregister()
    operators.unregister()
