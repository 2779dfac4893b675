"""Fences, walls and hedges along curves."""
