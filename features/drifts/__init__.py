"""Things in the air: leaves, petals, seeds, fireflies, snow and rain."""
