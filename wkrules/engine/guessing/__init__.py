"""What a player can work out about what is hidden, and games made up to fit it."""
