"""The combat phase, and each battle from its first round to its regroup (rule combat.battles)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from wkrules.effects import failure
from wkrules.engine.hooks import listeners
from wkrules.engine.hooks.modifiers import ask
from wkrules.engine.hooks.triggers import announce, announce_to, listeners_for
from wkrules.engine.model.frames import Answer, Asked, Frame, OrderContext, verbs
from wkrules.engine.model.limits import MAX_ROUNDS
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import ATTACKER, DEFENDER, REGROUP, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.control import update_control
from wkrules.engine.pieces.durations import expire
from wkrules.engine.pieces.placing import close_battle, face, free_artifacts, is_shared, open_battle
from wkrules.engine.rules.battle import reserves
from wkrules.engine.rules.battle.regroup import Regrouping
from wkrules.engine.rules.battle.rounds import Round, camps_present
from wkrules.messages import Message


def next_battles(world: World) -> list[str]:
    """Those of the first player who has any left, in reading order."""
    state = world.state
    if not state.battles:
        return []
    place = {player: at for at, player in enumerate(state.order)}
    rank = {
        hex_: place.get(battle.starter, len(place))
        for hex_, battle in state.battles.items()
        if not battle.adjourned
    }
    if state.active:  # Another player's battles wait for that player's own combat phase.
        rank = {h: at for h, at in rank.items() if at in (place.get(state.active), len(place))}
    first = min(rank.values(), default=0)
    return sorted((hex_ for hex_ in rank if rank[hex_] == first), key=world.board.index.__getitem__)


def line_up(world: World, hex_: str, camp: str) -> list[dict[str, Any]]:
    battle = world.state.battles[hex_]
    return [face(world, b) for b in world.fighters_at(hex_) if battle.camp(b.owner) == camp]


class Fight(Answer):
    name = "fight"

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        return [Order("fight", (hex_,)) for hex_ in next_battles(world)]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        hexes = next_battles(world)
        if order.args[0] in hexes:
            return None
        return refuse("combat.battles", "combat.not_next", player=player, hexes=hexes)

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        return OrderContext(None, order.args[0], {})

    def apply(self, world: World, player: str, order: Order) -> None:
        _open(world, order.args[0])


def _open(world: World, hex_: str) -> None:
    world.state.battle = hex_
    announce(world, "battle_declared", None, hex_)
    world.cause(BattleLoop(hex_))


@dataclass
class CombatPhase(Frame):
    begun: bool = False

    tag = "combat_phase"
    kind = "fight"
    interrupts = False
    verbs = verbs(Fight())

    def step(self, world: World) -> Asked:
        if not self.begun:
            self.begun = True
            announce(world, "combat_start")
            return ()
        hexes = next_battles(world)
        if not hexes:
            battles = world.state.battles
            battles |= {hex_: one._replace(adjourned=False) for hex_, one in battles.items()}
            announce(world, "combat_end")
            return self.leave(world)
        starter = world.state.battles[hexes[0]].starter
        if len(hexes) > 1 and starter in world.state.order:
            return (starter,)
        _open(world, hexes[0])
        return ()

    def prompt(self, world: World, player: str) -> Message:
        return Message("prompt.fight", hexes=next_battles(world))

    def default(self, world: World, player: str) -> Order:
        return Order("fight", (next_battles(world)[0],))


@dataclass
class BattleLoop(Frame):
    hex: str
    stage: str = "reveal"
    winners: tuple[str, ...] = ()

    tag = "battle_loop"
    stages = ("reveal", "round", "settle", "regroup", "close")
    interrupts = False

    def step(self, world: World) -> Asked:
        stages = {
            "reveal": self._reveal,
            "round": self._round,
            "settle": self._settle,
            "regroup": self._regroup,
            "close": self._close,
        }
        self.stage = stages[self.stage](world)
        return () if self.stage else self.leave(world)

    def _reveal(self, world: World) -> str:
        if len(camps_present(world, self.hex)) < 2:
            return "settle"
        if self._adjourns(world, is_stuck=reserves.is_one_sided(world, self.hex)):
            self._leave_undecided(world)
            world.emit("unfought", {"hex": self.hex})
            return ""
        world.state.revealed = self.hex
        reserves.hide(world, self.hex)
        sides = {f"{camp}s": line_up(world, self.hex, camp) for camp in (ATTACKER, DEFENDER)}
        world.emit("battle", {"hex": self.hex, **sides})
        reserves.tell_of_reserves(world, self.hex)
        announce(world, "battle_start", None, self.hex)
        return "round"

    def _round(self, world: World) -> str:
        state = world.state
        if state.round:
            expire(world, "round", self.hex)
        if len(camps_present(world, self.hex)) < 2:
            return "settle"
        if (battle := state.battles[self.hex]).called_off:  # New enemies have come since.
            state.battles[self.hex] = battle._replace(called_off=False)
        is_one_sided = reserves.is_one_sided(world, self.hex)
        if self._adjourns(world, is_stuck=is_one_sided):
            return self._adjourn(world)
        if is_one_sided:
            reserves.overrun(world, self.hex)
            return "round"
        if state.round >= MAX_ROUNDS:
            raise self._stalemate(world)
        limit = ask(world, "battle_rounds", world.rules.options.get("rounds") or 0, None, self.hex)
        if self._adjourns(world, is_stuck=0 < limit <= state.round):
            return self._adjourn(world)
        state.round += 1
        world.cause(Round(self.hex, pursuit=0 < limit < state.round))
        return "round"

    def _adjourns(self, world: World, *, is_stuck: bool) -> bool:
        if world.state.battles[self.hex].adjourned:
            return True
        return is_stuck and ask(world, "adjourns", False, None, self.hex)

    def _leave_undecided(self, world: World) -> None:
        state, hex_ = world.state, self.hex
        reserves.stand_down(world, hex_)
        state.revealed, state.battle, state.round = None, None, 0
        state.battles[hex_] = state.battles[hex_]._replace(adjourned=True, partial_hits=())

    def _adjourn(self, world: World) -> str:
        """Both camps stay, and fight again in the next combat phase."""
        hex_ = self.hex
        heard = listeners_for(world, "battle_end", None, hex_, None)
        expire(world, "battle", hex_)
        if len(camps_present(world, hex_)) < 2:  # A camp was only conjured for the battle.
            return "settle"
        self._leave_undecided(world)
        world.emit("battle_end", {"hex": hex_, "winner": None, "keeper": None, "adjourned": True})
        announce_to(world, "battle_end", heard, None, hex_, None, {"winners": (), "losers": ()})
        return ""

    def _stalemate(self, world: World) -> Exception:
        blocks = ", ".join(
            f"{b.name} ({stats.rating(world, b)}, {stats.dice(world, b)} dice)"
            for b in world.blocks_at(self.hex)
        )
        setters = listeners.of_all(world, "battle_rounds", None, self.hex, None)
        return failure(
            setters[-1].effect.place if setters else world.rules.option_places.get("rounds"),
            f"nobody can win the battle at {self.hex}: after the limit of {MAX_ROUNDS} rounds "
            f"it still holds {blocks}",
            "its blocks only pass, cannot hit, or heal as fast as they are hit; limit `rounds`, "
            "or have one side retreat",
        )

    def _settle(self, world: World) -> str:
        state, hex_ = world.state, self.hex
        fought = state.revealed is not None
        winner = next(iter(camps_present(world, hex_)), None)
        reserves.stand_down(world, hex_)
        # What lasts for the battle still hears of its end.
        heard = listeners_for(world, "battle_end", None, hex_, None)
        if fought:
            expire(world, "battle", hex_)
        state.revealed = None
        self.winners = state.occupants.get(hex_, ())
        battle, keeper = state.battles[hex_], self.winners[0] if self.winners else None
        if keeper:  # The last blocks standing may have just gone back to the other camp.
            winner = battle.camp(keeper)
        if fought and battle.called_off:
            data = {"hex": hex_, "winner": None, "keeper": None, "called_off": True}
            world.emit("battle_end", data)
            announce_to(world, "battle_end", heard, None, hex_, None, {"winners": (), "losers": ()})
        elif fought:
            world.emit("battle_end", {"hex": hex_, "winner": winner, "keeper": keeper})
            won = tuple(player for player, camp in battle.camps if camp == winner)
            lost = tuple(player for player, camp in battle.camps if camp != winner)
            announce_to(
                world, "battle_end", heard, None, hex_, keeper, {"winners": won, "losers": lost}
            )
        if keeper is None:
            return "close"
        state.battles[hex_] = battle._replace(keeper=keeper)
        free_artifacts(world, "lost", hex_)
        update_control(world, hex_)
        return "regroup"

    def _regroup(self, world: World) -> str:
        world.state.round = REGROUP
        keepers = world.allies[self.winners[0]]
        for player in world.state.order:
            if player in keepers or player in self.winners:
                world.cause(Regrouping(player, must_leave=player not in keepers))
        return "close"

    def _close(self, world: World) -> str:
        state = world.state
        reserves.stand_down(world, self.hex)  # Of enemies put into a field that nobody kept.
        state.battle, state.round = None, 0
        close_battle(world, self.hex)
        if is_shared(world, self.hex):  # An effect has put enemies here since it was won.
            open_battle(world, self.hex, state.occupants[self.hex][0])
        update_control(world, self.hex)
        return ""
