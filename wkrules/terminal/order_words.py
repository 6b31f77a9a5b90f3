"""An order's words as people read and type them: names, where the rules have ids."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from wkrules.content import Ruleset
from wkrules.engine import ACTION_SHAPE, SHAPES, Order, words_of
from wkrules.messages import Message
from wkrules.render.naming import ENTRY_TABLES
from wkrules.render.piece_names import name_key
from wkrules.render.presenter import Presenter
from wkrules.render.words import beside, keyword

CHOICES = ("CHOICE", "SUBJECT", "ENTRY")
"""The last is no order's slot: it is what `show` takes."""
PIECES = ("BLOCK", "ARTIFACT", "PIECE", *CHOICES)
_TABLES = {"UNIT": ("units", "artifacts"), "SPELL": ("spells",)}
_TABLES |= dict.fromkeys(CHOICES, ENTRY_TABLES)
_TABLES["ENTRY"] += ("special_rules",)
_KEYWORDS = {"as", "roll"}


def slot(verb: str, at: int) -> str:
    slots = SHAPES.get(verb, ACTION_SHAPE).split()
    return slots[min(at, len(slots) - 1)].strip("[.]")


def shown_order(presenter: Presenter, order: Order) -> str:
    verb = shown_verb(presenter, order.verb)
    return str(order._replace(verb=verb, args=shown_args(presenter, order)))


def verb_word(rules: Ruleset, verb: str) -> str:
    """Its translation, as one word; or the verb itself. That of an action is its name."""
    action = next(iter(rules.actions.get(verb, ())), None)
    if not (action and action.written):  # It is the game's own.
        return keyword(verb)
    is_translated = action.name != action.written[0]
    return "-".join(found[0] for found in words_of(action.name)) if is_translated else verb


def shown_verb(presenter: Presenter, verb: str) -> str:
    return beside(verb, verb_word(presenter.rules, verb))


def shown_verbs(presenter: Presenter) -> list[str]:
    """Those that can be given now."""
    return [shown_verb(presenter, verb) for verb in presenter.verbs]


def shown_args(presenter: Presenter, order: Order) -> tuple[str, ...]:
    return tuple(shown(presenter, slot(order.verb, at), w) for at, w in enumerate(order.args))


def shown(presenter: Presenter, kind: str, word: str) -> str:
    """One word of an order, in the `kind` of slot that it fills."""
    if kind in PIECES and word in presenter.names.pieces.labels:
        return _typeable(presenter.names.called(word), word)
    if kind == "CAMP":
        return keyword(word)
    if kind not in _TABLES or word in presenter.view.terrain or word in presenter.view.sides:
        return word
    if "/" in word:  # A hidden block or card, as in `red/hand/1`.
        holder, *rest = word.split("/")
        return "/".join([holder, *map(keyword, rest)])
    name = entry_name(presenter, kind, word)
    return word if name.casefold() == word else name


def entry_name(presenter: Presenter, kind: str, id_: str) -> str:
    """Its id, if its name could be taken for another entry's that is at hand."""
    names = entry_names(presenter.rules, kind)
    if id_ not in names:
        return _typeable(presenter.names.word(id_), id_)
    key, at_hand = name_key(names[id_]), {*presenter.words, *presenter.view.pools[presenter.player]}
    rivals = at_hand & names.keys() if id_ in at_hand else names.keys()
    is_shared = any(key in (name_key(names[one]), name_key(one)) for one in rivals - {id_})
    return id_ if is_shared else _typeable(names[id_], id_)


def entry_names(rules: Ruleset, kind: str) -> dict[str, str]:
    tables = (getattr(rules, table) for table in reversed(_TABLES.get(kind, ())))
    return {id_: entry.name for table in tables for id_, entry in table.items()}


def _typeable(name: str, id_: str) -> str:
    """A comma would read as a list's, and `as` or `roll` would end the order."""
    words = [found.group() for found in words_of(name)]
    if _KEYWORDS.isdisjoint(word.lower() for word in words):
        return " ".join(words) or id_
    return "-".join(words) if words[1:] else id_


def named(
    presenter: Presenter, kind: str, legal: Sequence[str], words: Sequence[str]
) -> tuple[list[str], int]:
    """What the most of these words name in full, and how many they are. `legal` ones come first."""
    meanings = {
        key: [one for one in found if one in legal] or found
        for key, found in _by_key(_longer_names(presenter, kind)).items()
    }
    # The living come last, as one may have taken the name of a block that fell.
    fallen = [block.name for block in presenter.view.eliminated if block.name]
    pieces = [*fallen, *presenter.pieces] if kind in PIECES else []
    for word in (*pieces, *legal):
        meanings[name_key(shown(presenter, kind, word))] = [word]
    return _longest(meanings, words)


def longest(names: Iterable[tuple[str, str]], words: Sequence[str]) -> tuple[list[str], int]:
    """All that go by the longest name that these words begin with, and how many words it is."""
    return _longest(_by_key(names), words)


def _by_key(names: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    meanings: dict[str, list[str]] = {}
    for name, word in names:
        meanings.setdefault(name_key(name), []).append(word)
    return meanings


def _longest(meanings: Mapping[str, list[str]], words: Sequence[str]) -> tuple[list[str], int]:
    for count in range(min(len(words), max(key.count("_") for key in ("", *meanings)) + 1), 0, -1):
        if found := meanings.get(name_key(" ".join(words[:count]))):
            return list(dict.fromkeys(found)), count
    return [], 0


def _longer_names(presenter: Presenter, kind: str) -> Iterator[tuple[str, str]]:
    """Those that are understood, though they are not shown in orders."""
    ids = entry_names(presenter.rules, kind)
    folded = set(map(name_key, ids))
    for id_, name in ids.items():
        if name_key(name) not in folded or " " in name:
            yield name, id_
    for hex_, city in presenter.view.cities.items() if kind in ("HEX", *CHOICES) else ():
        if " " in (name := presenter.rules.phrases.word(city.name)):
            yield name, hex_
    for piece in presenter.pieces if kind in PIECES else ():
        label = presenter.names.pieces.labels[piece]
        yield str(Message("name.numbered", name=label.stem, number=label.number)), piece
        if label.owner:
            yield str(Message("name.owned", player=label.owner, piece=label)), piece
