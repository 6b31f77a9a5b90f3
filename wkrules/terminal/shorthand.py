"""From what a person types to an order: short forms, and the words that may come next."""

import re
from collections.abc import Iterable, Sequence

from wkrules.board import parse_hex
from wkrules.content.kinds import PLAYER
from wkrules.documents import InvalidFile, fold
from wkrules.documents.english import either
from wkrules.engine import ACTION_SHAPE, SHAPES, MalformedOrder, Order, whole_number, words_of
from wkrules.render.presenter import Presenter

_PART = re.compile(r"\d+|[^\W\d_]+")
_MOST_NAMED = 8


def matches(word: str, names: Iterable[str]) -> list[str]:
    """The names that a word may stand for: `goblin-1`, `gob1` and `g1` all fit `red-goblin-1`.

    The whole name beats whole parts of it, and those beat the beginnings of parts.
    """
    typed, parts = fold(word), _PART.findall(fold(word))
    names = list(dict.fromkeys(names))
    found = [name for name in names if fold(name) == typed]
    for whole in (True, False):
        if parts and not found:
            found = [name for name in names if _fits(parts, name, whole=whole)]
    return found


def _fits(parts: list[str], name: str, *, whole: bool) -> bool:
    rest = iter(_PART.findall(fold(name)))
    return all(
        any(one == part if whole or part.isdigit() else one.startswith(part) for one in rest)
        for part in parts
    )


def meant(word: str, likely: Sequence[str], known: Sequence[str] = ()) -> str:
    """The one name that a word stands for, or else the word. `likely` names are tried first.

    A name given in full is never taken as short for another, however unlikely it is.
    """
    exact = [name for name in (*likely, *known) if fold(name) == fold(word)]
    found = exact[:1] or matches(word, likely) or matches(word, known)
    if len(found) > 1:
        more = ["others"] if len(found) > _MOST_NAMED else []
        raise MalformedOrder(f"`{word}` could be {either([*found[:_MOST_NAMED], *more])}")
    return found[0] if found else word


def _hex(presenter: Presenter, verb: str, before: Sequence[str], word: str) -> str:
    """A hex is never cut short, as A1 would be for A10; but a city's name will do for it."""
    if found := parse_hex(word):
        return found
    cities = [(city.name, hex_) for hex_, city in presenter.view.cities.items() if city.name]
    options = presenter.starting(verb, *before)
    legal = {arg for option in options for arg in option.order.args[len(before) :]}
    likely = [name for name, hex_ in cities if hex_ in legal]
    name = meant(word, likely, [name for name, _ in cities])
    hexes = [hex_ for one, hex_ in cities if one == name]
    if len(hexes) > 1:
        raise MalformedOrder(f"`{word}` could be {either(hexes)}")
    return hexes[0] if hexes else word


def in_full(presenter: Presenter, order: Order) -> Order:
    """With short forms spelt out. What fits nothing is left for the rules to refuse."""
    order = order._replace(verb=fold(order.verb))
    if not presenter.is_verb(order.verb):
        return order
    order = order._replace(args=_with_ids(presenter, order))
    args = _unsaid_subject(presenter, order)
    for word in order.args:
        args.append(_word(presenter, order.verb, args, word))
    return order._replace(args=tuple(args))


def _with_ids(presenter: Presenter, order: Order) -> tuple[str, ...]:
    """Each shown name of several words made one word: `Crane Rider` is `crane_rider`."""
    rules, words = presenter.rules, list(order.args)
    tables = (rules.units, rules.artifacts, rules.spells, rules.cards)
    entries = [(entry.name, id_) for table in tables for id_, entry in table.items()]
    entries += [(city.name, hex_) for hex_, city in presenter.view.cities.items()]
    meanings: dict[tuple[str, ...], list[str]] = {}
    for name, word in entries:
        meanings.setdefault(tuple(fold(one.group()) for one in words_of(name)), []).append(word)
    for at in range(len(words) - 1):
        ends = range(len(words), at + 1, -1)
        if end := next((e for e in ends if tuple(map(fold, words[at:e])) in meanings), None):
            found = meanings[tuple(map(fold, words[at:end]))]
            legal = [one for one in found if matches(one, presenter.words)] or found
            if len(set(legal)) > 1:
                raise MalformedOrder(f"`{' '.join(words[at:end])}` could be {either(legal)}")
            words[at:end] = legal[:1]
    return tuple(words)


