"""Regions: drawn parts of a ground with their own colors, grass and scatters."""
