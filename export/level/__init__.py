"""A scene gathered for a real-time engine, as arrays and records that know no engine's files.

Meshes and matrices have Y up. Maps of the land keep Blender's X and Y.
"""
