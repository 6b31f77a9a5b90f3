"""The legal orders, folded up so that they can be read, and the help that explains them."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from wkrules.engine import ACTION_SHAPE, NAMING_VERBS, NO_MORE, SHAPES, Option, Order, number_range
from wkrules.messages import Message
from wkrules.render import labels
from wkrules.render.columns import glossary
from wkrules.render.lines import line, prose, with_commas, wrapped
from wkrules.render.presenter import Presenter, per_target
from wkrules.render.words import keyword, shape
from wkrules.terminal.order_words import (
    shown,
    shown_args,
    shown_order,
    shown_verb,
    shown_verbs,
    slot,
    verb_word,
)

Words = tuple[str, ...]
_MOST_NEAR = 5


def folded(presenter: Presenter, options: Sequence[Option]) -> list[str]:
    """A row stands for every way of taking one item from each of its braces.

    A choice that is yet to be listed is named in capitals.
    """
    orders = [one.order._replace(args=shown_args(presenter, one.order)) for one in options]
    routes = Counter((order.args[0], order.args[-1]) for order in orders if order.verb == "move")
    by_verb: dict[str, list[Words]] = {}
    for order, option in zip(orders, options, strict=True):
        later = (shape(_placeholder(name), presenter.rules.phrases) for name in option.later)
        verb, args = order.verb, (*order.args, *later)
        if verb == "move":  # The way there matters only where there is a choice of ways.
            args = (args[0], args[-1] if routes[args[0], args[-1]] == 1 else " ".join(args[1:]))
        by_verb.setdefault(shown_verb(presenter, verb), []).append(args)
    return [" ".join((verb, *row)) for verb, tails in by_verb.items() for row in _rows(tails)]


def _placeholder(name: str) -> str:
    return name.upper().replace("_", "-")


def _rows(tails: Sequence[Words]) -> list[Words]:
    """First words that can all go on in the same ways share their rows."""
    after: dict[str, list[Words]] = {}
    for tail in filter(None, tails):
        after.setdefault(tail[0], []).append(tail[1:])
    alike: dict[tuple[Words, ...], list[str]] = {}
    for word, rests in after.items():
        alike.setdefault(tuple(_rows(rests)), []).append(word)
    rows = [(_one_of(words), *rest) for rests, words in alike.items() for rest in rests]
    return [(), *rows] if () in tails else rows


def _one_of(words: list[str]) -> str:
    return words[0] if len(words) == 1 else f"{{{_spelt_out(words)}}}"


def _spelt_out(words: list[str]) -> str:
    numbers = number_range(words)
    if not numbers:
        return with_commas(words)
    return str(Message("listing.numbers", least=numbers[0], most=numbers[-1]))


def listed(rows: Sequence[str], width: int) -> list[Text]:
    lines = []
    for row in rows:
        first, *rest = wrapped(row, width, "  ", "      ")
        first.highlight_regex(r"^\s*\S+", "cyan")
        lines += [first, *rest]
    return lines


def near(presenter: Presenter, order: Order, width: int) -> list[Text]:
    """The legal orders that are most like a refused one."""
    verb, args = order.verb, order.args
    found = (
        _next_choice(presenter, order)
        or (args[1:] and verb != "move" and presenter.starting(verb, *args[:2]))
        or (args and presenter.starting(verb, args[0]))
        or (args and [one for one in presenter.options if one.order.args[:1] == args[:1]])
        or presenter.starting(verb)
        or (presenter.options if len(presenter.options) <= 2 * _MOST_NEAR else [])
    )
    if not found:
        return wrapped(Message("listing.verbs", verbs=shown_verbs(presenter)), width)
    rows = folded(presenter, found)
    verb = verb_word(presenter.rules, found[0].order.verb)
    rest = Message("listing.more", command=f"{keyword('orders')} {verb}")
    more = [line("  ", rest)] if rows[_MOST_NEAR:] else []
    return [line(Message("listing.near")), *listed(rows[:_MOST_NEAR], width), *more]


def _next_choice(presenter: Presenter, order: Order) -> list[Option]:
    """What may follow as many of an order's choices as are legal."""
    for length in reversed(range(len(order.args) + 1)):
        begun = presenter.decision.narrow(Order(order.verb, order.args[:length]))
        if begun and begun.choice:
            return list(per_target(begun))
    return []


def next_picks(presenter: Presenter, begun: Order, width: int) -> list[Text]:
    """What is asked of a person who is making an order's choices one pick at a time."""
    option = presenter.decision.narrow(begun)
    assert option is not None
    kind, stop = (
        slot(begun.verb, len(begun.args)),
        str(Message("listing.no_more", word=keyword(NO_MORE))),
    )
    words = [
        stop if w == NO_MORE and option.picked else shown(presenter, kind, w)
        for w in option.targets
    ]
    question = labels.next_pick(option, presenter.rules.phrases)
    so_far = Message("listing.so_far", order=shown_order(presenter, begun), question=question)
    asked = wrapped(so_far, width, style="bold")
    return [*asked, *wrapped(_spelt_out(words), width, "  ", "  ")]


def explained(presenter: Presenter, verbs: Sequence[str], width: int) -> list[Text]:
    """Each verb's shape and meaning, with an example that is legal now, if one is."""
    rows = []
    for verb in verbs:
        slots = (SHAPES.get(verb) or _shape(presenter, verb)).replace("CAMP", "attacker|defender")
        slots = "" if verb == "done" else slots + " [as NAME]" * (verb in NAMING_VERBS)
        texts = (
            prose(action.text or action.name) for action in presenter.rules.actions.get(verb, ())
        )
        meaning = str(labels.sentences([*dict.fromkeys(texts)]) or Message(f"meaning.{verb}"))
        legal = folded(presenter, presenter.starting(verb)[:1]) if slots else []
        examples = [str(Message("help.example", order=one)) for one in legal]
        usage = f"{shown_verb(presenter, verb)} {shape(slots, presenter.rules.phrases)}"
        rows.append((usage.strip(), "\n".join([meaning, *examples])))
    return glossary(rows, width)


def _shape(presenter: Presenter, verb: str) -> str:
    """An action's own words, unless it has namesakes that take others."""
    shapes = {
        " ".join(map(_placeholder, [action.subject.name, *(one.name for one in action.choices)]))
        for action in presenter.rules.actions[verb]
    }
    return shapes.pop() if len(shapes) == 1 else ACTION_SHAPE
