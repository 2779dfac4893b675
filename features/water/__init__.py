"""What a scene's water shows of the things around it: their foam, and their reflections."""
