"""Reads what concerns the game as a whole: `game.yaml`, its id and its extensions."""
