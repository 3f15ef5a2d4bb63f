"""Finds a game's files, and reads YAML and XML into nodes that know their places."""
