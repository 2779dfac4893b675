"""Geometry Nodes groups."""
