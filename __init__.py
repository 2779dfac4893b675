"""Terrain and stylised, living grass for Blender."""

from importlib import import_module
from typing import Any

# First, since it makes `mathutils` importable outside the application.
import bpy  # noqa: F401

from .blender.actions import hooks as _hooks
from .core.errors import GreenswardError
from .features.characters.handle import add_character, bake_trails, characters
from .features.drifts.handle import add_drift, drifts
from .features.finding import fields, find, grounds, scatters
from .features.grass.handle import add_grass
from .features.ground.handle import ground, layer_weights, load_layers, save_layers
from .features.gusts.handle import add_gust, gusts
from .features.paths.handle import add_path
from .features.pixel_art.output import restore_render_settings, set_pixel_art
from .features.props.clouds import add_cloud_shadows
from .features.props.handle import add_prop
from .features.props.toon import apply_toon_material
from .features.scatter.handle import add_scatter
from .features.streams.finding import find_streams
from .features.streams.handle import add_stream
from .features.terrain.adding import add_terrain
from .features.weather.handle import weather
from .recipes.plans import presets
from .recipes.presets import add_preset, apply_preset
from .recipes.saving import save_recipe
from .recipes.starts import apply_mix
from .recipes.viewpoint import find_view
from .upgrades.upgrade import make_current as _make_current
from .upgrades.upgrade import upgrade
from .upkeep import watcher as _watcher
from .upkeep.watcher import refresh

_hooks.make_current = _make_current
_hooks.watch, _hooks.catch_up = _watcher.watch, _watcher.catch_up
_hooks.look_after, _hooks.sample = _watcher.look_after, _watcher.sample_now

# Imported on first use, so that Blender starts no slower.
_ON_FIRST_USE = {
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
    "add_cloud_shadows",
    "add_drift",
    "add_grass",
    "add_gust",
    "add_path",
    "add_preset",
    "add_prop",
    "add_scatter",
    "add_stream",
    "add_terrain",
    "apply_mix",
    "apply_preset",
    "apply_toon_material",
    "bake_trails",
    "characters",
    "drifts",
    "fields",
    "find",
    "find_streams",
    "find_view",
    "ground",
    "grounds",
    "gusts",
    "layer_weights",
    "load_layers",
    "presets",
    "refresh",
    "restore_render_settings",
    "save_layers",
    "save_recipe",
    "scatters",
    "set_pixel_art",
    "upgrade",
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

    operators.register()
    panels.register()
    _watcher.watch()


def unregister() -> None:
    from . import operators, panels

    _watcher.stop_watching()
    panels.unregister()
    operators.unregister()
