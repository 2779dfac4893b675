"""Pixel-art output."""
