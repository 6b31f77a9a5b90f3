"""Plays a script through the kernel, a step at a time, filling in the defaults."""

from collections.abc import Callable, Iterable, Sequence

from wkrules.documents import Place, Problem
from wkrules.effects import EffectError
from wkrules.engine import kernel
from wkrules.engine.model.dice import WrongDice
from wkrules.engine.model.limits import MAX_AUTOMATIC_ORDERS
from wkrules.engine.model.order_syntax import normalized
from wkrules.engine.model.orders import IllegalOrder, Order
from wkrules.engine.model.state import REGROUP
from wkrules.engine.rules.battle.phase import CombatPhase, next_battles
from wkrules.engine.rules.battle.rounds import Round
from wkrules.engine.rules.turn import PHASES
from wkrules.engine.vocabulary.runtime import EffectRuntime
from wkrules.scenario import moments
from wkrules.scenario.complaints import ScriptFailure, alternatives, why_never
from wkrules.scenario.expectations import Expectation
from wkrules.scenario.script import Entry, Script, ScriptedBattle, ScriptedTurn, Section


def play_script(world: EffectRuntime, script: Script) -> None:
    """Raises ScriptFailure, or EffectError with the world as it was before the order at fault."""
    runner = _Runner(world, script)
    world.scripted = True
    try:
        for turn in script.turns:
            runner.play_turn(turn)
        if unused := runner.unused_dice():
            raise ScriptFailure(unused)
    except WrongDice as error:
        runner.undo()
        place = runner.carriers.get(error.order or "") or runner.dice_place or runner.place
        raise ScriptFailure([Problem(place, str(error))]) from None
    except RecursionError:
        runner.undo()
        raise world.too_deep() from None
    except EffectError:
        runner.undo()
        raise
    finally:
        world.scripted = False


