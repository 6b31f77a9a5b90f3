"""Plays a script filling in the defaults."""

from collections.abc import Callable, Iterable, Sequence

from wkrules.documents import Place, Problem
from wkrules.effects import EffectError
from wkrules.engine import (
    REGROUP,
    Given,
    IllegalOrder,
    Moment,
    Order,
    ScriptedGame,
    WrongDice,
    history,
)
from wkrules.scenario.complaints import (
    ScriptFailure,
    alternatives,
    never_ended,
    never_played,
    where_else,
    why_never,
)
from wkrules.scenario.expectations import Expectation
from wkrules.scenario.hands import Dealt
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.script import (
    Entry,
    Script,
    ScriptedBattle,
    ScriptedPhase,
    ScriptedTurn,
    Section,
)


def try_script(loaded: LoadedScenario) -> None:
    """As `play_script`, for a caller that wants only to know whether it passes."""
    play_script(loaded.new_game(), loaded.script)


def play_script(game: ScriptedGame, script: Script) -> None:
    """Raises ScriptFailure, or EffectError with the game as it was before the order at fault."""
    runner = _Runner(game, script)
    try:
        for turn in script.turns:
            runner.play_turn(turn)
        if unused := runner.unused_dice():
            raise ScriptFailure(unused)
    except WrongDice as error:
        runner.before.restore()
        place = runner.dice_orders.get(error.order or "") or runner.dice_place or runner.place
        raise ScriptFailure([Problem(place, str(error))]) from None
    except EffectError:
        runner.before.restore()
        raise


