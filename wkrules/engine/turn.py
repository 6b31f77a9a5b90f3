"""game.turn, game.initiative: the frame at the bottom of the stack."""

from collections.abc import Callable
from dataclasses import dataclass

from wkrules.engine import dice, victory
from wkrules.engine.arrivals import bring_reinforcements
from wkrules.engine.build import BuildPhase
from wkrules.engine.combat import CombatPhase
from wkrules.engine.durations import expire
from wkrules.engine.frames import Asked, Frame
from wkrules.engine.move_phase import MovePhase
from wkrules.engine.muster import Mustering, musters
from wkrules.engine.questions import ask
from wkrules.engine.setting import NEUTRAL
from wkrules.engine.stacking import Overstack
from wkrules.engine.triggers import announce
from wkrules.engine.world import World

PHASES = ("setup", "initiative", "start", "move", "combat", "build", "end", "between")


@dataclass
class Play(Frame):
    """Changing phase is a step by itself, so that a script can act before anything in it."""

    stage: int = 0

    interrupts = False

    def step(self, world: World) -> Asked:
        state = world.state
        stages = _STAGES[state.phase]
        if self.stage < len(stages):
            self.stage += 1
            stages[self.stage - 1](world)
            return ()
        self.stage, world.spent = 0, 0
        if state.phase in ("setup", "between"):
            state.turn, state.phase, state.tally = state.turn + 1, "initiative", {}
        else:
            state.phase = PHASES[PHASES.index(state.phase) + 1]
        return ()


def _muster(world: World) -> None:
    players = tuple(player for player in world.state.order if musters(world, player))
    if players:
        world.emit("phase", {"phase": "setup"})
    in_turn = world.rules.options.get("deployment") == "in_turn"
    for group in [(player,) for player in players] if in_turn else filter(None, [players]):
        world.cause(Mustering(group))


def _start_game(world: World) -> None:
    announce(world, "game_start")
    for player in world.state.order:
        announce(world, "player_start", player=player)


def _roll_initiative(world: World) -> None:
    state, seats = world.state, world.setting.seats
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


_STAGES: dict[str, tuple[Callable[[World], None], ...]] = {
    "setup": (
        lambda world: announce(world, "setup_start"),
        _muster,
        _start_game,
        _check_stacking,
    ),
    "initiative": (_roll_initiative,),
    "start": (bring_reinforcements, lambda world: announce(world, "turn_start")),
    "move": (_phase(MovePhase),),
    "combat": (_phase(CombatPhase),),
    "build": (_phase(BuildPhase),),
    "end": (
        lambda world: announce(world, "turn_end"),
        lambda world: expire(world, "turn"),
        _check_stacking,
        victory.check_turn_end,
    ),
    "between": (),
}
