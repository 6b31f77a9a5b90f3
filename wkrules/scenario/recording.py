"""Writes a game as a scripted scenario that replays to the same events.

No dice are written: the same seed and the same orders roll them again.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wkrules.documents import printable, write_whole
from wkrules.effects import EffectError
from wkrules.engine import kernel
from wkrules.engine.model.frames import DONE
from wkrules.engine.model.limits import MAX_AUTOMATIC_ORDERS
from wkrules.engine.model.order_syntax import normalized
from wkrules.engine.model.orders import MalformedOrder, Order
from wkrules.engine.model.state import REGROUP, State
from wkrules.engine.pieces.placing import new_name
from wkrules.engine.rules import victory
from wkrules.engine.rules.turn import PHASES
from wkrules.engine.vocabulary.runtime import EffectRuntime
from wkrules.errors import WkrulesError, reason_for
from wkrules.scenario import moments
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin
from wkrules.scenario.runner import play_script
from wkrules.scenario.writing import FlowTable, as_yaml, plain

Given = tuple[str, Order]
"""A player, and the order that they gave."""


class RecordingError(WkrulesError):
    """The orders are not those of one game, or no script can give them."""


def recording(
    origin: Origin,
    loaded: LoadedScenario,
    seed: int,
    orders: Sequence[Given],
    *,
    folder: Path | None = None,
    after_script: bool = False,
    note: str = "",
) -> str:
    """The text of a scenario, to be saved in `folder`, that plays the game again.

    `loaded` is what `origin` loads. `orders` are all that players gave, from the opening position
    or, with `after_script`, from where the scenario's own script ends. A finished game ends with
    `expect`. The last order of an unfinished one may be one on which the rules go wrong, or an
    illegal one, which is left out. The script's defaults play out the rest of that turn.
    """
    world = loaded.new_world(seed)
    keys = {**origin.heading(folder and folder.resolve()), "seed": seed}
    if after_script:
        play_script(world, loaded.script)
        own = [key for key in ("unscripted", "setup", "script") if key in loaded.table]
        keys |= {key: plain(loaded.table[key]) for key in own}
    if world.state.outcome is None:
        replay = _Replay(world)
        turns = _turns(world, replay.of(orders))
        if setup := turns.pop(0, {}).get("setup"):
            keys["setup"] = setup
        keys["script"] = [*keys.pop("script", ()), *turns.values()]
        if replay.went_wrong and not keys["script"]:  # With no turn, nothing would be played.
            keys["script"] = [{"turn": 1}]
    if world.state.outcome and keys.get("script") and "turn" in (last := keys["script"][-1]):
        last.setdefault("expect", _ending(world))
    if not keys.get("script"):
        keys.pop("script", None)
    return "".join(f"# {printable(line)}\n" for line in note.splitlines()) + as_yaml(keys)


def save(path: Path, text: str, *, make_folder: bool = False) -> None:
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text.encode())
    except (OSError, ValueError) as error:
        raise RecordingError(printable(f"cannot write {path}: {reason_for(error)}")) from None


def save_failure(
    origin: Origin,
    loaded: LoadedScenario,
    seed: int,
    orders: Sequence[Given],
    path: Path,
    note: str,
) -> None:
    """Record a game that went wrong, making its folder if need be. Raises RecordingError."""
    text = recording(origin, loaded, seed, orders, folder=path.parent, note=note)
    save(path, text, make_folder=True)


@dataclass
class _List:
    """One list of the script."""

    turn: int
    phase: str
    battle: str | None
    round: int
    orders: list[tuple[str, Order, State | None]] = field(default_factory=list)
    """A `done` that is also the default keeps its position, to see if it need be written."""


class _Replay:
    """Plays the orders as the script runner will, which asks more than a live game does."""

    def __init__(self, world: EffectRuntime) -> None:
        self.world = world
        self.lists: list[_List] = []
        self.went_wrong = False

    def of(self, orders: Sequence[Given]) -> list[_List]:
        world, left = self.world, len(orders)
        world.scripted = True
        try:
            for player, order in orders:
                self.advance()
                left -= 1
                self.give(player, order)
            self.advance()
        except Exception as error:
            if left or isinstance(error, RecordingError):
                number = len(orders) - left
                raise RecordingError(f"cannot record order {number}: {error}") from error
            self.went_wrong = True
        return self.lists

    def give(self, player: str, order: Order) -> None:
        world = self.world
        if not isinstance(order, Order) or order.dice:
            raise MalformedOrder("this is not an order that a player may give")
        order = normalized(world.config, order, world.naming(player))
        try:
            verb, order = kernel.check(world, player, order)
        except EffectError:
            self.here().orders.append((player, order, None))
            raise
        self.note(player, order)
        kernel.carry_out(world, player, verb, order)

    def advance(self) -> None:
        """On to the next question that a live game would put to a player."""
        world, state = self.world, self.world.state
        for _ in range(MAX_AUTOMATIC_ORDERS):
            while not state.waiting and state.stack:
                self.here()
                kernel.step(world)
            if state.outcome:
                return
            if not world.config.automatic.isdisjoint(state.waiting):
                kernel.play_automatic(world)
            elif self.is_asked_live():
                return
            else:
                self.give(state.waiting[0], DONE)
        raise kernel.endless(world)

    def is_asked_live(self) -> bool:
        state = self.world.state
        live = EffectRuntime(self.world.config, state.copy(), [])
        return live.state.stack[-1].step(live) == state.waiting

    def here(self) -> _List:
        state = self.world.state
        where = (state.turn, state.phase, state.battle, state.round)
        last = self.lists[-1] if self.lists else None
        if last is None or (last.turn, last.phase, last.battle, last.round) != where:
            self.lists.append(_List(*where))
        return self.lists[-1]

    def note(self, player: str, order: Order) -> None:
        world, position = self.world, None
        if order.verb == "fight":  # The order in which battles are listed says it.
            return
        if order.verb == "done":
            order = Order("done", (player,))
            if world.state.stack[-1].default(world, player) == DONE:
                position = world.state.copy()
        if order.verb == "raise" and not order.name and moments.owner_of(world, order) != player:
            order = order._replace(name=new_name(world, player, order.args[0]))
        if moments.player_for(world, order) != player:
            raise RecordingError(printable(f"no script can say that {player} gave `{order}`"))
        self.here().orders.append((player, order, position))


def _written(world: EffectRuntime, one: _List) -> list[str]:
    """The list's orders, less each `done` that the runner would fill in at the same moment."""
    kept: list[Order] = []
    for player, order, position in reversed(one.orders):
        if position is not None:
            then = EffectRuntime(world.config, position, [])
            next_owner = moments.owner_of(then, kept[-1]) if kept else None
            defaulted = next_owner if next_owner in position.waiting else position.waiting[0]
            if defaulted == player and not (kept and moments.player_for(then, kept[-1])):
                continue
        kept.append(order)
    return [str(order) for order in reversed(kept)]


