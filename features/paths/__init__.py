"""Paths: curves of the user's that wear the ground below them."""
