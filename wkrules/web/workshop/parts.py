"""What the panes add to the workshop."""

from collections.abc import Callable

from starlette.routing import Route

from wkrules.web.picture import Json
from wkrules.web.workshop.draft import Draft

STATE: dict[str, Callable[[Draft], object]] = {}
"""Each gives a key of the page's state."""
COMMANDS: dict[str, Callable[[Draft, Json], str]] = {}
"""By `op`. Each gives the new text."""
ROUTES: list[Route] = []