class _Runner:
    def __init__(self, game: ScriptedGame, script: Script) -> None:
        self.game = game
        self.unscripted = script.unscripted
        self.place: Place | None = None
        """The part of the script being played."""
        self.dice_place: Place | None = None
        self.dice_orders: dict[str, Place] = {}
        """Where each order that came with dice was written."""
        self.ahead: Sequence[Entry] = ()
        self.listed_battles: list[ScriptedBattle] = []
        self.before = history.Checkpoint(game)
        """Just before the last order."""

    def fail(self, place: Place | None, message: str, hint: str = "") -> ScriptFailure:
        return ScriptFailure([Problem(place, message, hint)])

    # Where the game is

    def run_until(self, arrived: Callable[[], bool]) -> None:
        self.game.run(self.default, arrived)

    # The script's parts

    def play_turn(self, turn: ScriptedTurn) -> None:
        self.place, game = turn.place, self.game
        self.run_until(lambda: game.turn >= turn.number)
        if game.outcome:
            message = f"turn {turn.number} never came: the game ended on turn {game.turn}"
            raise self.fail(turn.place, message)
        left, endings = list(turn.phases), list[Section]()

        def is_over() -> bool:
            return game.turn > turn.number or game.phase == "between"

        def due() -> ScriptedPhase | None:
            return next(
                (one for one in left if game.time_of(one.phase, one.player) == one.time), None
            )

        def ending() -> Section | None:
            return next((one for one in endings if one.phase == game.closing), None)

        while left or endings:
            self.place = left[0].place if left else endings[-1].place
            self.run_until(lambda: is_over() or (ending() or due()) is not None)
            if section := ending():
                endings.remove(section)
                self.play_ending(section)
                continue
            if not left:
                raise self.fail(endings[-1].place, *never_ended(game, endings[-1]))
            phase = due() or left[0]
            if not (due() or game.outcome):
                raise self.fail(phase.place, *never_played(turn.number, phase))
            left.remove(phase)
            self.play_phase(turn.number, phase)
            endings += [phase.at_end] if phase.at_end else []
        self.place = turn.place
        self.run_until(is_over)
        self.expect(turn.expected)
        game.end_stacking()

    def play_phase(self, turn: int, phase: ScriptedPhase) -> None:
        game, here, lone_dice = self.game, self.game.moment, self.dice_place

        def inside() -> bool:
            return game.moment == here

        if phase.first or phase.initiative:
            game.plan_initiative(phase.first, phase.initiative)
        self.listed_battles = [part for part in phase.parts if isinstance(part, ScriptedBattle)]
        for part in phase.parts:
            self.place = part.place
            if isinstance(part, ScriptedBattle):
                self.play_battle(turn, part, here)
            else:
                self.play_section(part, inside)
        if phase.first or phase.initiative:
            self.dice_place = phase.place
            self.run_until(lambda: not inside())
            self.dice_place = lone_dice

    def play_ending(self, section: Section) -> None:
        game, here = self.game, self.game.moment
        self.place = section.place

        def inside() -> bool:
            return (
                game.moment == here and game.is_resolving and game.closing in (None, section.phase)
            )

        self.play_section(section, inside)

    def play_battle(self, turn: int, battle: ScriptedBattle, combat: Moment) -> None:
        game, listed = self.game, {other.hex for other in self.listed_battles}
        self.run_until(lambda: game.battle in listed or game.moment > combat)
        if game.battle in listed - {battle.hex} and battle.hex in game.battles:
            message = f"the battle at {game.battle} must come before this one (combat.battles)"
            raise self.fail(battle.place, message, "the first player's battles are fought first")
        if game.battle != battle.hex:
            raise self.fail(battle.place, f"no battle is fought at {battle.hex} on turn {turn}")
        self.listed_battles.remove(battle)
        for section in battle.sections:
            self.place = section.place

            def inside(round_: int = section.round) -> bool:
                return (game.battle, game.round) == (battle.hex, round_)

            self.run_until(lambda: game.battle != battle.hex or game.round == REGROUP or inside())
            self.play_section(section, inside)
        self.run_until(lambda: game.battle != battle.hex)
        self.expect(battle.expected)

    def play_section(self, section: Section, inside: Callable[[], bool]) -> None:
        game = self.game
        if not inside() or game.outcome:
            raise self.fail(
                section.entries[0].place, why_never(game, section, None), where_else(game, section)
            )
        for at, entry in enumerate(section.entries):
            self.place, self.ahead = entry.place, section.entries[at:]
            if entry.dealt:
                if not all(one.dealt for one in section.entries[:at]):
                    self.settle(inside, to_decision=False)
                self.deal(entry.dealt)
            elif entry.order is None:
                self.settle(inside, to_decision=True)
                self.expect(entry.expected)
            elif entry.order.verb == "roll":
                if not all(one.dealt for one in section.entries[:at]):
                    self.settle(inside, to_decision=False)
                game.set_dice(first=game.dice_to_come + (entry.order.dice or ()))
                self.dice_place = entry.place
            elif entry.refused and game.needs_a_pause(entry.order):
                self.refuse_moment(entry, entry.order, inside)
            else:
                self.run_until(lambda: not inside() or self.next_player() is not None)
                player = self.next_player() if inside() else None
                if player is None:
                    message = why_never(game, section, entry.order)
                    hint = where_else(game, section) if entry.order.verb == "choose" else ""
                    raise self.fail(entry.place, message, hint)
                self.play_entry(entry, entry.order, player)
        self.ahead = ()

    def refuse_moment(self, entry: Entry, order: Order, inside: Callable[[], bool]) -> None:
        """It holds too if the game does not pause for it before the list's next order is due."""
        game = self.game
        orders = (e.order for e in self.ahead if e.order and not e.refused)
        following = next((one for one in orders if one.verb != "roll"), None)

        def is_too_late() -> bool:
            return bool(following and game.asks_a_player and game.player_for(following))

        self.run_until(lambda: not inside() or self.next_player() is not None or is_too_late())
        if inside() and (player := self.next_player()):
            self.play_entry(entry, order, player)
        elif entry.because and entry.because.lower() != "game.turn":
            found = "game.turn: the game did not pause for it"
            message = f"expected a refusal under {entry.because}, but found {found}"
            raise self.fail(entry.because.place, message)

    def deal(self, dealt: Dealt) -> None:
        if dealt.how == "stack":
            self.game.stack(dealt.to, dealt.kinds)
            self.dice_place = dealt.place
        elif lacking := self.game.set_hand(dealt.to, dealt.kinds):
            message = f"no pile or discards has a `{lacking}` left for {dealt.to}"
            raise self.fail(dealt.place, message, "first give its holder another hand")

    def settle(self, inside: Callable[[], bool], *, to_decision: bool) -> None:
        """Let the last order play out, short of any question that the next order answers."""

        def at_rest() -> bool:
            if not inside() or self.next_player() is not None:
                return True
            return not self.game.is_resolving and (self.game.asks_a_player or not to_decision)

        self.run_until(at_rest)

    def next_order(self) -> Order | None:
        return next((e.order for e in self.ahead if e.order and e.order.verb != "roll"), None)

    def next_player(self) -> str | None:
        order = self.next_order()
        return order and self.game.player_for(order) if self.game.asks_a_player else None

    def play_entry(self, entry: Entry, written: Order, player: str) -> None:
        game = self.game
        try:
            order = game.checked(player, written)
        except IllegalOrder as refusal:
            if not entry.refused:
                message = f"illegal order: {refusal.reason} ({refusal.rule})"
                raise self.fail(entry.place, message, alternatives(game, player, written)) from None
            if entry.because and entry.because.lower() != refusal.rule.lower():
                found = f"{refusal.rule}: {refusal.reason}"
                message = f"expected a refusal under {entry.because}, but found {found}"
                raise self.fail(entry.because.place, message) from None
            return
        if entry.refused:
            raise self.fail(entry.place, f"expected `{written}` to be refused, but it is legal")
        self.dice_orders[str(order)], self.before = entry.place, history.Checkpoint(game)
        game.give(player, order)

    def expect(self, expectations: Iterable[Expectation]) -> None:
        if misses := [miss for check in expectations if (miss := check(self.game))]:
            # Dice given too late are the likeliest cause.
            raise ScriptFailure([*self.unused_dice(), *(Problem(*miss) for miss in misses)])

    def unused_dice(self) -> list[Problem]:
        left = " ".join(map(str, self.game.dice_to_come))
        hint = "a lone `roll` goes before whatever rolls"
        return (
            [Problem(self.dice_place, f"nothing rolled these dice: {left}", hint)] if left else []
        )

    # Defaults

    def default(self) -> Given | None:
        """The answer to a decision that no entry is for."""
        game, waiting = self.game, self.game.waiting_for
        listed = [one.hex for one in self.listed_battles if one.hex in game.battles_to_choose]
        if not (listed or game.asks_a_player):
            return None
        order = self.next_order()
        owner = order and game.owner_of(order)
        player = owner if owner and owner in waiting else waiting[0]
        default = Order("fight", (listed[0],)) if listed else self.default_for(player)
        self.before = history.Checkpoint(game)
        return player, default

    def default_for(self, player: str) -> Order:
        game, default = self.game, self.game.default_order(player)
        assert default is not None
        if game.due:
            # A block that the list comes to later keeps its turn for that.
            later = {
                e.order.args[0]
                for e in self.ahead
                if e.order and e.order.args and e.order.verb not in ("hit", "dispel")
            }
            name = next((name for name in game.due if name not in later), game.due[0])
            default = game.default_turn(name, "pass" if self.unscripted == "pass" else "fire")
        if self.unscripted == "fail" and default.verb != "done" and game.legal_orders(player)[1:]:
            decision = game.decision(player)
            assert decision is not None
            message = f"unscripted choice on turn {game.turn}: {player} is to {decision.prompt}"
            raise self.fail(self.place, message, alternatives(game, player, None))
        return default
