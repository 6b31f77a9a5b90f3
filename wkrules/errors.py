"""The root of every error that wkrules raises on purpose, and words for the system's."""


class WkrulesError(Exception):
    """A mistake in a file, an order or an effect. Its text is meant for the user."""


def reason_for(error: Exception) -> str:
    """Why the system refused, as in `permission denied`."""
    return (getattr(error, "strerror", None) or str(error)).lower()
