"""A level's shaders for any real-time engine: their inputs, their uniforms and their images.

The code in `includes` is written by hand, in the part of Godot's shading language that is also
GLSL. An engine other than Godot defines Godot's names for the vertex, the instance and the camera.
"""
