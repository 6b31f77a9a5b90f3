"""Writes a game as a scripted scenario that replays to the same events.

No dice are written: the same seed and the same orders roll them again.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from wkrules.documents import printable, real_path, write_whole
from wkrules.effects import EffectError
from wkrules.engine import (
    DONE,
    REGROUP,
    Given,
    MalformedOrder,
    Moment,
    Order,
    ScriptedGame,
)
from wkrules.errors import WkrulesError, reason_for
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin
from wkrules.scenario.runner import play_script
from wkrules.scenario.writing import FlowTable, as_yaml, plain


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
    later: Sequence[tuple[LoadedScenario, Sequence[Given]]] = (),
) -> str:
    """The text of a scenario, to be saved in `folder`, that plays the game again.

    `loaded` is what `origin` loads. `orders` are all that players gave, from the opening position
    or, with `after_script`, from where the scenario's own script ends. A finished game ends with
    `expect`. The last order of an unfinished one may be one on which the rules go wrong, or an
    illegal one, which is left out. The script's defaults play out the rest of that turn.
    For a campaign, `later` has the chapters after the first, each with its orders.
    """
    keys = {**origin.heading(folder and real_path(folder)), "seed": seed}
    for at, (one, given) in enumerate([(loaded, orders), *later]):
        script = script_keys(one, seed + at, given, after_script=after_script)
        if one.chapter is None:
            keys |= script
        elif keys.setdefault("chapters", {}).setdefault(one.chapter.id, script) is not script:
            twice = f"the chapter `{one.chapter.id}` was played twice"
            raise RecordingError(printable(f"{twice}, and a script can give only its first time"))
    return "".join(f"# {printable(line)}\n" for line in note.splitlines()) + as_yaml(keys)


def script_keys(
    loaded: LoadedScenario, seed: int, orders: Sequence[Given], *, after_script: bool
) -> dict[str, Any]:
    """The `setup` and `script` that play the game again, as `recording` writes them."""
    game, keys = loaded.new_game(seed), dict[str, Any]()
    if after_script:
        play_script(game, loaded.script)
        own = [key for key in ("unscripted", "setup", "script") if key in loaded.table]
        keys |= {key: plain(loaded.table[key]) for key in own}
    if game.outcome is None:
        replay = _Replay(game)
        turns = _turns(replay.of(orders), is_standard=game.rules.has_standard_turn)
        if setup := turns.pop(0, {}).get("setup"):
            keys["setup"] = setup
        keys["script"] = [*keys.pop("script", ()), *turns.values()]
        if replay.went_wrong and not keys["script"]:  # With no turn, nothing would be played.
            keys["script"] = [{"turn": 1}]
    if game.outcome and keys.get("script") and "turn" in (last := keys["script"][-1]):
        last.setdefault("expect", _ending(game))
    if not keys.get("script"):
        keys.pop("script", None)
    return keys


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

    moment: Moment
    phase: str
    player: str | None
    time: int
    battle: str | None
    round: int
    orders: list[tuple[str, Order, ScriptedGame | None]] = field(default_factory=list)
    """A `done` that is also the default keeps its position, to see if it need be written."""


class _Replay:
    """Plays the orders, and notes the list of the script that each belongs in."""

    def __init__(self, game: ScriptedGame) -> None:
        self.game = game
        self.lists: list[_List] = []
        self.went_wrong = False

    def of(self, orders: Sequence[Given]) -> list[_List]:
        left = len(orders)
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
        game = self.game
        if not isinstance(order, Order) or order.dice:
            raise MalformedOrder("this is not an order that a player may give")
        try:
            order = game.checked(player, order)
        except EffectError:
            self.here().orders.append((player, order, None))
            raise
        self.note(player, order)
        game.give(player, order)

    def advance(self) -> None:
        """On to the next decision. A script also sees the idle questions, so it may need `done`."""
        game = self.game

        def watch() -> None:
            if not game.waiting_for:
                self.here()
            elif game.asks_a_player and game.is_idle:
                self.note(game.waiting_for[0], DONE)

        game.run(until=watch)

    def here(self) -> _List:
        game = self.game
        where = (game.moment, game.battle, game.round)
        last = self.lists[-1] if self.lists else None
        if last is None or (last.moment, last.battle, last.round) != where:
            part = (game.phase, game.active, game.time_of(game.phase, game.active))
            self.lists.append(_List(game.moment, *part, game.battle, game.round))
        return self.lists[-1]

    def note(self, player: str, order: Order) -> None:
        game, position = self.game, None
        # The order in which battles are listed says it, but not what was done before or after it.
        if order.verb == "fight" and not game.rules.out_of_turn:
            return
        if order.verb == "done":
            order = Order("done", (player,))
            if game.default_order(player) == DONE:
                position = game.fork()
        if order.verb == "raise" and not order.name and game.owner_of(order) != player:
            order = order._replace(name=game.name_for_new(player, order.args[0]))
        if order.verb == "choose" and game.is_sealed:
            order = order._replace(name=player)
        if game.player_for(order) != player:
            raise RecordingError(printable(f"no script can say that {player} gave `{order}`"))
        self.here().orders.append((player, order, position))


def _written(one: _List) -> list[str]:
    """The list's orders, less each `done` that the runner would fill in at the same moment."""
    kept: list[Order] = []
    for player, order, position in reversed(one.orders):
        if position is not None:
            next_owner = position.owner_of(kept[-1]) if kept else None
            defaulted = (
                next_owner if next_owner in position.waiting_for else position.waiting_for[0]
            )
            if defaulted == player and not (kept and position.player_for(kept[-1])):
                continue
        kept.append(order)
    return [str(order) for order in reversed(kept)]


