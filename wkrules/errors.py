"""The root of every error that wkrules raises on purpose."""


class WkrulesError(Exception):
    """A mistake in a file, an order or an effect. Its text is meant for the user."""
