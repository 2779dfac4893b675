"""Terrain and stylised, living grass for Blender."""

from .core.errors import GreenswardError

__all__ = ["GreenswardError"]
