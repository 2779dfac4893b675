"""What lies on a scene's water and leaps from it, and the planes that EEVEE mirrors it in."""
