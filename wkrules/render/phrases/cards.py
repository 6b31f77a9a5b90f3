"""Cards changing places."""

from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import Data, tells
from wkrules.render.values import Player


@tells("cards")
def _cards(names: Naming, data: Data) -> Message:
    how, player, former = data["how"], data["player"], data["former"]
    known = [names.entry("cards", kind) for kind in data.get("cards", ())]
    if how in ("deal", "show") and former:
        how += "_from"
    return Message(
        f"cards.{how}" if player else f"cards_of_nobody.{how}",
        player=player and Player(player),
        former=former and Player(former),
        deck=names.entry("decks", data["deck"]),
        cards=known or [Message("cards.unseen", count=data["count"])],
        count=data["count"],
    )


@tells("shuffle")
def _shuffle(names: Naming, data: Data) -> Message:
    return Message("cards.shuffle", deck=names.entry("decks", data["deck"]), count=data["count"])
