"""An army that is still being thought about. The engine tries it, and no order is given.

It is tried in a game imagined from what the player knows, so it shows no die and no secret.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wkrules.bots.seating import Bots
from wkrules.engine import DONE, Decision, Order, Price, Refusal, Sandbox

RAISE, DEPLOY = "raise", "deploy"
_MOST_SUGGESTED = 300


class Entry(NamedTuple):
    """A piece from the pool to raise, or a listed block to deploy. What is left out is chosen."""

    verb: str
    what: str
    hex: str = ""
    steps: int = 0

    @classmethod
    def of(cls, order: Order) -> "Entry":
        what, hex_, *steps = order.args
        return cls(order.verb, what, hex_, *map(int, steps))

    @property
    def order(self) -> Order:
        steps = (str(self.steps),) if self.verb == RAISE else ()
        return Order(self.verb, (self.what, self.hex, *steps))


def suggestion(imagined: Sandbox, player: str, seed: int) -> list[Entry]:
    """The greedy bot's army."""
    game, bots = imagined.fork(), Bots.named({player: "greedy"}, seed)
    entries: list[Entry] = []
    while len(entries) < _MOST_SUGGESTED and game.decision_kind(player) == "setup":
        order = bots.ask(game, player)
        if order.verb not in (RAISE, DEPLOY):
            break
        game.try_order(player, order)
        entries.append(Entry.of(order))
    return entries


class Draft:
    """Entries may come in any order, and need not be legal. Each is known by its place."""

    def __init__(self, decision: Decision, imagined: Sandbox, entries: Iterable[Entry]) -> None:
        self.decision, self.player, self._game = decision, decision.player, imagined.fork()
        self.entries = list(entries)
        self.paid: dict[int, int] = {}
        """What each accepted entry costs, in an order in which they can be given."""
        self.refused: dict[int, Refusal] = {}
        self.prices: dict[str, dict[str, Price]] = {}
        """By piece, and by each hex where it can stand."""
        self._note_prices(decision)
        self._try(at for at, one in enumerate(self.entries) if one.steps or one.verb == DEPLOY)
        self._note_prices(self.outcome)
        for at, entry in enumerate(self.entries):
            if entry.verb == RAISE and not entry.steps:
                self.entries[at] = self._filled_in(entry)
                self._try([at, *self.refused])
        self._deploy_the_rest()

    @property
    def outcome(self) -> Decision:
        """The player's decision once the accepted entries have been given."""
        return self._game.decision(self.player) or self.decision

    @property
    def gold_left(self) -> int:
        """Below 0 if the whole draft is too dear."""
        return self._game.budget(self.player) - sum(map(self.cost, self.refused))

    def cost(self, at: int) -> int:
        if at in self.paid:
            return self.paid[at]
        entry = self.entries[at]
        price = self.price(entry)
        return price.totals[entry.steps - 1] if price and entry.steps <= price.max_steps else 0

    def price(self, entry: Entry) -> Price | None:
        return self.prices.get(entry.what, {}).get(entry.hex) if entry.verb == RAISE else None

    def hexes(self, entry: Entry) -> list[str]:
        """Where it could go, were the rest of the army suitably placed."""
        if entry.verb == RAISE:
            return list(self.prices.get(entry.what, ()))
        orders = (option.order for option in self.decision.options)
        open_ = [o.args[1] for o in orders if o.verb == DEPLOY and o.args[0] == entry.what]
        later = [
            hex_
            for hex_ in self.decision.cities
            if waits_for_a_city(self.decision.refusal(entry._replace(hex=hex_).order))
        ]
        return list(dict.fromkeys([*open_, *later, entry.hex]))

    def why_not_done(self) -> Refusal | None:
        return self._game.check(self.player, DONE)

    def _note_prices(self, decision: Decision) -> None:
        for price in decision.prices:
            self.prices.setdefault(price.piece, {})[price.hex] = price

    def _try(self, places: Iterable[int]) -> None:
        """One that is refused is tried again after the others, which may be what it waits for."""
        game, player, left = self._game, self.player, list(places)
        while left:
            for at in left:
                order, gold = self.entries[at].order, game.budget(player)
                if refusal := game.check(player, order):
                    self.refused[at] = refusal
                else:
                    game.try_order(player, order)
                    self.refused.pop(at, None)
                    self.paid[at] = gold - game.budget(player)
            before, left = left, [at for at in left if at in self.refused]
            if left == before:
                return

    def _filled_in(self, entry: Entry) -> Entry:
        """As strong as the gold allows; where it is wanted, or else where there is most room."""
        prices, gold = self.prices.get(entry.what, {}), self.gold_left
        crowd = Counter(block.hex for block in self._game.blocks_of(self.player))
        ways = [
            entry._replace(hex=hex_, steps=max(1, sum(total <= gold for total in price.totals)))
            for hex_, price in prices.items()
        ]
        return min(
            ways,
            key=lambda way: (
                way.hex != entry.hex,
                bool(self._game.check(self.player, way.order)),
                crowd[way.hex],
            ),
            default=entry._replace(steps=1),
        )

    def _deploy_the_rest(self) -> None:
        """A listed block cannot be left out."""
        while True:
            listed = {entry.what for entry in self.entries if entry.verb == DEPLOY}
            ways = self._game.legal_orders(self.player, verb=DEPLOY)
            order = next((way for way in ways if way.args[0] not in listed), None)
            if order is None:
                return
            self.entries.append(Entry.of(order))
            self._try([len(self.entries) - 1, *self.refused])


def waits_for_a_city(refusal: Refusal | None) -> bool:
    return refusal is not None and refusal.message.id == "setup.empty_city"
