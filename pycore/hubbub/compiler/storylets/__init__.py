"""Reads storylets' headers."""
