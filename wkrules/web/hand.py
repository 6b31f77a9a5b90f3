"""The cards in a seat's tray: its hand, the table, the others' hands and the decks."""

from wkrules.content import Ruleset
from wkrules.engine import View
from wkrules.messages import Message
from wkrules.render.hands import spreads
from wkrules.web.picture import Json


def tray(view: View, rules: Ruleset) -> Json | None:
    if not view.decks:
        return None
    return {
        "spreads": [
            {
                "title": str(spread.title(view.player)),
                "own": spread.zone == "hand" and spread.holder == view.player,
                "cards": [
                    {
                        "kind": card.kind,
                        "deck": rules.decks[card.deck].name,
                        "down": spread.zone == "table" and not card.face_up,
                    }
                    for card in spread.cards
                ],
            }
            for spread in spreads(view)
        ],
        "decks": [
            {
                "name": rules.decks[id_].name,
                "note": str(Message("spread.to_draw", count=len(deck.pile))),
                "count": len(deck.pile),
                "seen": [kind for kind in deck.pile if kind and view.player],
                "discards": list(deck.discards),
            }
            for id_, deck in view.decks.items()
        ],
    }
