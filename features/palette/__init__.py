"""One palette for a whole scene."""
