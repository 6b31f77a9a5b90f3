"""Several blocks sent to one hex, as the orders that take each of them there."""

from collections.abc import Callable, Mapping, Sequence

from wkrules.content import Ruleset
from wkrules.engine import Decision, Game, Option, Order
from wkrules.errors import WkrulesError
from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.scenario.saves import SavedGame

TRAVEL = ("move", "sail", "enter", "deploy", "retreat", "regroup")
"""The verbs that take a block to the last hex named."""


class Stacks:
    """Remembers which orders of a game were given together, so that they are undone together."""

    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._joined: set[tuple[str, int]] = set()
        """The orders, by their player's own count, that go with the one before."""

    def send(
        self, player: str, names: Sequence[str], goal: str, apply: Callable[[str, Order], object]
    ) -> dict[str, Message]:
        """As `send_together`. If an order fails, those before it are taken back, if they can be."""
        saved, before = self._saved, self._given(player)

        def give(order: Order) -> None:
            apply(player, order)
            if (count := self._given(player)) > before + 1:
                self._joined.add((player, count))

        try:
            return send_together(saved.game, saved.loaded.config.rules, player, names, goal, give)
        except WkrulesError:
            if self._given(player) > before:
                self.undo(player)
            raise

    def undo(self, player: str) -> None:
        """The player's last order, and those given with it, as far as they can be undone."""
        while self._saved.can_undo(player):
            last = player, self._given(player)
            self._saved.undo(player)
            if last not in self._joined:
                return
            self._joined.remove(last)

    def _given(self, player: str) -> int:
        return sum(who == player for who, _ in self._saved.orders)


def send_together(
    game: Game,
    rules: Ruleset,
    player: str,
    names: Sequence[str],
    goal: str,
    give: Callable[[Order], object],
    *,
    heeds_warnings: bool = True,
) -> dict[str, Message]:
    """Give each block's order in turn. Returns those that stayed, each with the reason.

    Blocks with the fewest ways there go first, so that the quick go round and leave the near
    hexside to the slow; and then the dearest. None goes where it would be one too many.
    """
    first = game.decision(player)
    if first is None:
        return {}
    moment, blocks = game.juncture, (*first.view.blocks, *first.view.waiting_blocks)
    worth = {
        block.name: (block.steps or 0) * rules.units[block.unit].cost
        for block in blocks
        if block.unit and block.owner == player
    }
    own = [name for name in dict.fromkeys(names) if name in worth]
    verb = next((way.order.verb for name in own for way in _ways(first, name, goal)), "move")
    stayed = {}
    now: Decision | None = first
    for name in sorted(own, key=lambda name: (len(_ways(first, name, goal)), -worth[name])):
        if now is None or (now.kind, game.juncture) != (first.kind, moment):
            stayed[name] = Message("together.interrupted")
        elif not (ways := _ways(now, name, goal)):
            refusal = goal in now.view.terrain and now.refusal(Order(verb, (name, goal)))
            stayed[name] = refusal.message if refusal else Message("together.no_way", hex=goal)
        elif ways[0].warnings and heeds_warnings:
            stayed[name] = ways[0].warnings[0]
        else:
            give(ways[0].order)
            now = game.decision(player)
    return stayed


def who_stayed(stayed: Mapping[str, Message], names: Naming) -> list[str]:
    """A sentence for each reason."""
    by_reason: dict[Message, list[str]] = {}
    for name, why in stayed.items():
        by_reason.setdefault(why, []).append(str(names.piece(name)))
    return [
        names.say(
            Message("together.left", why=why)
            if "block" in why.values  # The reason names it.
            else Message("together.stayed", blocks=blocks, why=why)
        )
        for why, blocks in by_reason.items()
    ]


def _ways(decision: Decision, name: str, goal: str) -> list[Option]:
    """The shortest first, and by land before by sea."""
    ways = [
        option
        for option in decision.options
        if option.order.verb in TRAVEL
        and (option.order.args[0], option.order.args[-1]) == (name, goal)
    ]
    return sorted(ways, key=lambda way: (TRAVEL.index(way.order.verb), len(way.order.args)))
