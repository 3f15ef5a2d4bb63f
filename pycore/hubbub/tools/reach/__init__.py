"""Searches for a way to a knot, or to a moment in which a query holds."""
