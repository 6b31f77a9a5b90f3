"""A whole game that fits what one player knows, with the hidden parts made up.

A player is taken to know the scenario's file: the armies, and the blocks that it names. What
they remember of earlier battles and scouting is handed in, as sightings.
"""

from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter
from random import Random
from typing import Any

from wkrules.content.kinds import ARTIFACT, BLOCK
from wkrules.content.model import Counter
from wkrules.effects import EffectError
from wkrules.engine import card_views
from wkrules.engine.guessing.armies import Slot, invent_armies
from wkrules.engine.guessing.memory import Sighting
from wkrules.engine.guessing.rehearsal import Key, Rehearsal, is_told, known_occasions
from wkrules.engine.hooks.triggers import PendingTrigger, SealedTrigger
from wkrules.engine.model.state import DISBANDED, RESERVE, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import screen
from wkrules.engine.pieces.placing import store
from wkrules.engine.rules.out_of_turn import Pause
from wkrules.engine.rules.simultaneous import SimultaneousPhase
from wkrules.engine.rules.travel import Journey
from wkrules.engine.view import hidden_artifacts, view
from wkrules.engine.vocabulary.runtime import EffectRuntime, variable_audience

_TRIES = 20
_SERIAL = attrgetter("serial")


def sample(
    world: World, player: str, rng: Random, recalled: Sequence[Sighting] = ()
) -> EffectRuntime:
    """Nothing hidden from the player bears on the result, the seed included. It has no events."""
    for _ in range(_TRIES - 1):
        try:
            return _sample(world, player, rng, recalled)
        except EffectError:  # The rules may fail on a block that was never there.
            continue
    return _sample(world, player, rng, recalled)


def _sample(world: World, player: str, rng: Random, recalled: Sequence[Sighting]) -> EffectRuntime:
    known = screen.as_known_to(world, player)
    state, allies = known.state, world.allies[player]
    hidden = [b for b in state.blocks.values() if not (b.owner in allies or known.sees(player, b))]
    slots: dict[str, list[Slot]] = {owner: [] for owner in world.side if owner != player}
    for block in hidden:
        arrived = block.name in state.this_turn.arrived
        slots[block.owner].append((block.hex, arrived, block.entry or ""))
    unseen = {block.name for block in hidden}
    unseen |= {
        b.name for b in state.off_map.values() if b.status == DISBANDED and b.owner not in allies
    }
    if state.artifacts:
        unseen |= {artifact.name for artifact in hidden_artifacts(known, player)}
    if state.screen:  # What others have made behind it is unseen too.
        hidden += [b for b in world.state.blocks.values() if b.name not in state.blocks]
        real = world.state
        made = {*real.blocks, *real.off_map, *real.artifacts}
        unseen |= made.difference(state.blocks, state.off_map, state.artifacts)
    forgotten = set(state.variables)
    hidden_cards = card_views.hidden_from(known, player)
    _forget_effects(known, player, unseen, hidden_cards)
    _forget_deeds(known, player, {*state.blocks, *state.off_map, *state.artifacts} - unseen)
    _forget_pieces(known, player, unseen)
    if state.piles:
        card_views.deal_afresh(known, hidden_cards, rng)
    forgotten -= state.variables.keys()
    state.seed, state.rolls, state.next_dice = rng.getrandbits(63), 0, ()
    if state.unrevealed:
        secret = [name for name in state.order if name in state.unrevealed]
        state.unrevealed = tuple(rng.sample(secret, len(secret)))

    twin = EffectRuntime(world.config, state, [])
    twin.is_half_made = True
    invent_armies(twin, player, slots, recalled, rng)
    twin.is_half_made, twin.spent = False, 0
    _invent_artifacts(twin, allies, rng)
    screen.reindex(twin)
    if state.stack:
        _recast(twin, player, hidden, unseen)
    _invent_variables(world, twin, player, unseen | hidden_cards, forgotten)
    if state.screen:
        _reopen_screen(twin, player)
    if state.waiting and isinstance(sealed := state.stack[-1], SealedTrigger):
        state.waiting = sealed.to_answer(twin)
    return twin


