"""Values for the variables that a player cannot see, which the rules could really have given them.

The effects that set secrets are run again for each occasion that the player knows of, with other
dice and choices, on the imagined board as it is now, but with the player's own blocks where they
were. Only the variables are kept.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple, Self

from wkrules.effects import EffectError, Names
from wkrules.engine import card_views, kernel
from wkrules.engine.hooks import choices
from wkrules.engine.hooks.triggers import PendingBody, PendingTrigger, SealedTrigger, listeners_for
from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.events import Record
from wkrules.engine.model.frames import Frame
from wkrules.engine.model.piles import deck_of
from wkrules.engine.model.state import Occasion, State
from wkrules.engine.model.world import World
from wkrules.engine.pieces.placing import index_block
from wkrules.engine.vocabulary.runtime import EffectRuntime, shown_value, variable_audience

Key = tuple[str, str | None]
"""A variable, and its holder."""

_SEEN_BY_ALL = frozenset(
    f"on {event}" for event in ("move", "sail", "regroup", "arrive", "raise", "recruit", "disband")
)
"""Events that everyone knows of, though not which block they befell."""
_RETRIES_EACH, _RETRIES_IN_ALL = 60, 240
_MOST_PICKS = 200


def known_occasions(
    real: World, twin: World, player: str, unseen: set[str], rng: Random
) -> list[Occasion]:
    """Those that the player knows of, with an imagined piece in place of each hidden one."""
    state, stand_ins = real.state, dict[tuple[str, str, bool], Iterator[str]]()
    hidden_cards = sorted(card_views.hidden_from(twin, player))

    def disguised(value: Any, what: str, is_new: bool) -> Any:
        if isinstance(value, tuple):
            return tuple(filter(None, (disguised(item, what, is_new) for item in value)))
        if value in hidden_cards:
            return rng.choice([card for card in hidden_cards if deck_of(card) == deck_of(value)])
        block = state.blocks.get(value) or state.off_map.get(value)
        if value not in unseen or block is None:
            return None if value in unseen else value
        key = (what, block.owner, is_new)
        if key not in stand_ins:
            names = [b.name for b in twin.blocks_of(block.owner) if not twin.sees(player, b)]
            late = [name for name in names if name not in twin.config.opening.blocks]
            names = late if is_new else names
            stand_ins[key] = cycle(rng.sample(names, len(names)))
        return next(stand_ins[key], None)

    found = []
    for occasion in state.occasions:
        what, names = occasion.what, dict(occasion.names)
        is_now = (occasion.turn, occasion.phase) == (state.turn, state.phase)
        if state.screen and is_now and occasion.acting not in (None, player):
            continue
        subject = "block" if what.startswith("on ") else "self"
        if occasion.audience is not None and player not in occasion.audience:
            if not (occasion.showed or what in _SEEN_BY_ALL):
                continue
            if "path" in names:
                names["path"] = (names["hex"],)
            if ability := real.rules.secret_abilities.get(what):
                picked = {choice.key for choice in ability.choices}
                names = {name: value for name, value in names.items() if name not in picked}
        is_new = what in ("on raise", "on recruit") or names.get("origin", "") is None
        told = {name: disguised(value, what, is_new) for name, value in names.items()}
        if told.get(subject) or not names.get(subject):
            values = tuple(pair for pair in occasion.variables if is_told(real, player, pair[0]))
            own = tuple(place for place in occasion.places if place[1] == player)
            found.append(
                occasion._replace(
                    names=tuple(told.items()), audience=None, variables=values, places=own
                )
            )
    return found


class _Stage(EffectRuntime):
    """A copy of the imagined game for one occasion. What that sets off has occasions of its own."""

    def __init__(self, config: GameConfig, state: State, log: list[Record]) -> None:
        super().__init__(config, state, log)
        self.victims = ([None],)
        self.written: dict[Key, Any] = {}
        self.has_chosen = False

    @classmethod
    def set_for(cls, twin: World, so_far: State, occasion: Occasion, seed: int) -> Self:
        state = twin.state.copy()
        state.variables, state.fired = so_far.variables.copy(), so_far.fired
        state.turn, state.phase, state.seed = occasion.turn, occasion.phase, seed
        state.stack, state.waiting, state.outcome = [], (), None
        state.screen = state.acting = state.revealed = None
        _put_back(state, occasion)
        return cls(twin.config, state, [])

    def cause(self, frame: object) -> None:
        if isinstance(frame, PendingBody) or (
            isinstance(frame, PendingTrigger) and self.rules.triggers[frame.trigger].hears_a_pack
        ):
            super().cause(frame)

    def remember(self, variable: str, holder: str | None, value: Any) -> None:
        self.written[variable, holder] = value
        super().remember(variable, holder, value)

    def perform(self, occasion: Occasion, rng: Random) -> None:
        answers = iter(range(_MOST_PICKS))  # A question that repeats may not end on this board.

        def answer() -> kernel.Given | None:
            player, self.has_chosen = self.state.waiting[0], True
            if player in self.config.automatic or next(answers, None) is None:
                return None
            orders = kernel.legal_orders(self, player, "choose")  # None, if asked for a side.
            return player, rng.choice(orders or [self.state.stack[-1].default(self, player)])

        self.state.stack = self._frames(occasion.what, dict(occasion.names), rng)[::-1]
        kernel.run(self, answer)

    def _frames(self, what: str, names: Names, rng: Random) -> list[Frame]:
        if ability := self.rules.secret_abilities.get(what):
            for choice in (one for one in ability.choices if one.key not in names):
                offer = choices.offer_of(self, names["player"], choice, names)
                if not (ways := list(islice(offer.completions(()), _MOST_PICKS))):
                    return []
                names[choice.key], self.has_chosen = offer.value(rng.choice(ways)), True
            return [PendingBody(what, tuple(names.items()))]
        if what in self.rules.triggers:
            return [self._pending(what, names)]
        block = self.block(names["block"]) if names["block"] else None
        heard = listeners_for(self, what.removeprefix("on "), block, names["hex"], names["player"])
        return [
            self._pending(effect.name, {**names, **bound})
            for effect, bound in heard
            if effect.name in self.rules.secret_triggers
        ]

    def _pending(self, trigger: str, names: Names) -> Frame:
        frame = SealedTrigger if self.rules.triggers[trigger].is_sealed else PendingTrigger
        return frame(trigger, tuple(names.items()))


def _put_back(state: State, occasion: Occasion) -> None:
    """The player's blocks stand where they stood."""
    places = [place for place in occasion.places if place[0] in state.blocks]
    for name, _, hex_, has_moved in places:
        block, turn = state.blocks[name], state.this_turn
        state.blocks[name] = block.standing_at(hex_)
        turn.moved = turn.moved | {name} if has_moved else turn.moved - {name}
    if places:
        state.at, state.occupants = {}, {}
        for block in state.blocks.values():
            index_block(state, block)


