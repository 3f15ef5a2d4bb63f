"""Finds a game's pictures, sounds, recordings and pages."""