def _names_any(value: Any, things: set[str]) -> bool:
    if isinstance(value, tuple):
        return any(_names_any(item, things) for item in value)
    return value in things


def _forget_effects(world: World, player: str, unseen: set[str], hidden_cards: set[str]) -> None:
    state, secret = world.state, unseen | hidden_cards
    for (variable, holder), value in list(state.variables.items()):
        audience = variable_audience(world, variable, holder)
        if _names_any((holder, value), unseen) or (audience is not None and player not in audience):
            del state.variables[variable, holder]
    if state.fired:
        state.fired = tuple(spent for spent in state.fired if spent[1] not in unseen)
    for frame in [frame for frame in state.stack if hasattr(frame, "names")]:
        if isinstance(frame, SealedTrigger):  # The others have their answers still to give.
            own = (answer for answer in frame.answers if answer[0] == player)
            frame.answers = tuple(answer for answer in own if not _names_any(answer, unseen))
        elif isinstance(frame, Journey) and dict(frame.names)["player"] not in world.allies[player]:
            frame.route = frame.route[: frame.reached]  # Nobody has said where it is bound.
        if _names_any(frame.names, secret):
            # It waits beneath the player's decision, or they act out of turn as another is asked.
            if frame is not state.stack[-1]:
                state.stack = [other for other in state.stack if other is not frame]
            elif player not in state.waiting:
                state.stack.pop()
                state.waiting = ()


def _forget_pieces(world: World, player: str, unseen: set[str]) -> None:
    """Who occupies each hex is left as it is, since the hidden blocks are about to be put back."""
    state, opening = world.state, world.config.opening
    for name in unseen:
        if not (state.blocks.pop(name, None) or state.off_map.pop(name, None)):
            state.artifacts.pop(name, None)
    for hex_, names in [*state.at.items()]:
        if unseen.issuperset(names):
            del state.at[hex_]
        elif not unseen.isdisjoint(names):
            state.at[hex_] = tuple([name for name in names if name not in unseen])
    if state.aura_blocks:
        state.aura_blocks = tuple(name for name in state.aura_blocks if name not in unseen)
    # The order listed would tell how many blocks had been made in secret.
    listed = sorted((*state.blocks.values(), *state.off_map.values()), key=_SERIAL)
    on_map, state.blocks, has_grants = state.blocks, {}, False
    for serial, block in enumerate(listed):
        has_grants = has_grants or bool(block.grants)
        if block.serial != serial:
            block = tuple.__new__(Block, (*block[:5], serial, *block[6:]))
        if block.name not in on_map:
            state.off_map[block.name] = block
            continue
        if block.artifact in unseen:
            block = block._replace(artifact=None)
        if block.aside and block.owner not in world.allies[player]:
            aside = RESERVE if block.hex == state.revealed else None
            block = block._replace(aside=aside, carrier=None)
        state.blocks[block.name] = block
    if has_grants or state.variables:
        screen.forget_names(world, unseen - {*opening.blocks, *opening.off_map, *opening.artifacts})


