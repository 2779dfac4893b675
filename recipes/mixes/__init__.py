"""Mixes: whole covers for a ground or a region, each a small file."""