def _unsaid_subject(presenter: Presenter, order: Order) -> list[str]:
    """The only player or block that can obey the verb, if the order goes straight on."""
    verb = order.verb
    subjects = {action.subject for action in presenter.rules.actions.get(verb, ())}
    if order.args and subjects == {PLAYER}:  # As in `play rally`.
        word, choices = order.args[0], presenter.following(verb, presenter.player)
        is_choice = fold(word) in map(fold, choices) or not matches(word, presenter.view.sides)
        return [presenter.player] if is_choice and fold(word) != fold(presenter.player) else []
    if not order.args or _slot(verb, 0) != "BLOCK" or _slot(verb, 1) not in ("SPELL", "HEX"):
        return []
    blocks = presenter.following(verb)
    word, fallen = order.args[0], [b.name for b in presenter.view.eliminated if b.name]
    if len(blocks) != 1 or matches(word, [*presenter.own, *fallen]):
        return []
    second = _word(presenter, verb, blocks, word)
    return blocks if any(second in one.order.args[1:] for one in presenter.starting(verb)) else []


def finished(presenter: Presenter, order: Order) -> Order:
    """The only legal order that begins so, if there is just one: `fire` for `fire archer`."""
    found = presenter.starting(order.verb, *order.args)
    # Steps that are left out have a meaning of their own.
    if len(found) == 1 and _slot(order.verb, len(order.args)) != "STEPS":
        order = order._replace(args=found[0].order.args)
        return finished(presenter, order) if found[0].later else order
    return order


def has_picks_to_come(presenter: Presenter, order: Order, *, is_picking: bool) -> bool:
    """Whether to ask for more. An order typed whole is given as it stands, if it can be."""
    option = presenter.decision.narrow(order)
    if not (option and option.choice):
        return False
    return is_picking or bool(option.picks and presenter.decision.refusal(order))


def next_words(presenter: Presenter, words: Sequence[str]) -> list[str]:
    """What may follow these words in a legal order."""
    if not words:
        return presenter.verbs
    try:
        begun = in_full(presenter, Order(words[0], tuple(words[1:])))
        found = presenter.following(begun.verb, *begun.args)
    except (MalformedOrder, InvalidFile):  # A pack's fault is reported if the order is given.
        return []
    if begun.verb == "move" and len(begun.args) == 1:  # The destination alone will do.
        ends = {*found, *(one.order.args[-1] for one in presenter.starting("move", *begun.args))}
        return [hex_ for hex_ in presenter.view.terrain if hex_ in ends]
    return found


def _slot(verb: str, at: int) -> str:
    slots = SHAPES.get(verb, ACTION_SHAPE).split()
    return slots[min(at, len(slots) - 1)].strip("[.]")


def _word(presenter: Presenter, verb: str, before: Sequence[str], word: str) -> str:
    kind, view, rules = _slot(verb, len(before)), presenter.view, presenter.rules
    if kind == "HEX":
        return _hex(presenter, verb, before, word)
    if kind == "STEPS":
        return word
    likely = presenter.following(verb, *before)
    if kind in ("UNIT", "SPELL"):
        ids = [*rules.spells] if kind == "SPELL" else [*rules.units, *rules.artifacts]
        entry = rules.spells.__getitem__ if kind == "SPELL" else rules.piece
        named = [id_ for id_ in likely if id_ in ids and fold(entry(id_).name) == fold(word)]
        is_id = any(fold(id_) == fold(word) for id_ in ids)
        return named[0] if len(named) == 1 and not is_id else meant(word, likely, ids)
    if kind in ("PLAYER", "CAMP"):
        return meant(word, likely, [*view.sides])
    pieces = [*presenter.blocks, *(artifact.name for artifact in view.artifacts)]
    if kind in ("CHOICE", "SUBJECT"):
        if (hex_ := parse_hex(word)) and hex_ in view.terrain:
            return hex_
        if "/" in word or whole_number(word) is not None:
            return word
        found = meant(word, [one for one in likely if one not in view.terrain], pieces)
        return found if found in (*likely, *pieces) else _hex(presenter, verb, before, word)
    fallen = [block.name for block in view.eliminated if block.name]
    return meant(word, likely, [*pieces, *(name for name in fallen if fold(name) == fold(word))])
