"""Carries a save into a later version of its game. It is imported only when the two differ."""
