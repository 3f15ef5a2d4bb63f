"""What the player can do with gossip: ask, press, accuse and overhear."""