def _turns(world: EffectRuntime, lists: list[_List]) -> dict[int, dict[str, Any]]:
    turns: dict[int, dict[str, Any]] = {}
    battle: dict[str, Any] = {}
    for one in lists:
        if one.phase == PHASES[-1]:  # Where a script that went before has stopped.
            continue
        turn, orders = turns.setdefault(one.turn, {"turn": one.turn}), _written(world, one)
        if orders and not one.round:  # Before its first round, a battle has no list of its own.
            turn.setdefault(one.phase, []).extend(orders)
        if one.battle and not one.round:
            turn.setdefault("combat", []).append(battle := {"at": one.battle})
        elif one.round and orders:
            battle["regroup" if one.round == REGROUP else f"round {one.round}"] = orders
    return turns


def _ending(world: EffectRuntime) -> dict[str, Any]:
    state = world.state
    assert state.outcome is not None
    winner = state.outcome.winner or ("draw" if state.outcome.draw else "nobody")
    facts: dict[str, dict[str, Any]] = {s: {"score": n} for s, n in victory.scores(world).items()}
    facts |= {hex_: {"control": state.control[hex_] or "none"} for hex_ in world.board.cities}
    facts |= {name: {"at": b.hex, "steps": b.steps} for name, b in state.blocks.items()}
    return {"winner": winner, **{name: FlowTable(fact) for name, fact in facts.items()}}
