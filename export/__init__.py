"""Renders, bakes and game-engine exports."""
