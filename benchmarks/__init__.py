"""Greensward against the grass that an artist would otherwise build. Run `python -m benchmarks`."""
