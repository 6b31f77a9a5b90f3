"""The legal orders, folded up so that they can be read, and the help that explains them."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from wkrules.engine import ACTION_SHAPE, NAMING_VERBS, NO_MORE, SHAPES, Option, Order, number_range
from wkrules.render import labels
from wkrules.render.columns import glossary
from wkrules.render.lines import line, one_line, wrapped
from wkrules.render.presenter import Presenter, per_target

Words = tuple[str, ...]
_MOST_NEAR = 5

MEANINGS = {
    "move": "Go overland. Name the destination, or each hex on the way.",
    "sail": "Go by sea, from port to port.",
    "enter": "Bring a waiting block onto the map.",
    "cast": "Cast a spell, paying its level in steps. `show BLOCK` lists its spells.",
    "give": "Hand an artifact to a block in its hex.",
    "drop": "Leave an artifact on the ground.",
    "resign": "Give up the game. You are asked if you mean it.",
    "join": "Take a side in a battle between others.",
    "fight": "Pick the battle to be fought next.",
    "wield": "Fight with the block's artifact this round.",
    "fire": "Roll a die for each step. A B3 block hits on 3 or less.",
    "retreat": "Leave the battle.",
    "pass": "Do nothing with this block.",
    "hit": "Take the hit on this block.",
    "dispel": "Pay its cost, and roll a die to stop the spell.",
    "regroup": "After a victory, move a block into or out of the hex.",
    "build": "Add steps (1, unless you say) with the gold of the city that it stands in.",
    "recruit": "Buy a block from your pool, at 1 step, with that city's gold.",
    "merge": "Move steps from the first block to the second, of the same unit.",
    "disband": "Take a block off the map.",
    "lose": "Give up this block.",
    "raise": "Buy a block from your pool, at full strength unless you say.",
    "deploy": "Put one of your blocks on the map.",
    "choose": "Answer the question.",
    "done": "Do nothing more for now.",
}


def folded(options: Sequence[Option]) -> list[str]:
    """A row stands for every way of taking one item from each of its braces.

    A choice that is yet to be listed is named in capitals.
    """
    orders = [option.order for option in options]
    routes = Counter((order.args[0], order.args[-1]) for order in orders if order.verb == "move")
    by_verb: dict[str, list[Words]] = {}
    for option in options:
        verb, args = option.order.verb, (*option.order.args, *map(str.upper, option.later))
        if verb == "move":  # The way there matters only where there is a choice of ways.
            args = (args[0], args[-1] if routes[args[0], args[-1]] == 1 else " ".join(args[1:]))
        by_verb.setdefault(verb, []).append(args)
    return [" ".join((verb, *row)) for verb, tails in by_verb.items() for row in _rows(tails)]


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
    return f"{numbers[0]} to {numbers[-1]}" if numbers else ", ".join(words)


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
        return wrapped(f"Orders now: {', '.join(presenter.verbs)}. Type `help` for more.", width)
    rows = folded(found)
    more = [line(f"  and more: type `orders {found[0].order.verb}`")] if rows[_MOST_NEAR:] else []
    return [line("You could:"), *listed(rows[:_MOST_NEAR], width), *more]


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
    words = [f"{w} (no more)" if w == NO_MORE and option.picked else w for w in option.targets]
    asked = wrapped(f"{begun} ... {labels.next_pick(option)}", width, style="bold")
    return [*asked, *wrapped(_spelt_out(words), width, "  ", "  ")]


def explained(presenter: Presenter, verbs: Sequence[str], width: int) -> list[Text]:
    """Each verb's shape and meaning, with an example that is legal now, if one is."""
    rows = []
    for verb in verbs:
        shape = (SHAPES.get(verb) or _shape(presenter, verb)).replace("CAMP", "attacker|defender")
        shape = "" if verb == "done" else shape + " [as NAME]" * (verb in NAMING_VERBS)
        texts = (
            one_line(action.text or action.name) for action in presenter.rules.actions.get(verb, ())
        )
        meaning = " ".join(dict.fromkeys(texts)) or MEANINGS[verb]
        example = "".join(
            f"\nAs in: {one}" for one in folded(presenter.starting(verb)[:1]) if shape
        )
        rows.append((f"{verb} {shape}".strip(), meaning + example))
    return glossary(rows, width)


def _shape(presenter: Presenter, verb: str) -> str:
    """An action's own words, unless it has namesakes that take others."""
    shapes = {
        " ".join([action.subject.name, *(choice.name for choice in action.choices)]).upper()
        for action in presenter.rules.actions[verb]
    }
    return shapes.pop() if len(shapes) == 1 else ACTION_SHAPE
