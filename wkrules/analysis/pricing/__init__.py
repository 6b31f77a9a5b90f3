"""Suggested costs and levels. docs/pricing.md has the method."""
