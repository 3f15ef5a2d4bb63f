"""The player's journal. It is made only from what the player's own character has seen and been told."""
