"""The secret links to a game's seats."""

import secrets
from collections.abc import Iterable

LINKS = "links"
"""The note of a save that gives each link's seats."""


def new_links(people: Iterable[str]) -> dict[str, list[str]]:
    """One for each person, and one for them all at a shared screen.

    With no person, that one has no seats. It is the watcher's, and shows everything.
    """
    groups = [[player] for player in people]
    if len(groups) != 1:
        groups.append([player for (player,) in groups])
    return {secrets.token_urlsafe(18): seats for seats in groups}


def links_in(notes: object) -> dict[str, list[str]]:
    """A save's notes may have been edited, so only well-formed links count."""
    links = notes.get(LINKS) if isinstance(notes, dict) else None
    return {
        link: seats
        for link, seats in (links.items() if isinstance(links, dict) else ())
        if link.isascii() and link.replace("-", "a").replace("_", "a").isalnum() and len(link) >= 20
        if isinstance(seats, list) and all(isinstance(seat, str) for seat in seats)
    }
