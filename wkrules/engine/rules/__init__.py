"""The rules of play, a module for each chapter."""
