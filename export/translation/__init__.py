"""Our node groups as source code, so that a game engine runs the very formulas that Blender does.

`reader` turns trees into a graph of `values`, `stages` finds what a vertex can work out for its
pixels, and `printer` writes a function for each group.
"""
