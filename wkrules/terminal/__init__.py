"""Playing a game in the terminal, and all that the commands print."""
