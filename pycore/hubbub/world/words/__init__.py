"""Puts a writer's descriptions into sentences."""
