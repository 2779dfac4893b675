"""Paths: the user's curves that wear down the ground below them."""