def _turns(lists: list[_List], *, is_standard: bool) -> dict[int, dict[str, Any]]:
    turns: dict[int, dict[str, Any]] = {}
    battle: dict[str, Any] = {}
    for one in lists:
        if one.phase == "between":  # Where a script that went before has stopped.
            continue
        number, orders = one.moment.turn, _written(one)
        turn = turns.setdefault(number, {"turn": number})
        if orders and not one.round:  # Before its first round, a battle has no list of its own.
            _list_for(turn, one, is_standard=is_standard).extend(orders)
        if one.battle and not one.round:
            _list_for(turn, one, is_standard=is_standard).append(battle := {"at": one.battle})
        elif one.round and orders:
            battle["regroup" if one.round == REGROUP else f"round {one.round}"] = orders
    return turns


def _list_for(turn: dict[str, Any], one: _List, *, is_standard: bool) -> list[Any]:
    """Under the phase's own name where that says enough, or else under `phases`."""
    if one.phase == "setup" or (is_standard and one.phase != "initiative"):
        return cast(list[Any], turn.setdefault(one.phase, []))
    address: dict[str, Any] = {"phase": one.phase}
    address |= {"player": one.player} if one.player else {}
    address |= {"time": one.time} if one.time > 1 else {}
    key, listed = "battles" if one.phase == "combat" else "orders", turn.setdefault("phases", [])
    if not listed or {**listed[-1], key: None} != {**address, key: None}:
        listed.append({**address, key: []})
    return cast(list[Any], listed[-1][key])


def _ending(game: ScriptedGame) -> dict[str, Any]:
    assert game.outcome is not None
    # A side made in play has no name that a script knows, so its first player stands for it.
    teams = game.config.side.values()
    named = {side: side if side in teams else p for p, side in reversed([*game.sides.items()])}
    winner = named.get(game.outcome.winner or "", "draw" if game.outcome.draw else "nobody")
    facts: dict[str, dict[str, Any]] = {named[s]: {"score": n} for s, n in game.scores().items()}
    facts |= {hex_: {"control": game.control[hex_] or "none"} for hex_ in game.board.cities}
    facts |= {name: {"at": b.hex, "steps": b.steps} for name, b in game.blocks.items()}
    return {"winner": winner, **{name: FlowTable(fact) for name, fact in facts.items()}}
