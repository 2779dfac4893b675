"""Terrain and stylised, living grass for Blender."""

# First, since it makes `mathutils` importable outside the application.
import bpy  # noqa: F401

from .core.errors import GreenswardError
from .scene.characters import add_character, bake_trails, characters
from .scene.finding import fields, find, grounds, weather
from .scene.grass import add_grass
from .scene.ground import ground, layer_weights, load_layers, save_layers
from .scene.paths import add_path
from .scene.plans import presets as _presets
from .scene.presets import add_preset, apply_preset
from .scene.terrain import add_terrain
from .scene.watcher import refresh

presets = _presets
