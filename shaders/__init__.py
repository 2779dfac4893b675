"""Shader groups, materials, the world and the compositor."""
