"""Playing the phases of each turn, in the sequence that the packs give (rule game.turn)."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from wkrules.content.model import STANDARD_TURN, TURN
from wkrules.effects import failure
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.frames import Asked, Frame
from wkrules.engine.model.limits import MAX_IDLE_TURNS, MAX_PHASES
from wkrules.engine.model.state import ThisTurn
from wkrules.engine.model.world import World
from wkrules.engine.pieces.cards import shuffle_new_decks
from wkrules.engine.pieces.durations import expire
from wkrules.engine.rules import agenda, victory
from wkrules.engine.rules.agenda import Part, Pending
from wkrules.engine.rules.battle.phase import CombatPhase
from wkrules.engine.rules.build.phase import BuildPhase
from wkrules.engine.rules.move.arrivals import bring_reinforcements
from wkrules.engine.rules.move.phase import MovePhase
from wkrules.engine.rules.pack_phases import play_pack_phase
from wkrules.engine.rules.setup import SetupPhase, has_setup
from wkrules.engine.rules.stacking import Overstack, may_be_crowded
from wkrules.engine.rules.turn_order import settle_order


def _open_game(world: World) -> None:
    shuffle_new_decks(world)
    announce(world, "setup_start")


def _set_up(world: World) -> None:
    players = tuple(player for player in world.state.order if has_setup(world, player))
    if players:
        world.emit("phase", {"phase": "setup"})
    in_turn = world.rules.options.get("deployment") == "in_turn"
    for group in [(player,) for player in players] if in_turn else filter(None, [players]):
        world.cause(SetupPhase(group))


def _start_game(world: World) -> None:
    announce(world, "game_start")
    for player in world.state.order:
        announce(world, "player_start", player=player)


def _announce_turn(world: World) -> None:
    turn = world.state.turn
    cycles = {cycle.id: cycle.on_turn(turn) for cycle in world.rules.cycles.values()}
    world.emit("turn", {"turn": turn, "cycles": cycles})


def _check_stacking(world: World) -> None:
    """Effects, or allies who acted at once, may have crowded a hex."""
    for player in world.state.order if may_be_crowded(world) else ():
        world.cause(Overstack(player))


_STAGES: dict[str, dict[str, Callable[[World], None]]] = {
    "setup": {
        "setup_start": _open_game,
        "raising": _set_up,
        "game_start": _start_game,
        "stacking": _check_stacking,
    },
    "initiative": {"initiative": settle_order},
    "start": {
        "reinforcements": bring_reinforcements,
        "turn_start": lambda world: announce(world, "turn_start"),
    },
    "move": {"moves": lambda world: world.cause(MovePhase())},
    "combat": {"battles": lambda world: world.cause(CombatPhase())},
    "build": {"builds": lambda world: world.cause(BuildPhase())},
    "end": {
        "turn_end": lambda world: announce(world, "turn_end"),
        "expiry": lambda world: expire(world, "turn"),
        "stacking": _check_stacking,
        "victory": victory.check_turn_end,
    },
    "between": {},
}
"""Each phase's stages in order, by their tags."""
_PACK_STAGES: dict[str, Callable[[World], None]] = {
    "pack_phase": play_pack_phase,
    "stacking": _check_stacking,
}
_NEW_TURN, _BEGIN, _NEXT_PHASE = "new_turn", "begin_phase", "next_phase"
_UNHEADED = ("initiative", "start", "end")
_AFTER = {
    (phase, stage): following
    for phase, stages in (_STAGES | {"": _PACK_STAGES}).items()
    for stage, following in pairwise([*stages, _NEXT_PHASE])
}
PHASES = tuple(_STAGES)


def first_stage(phase: str) -> str:
    return next(iter(_STAGES.get(phase, _PACK_STAGES)), _NEXT_PHASE)


