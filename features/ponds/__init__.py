"""Ponds: the user's closed curves, each of which holds water at a level of its own."""
