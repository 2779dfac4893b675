"""A scene as the data that runtime/src/level plays. `data.ts` there has the types of that data."""

from .writer import LevelWriter

__all__ = ["LevelWriter"]
