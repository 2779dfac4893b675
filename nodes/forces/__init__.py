"""Characters and gusts that push the grass, and things that the wind carries."""