def _recast(twin: World, player: str, hidden: list[Block], unseen: set[str]) -> None:
    """The player may be asked about an event of a hidden block. An imagined one takes its part."""
    state, frame = twin.state, twin.state.stack[-1]
    if not isinstance(frame, PendingTrigger | Pause):
        return
    spare = [block for block in state.blocks.values() if not twin.sees(player, block)]
    parts: dict[str, str | None] = dict.fromkeys(unseen)
    for block in hidden:
        alike = [other for other in spare if other.owner == block.owner]
        alike.sort(key=lambda other: other.hex != block.hex)
        parts[block.name] = alike[0].name if alike else None
    # A trigger is lost if its own block does not have it, so that block stays if it can.
    if (own := dict(frame.names).get("self")) in state.blocks:
        parts.pop(own, None)

    def recast(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(dict.fromkeys(new for new in map(recast, value) if new is not None))
        return parts.get(value, value)

    frame.names = tuple((name, recast(value)) for name, value in frame.names)


def _forget_deeds(world: World, player: str, known: set[str]) -> None:
    done = world.state.this_turn
    if done.casts or done.actions:
        doers = [cast[0] for cast in done.casts] + [key[1] for key in done.actions]
        known = known | {doer for doer in doers if doer in world.side or doer in world.board.index}
        done.casts = frozenset([cast for cast in done.casts if cast[0] in known])
        done.actions = {key: count for key, count in done.actions.items() if key[1] in known}
    done.moved &= known
    done.arrived &= known
    if done.wielded:
        done.wielded = {name: when for name, when in done.wielded.items() if name in known}
    if done.budgeted or done.gold_spent or done.secret_changes:
        done.budgeted &= {player}
        done.gold_spent = {who: gold for who, gold in done.gold_spent.items() if who == player}
        done.secret_changes = frozenset(one for one in done.secret_changes if one[2] == player)


def _invent_artifacts(world: World, allies: tuple[str, ...], rng: Random) -> None:
    """One that the scenario names, and that is not to be seen, is on some enemy block."""
    state = world.state
    for name, artifact in world.config.opening.artifacts.items():
        if name not in state.artifacts:
            free = [b for b in state.blocks.values() if b.owner not in allies and not b.artifact]
            state.artifacts[name] = artifact._replace(hex=None, steps=0, carrier=None)
            if free:
                block = rng.choice([b for b in free if b.owner == artifact.owner] or free)
                held = artifact._replace(owner=block.owner, hex=block.hex, carrier=block.name)
                state.artifacts[name] = held
                store(world, block._replace(artifact=name))


def _invent_variables(
    real: World, twin: World, player: str, unseen: set[str], forgotten: set[Key]
) -> None:
    state, rules = twin.state, twin.rules
    if not (state.occasions or twin.config.opening.variables):
        return
    rng = Random(state.seed)
    state.occasions = tuple(known_occasions(real, twin, player, unseen, rng))

    def is_unknown(key: Key) -> bool:
        if rules.variables[key[0]].per in (BLOCK, ARTIFACT) and key[1] not in pieces:
            return False
        return not is_told(twin, player, key) or (key in forgotten and key[1] not in unseen)

    def figures(world: World) -> object:
        shown = view(world, player)
        return shown.blocks, shown.scores

    pieces, known = {*state.blocks, *state.off_map, *state.artifacts}, state.variables
    seen = figures(real) if rules.shows_secrets else None
    rehearsal = Rehearsal(twin, player, real.log, rng)
    public = tuple(spent for spent in state.fired if spent[0] not in rules.secret_triggers)
    for _ in range(_TRIES):
        made = rehearsal.run(state.occasions)
        state.variables = known | {
            key: value
            for key, value in made.variables.items()
            if is_unknown(key) and _exists(value, rules.variables[key[0]], pieces)
        }
        state.fired = (*public, *made.fired)
        with suppress(EffectError):
            if seen is None or figures(twin) == seen:
                return
        if not rehearsal.could_differ:
            return


def _exists(value: Any, counter: Counter, pieces: set[str]) -> bool:
    """A rehearsal may have made a block, and kept its name."""
    named = value if isinstance(value, tuple) else (value,) if value else ()
    return not counter.names_pieces or pieces.issuperset(named)


def _reopen_screen(world: World, player: str) -> None:
    """What others did behind the screen is unknown, so they have it still to do."""
    state = world.state
    state.held = ()
    state.pledges = tuple(pledge for pledge in state.pledges if pledge[0] == player)
    screen.put_up_screen(world)
    frame = next(frame for frame in reversed(state.stack) if isinstance(frame, SimultaneousPhase))
    frame.done = tuple(other for other in frame.done if other == player)
    if frame is state.stack[-1]:
        state.waiting = frame.step(world)
