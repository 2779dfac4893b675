"""Brings files and recipes of an earlier format up to date, through one step for each version."""
