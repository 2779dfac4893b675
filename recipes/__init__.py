"""Presets and recipes: plan, build and save, with their camera, sun and render settings."""
