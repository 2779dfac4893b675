"""Errors, stamps, setting declarations and the wrapper around a tree build."""
