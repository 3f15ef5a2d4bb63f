"""What an editor knows of a game. The language server and the Studio both ask here."""
