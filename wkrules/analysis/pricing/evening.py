"""Full games have the last word: marking pieces up or down until their armies are even."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, count, islice
from random import Random

from wkrules.analysis.pricing.duels import Duel, Figures, Played
from wkrules.analysis.pricing.ladder import Ladder
from wkrules.analysis.pricing.prices import Price
from wkrules.content import Entry
from wkrules.scenario.loading import LoadedScenario

_ROUND = 60
"""The fewest games between two changes of cost."""
_SEARCHING = 0.8
"""The share of the games after which no cost changes, so that the last costs are well tried."""


class Evening:
    def __init__(
        self,
        duel: LoadedScenario,
        entries: Sequence[Entry],
        prices: Sequence[Price],
        fixed: set[Entry],
    ) -> None:
        """Each entry has a price, and those `fixed` get no mark-up."""
        rules = duel.config.rules
        self._rules, self._entries, self._prices = rules, entries, prices
        # An id is bare unless two packs use it, and the duel has fewer packs than the trials.
        ids = {(entry.kind, entry.full_id): entry.id for entry in duel.catalogue.entries}
        self._in_duel = {e.id: ids[e.kind, e.full_id] for e in entries if e.kind != "spell"}
        self._free = [
            price
            for entry, price in zip(entries, prices, strict=True)
            if entry.kind != "spell" and entry not in fixed
        ]
        self.played = 0
        self.failures = Counter[str]()
        pools = {army: Counter(rules.pool_of(army)) for army in rules.armies}
        lots: dict[tuple[str, ...], list[Price]] = {}
        for price in self._free:
            held = {army: pool[self._in_duel[price.id]] for army, pool in pools.items()}
            if armies := tuple(army for army in held if held[army] > min(held.values())):
                lots.setdefault(armies, []).append(price)
        # What armies share is left alone if each of them can be evened by pieces of its own.
        self.ladders = [
            Ladder(armies, lot)
            for armies, lot in lots.items()
            if not armies[1:] or not all((army,) in lots for army in armies)
        ]

    def search(self, play: Callable[[list[Duel]], Iterable[Played]], games: int, seed: int) -> None:
        """Play at most `games`. It stops when `play` gives back fewer than it was given."""
        pairs = [
            pair
            for pair in combinations(self._rules.armies, 2)
            if any(ladder.parts(pair) for ladder in self.ladders)
        ]
        random = Random(f"duels {seed}")
        deals = ((pair, random.getrandbits(48)) for _ in count() for pair in pairs)
        fixtures = ((seated, dice) for pair, dice in deals for seated in (pair, pair[::-1]))
        size = _ROUND + -_ROUND % (2 * len(pairs))
        while self.played < games and not all(ladder.is_settled for ladder in self.ladders):
            if self.played <= _SEARCHING * games:
                for ladder in self.ladders:
                    ladder.climb()
            figures, wanted = self.figures(), min(self.played + size, games)
            chosen = sorted(islice(fixtures, wanted - self.played))  # So that few are loaded.
            for result in play([Duel(armies, figures, dice) for armies, dice in chosen]):
                self._add(result)
            if self.played < wanted or 2 * self.failures.total() > self.played:
                return

    def _add(self, result: Played) -> None:
        self.played += 1
        if result.failure:
            self.failures[result.failure] += 1
            return
        for ladder in self.ladders:
            if ladder.parts(result.armies):
                bought = {id_ for id_ in ladder.pieces if self._in_duel[id_] in result.bought}
                ladder.add(result.winner, bought)

    def prices(self) -> list[Price]:
        """With the mark-ups so far. A piece rises with any worse one, whoever has that."""
        mark_ups = {id_: ladder.rung.mark_up for ladder in self.ladders for id_ in ladder.pieces}
        marked = {
            (p.kind, p.id): p._replace(mark_up=mark_ups.get(p.id, 1))
            for p in self._free
            if p.suggested
        }

        def in_order(price: Price) -> Price:
            most = max(one.marked_up for one in marked.values() if self._is_no_worse(price, one))
            return price._replace(mark_up=price.mark_up * (most / price.marked_up))

        ordered = {key: in_order(price) for key, price in marked.items()}
        return [ordered.get((price.kind, price.id), price) for price in self._prices]

    def _is_no_worse(self, one: Price, other: Price) -> bool:
        """In worth, and in every printed figure."""

        def merits(price: Price) -> tuple[float, ...]:
            id_ = self._in_duel[price.id]
            piece = self._rules.units.get(id_) or self._rules.artifacts[id_]
            rating = (piece.rating.firepower, -piece.rating.rank) if piece.rating else (0, -99)
            assert price.suggested
            return price.suggested.value, piece.steps, getattr(piece, "move", 0), *rating

        pairs = zip(merits(one), merits(other), strict=True)
        return one.kind == other.kind and all(mine >= theirs for mine, theirs in pairs)

    def figures(self) -> Figures:
        return figures_of(self._entries, self.prices())

    def extra_pieces(self, ladder: Ladder) -> int:
        """How many more its armies have than any rival."""
        sizes = {army: len(self._rules.pool_of(army)) for army in self._rules.armies}
        ours = min(sizes.pop(army) for army in ladder.armies)
        return max(0, ours - max(sizes.values()))


def figures_of(entries: Sequence[Entry], prices: Sequence[Price]) -> Figures:
    """Those that change, and those that would follow a change to what they extend."""
    advice = dict(zip(entries, prices, strict=True))
    changed = {entry for entry, price in advice.items() if price.advice != price.cost}
    return tuple(
        (entry.kind, entry.full_id, price.advice)
        for entry, price in advice.items()
        if changed & {entry, *entry.ancestors}
    )
