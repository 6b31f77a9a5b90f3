"""What only the referee may do with a game: set it up, script it, save it and audit it."""
