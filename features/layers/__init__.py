"""Ground layers: rock, snow and meadow by rule."""
