"""Sprites and prop meshes, drawn by code."""
