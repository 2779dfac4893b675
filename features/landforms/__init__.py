"""Landforms: the user's curves that raise, sink or level the ground below them."""
