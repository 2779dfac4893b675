"""Tufts: how they are grown, packed into tiles and drawn."""
