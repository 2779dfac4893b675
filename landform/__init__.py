"""Processes that reshape a height grid."""
