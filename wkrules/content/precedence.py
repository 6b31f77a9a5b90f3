"""Where two packs, of which neither requires the other, would make their order matter."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import TypeVar

from wkrules.content import model
from wkrules.content.catalogue import Catalogue
from wkrules.documents import Place
from wkrules.effects import Declaration, Modifier, Trigger

H = TypeVar("H", bound=model.Holder)


def in_hearing_order(catalogue: Catalogue, holders: Mapping[str, H]) -> dict[str, H]:
    """By their packs' precedence. If no effect could tell, they stay as they were listed."""
    if not any(_rivals(catalogue, [e for holder in holders.values() for e in holder.effects])):
        return dict(holders)
    return dict(
        sorted(
            holders.items(), key=lambda pair: catalogue.precedence(catalogue.pack_at(pair[1].place))
        )
    )


def warn_of_rivals(catalogue: Catalogue, effects: Sequence[Declaration]) -> None:
    """`effects` are heard together, in this order."""
    for first, second in _rivals(catalogue, effects):
        one, two = catalogue.pack_at(first.place), catalogue.pack_at(second.place)
        if isinstance(first, Modifier):
            does, result = ("set", "wins") if first.how == "=" else ("change", "goes second")
            warn(catalogue, first.place, second.place, f"{does} `{first.hook}`", result)
        elif catalogue.packs.index(one) > catalogue.packs.index(two):  # Or it is as was expected.
            warn(catalogue, first.place, second.place, f"act `{first.hook}`", "goes second")


def warn(catalogue: Catalogue, first: Place, second: Place, both_do: str, result: str) -> None:
    one, two = catalogue.pack_at(first).id, catalogue.pack_at(second).id
    catalogue.problems.warn(
        second,
        f"the packs `{one}` and `{two}` both {both_do}; `{two}` {result}, however they are listed",
        "to choose for yourself, have one require the other",
        ((first, "the other is here"),),
    )


def _rivals(
    catalogue: Catalogue, effects: Sequence[Declaration]
) -> Iterable[tuple[Declaration, Declaration]]:
    """Pairs on one hook whose order matters. A pack's last of a kind stands for all of its own."""
    by_hook: dict[str, dict[tuple[str, str], Declaration]] = {}
    for effect in effects:
        if isinstance(effect, Trigger | Modifier):
            key = (catalogue.pack_at(effect.place).id, getattr(effect, "how", "on"))
            by_hook.setdefault(effect.hook, {})[key] = effect
    for lasts in by_hook.values():
        for first, second in combinations(lasts.values(), 2):
            if isinstance(first, Modifier) and isinstance(second, Modifier):
                if not first.is_swayed_by_order(second):
                    continue
            elif isinstance(first, Modifier) or isinstance(second, Modifier):
                continue
            one, two = catalogue.pack_at(first.place), catalogue.pack_at(second.place)
            if not (one.sees(two) or two.sees(one)):
                yield first, second
