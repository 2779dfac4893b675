"""Endless fields, which are grown plot by plot around the camera."""