@dataclass
class TurnLoop(Frame):
    """Changing phase is a step by itself, so that a script can act before anything in it."""

    stage: str = "setup_start"
    """What it does next in the state's phase."""
    ahead: tuple[Pending, ...] | None = None
    """The rest of the turn. None stands for the rest of a standard one."""
    played: tuple[Part, ...] = ()
    """This turn's phases so far, the present one last."""
    considered: int = 0
    """How many phases have come up this turn, played or not."""
    idle_turns: int = 0
    """Begun since a phase last gave the players a say."""

    tag = "turn_loop"
    stages = (*dict.fromkeys(stage for _, stage in _AFTER), _NEXT_PHASE, _NEW_TURN, _BEGIN)
    interrupts = False

    def step(self, world: World) -> Asked:
        phase, stage = world.state.phase, self.stage
        if stage == _BEGIN:
            self._begin(world)
        elif stage == _NEW_TURN:
            self.stage = _NEXT_PHASE
            _announce_turn(world)
            # In one step: what the new turn unsettles may ask a player, and a script needs a phase.
            self._next_phase(world)
        elif stage != _NEXT_PHASE:
            self.stage = _AFTER[phase if phase in _STAGES else "", stage]
            _STAGES.get(phase, _PACK_STAGES)[stage](world)
        elif phase in ("setup", "between"):
            self._new_turn(world)
        else:
            self._next_phase(world)
        return ()

    def _new_turn(self, world: World) -> None:
        state, turn = world.state, world.rules.phase(TURN)
        state.turn, state.phase, state.this_turn = state.turn + 1, "initiative", ThisTurn()
        self.stage, self.ahead = _NEW_TURN, agenda.of_sequence(turn.sequence)
        self.played, self.considered, world.spent = (), 0, 0
        self.idle_turns += 1
        if self.idle_turns > MAX_IDLE_TURNS:
            message = f"the game went past the limit of {MAX_IDLE_TURNS} turns with nobody to ask"
            raise failure(turn.place, message, "look for a phase's `when` that never holds")

    def _next_phase(self, world: World) -> None:
        state, world.spent = world.state, 0
        if self.ahead is None:
            self.ahead = agenda.of_sequence(STANDARD_TURN[STANDARD_TURN.index(state.phase) + 1 :])
        while self.ahead:
            item, self.ahead = self.ahead[0], self.ahead[1:]
            state.active, state.within = item.player, item.within
            if item.task == "close":
                announce(world, "phase_end", player=item.player, phase=item.phase)
                return
            phase = world.rules.phase(item.phase)
            if item.task != "play":
                self._count(world, item)
            if item.task != "play" and not phase.is_played_once:
                self.ahead = (*agenda.unfold(world, item), *self.ahead)
            elif agenda.is_due(world, item):
                self._enter(world, item, phase.sequence, self.ahead)
                return
        state.phase = "between"

    def _count(self, world: World, item: Pending) -> None:
        self.considered += 1
        if self.considered > MAX_PHASES:
            phases = [world.rules.phase(id_) for id_ in (*item.within, item.phase)]
            blamed = next((one for one in phases if one.until or one.times), phases[0])
            raise failure(
                blamed.place,
                f"turn {world.state.turn} went past the limit of {MAX_PHASES:,} phases",
                f"see that the `until` or `times` of `{blamed.id}` lets it end",
            )

    def _enter(
        self, world: World, item: Pending, inner: tuple[str, ...], later: tuple[Pending, ...]
    ) -> None:
        if "phase_end" in world.rules.heard_events:
            later = (item._replace(task="close"), *later)
        if inner:
            later = agenda.of_sequence(inner, item.player, (*item.within, item.phase)) + later
        self.ahead = later
        self.played += (Part(item.phase, item.player),)
        self.stage, world.state.phase = _BEGIN, item.phase

    def _begin(self, world: World) -> None:
        state, phase = world.state, world.rules.phase(world.state.phase)
        self.stage = _NEXT_PHASE if phase.sequence else first_stage(phase.id)
        if phase.asks_players:
            self.idle_turns = 0
        agenda.renew(world, self.played[:-1])
        if phase.id not in _UNHEADED:
            whose = {"player": state.active} if state.active else {}
            world.emit("phase", {"phase": phase.id, **whose})
        announce(world, "phase_start", player=state.active, phase=phase.id)
