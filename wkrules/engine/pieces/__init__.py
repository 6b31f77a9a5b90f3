"""Blocks, artifacts and cities on the map: their figures, and what changes them."""
