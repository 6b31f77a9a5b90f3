"""The cards that a scenario names: opening hands, and a script's `stack` and `hand`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wkrules.content import Catalogue, Ruleset
from wkrules.content.kinds import PLAYER
from wkrules.documents import Place, Table, Text
from wkrules.documents.english import counted
from wkrules.engine import Opening, kind_of
from wkrules.scenario.roster import Roster


class Dealt(NamedTuple):
    """Cards that a script puts on top of a deck, or in a hand."""

    place: Place
    how: str
    """`stack` or `hand`."""
    to: str
    kinds: tuple[str, ...]


def kinds_named(catalogue: Catalogue, words: Iterable[Text]) -> tuple[str, ...]:
    return tuple(filter(None, (catalogue.find_id("card", word) for word in words)))


def deal_opening_hands(game: Opening, players: Table, catalogue: Catalogue) -> None:
    for player, written in players.items():
        kinds = kinds_named(catalogue, written.get("hand", ()))
        if kinds and (lacking := game.set_hand(str(player), kinds)):
            message, hint = f"no deck has a `{lacking}` left for {player}", "add one to a deck"
            catalogue.problems.error(written.place_of("hand"), message, hint)


def read_dealing(
    entry: Table, catalogue: Catalogue, rules: Ruleset, roster: Roster
) -> Iterator[Dealt]:
    for word, written in entry.get("hand", {}).items():
        if player := roster.find(word, PLAYER):
            yield Dealt(word.place, "hand", player, kinds_named(catalogue, written))
    for word, written in entry.get("stack", {}).items():
        kinds = kinds_named(catalogue, written)
        if deck := catalogue.find_id("deck", word):
            has = Counter(map(kind_of, rules.decks[deck].cards))
            for kind in Counter(kinds) - has:
                message = f"the deck `{deck}` has {counted(has[kind], 'card')} called `{kind}`"
                catalogue.problems.error(word.place, message, "stack no more than it has")
            yield Dealt(word.place, "stack", deck, kinds)
