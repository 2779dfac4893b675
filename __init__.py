"""Terrain and stylised, living grass for Blender."""

from importlib import import_module
from typing import Any

# First, since it makes `mathutils` importable outside the application.
import bpy  # noqa: F401

from .core.errors import GreenswardError
from .scene.characters import add_character, bake_trails, characters
from .scene.finding import fields, find, grounds, weather
from .scene.grass import add_grass
from .scene.ground import ground, layer_weights, load_layers, save_layers
from .scene.paths import add_path
from .scene.plans import presets
from .scene.presets import add_preset, apply_preset
from .scene.terrain import add_terrain
from .scene.watcher import refresh

# Imported on first use, so that Blender starts no slower.
_ON_FIRST_USE = {
    "apply_toon_material": ".scene.toon",
    "save_recipe": ".scene.recipes",
    "upgrade": ".scene.upgrades",
    "set_pixel_art": ".scene.pixel_art",
    "restore_render_settings": ".scene.pixel_art",
    "render": ".export.render",
    "bake_maps": ".export.maps",
    "bake_mesh": ".export.mesh",
    "export_animation": ".export.animation",
    "export_gltf": ".export.gltf",
    "export_godot": ".export.godot",
}

__all__ = [
    "GreenswardError",
    "add_character",
    "add_grass",
    "add_path",
    "add_preset",
    "add_terrain",
    "apply_preset",
    "bake_trails",
    "characters",
    "fields",
    "find",
    "ground",
    "grounds",
    "layer_weights",
    "load_layers",
    "presets",
    "refresh",
    "save_layers",
    "weather",
]


def __getattr__(name: str) -> Any:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module 'greensward' has no attribute {name!r}")
    return getattr(import_module(_ON_FIRST_USE[name], __name__), name)


def __dir__() -> list[str]:
    return sorted([*__all__, *_ON_FIRST_USE])


def register() -> None:
    from . import operators, panels
    from .scene import watcher

    operators.register()
    panels.register()
    watcher.watch()


def unregister() -> None:
    from . import operators, panels
    from .scene import watcher

    watcher.stop_watching()
    panels.unregister()
    operators.unregister()
