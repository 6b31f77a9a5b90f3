"""The functions on numbers and sets, which belong to no game."""

from typing import Any

from wkrules.effects.types import ANY, FLAG, NUMBER, set_of
from wkrules.effects.vocabulary import Host, Names, Parameter, Vocabulary

MAX_RANGE = 1_000

_SET = Parameter("set", set_of(ANY))
_BY = Parameter("by", NUMBER, each=True)
_A, _B = Parameter("a", NUMBER), Parameter("b", NUMBER)


def add_library(vocabulary: Vocabulary) -> None:
    function = vocabulary.function

    @function(_SET, returns=NUMBER, stable=True)
    def count(host: Host, names: Names, items: tuple[Any, ...]) -> int:
        """How many the set holds."""
        return len(items)

    @function(_SET, returns=FLAG, stable=True)
    def any_(host: Host, names: Names, items: tuple[Any, ...]) -> bool:
        """Whether the set holds anything."""
        return bool(items)

    @function(_SET, returns=ANY, stable=True)
    def first(host: Host, names: Names, items: tuple[Any, ...]) -> Any:
        """The set's first item, or `none`."""
        return items[0] if items else None

    @function(_SET, Parameter("number", NUMBER), returns=ANY, stable=True)
    def item(host: Host, names: Names, items: tuple[Any, ...], number: int) -> Any:
        """The item at that place in the set, counting from 1, or `none`: a table to roll on."""
        return items[number - 1] if 1 <= number <= len(items) else None

    @function(_SET, Parameter("count", NUMBER), returns=set_of(ANY), stable=True)
    def take(host: Host, names: Names, items: tuple[Any, ...], number: int) -> tuple[Any, ...]:
        """The set's first few items."""
        return items[: max(number, 0)]

    @function(_SET, _BY, returns=ANY, stable=True)
    def highest(host: Host, names: Names, items: tuple[Any, ...], by: list[int]) -> Any:
        """The item with the highest `by`, as in `by=it.steps`; the first on a tie, or `none`."""
        return items[by.index(max(by))] if items else None

    @function(_SET, _BY, returns=ANY, stable=True)
    def lowest(host: Host, names: Names, items: tuple[Any, ...], by: list[int]) -> Any:
        """The item with the lowest `by`; the first on a tie, or `none`."""
        return items[by.index(min(by))] if items else None

    @function(_SET, _BY, returns=set_of(ANY), stable=True)
    def ranked(host: Host, names: Names, items: tuple[Any, ...], by: list[int]) -> tuple[Any, ...]:
        """The set with the highest `by` first. Ties keep their order."""
        return tuple(items[at] for at in sorted(range(len(items)), key=lambda at: -by[at]))

    @function(_SET, _BY, returns=NUMBER, stable=True)
    def total(host: Host, names: Names, items: tuple[Any, ...], by: list[int]) -> int:
        """The sum of `by` over the set."""
        return sum(by)

    @function(_SET, returns=ANY, acts=True)
    def random(host: Host, names: Names, items: tuple[Any, ...]) -> Any:
        """One item, picked by a die with as many sides as the set has items, or `none`."""
        return items[host.throw(1, len(items), names) - 1] if items else None

    @function(_A, _B, returns=NUMBER, stable=True)
    def min_(host: Host, names: Names, a: int, b: int) -> int:
        """The smaller number."""
        return min(a, b)

    @function(_A, _B, returns=NUMBER, stable=True)
    def max_(host: Host, names: Names, a: int, b: int) -> int:
        """The larger number."""
        return max(a, b)

    @function(
        Parameter("low", NUMBER), Parameter("high", NUMBER), returns=set_of(NUMBER), stable=True
    )
    def numbers(host: Host, names: Names, low: int, high: int) -> tuple[int, ...]:
        """The numbers from `low` to `high`, both included; the first 1,000 at most."""
        return tuple(range(low, min(high + 1, low + MAX_RANGE)))
