"""Where each side's score comes from."""

from wkrules.engine import View
from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.web.picture import Json


def standings(view: View, names: Naming) -> list[Json]:
    """The leader first. What special rules add is one sum, since its parts may be secret."""
    found = []
    for side, score in sorted(view.scores.items(), key=lambda item: -item[1]):
        held = {
            str(names.place(hex_)): city.value
            for hex_, city in view.cities.items()
            if view.sides.get(city.controller or "") == side
        }
        extra = score - sum(held.values())
        parts = [*held.items(), *([(str(Message("cell.special_rules")), extra)] if extra else [])]
        found.append({"side": side, "score": score, "parts": parts})
    return found