class _Seen(NamedTuple):
    stories: set[str]
    changes: set[tuple[Key, Any]]


def _seen_by_turn(log: Sequence[Record], player: str) -> dict[int, _Seen]:
    found = {0: (seen := _Seen(set(), set()))}
    for record in log:
        kind, data = record.event
        if kind == "turn":
            seen = found[data["turn"]] = _Seen(set(), set())
        elif kind == "story" and record.seen_by(player):
            seen.stories.add(data["text"])
        elif kind == "variable" and record.seen_by(player):
            seen.changes.add(((data["variable"], data["holder"]), _frozen(data["value"])))
    return found


class Rehearsal:
    """`log` is the real game's. Only what the player saw of it is read."""

    def __init__(self, twin: World, player: str, log: Sequence[Record], rng: Random) -> None:
        self.twin, self.player, self.rng = twin, player, rng
        self.seen = _seen_by_turn(log, player) if log else {}
        self.retries = _RETRIES_IN_ALL
        self.could_differ = False
        """Whether a run has met a roll or a choice."""

    def run(self, occasions: Sequence[Occasion]) -> State:
        """A state whose `variables` and `fired` are as the occasions might have left them."""
        state = State(0, variables=self.twin.config.opening.variables.copy())
        for occasion in occasions:
            state.variables.update(occasion.variables)
            state = self._after(occasion, state)
        return state

    def _after(self, occasion: Occasion, before: State) -> State:
        """Chance is tried again until the player would have seen what they did see."""
        after = before
        for _ in range(_RETRIES_EACH):
            stage = _Stage.set_for(self.twin, before, occasion, self.rng.getrandbits(63))
            with suppress(EffectError):  # The board was not like this then.
                stage.perform(occasion, self.rng)
                after = stage.state
            is_chance = bool(stage.state.rolls) or stage.has_chosen
            self.could_differ |= is_chance
            if not (is_chance and self.retries):
                break
            if after is stage.state and self._fits(stage, occasion, before):
                break
            self.retries -= 1
        return after

    def _fits(self, stage: _Stage, occasion: Occasion, before: State) -> bool:
        stories, rules = _seen_by_turn(stage.log, self.player)[0].stories, stage.rules
        shown = [
            (key, shown_value(counter.type, value), before.variables.get(key, counter.start), value)
            for key, value in stage.written.items()
            if not ((counter := rules.variables[key[0]]).names_pieces or counter.quiet)
            if is_told(stage, self.player, key)
        ]
        if occasion.turn not in self.seen:
            return True
        heard, changes = self.seen[occasion.turn]
        changed = {key for key, _ in changes}
        return stories <= heard and all(
            (key, _frozen(told)) in changes if key in changed else old == new
            for key, told, old, new in shown
        )


def is_told(world: World, player: str, key: Key) -> bool:
    audience = variable_audience(world, *key)
    return audience is None or player in audience


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
