"""The phases of a turn, and the initiative (rules game.turn, game.initiative)."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from wkrules.engine.hooks.modifiers import ask
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model import dice
from wkrules.engine.model.config import NEUTRAL
from wkrules.engine.model.frames import Asked, Frame
from wkrules.engine.model.state import ThisTurn
from wkrules.engine.model.world import World
from wkrules.engine.pieces.durations import expire
from wkrules.engine.rules import victory
from wkrules.engine.rules.battle.phase import CombatPhase
from wkrules.engine.rules.build.phase import BuildPhase
from wkrules.engine.rules.move.arrivals import bring_reinforcements
from wkrules.engine.rules.move.phase import MovePhase
from wkrules.engine.rules.setup import SetupPhase, has_setup
from wkrules.engine.rules.stacking import Overstack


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


def _roll_initiative(world: World) -> None:
    state, seats = world.state, world.config.seats
    cycles = {cycle.id: cycle.on_turn(state.turn) for cycle in world.rules.cycles.values()}
    world.emit("turn", {"turn": state.turn, "cycles": cycles})
    seated = [name for name, seat in seats.items() if name in state.order and seat.kind != NEUTRAL]
    first = ask(world, "first_player", None)
    if first in seated and (state.planned_initiative or state.planned_first not in (None, first)):
        raise dice.WrongDice(f"the rules give {first} the initiative this turn")
    first = first if first in seated else state.planned_first
    if first and first not in seated:
        raise dice.WrongDice(f"{first} is not in the turn order, and cannot go first")
    rolls: list[dict[str, list[int]]] = []
    if first is None:
        first = _highest_roller(world, seated, rolls)
    at = seated.index(first)
    neutrals = [name for name in seats if name in state.order and name not in seated]
    state.order = (*seated[at:], *seated[:at], *neutrals)
    state.planned_first = state.planned_initiative = None
    world.emit("initiative", {"rolls": rolls, "order": list(state.order)})


def _highest_roller(world: World, tied: list[str], rolls: list[dict[str, list[int]]]) -> str:
    given = {player: list(faces) for player, faces in world.state.planned_initiative or ()}

    def throw(player: str) -> list[int]:
        if player not in given:
            return list(dice.roll(world, 2))
        if len(given[player]) < 2:
            raise dice.WrongDice(
                f"{player} must roll two dice {'again ' * bool(rolls)}for initiative"
            )
        return [given[player].pop(0), given[player].pop(0)]

    while len(tied) > 1 or (given and not rolls):
        rolls.append({player: throw(player) for player in tied})
        totals = {
            p: ask(world, "initiative", sum(d), None, None, (("player", p),))
            for p, d in rolls[-1].items()
        }
        if len(rolls) > 20:  # Modifiers that make every roll a tie.
            totals = {tied[0]: 0}
        tied = [player for player in totals if totals[player] == max(totals.values())]
    for player, left in given.items():
        if left:
            raise dice.WrongDice(f"{player} has initiative dice left over: {left}")
    return tied[0]


def _phase(frame: Callable[[], Frame]) -> Callable[[World], None]:
    def begin(world: World) -> None:
        world.emit("phase", {"phase": world.state.phase})
        world.cause(frame())

    return begin


def _check_stacking(world: World) -> None:
    """Effects, or allies who acted at once, may have crowded a hex."""
    for player in world.state.order:
        world.cause(Overstack(player))


_STAGES: dict[str, dict[str, Callable[[World], None]]] = {
    "setup": {
        "setup_start": lambda world: announce(world, "setup_start"),
        "raising": _set_up,
        "game_start": _start_game,
        "stacking": _check_stacking,
    },
    "initiative": {"initiative": _roll_initiative},
    "start": {
        "reinforcements": bring_reinforcements,
        "turn_start": lambda world: announce(world, "turn_start"),
    },
    "move": {"moves": _phase(MovePhase)},
    "combat": {"battles": _phase(CombatPhase)},
    "build": {"builds": _phase(BuildPhase)},
    "end": {
        "turn_end": lambda world: announce(world, "turn_end"),
        "expiry": lambda world: expire(world, "turn"),
        "stacking": _check_stacking,
        "victory": victory.check_turn_end,
    },
    "between": {},
}
"""Each phase's stages in order, by their tags."""
_NEXT_PHASE = "next_phase"
_AFTER = {
    (phase, stage): following
    for phase, stages in _STAGES.items()
    for stage, following in pairwise([*stages, _NEXT_PHASE])
}
PHASES = tuple(_STAGES)


def first_stage(phase: str) -> str:
    return next(iter(_STAGES[phase]), _NEXT_PHASE)


@dataclass
class TurnLoop(Frame):
    """Changing phase is a step by itself, so that a script can act before anything in it."""

    stage: str = "setup_start"
    """What it does next in the state's phase."""

    tag = "turn_loop"
    stages = (*dict.fromkeys(stage for stages in _STAGES.values() for stage in stages), _NEXT_PHASE)
    interrupts = False

    def step(self, world: World) -> Asked:
        state, stage = world.state, self.stage
        if stage != _NEXT_PHASE:
            self.stage = _AFTER[state.phase, stage]
            _STAGES[state.phase][stage](world)
            return ()
        if state.phase in ("setup", "between"):
            state.turn, state.phase, state.this_turn = state.turn + 1, "initiative", ThisTurn()
        else:
            state.phase = PHASES[PHASES.index(state.phase) + 1]
        self.stage, world.spent = first_stage(state.phase), 0
        return ()
