"""The move phase."""
