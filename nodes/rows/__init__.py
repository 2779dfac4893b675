"""Rows: how they lie on the land, what grows in them, and the furrows between."""
