"""A sitting: people and bots playing a saved game in one terminal."""
