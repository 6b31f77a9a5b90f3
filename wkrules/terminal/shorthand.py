"""From what a person types to an order: short forms, and the words that may come next."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from wkrules.board import parse_hex
from wkrules.content.kinds import PLAYER
from wkrules.documents import InvalidFile, fold
from wkrules.engine import MalformedOrder, Order, whole_number
from wkrules.messages import Message
from wkrules.render.piece_names import given_name
from wkrules.render.presenter import Presenter
from wkrules.terminal.order_words import CHOICES, entry_names, named, shown, shown_verbs, slot
from wkrules.terminal.other_names import other_names, otherwise_named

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
        raise _ambiguous(word, found)
    return found[0] if found else word


def _hex(presenter: Presenter, verb: str, before: Sequence[str], word: str) -> str:
    """A hex is never cut short, as A1 would be for A10; but a city's name will do for it."""
    if found := parse_hex(word):
        return found
    said = presenter.rules.phrases.word
    cities = [(said(city.name), hex_) for hex_, city in presenter.view.cities.items() if city.name]
    options = presenter.starting(verb, *before)
    legal = {arg for option in options for arg in option.order.args[len(before) :]}
    likely = [name for name, hex_ in cities if hex_ in legal]
    name = meant(word, likely, [name for name, _ in cities])
    hexes = [hex_ for one, hex_ in cities if one == name]
    if len(hexes) > 1:
        raise _ambiguous(word, hexes)
    return hexes[0] if hexes else word


def in_full(presenter: Presenter, order: Order) -> Order:
    """With short forms spelt out. What fits nothing is left for the rules to refuse."""
    order = order._replace(verb=fold(order.verb))
    if not presenter.is_verb(order.verb):
        return order
    args, rest = _unsaid_subject(presenter, order), order.args
    while rest:
        word, count = _next_word(presenter, order.verb, args, rest)
        args, rest = [*args, word], rest[count:]
    return order._replace(args=tuple(args))


def _next_word(
    presenter: Presenter, verb: str, before: Sequence[str], words: Sequence[str]
) -> tuple[str, int]:
    """What the first of these words stand for, and how many of them it takes."""
    kind, likely = slot(verb, len(before)), presenter.following(verb, *before)
    takes_numbers = any(slot(verb, at) in ("STEPS", *CHOICES) for at in range(3))

    def numbered(find: Callable[..., tuple[list[str], int]]) -> tuple[list[str], int]:
        found, count = find(presenter, kind, likely, words)
        number = words[count] if words[count:] else ""
        if found and number.isdigit() and not takes_numbers:  # `Goblin 2` for `Goblin #2`.
            other, more = find(presenter, kind, likely, [*words[:count], f"#{number}"])
            return (other, more) if more > count else (found, count)
        return found, count

    found, count = numbered(named)
    if words[max(count, 1) :]:  # A first word alone could be taken as short for something else.
        other, more = numbered(partial(otherwise_named, every=False))
        found, count = (other, more) if more > max(count, 1) else (found, count)
    if not found:
        word = _word(presenter, verb, before, words[0])
        if word != words[0] or _is_understood(presenter, kind, likely, word):
            return word, 1
        found, count = numbered(partial(otherwise_named, every=True))
    if found[1:]:
        raise _ambiguous(" ".join(words[:count]), [shown(presenter, kind, one) for one in found])
    return (found[0], count) if found else (words[0], 1)


def _is_understood(presenter: Presenter, kind: str, likely: Sequence[str], word: str) -> bool:
    ids = (*likely, *presenter.names.kinds, *presenter.view.sides)
    is_plain = bool(parse_hex(word)) or word.isdigit()
    return is_plain or word in ids or word in entry_names(presenter.rules, kind)


def meant_piece(
    presenter: Presenter, word: str, likely: Sequence[str], known: Sequence[str] = ()
) -> str:
    """As `meant`. A recruit is matched by its owner and its label, as if `red Goblin 1`."""
    pieces = presenter.names.pieces

    def spelt(name: str) -> str:
        if name not in pieces.labels:
            return name
        owner, stem, number = pieces.labels[name]
        if not pieces.kind_in(name):
            return name if stem == given_name(name) else f"{name} {stem}"
        return f"{owner or ''} {stem} {number}"

    found = [name for name in (*likely, *known) if fold(name) == fold(word)][:1]
    for names in (likely, known):
        by_spelling = {spelt(name): name for name in names}
        found = found or [by_spelling[one] for one in matches(word, by_spelling)]
    if found[1:]:
        raise _ambiguous(word, [shown(presenter, "CHOICE", one) for one in found])
    return found[0] if found else word


def _ambiguous(word: str, names: Sequence[str]) -> MalformedOrder:
    more = [Message("typed.others")] if names[_MOST_NAMED:] else []
    return MalformedOrder(
        Message("typed.ambiguous", word=word, names=[*names[:_MOST_NAMED], *more])
    )


