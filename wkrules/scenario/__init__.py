"""Scenarios: loading, set-up, and the script runner."""
