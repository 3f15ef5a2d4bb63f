"""Reads and compiles patterns of events."""
