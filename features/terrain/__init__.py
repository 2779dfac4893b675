"""Land from noise or from a heightmap, with its erosion and its water."""
