"""Rocks, trees and figures, and toon materials for the user's own objects."""
