"""A game's configuration and its state together: what every rule is handed."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any, Self, TypeVar

from wkrules.documents import Place, fold
from wkrules.effects import EffectError, failure
from wkrules.effects.limits import MAX_STEPS
from wkrules.engine.model.block_effects import BlockEffects
from wkrules.engine.model.config import GameConfig, allies_by
from wkrules.engine.model.events import Record
from wkrules.engine.model.map_changes import changed_map
from wkrules.engine.model.state import DISBANDED, WAITING, Artifact, Block, State
from wkrules.messages import Message

F = TypeVar("F")
_new = tuple.__new__
_NOTHING = frozenset[Any]()


class World:
    # None of these is part of the game: each lasts for one order at most.
    last_march: object = None
    """Who the last search for `march` was for, and from where."""
    place: Place | None = None
    """The effect that is running."""
    trial_block: Block | None = None
    """A block that does not exist yet, while effects are asked about it."""
    asking: tuple[tuple[Any, Place], ...] = ()
    """The questions being answered, the innermost last."""
    weighing: tuple[tuple[str, str | None], ...] = ()
    """Each kind of card that is being asked whether it can be played, and by whom."""
    victims: tuple[list[Any], ...] = ()
    """For each `before_` event under way, the name of the block that it would fall on."""
    modified: list[tuple[Any, dict[str, Any], Any, Any]] | None = None
    """While a refusal is explained: each modifier at work, its names, and the value before and
    after."""
    reasons: list[Message] | None = None
    """While a function is traced: why it has passed things over."""
    settled_at: tuple[Any, ...] = ()
    """How far the game had got when every block was last checked."""

    is_half_made = False
    """While armies are made up, a rule may name a piece that has yet to be put back."""

    watch: Any = None
    """A `SecretWatch`, while an order that might be taken back is carried out."""

    def __init__(self, config: GameConfig, state: State, log: list[Record]) -> None:
        self.config = config
        self.rules = config.rules
        self.state = state
        self.log = log
        self.side, self.allies = config.side, config.allies
        if state.sides:
            self.refresh_sides()
        self.refresh_board()
        # These last for one order too. They are read so often that a default would be slow.
        self.tracing = False
        self.traced: frozenset[Any] = _NOTHING
        self.spent = 0
        """Steps of the effects' budget."""
        self.limit = MAX_STEPS
        self.work = 0
        """Steps spent under every budget so far."""
        self.memo: dict[Any, Any] | None = None
        """During an `Inquiry`, the answers that were dear to work out."""
        self.newcomers: tuple[tuple[str, str], ...] = ()
        """Each player who has come into others' battle and has yet to take a side, with its hex."""
        self.caused: list[Any] = []
        self.unsettled: set[str] = set()
        """Blocks whose effects or ground have changed since the state was last settled."""
        self.chain: deque[tuple[Place, str]] = deque(maxlen=40)

    def refresh_board(self) -> None:
        """Bring the board up to date with the state's changes."""
        changes, known = self.state.changes, self.config.boards
        found = known.get(changes) or known.keep(changes, changed_map(self.config.board, changes))
        self.board, self.changes_by_hex = found

    def refresh_sides(self) -> None:
        """Bring `side` and `allies` up to date with the state."""
        self.side = dict(self.state.sides) or self.config.side
        self.allies = allies_by(self.side)

    def map_cache_key(self, hex_: str | None, reach: int) -> tuple[Any, ...]:
        """A cache key for the map around a hex: what has changed there since it was printed."""
        changes_by_hex = self.changes_by_hex
        if not changes_by_hex or hex_ is None:
            return ()
        return tuple(
            [changes_by_hex[h] for h in self.board.within(hex_, reach) if h in changes_by_hex]
        )

    def fork(self) -> Self:
        """An independent copy, with no events."""
        twin = type(self)(self.config, self.state.copy(), [])
        twin.watch = self.watch
        return twin

    def restore(self, state: State, logged: int) -> None:
        self.state, self.caused = state, []
        self.unsettled, self.newcomers, self.settled_at = set(), (), ()
        self.refresh_board()
        self.refresh_sides()
        del self.log[logged:]

    def top(self, kind: type[F]) -> F:
        frame = self.state.stack[-1]
        assert isinstance(frame, kind)
        return frame

    def innermost(self, kind: type[F]) -> F | None:
        return next((f for f in reversed(self.state.stack) if isinstance(f, kind)), None)

    def cause(self, frame: object) -> None:
        """Frames that one step causes resolve in the order caused, before the step's own frame."""
        self.caused.append(frame)

    def block(self, name: str) -> Block:
        """A block, on the map or not."""
        found = (
            self.state.blocks.get(name) or self.state.off_map.get(name)
            if name
            else self.trial_block
        )
        return found or self.absent_block(name)

    def absent_block(self, name: str) -> Block:
        opening = self.config.opening
        if self.is_half_made and (listed := opening.blocks.get(name) or opening.off_map.get(name)):
            return listed._replace(steps=0, status=DISBANDED, artifact=None)
        raise failure(self.place, f"there is no block called {name} yet")

    def artifact(self, name: str) -> Artifact:
        return self.state.artifacts.get(name) or self.absent_artifact(name)

    def absent_artifact(self, name: str) -> Artifact:
        if self.is_half_made and (listed := self.config.opening.artifacts.get(name)):
            return listed._replace(hex=None, steps=0, carrier=None)
        raise failure(self.place, f"there is no artifact called {name} yet")

    def blocks_at(self, hex_: str) -> list[Block]:
        blocks = self.state.blocks
        return [blocks[name] for name in self.state.at.get(hex_, ())]

    def fighters_at(self, hex_: str) -> list[Block]:
        """Less those that are out of the fight."""
        blocks = self.state.blocks
        return [block for name in self.state.at.get(hex_, ()) if not (block := blocks[name]).aside]

    def is_fighting(self, block: Block) -> bool:
        return block.hex == self.state.revealed and not block.aside

    def blocks_of(self, player: str) -> list[Block]:
        return [block for block in self.state.blocks.values() if block.owner == player]

    def naming(self, player: str | None) -> Callable[[str], str]:
        """A way to spell names as the game does. One hidden from the player is left as it is."""
        state = self.state

        def named(word: str) -> str:
            if word in state.blocks:
                return word
            folded, allies = fold(word), self.allies.get(player or "", ())
            for block in (*state.blocks.values(), *state.off_map.values()):
                if fold(block.name) == folded and (player is None or self.sees(player, block)):
                    return block.name
            for item in state.artifacts.values():
                if fold(item.name) == folded and (
                    player is None or not item.carrier or item.owner in allies
                ):
                    return item.name
            return word

        return named

    def effects_of(self, block: Block) -> BlockEffects:
        block_effects = self.config.block_effects
        if not (block.artifact or block.grants):
            unit = block.unit
            return block_effects.get(unit) or block_effects.keep(
                unit, BlockEffects(self.rules, unit, None, ())
            )
        kind = self.state.artifacts[block.artifact].kind if block.artifact else None
        key = (block.unit, kind, block.grants)
        return block_effects.get(key) or block_effects.keep(key, BlockEffects(self.rules, *key))

    def has_enemy(self, hex_: str, player: str) -> bool:
        side = self.side
        own = side[player]
        for other in self.state.occupants.get(hex_, ()):  # noqa: SIM110 (hot)
            if side[other] != own:
                return True
        return False

    def opposed(self, one: str, other: str, hex_: str) -> bool:
        """Whether two players are enemies at a hex. In a battle, that goes by camp."""
        if one != other and (battle := self.state.battles.get(hex_)):
            first, second = battle.camp(one), battle.camp(other)
            if first and second:
                return first != second
        return self.side[one] != self.side[other]

    def witnesses(self, block: Block) -> tuple[str, ...] | None:
        """The players who can see what a block is; None for all."""
        if block.hex == self.state.revealed and block.status not in (WAITING, DISBANDED):
            if not block.aside:
                return None
        allies = self.allies[block.owner]
        if not block.scouted or block.status == DISBANDED:
            return allies
        sides = {side for side, _ in block.scouted}
        return tuple(name for name, side in self.side.items() if name in allies or side in sides)

    def sees(self, player: str, block: Block) -> bool:
        witnesses = self.witnesses(block)
        return witnesses is None or player in witnesses

    def emit(
        self,
        kind: str,
        data: dict[str, Any],
        audience: tuple[str, ...] | None = None,
        public: tuple[str, ...] = (),
    ) -> None:
        # `_new` skips the constructor's argument handling, which is most of an event's cost.
        acting = self.state.acting
        if acting is None:
            self.log.append(_new(Record, (kind, data, audience, public, None)))
            return
        told = acting if audience is None or acting in audience else None
        if told:
            self.log.append(_new(Record, (kind, data, (told,), (), None)))
        self.state.held += (_new(Record, (kind, data, audience, public, told)),)

    def spend(self, steps: int, place: Place) -> None:
        self.place = place
        self.spent += steps
        self.work += steps
        if self.spent > self.limit:
            raise self._over_budget()

    def charge(self, steps: int) -> None:
        """As `spend`, for the engine's own work. It is put down to the effect that ran last."""
        self.spent += steps
        self.work += steps
        if self.spent > self.limit:
            raise self._over_budget()

    def _over_budget(self) -> EffectError:
        took = f"effects took more than the limit of {self.limit:,} steps"
        if self.memo is None:
            return self.runaway(f"{took} for one order")
        hint = "this is worked out for every order that could be given; go through smaller sets"
        return failure(self.place, f"{took} for one position", hint)

    def pass_over(self, why: Message) -> None:
        """Tell `--trace` why the function that is running leaves something undone."""
        if self.reasons is not None:
            self.reasons.append(why)

    def too_deep(self) -> EffectError:
        return self.runaway("effects went past the limit of how deeply they may nest")

    def runaway(self, message: str) -> EffectError:
        """An error that names the chain of triggers that was running."""
        links = tuple(dict.fromkeys(self.chain))
        if len(links) == len(self.chain):
            return failure(self.place, message)
        notes = tuple((place, f"`{hook}` is in the chain") for place, hook in links[:10])
        hint = "these triggers set each other off; add `once`, or a condition that ends it"
        return failure(links[-1][0], f"trigger loop: {message}", hint, notes)
