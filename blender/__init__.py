"""Blender's plumbing: drivers, sockets, modifiers, evaluation, transactions. Knows no feature."""