def _unsaid_subject(presenter: Presenter, order: Order) -> list[str]:
    """The only player or block that can obey the verb, if the order goes straight on."""
    verb = order.verb
    subjects = {action.subject for action in presenter.rules.actions.get(verb, ())}
    if order.args and subjects == {PLAYER}:  # As in `play rally`.
        word, choices = order.args[0], presenter.following(verb, presenter.player)
        is_choice = fold(word) in map(fold, choices) or not matches(word, presenter.view.sides)
        return [presenter.player] if is_choice and fold(word) != fold(presenter.player) else []
    if not order.args or slot(verb, 0) != "BLOCK" or slot(verb, 1) not in ("SPELL", "HEX"):
        return []
    blocks = presenter.following(verb)
    if len(blocks) != 1 or _begins_with_a_block(presenter, order):
        return []
    second, _ = _next_word(presenter, verb, blocks, order.args)
    return blocks if any(second in one.order.args[1:] for one in presenter.starting(verb)) else []


def _begins_with_a_block(presenter: Presenter, order: Order) -> bool:
    """Unless more of its words name something else, as `Fire Ball` does beside a `Fire Giant`."""
    as_block, as_next = (named(presenter, slot(order.verb, at), (), order.args)[1] for at in (0, 1))
    if as_block or as_next > 1:
        return as_block >= as_next
    fallen = [block.name for block in presenter.view.eliminated if block.name]
    own = [*presenter.own, *fallen]
    return meant_piece(presenter, order.args[0], (), own) in own


def finished(presenter: Presenter, order: Order) -> Order:
    """The only legal order that begins so, if there is just one: `fire` for `fire archer`."""
    found = presenter.starting(order.verb, *order.args)
    # Steps that are left out have a meaning of their own.
    if len(found) == 1 and slot(order.verb, len(order.args)) != "STEPS":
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
        return shown_verbs(presenter)
    try:
        begun = in_full(presenter, Order(words[0], tuple(words[1:])))
        found = presenter.following(begun.verb, *begun.args)
    except (MalformedOrder, InvalidFile):  # A pack's fault is reported if the order is given.
        return []
    if begun.verb == "move" and len(begun.args) == 1:  # The destination alone will do.
        ends = {*found, *(one.order.args[-1] for one in presenter.starting("move", *begun.args))}
        return [hex_ for hex_ in presenter.view.terrain if hex_ in ends]
    return [shown(presenter, slot(begun.verb, len(begun.args)), word) for word in found]


def other_next_words(presenter: Presenter, words: Sequence[str]) -> list[str]:
    """The same, by the names that are not shown."""
    try:
        begun = in_full(presenter, Order(words[0], tuple(words[1:])))
        found = presenter.following(begun.verb, *begun.args)
    except (MalformedOrder, InvalidFile):
        return []
    groups = other_names(presenter, slot(begun.verb, len(begun.args)), found, every=True)
    return list(dict.fromkeys(name for names in groups for name, one in names if one in found))


def _meant_entry(word: str, likely: Sequence[str], names: Mapping[str, str]) -> str:
    found = [id_ for id_ in names if fold(id_) == fold(word)]
    found = found or matches(word, likely) or matches(word, names)
    if found[1:]:
        raise _ambiguous(word, [names.get(id_, id_) for id_ in found])
    return found[0] if found else word


def _word(presenter: Presenter, verb: str, before: Sequence[str], word: str) -> str:
    kind, view = slot(verb, len(before)), presenter.view
    if kind == "HEX":
        return _hex(presenter, verb, before, word)
    if kind == "STEPS":
        return word
    likely = presenter.following(verb, *before)
    if kind in ("UNIT", "SPELL"):
        names = entry_names(presenter.rules, kind)
        by_name = {names[id_]: id_ for id_ in likely if id_ in names}
        fits = matches(word, by_name) if not matches(word, names) else []
        return by_name[fits[0]] if len(fits) == 1 else _meant_entry(word, likely, names)
    if kind in ("PLAYER", "CAMP"):
        return meant(word, likely, [*view.sides])
    pieces = presenter.pieces
    if kind in CHOICES:
        if (hex_ := parse_hex(word)) and hex_ in view.terrain:
            return hex_
        if "/" in word or whole_number(word) is not None:
            return word
        found = meant_piece(
            presenter, word, [one for one in likely if one not in view.terrain], pieces
        )
        return found if found in (*likely, *pieces) else _hex(presenter, verb, before, word)
    fallen = [block.name for block in view.eliminated if block.name]
    known = [*pieces, *(name for name in fallen if fold(name) == fold(word))]
    return meant_piece(presenter, word, likely, known)
