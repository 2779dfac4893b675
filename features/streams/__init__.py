"""Streams: the user's curves that carve the ground below them, and fill it with water."""
