"""Wind, clouds, light, fog and sky."""
