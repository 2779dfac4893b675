"""Fences, walls and hedges: where they stand, and what each kind is built of."""
