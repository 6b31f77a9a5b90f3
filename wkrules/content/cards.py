"""Compiles cards and decks, and the order that plays a card from hand."""

from collections.abc import Iterable, Mapping
from typing import Any

from wkrules.content import model
from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.kinds import CARD, PLAYER
from wkrules.documents import Table, Text, fold, plain_code
from wkrules.documents.names import joined_ids
from wkrules.effects import Body, Choice, Compiler, Names, Reach, Trigger
from wkrules.effects.scope import Reads, own_key

MAX_CARDS = 1_000
"""In one deck."""
PLAY = "play"
BY_ORDER = "!by_order"
"""Bound when a card is played from hand, and so must keep to its phases."""

_PLAYED = {"player": PLAYER, "this_card": CARD}
_FACE_UP = {"holder": PLAYER, "this_card": CARD}


def card_fields(compiler: Compiler, entry: Entry, table: Table) -> dict[str, Any]:
    """What a card does: as it is played, and for as long as it lies face up."""
    owner, written = f"card {entry.full_id}", table.get("effects", [])
    texts = [plain_code(text) for text in (written if isinstance(written, list) else [written])]
    effects = compiler.declarations(texts, owner, _FACE_UP)
    for effect in effects:
        effect.reads.stable = False  # It comes and goes with the card.
    lasts = table.get("lasts", Text("turn", table.place) if effects else None)
    return {
        "effects": effects,
        "actions": {},
        "suit": fold(table["suit"]) if "suit" in table else None,
        "colour": str(table.get("colour", "")),
        "lasts": lasts and compiler.expression(plain_code(lasts), {}, compiler.vocabulary.duration),
        "played": _played(compiler, owner, entry, table),
    }


def _played(compiler: Compiler, owner: str, entry: Entry, table: Table) -> Trigger:
    when = None
    if "when" in table:
        when = compiler.gate(plain_code(table["when"]), _PLAYED)
    offers = {name: plain_code(text) for name, text in table.get("choose", {}).items()}
    choices = compiler.choices(offers, _PLAYED)
    if "choose" in table and "effect" not in table and "effect" not in table.dropped:
        compiler.problems.error(table.key_place("choose"), "a card with `choose` needs `effect`")
    # With a choice lost to a mistake, each use of its name would be reported too.
    is_whole = "choose" not in table.dropped and not ("choose" in table and table["choose"].dropped)
    text = plain_code(table["effect"]) if is_whole and "effect" in table else Text("", table.place)
    body = compiler.body(text, owner, _PLAYED, choices)
    return Trigger(
        name=compiler.name(owner),
        hook="card",
        place=body.place if text else entry.key.place,
        reach=Reach.OWN,
        condition=when,
        reads=Reads(stable=False),
        once=False,
        choices=choices,
        chooser=None,
        question=None,
        effect=body,
    )


def deck_fields(catalogue: Catalogue, entry: Entry, table: Table) -> dict[str, Any]:
    counts = table["cards"]
    total = sum(counts.values())
    if total > MAX_CARDS:
        message = f"the deck `{entry.key}` is past the limit of {MAX_CARDS:,} cards"
        catalogue.problems.error(entry.key.place, message)
    return {
        "cards": tuple(
            joined_ids((str(kind), f"{entry.id}#{number + 1}"))
            for kind, count in counts.items()
            for number in range(count)
        ),
        "is_shuffled": table.get("shuffled", True),
        "reshuffles": table.get("reshuffle", True),
        "hides_discards": table.get("hidden_discards", False),
    }


def has_play_action(entries: Iterable[Entry]) -> bool:
    """Whether a pack has a `play` of its own, which takes the place of the usual one."""
    tables = (entry.table for entry in entries if entry.table)
    return any(fold(verb) == PLAY for table in tables for verb in table.get("actions", ()))


def play_rule(compiler: Compiler, cards: Mapping[str, model.Card]) -> model.Holder | None:
    """Holds the action `play PLAYER CARD`, if any card names a phase."""
    playable = [card for card in cards.values() if card.phases]
    if not playable:
        return None
    vocabulary, key, place = compiler.vocabulary, own_key("card"), playable[0].place
    hand, play = vocabulary.properties[PLAYER, "hand"].get, vocabulary.functions[PLAY]

    def objection(host: Any, names: Names) -> object:
        assert play.objection is not None
        return play.objection(host, {**names, BY_ORDER: True}, (names[key],), names["player"])

    def run(host: Any, names: Names) -> None:
        play.call(host, names, (names[key],), names["player"])

    action = model.Action(
        id=PLAY,
        name="Play a card",
        text="",
        place=place,
        phases=tuple(dict.fromkeys(phase for card in playable for phase in card.phases)),
        when=None,
        choices=(Choice(key, "card", CARD, lambda host, names: hand(host, names["player"])),),
        effect=Body(PLAY, place, run, (objection,)),
        subject=PLAYER,
        rule="card.play",
        uses_turn=False,
        limit=None,
        is_told=False,
    )
    return model.Holder(PLAY, "", "", place, (), {PLAY: action})
