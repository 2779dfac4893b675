"""Fields of grass, and their masks."""
