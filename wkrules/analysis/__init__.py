"""Battle odds and balance simulation."""
