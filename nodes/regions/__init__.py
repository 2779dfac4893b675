"""Regions: their outlines, their soil, and the fields that keep inside or outside them."""
