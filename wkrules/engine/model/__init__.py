"""The plain values of a game: its state, orders, events, frames and dice."""
