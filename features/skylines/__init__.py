"""Skylines: strokes over the camera's view, which become the outline of the land."""