class _Runner:
    def __init__(self, world: EffectRuntime, script: Script) -> None:
        self.world = world
        self.unscripted = script.unscripted
        self.place: Place | None = None
        """The part of the script being played."""
        self.dice_place: Place | None = None
        self.carriers: dict[str, Place] = {}
        """Where each order that came with dice was written."""
        self.ahead: Sequence[Entry] = ()
        self.listed_battles: list[ScriptedBattle] = []
        self.automatic_orders = 0
        self.mark()

    def mark(self) -> None:
        self.before = self.world.state.copy(), len(self.world.log)

    def undo(self) -> None:
        self.world.restore(*self.before)

    def fail(self, place: Place | None, message: str, hint: str = "") -> ScriptFailure:
        return ScriptFailure([Problem(place, message, hint)])

    # Where the game is

    def position(self) -> tuple[int, int]:
        state = self.world.state
        return state.turn, PHASES.index(state.phase)

    def run_until(self, arrived: Callable[[], bool]) -> None:
        while not (self.world.state.outcome or arrived()):
            self.tick()

    def run_to(self, turn: int, phase: str) -> bool:
        goal = (turn, PHASES.index(phase))
        self.run_until(lambda: self.position() >= goal)
        return self.position() == goal and not self.world.state.outcome

    # The script's parts

    def play_turn(self, turn: ScriptedTurn) -> None:
        self.place, state = turn.place, self.world.state
        if turn.number:
            if not self.run_to(turn.number, "initiative"):
                raise self.fail(
                    turn.place,
                    f"turn {turn.number} never came: the game ended on turn {state.turn}",
                )
            state.planned_first, state.planned_initiative = turn.first, turn.initiative
            lone_dice, self.dice_place = self.dice_place, turn.initiative_place
            self.run_to(turn.number, "start")
            self.dice_place = lone_dice
        self.listed_battles = [part for part in turn.parts if isinstance(part, ScriptedBattle)]
        for part in turn.parts:
            self.place = part.place
            if isinstance(part, ScriptedBattle):
                self.play_battle(turn.number, part)
            else:
                self.play_phase(turn.number, part)
        self.place = turn.place
        self.run_to(*((turn.number, "between") if turn.number else (1, "initiative")))
        self.expect(turn.expected)

    def play_phase(self, turn: int, section: Section) -> None:
        self.run_to(turn, section.phase)
        here = (turn, PHASES.index(section.phase))
        self.play_section(section, lambda: self.position() == here)

    def play_battle(self, turn: int, battle: ScriptedBattle) -> None:
        state, combat = self.world.state, (turn, PHASES.index("combat"))
        self.run_to(turn, "combat")
        listed = {other.hex for other in self.listed_battles}
        self.run_until(lambda: state.battle in listed or self.position() > combat)
        if state.battle in listed - {battle.hex} and battle.hex in state.battles:
            message = f"the battle at {state.battle} must come before this one (combat.battles)"
            raise self.fail(battle.place, message, "the first player's battles are fought first")
        if state.battle != battle.hex:
            raise self.fail(battle.place, f"no battle is fought at {battle.hex} on turn {turn}")
        self.listed_battles.remove(battle)
        for section in battle.sections:
            self.place = section.place

            def inside(round_: int = section.round) -> bool:
                return (state.battle, state.round) == (battle.hex, round_)

            self.run_until(lambda: state.battle != battle.hex or state.round == REGROUP or inside())
            self.play_section(section, inside)
        self.run_until(lambda: state.battle != battle.hex)
        self.expect(battle.expected)

    def play_section(self, section: Section, inside: Callable[[], bool]) -> None:
        state = self.world.state
        if not inside() or state.outcome:
            raise self.fail(section.entries[0].place, why_never(self.world, section, None))
        for at, entry in enumerate(section.entries):
            self.place, self.ahead = entry.place, section.entries[at:]
            if entry.order is None:
                self.settle(inside, to_decision=True)
                self.expect(entry.expected)
            elif entry.order.verb == "roll":
                if at:
                    self.settle(inside, to_decision=False)
                state.next_dice += entry.order.dice or ()
                self.dice_place = entry.place
            else:
                self.run_until(lambda: not inside() or self.next_player() is not None)
                player = self.next_player() if inside() else None
                if player is None:
                    raise self.fail(entry.place, why_never(self.world, section, entry.order))
                self.play_entry(entry, entry.order, player)
        self.ahead = ()

    def settle(self, inside: Callable[[], bool], *, to_decision: bool) -> None:
        """Let the last order play out, short of any question that the next order answers."""
        state = self.world.state

        def at_rest() -> bool:
            if not inside() or self.next_player() is not None:
                return True
            asking = bool(state.waiting) and self.world.config.automatic.isdisjoint(state.waiting)
            return not state.stack[-1].interrupts and (asking or not to_decision)

        self.run_until(at_rest)

    def next_order(self) -> Order | None:
        return next((e.order for e in self.ahead if e.order and e.order.verb != "roll"), None)

    def next_player(self) -> str | None:
        if not self.world.config.automatic.isdisjoint(self.world.state.waiting):
            return None  # Automatic sides go first, as they do in a live game.
        order = self.next_order()
        return order and moments.player_for(self.world, order)

    def play_entry(self, entry: Entry, written: Order, player: str) -> None:
        world = self.world
        order = normalized(world.config, written, world.naming(None))
        try:
            verb, order = kernel.check(world, player, order)
        except IllegalOrder as refusal:
            if not entry.refused:
                message = f"illegal order: {refusal.reason} ({refusal.rule})"
                raise self.fail(entry.place, message, alternatives(world, player, order)) from None
            if entry.because and entry.because.lower() != refusal.rule.lower():
                found = f"{refusal.rule}: {refusal.reason}"
                message = f"expected a refusal under {entry.because}, but found {found}"
                raise self.fail(entry.because.place, message) from None
            return
        if entry.refused:
            raise self.fail(entry.place, f"expected `{written}` to be refused, but it is legal")
        self.carriers[str(order)], self.automatic_orders = entry.place, 0
        self.mark()
        kernel.carry_out(world, player, verb, order)

    def expect(self, expectations: Iterable[Expectation]) -> None:
        self.world.spent = 0
        if misses := [miss for check in expectations if (miss := check(self.world))]:
            # Dice given too late are the likeliest cause.
            raise ScriptFailure([*self.unused_dice(), *(Problem(*miss) for miss in misses)])

    def unused_dice(self) -> list[Problem]:
        left = " ".join(map(str, self.world.state.next_dice))
        hint = "a lone `roll` goes before whatever rolls"
        return (
            [Problem(self.dice_place, f"nothing rolled these dice: {left}", hint)] if left else []
        )

    # Defaults

    def tick(self) -> None:
        world, waiting = self.world, self.world.state.waiting
        if not waiting:
            kernel.step(world)
        elif not world.config.automatic.isdisjoint(waiting) and not self.is_choosing_battle():
            self.automatic_orders += 1
            if self.automatic_orders > MAX_AUTOMATIC_ORDERS:
                raise kernel.endless(world)
            kernel.play_automatic(world)
        else:
            order = self.next_order()
            owner = order and moments.owner_of(world, order)
            player = owner if owner and owner in waiting else waiting[0]
            default, self.automatic_orders = self.default_for(player), 0
            self.mark()
            kernel.carry_out(world, player, *kernel.check(world, player, default))

    def is_choosing_battle(self) -> bool:
        if not isinstance(self.world.state.stack[-1], CombatPhase):
            return False
        return any(battle.hex in next_battles(self.world) for battle in self.listed_battles)

    def default_for(self, player: str) -> Order:
        world = self.world
        frame = world.state.stack[-1]
        if self.is_choosing_battle():
            return Order(
                "fight", (next(b.hex for b in self.listed_battles if b.hex in next_battles(world)),)
            )
        default = frame.default(world, player)
        if isinstance(frame, Round):
            # A block that the list comes to later keeps its turn for that.
            later = {
                e.order.args[0]
                for e in self.ahead
                if e.order and e.order.args and e.order.verb not in ("hit", "dispel")
            }
            name = next((name for name in frame.due if name not in later), frame.due[0])
            verb = "pass" if self.unscripted == "pass" else "fire"
            default = frame.default_for(world, world.state.blocks[name], verb)
        if (
            self.unscripted == "fail"
            and default.verb != "done"
            and kernel.legal_orders(world, player)[1:]
        ):
            prompt = frame.question(world, player)[1]
            message = f"unscripted choice on turn {world.state.turn}: {player} is to {prompt}"
            raise self.fail(self.place, message, alternatives(world, player, None))
        return default
