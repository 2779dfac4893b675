"""Streams: curves of the user's that carve the ground below them, and fill it with water."""
