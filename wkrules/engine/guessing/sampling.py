"""A whole game that fits what one player knows, with the hidden parts made up.

A player is taken to know the scenario's file: the armies, and the blocks that it names. What
they remember of earlier battles and scouting is handed in, as sightings.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import fsum
from operator import attrgetter
from random import Random
from typing import Any

from wkrules.content.kinds import ARTIFACT, BLOCK
from wkrules.content.model import Counter
from wkrules.effects import EffectError
from wkrules.engine import card_views
from wkrules.engine.guessing.memory import Sighting
from wkrules.engine.guessing.rehearsal import Key, Rehearsal, is_told, known_occasions
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.hooks.triggers import PendingTrigger, SealedTrigger
from wkrules.engine.model.state import (
    DISBANDED,
    ELIMINATED,
    RESERVE,
    WAITING,
    Artifact,
    Block,
)
from wkrules.engine.model.world import World
from wkrules.engine.pieces import screen
from wkrules.engine.pieces.placing import new_block, store, take_from_pool
from wkrules.engine.rules.build import buying
from wkrules.engine.rules.out_of_turn import Pause
from wkrules.engine.rules.simultaneous import SimultaneousPhase
from wkrules.engine.rules.travel import Journey
from wkrules.engine.view import hidden_artifacts, view
from wkrules.engine.vocabulary.runtime import EffectRuntime, variable_audience

_TRIES = 20
_SERIAL = attrgetter("serial")
Slot = tuple[str, bool, str]
"""What all know of a hidden block: its hex, whether it just arrived, and its way into battle."""


def sample(
    world: World, player: str, rng: Random, recalled: Sequence[Sighting] = ()
) -> EffectRuntime:
    """Nothing hidden from the player bears on the result, the seed included. It has no events."""
    for _ in range(_TRIES - 1):
        with suppress(EffectError):  # The rules may fail on a block that was never there.
            return _sample(world, player, rng, recalled)
    return _sample(world, player, rng, recalled)


def _sample(world: World, player: str, rng: Random, recalled: Sequence[Sighting]) -> EffectRuntime:
    known = screen.as_known_to(world, player)
    state, allies = known.state, world.allies[player]
    hidden = [block for block in state.blocks.values() if not known.sees(player, block)]
    seats = list(world.side)
    slots = sorted(
        (
            world.board.index[b.hex],
            seats.index(b.owner),
            b.name in state.this_turn.arrived,
            b.entry or "",
        )
        for b in hidden
    )
    unseen = {block.name for block in hidden}
    unseen |= {
        b.name for b in state.off_map.values() if b.status == DISBANDED and b.owner not in allies
    }
    unseen |= {artifact.name for artifact in hidden_artifacts(known, player)}
    if state.screen:  # What others have made behind it is unseen too.
        hidden += [b for b in world.state.blocks.values() if b.name not in state.blocks]
        real = world.state
        made = {*real.blocks, *real.off_map, *real.artifacts}
        unseen |= made.difference(state.blocks, state.off_map, state.artifacts)
    forgotten = set(state.variables)
    hidden_cards = card_views.hidden_from(known, player)
    _forget(known, player, unseen, hidden_cards)
    if state.piles:
        card_views.deal_afresh(known, hidden_cards, rng)
    forgotten -= state.variables.keys()
    state.seed, state.rolls, state.next_dice = rng.getrandbits(63), 0, ()
    secret = [name for name in state.order if name in state.unrevealed]
    state.unrevealed = tuple(rng.sample(secret, len(secret))) if secret else ()

    half_made = _HalfMade(world.config, state, [])
    lost = _lost_blocks(half_made, player, [seats[slot[1]] for slot in slots], rng)
    for owner in seats:
        if owner != player:
            own = [
                (world.board.hexes[h], moved, entry)
                for h, seat, moved, entry in slots
                if seats[seat] == owner
            ]
            taken = [block for block in lost if block.owner == owner]
            seen = [sighting for sighting in recalled if sighting.owner == owner]
            _invent_army(half_made, owner, own, taken, seen, rng)
    twin = EffectRuntime(world.config, state, [])
    twin.unsettled = half_made.unsettled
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


class _HalfMade(EffectRuntime):
    """While armies are made up, a rule may name a piece that has yet to be put back."""

    def absent_block(self, name: str) -> Block:
        opening = self.config.opening
        listed = opening.blocks.get(name) or opening.off_map.get(name) or super().absent_block(name)
        return listed._replace(steps=0, status=DISBANDED, artifact=None)

    def absent_artifact(self, name: str) -> Artifact:
        listed = self.config.opening.artifacts.get(name) or super().absent_artifact(name)
        return listed._replace(hex=None, steps=0, carrier=None)


def _forget(world: World, player: str, unseen: set[str], hidden_cards: set[str]) -> None:
    state = world.state

    def names_any(value: Any, things: set[str] = unseen) -> bool:
        if isinstance(value, tuple):
            return any(names_any(item, things) for item in value)
        return value in things

    def may_know(variable: str, holder: str | None, value: Any) -> bool:
        audience = variable_audience(world, variable, holder)
        return not names_any((holder, value)) and (audience is None or player in audience)

    state.variables = {key: v for key, v in state.variables.items() if may_know(*key, v)}
    state.fired = tuple(spent for spent in state.fired if spent[1] not in unseen)
    known = {*state.blocks, *state.off_map, *state.artifacts} - unseen
    _forget_deeds(world, player, known)
    for frame in state.stack:
        if isinstance(frame, SealedTrigger):  # The others have their answers still to give.
            frame.answers = tuple(a for a in frame.answers if a[0] == player and not names_any(a))
        elif isinstance(frame, Journey) and dict(frame.names)["player"] not in world.allies[player]:
            frame.route = frame.route[: frame.reached]  # Nobody has said where it is bound.
    # Effects of hidden pieces that were waiting their turn beneath the player's decision.
    secret = unseen | hidden_cards
    state.stack[:-1] = [
        f for f in state.stack[:-1] if not (hasattr(f, "names") and names_any(f.names, secret))
    ]
    # Or that another player is being asked about, when this one acts out of turn.
    if (
        player not in state.waiting
        and state.stack
        and names_any(getattr(state.stack[-1], "names", ()), secret)
    ):
        state.stack.pop()
        state.waiting = ()
    state.blocks = {
        name: block._replace(artifact=None) if block.artifact in unseen else block
        for name, block in state.blocks.items()
        if name not in unseen
    }
    for block in state.blocks.values():
        if block.aside and block.owner not in world.allies[player]:
            aside = RESERVE if block.hex == state.revealed else None
            state.blocks[block.name] = block._replace(aside=aside, carrier=None)
    state.off_map = {name: block for name, block in state.off_map.items() if name not in unseen}
    state.artifacts = {name: a for name, a in state.artifacts.items() if name not in unseen}
    opening = world.config.opening
    screen.forget_names(world, unseen - {*opening.blocks, *opening.off_map, *opening.artifacts})
    # The order listed would tell how many blocks had been made in secret.
    listed = sorted((*state.blocks.values(), *state.off_map.values()), key=_SERIAL)
    on_map, state.blocks = state.blocks, {}
    for serial, block in enumerate(listed):
        table = state.blocks if block.name in on_map else state.off_map
        table[block.name] = block if block.serial == serial else block._replace(serial=serial)
    occupants = state.occupants
    screen.reindex(world)
    state.occupants = occupants  # Hidden blocks are about to be put back.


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
    doers = [cast[0] for cast in done.casts] + [key[1] for key in done.actions]
    known = known | {doer for doer in doers if doer in world.side or doer in world.board.index}
    done.moved &= known
    done.arrived &= known
    done.casts = frozenset(cast for cast in done.casts if cast[0] in known)
    done.actions = {key: count for key, count in done.actions.items() if key[1] in known}
    done.wielded = {name: when for name, when in done.wielded.items() if name in known}
    done.budgeted &= {player}
    done.gold_spent = {who: gold for who, gold in done.gold_spent.items() if who == player}
    done.secret_changes = frozenset(change for change in done.secret_changes if change[2] == player)


def _lost_blocks(world: World, player: str, owners: list[str], rng: Random) -> list[Block]:
    """One that the player began with, and cannot see, has changed hands. Each gets a new owner."""
    state, opening = world.state, world.config.opening
    enemies = [seat for seat in world.side if seat not in world.allies[player]]
    return [
        block._replace(owner=rng.choice(owners or enemies))
        for block in (*opening.blocks.values(), *opening.off_map.values())
        if block.owner == player
        if block.name not in state.blocks and block.name not in state.off_map
    ]


def _invent_army(
    world: World,
    owner: str,
    slots: list[Slot],
    taken: list[Block],
    seen: list[Sighting],
    rng: Random,
) -> None:
    state, opening = world.state, world.config.opening
    listed = [b for b in (*opening.blocks.values(), *opening.off_map.values()) if b.owner == owner]
    missing = [b for b in listed if b.name not in state.blocks and b.name not in state.off_map]
    missing += taken
    state.pools[owner] = _pool(world, owner, listed)
    in_sight = set(state.blocks)
    rng.shuffle(missing)
    rng.shuffle(slots)
    # A block that cannot move is where it began, if anything of its player's is.
    names = {sighting.name for sighting in seen}
    for block in missing:
        if not world.rules.units[block.unit].move and block.name not in names:
            _put_back(world, block, slots, rng)
    # The surest have first choice of the slots. Names come first, or a new block might take one.
    seen.sort(key=lambda one: (one.name is None, -max(one.places.values(), default=0.0)))
    by_name = {block.name: block for block in missing}
    for sighting in seen:
        _recall(world, sighting, slots, by_name, rng)
    for block in missing:
        _put_back(world, block, slots, rng)
    for slot in slots:
        units = [piece for piece in state.pools[owner] if piece in world.rules.units]
        rng.shuffle(units)
        unit = next((unit for unit in units if _fits(world, unit, owner, slot)), None)
        unit = unit or rng.choice(units or [b.unit for b in listed] or [*world.rules.units])
        lodged = False
        if buying.offer(world, unit, owner, slot[0]).why_not:
            # The latest are the least sure.
            guessed = [b for b in reversed(state.blocks.values()) if b.name not in in_sight]
            own = [u for u in opening.pools[owner] if u in world.rules.units]
            own += [b.unit for b in listed]
            if room := _make_room(world, guessed, seen, units, slot, rng):
                unit, slot = room
            elif fitting := [u for u in own if _fits(world, u, owner, slot)]:
                unit = rng.choice(fitting)
            else:  # The true block is there by a spell, a grant or a carrier, and so is this one.
                lodged = True
        if unit in units:
            take_from_pool(world, owner, unit)
        block = new_block(world, unit, owner, 1)
        _stand(world, block._replace(lodged=True) if lodged else block, slot, rng)


def _make_room(
    world: World,
    guessed: list[Block],
    seen: list[Sighting],
    units: list[str],
    slot: Slot,
    rng: Random,
) -> tuple[str, Slot] | None:
    """None of the units fits the slot, so guessed blocks move up until one fits the slot left."""
    places = {one.name: one.places for one in seen}
    left = [block for block in guessed if world.rules.units[block.unit].move]
    chains: list[tuple[Slot, tuple[tuple[Block, Slot], ...]]] = [(slot, ())]
    for empty, moves in chains:
        for block in [b for b in left if empty[0] in places.get(b.name, (empty[0],))]:
            if _fits(world, block.unit, block.owner, empty):
                vacated = (
                    block.hex,
                    block.name in world.state.this_turn.arrived,
                    block.entry or "",
                )
                chain = (*moves, (block, empty))
                if unit := next((u for u in units if _fits(world, u, block.owner, vacated)), None):
                    for mover, goal in chain:
                        _stand(world, mover._replace(lodged=False), goal, rng, mover.steps)
                    return unit, vacated
                left.remove(block)
                chains.append((vacated, chain))
    return None


def _put_back(world: World, block: Block, slots: list[Slot], rng: Random) -> None:
    """A block that the scenario names takes a slot, unless it is accounted for already."""
    state = world.state
    if block.name in state.blocks or block.name in state.off_map:
        return
    fitting = (slot for slot in slots if _fits(world, block.unit, block.owner, slot))
    if not world.rules.units[block.unit].move:
        fitting = (slot for slot in fitting if block.hex in ("", slot[0]))
    serial = len(state.blocks) + len(state.off_map)
    if slot := next(fitting, None):
        slots.remove(slot)
        _stand(world, block._replace(serial=serial), slot, rng)
    else:
        state.off_map[block.name] = block._replace(steps=0, serial=serial, status=DISBANDED)


def _recall(
    world: World, sighting: Sighting, slots: list[Slot], listed: dict[str, Block], rng: Random
) -> None:
    """A remembered block takes a slot in one of the hexes where it may be, if it is in any."""
    state, units = world.state, world.rules.units
    owner, name, unit, steps, gold, places = sighting
    if name in state.blocks or name in state.off_map or name in state.artifacts:
        return
    open_: dict[str, Slot] = {}
    for slot in slots:
        if slot[0] in places and slot[0] not in open_:
            if not unit or _fits(world, unit, owner, slot):
                open_[slot[0]] = slot
    if not open_ or rng.random() > fsum(places.values()):
        return
    slot, *others = open_.values()
    if others:
        (slot,) = rng.choices([slot, *others], [places[hex_] for hex_ in open_])
    if unit is None:
        spent = round(gold)
        pool = [u for u in state.pools[owner] if u in units and units[u].cost <= spent]
        rng.shuffle(pool)
        # It took all that gold, so it is likelier to be a unit that could.
        pool.sort(key=lambda u: units[u].cost * units[u].steps < spent)
        if (unit := next((u for u in pool if _fits(world, u, owner, slot)), None)) is None:
            return
    block = new_block(world, unit, owner, 1, name)
    if name in listed:
        block = listed[name]._replace(unit=unit, serial=block.serial)
    elif unit in state.pools[owner]:
        take_from_pool(world, owner, unit)
    slots.remove(slot)
    _stand(world, block, slot, rng, steps + round(gold / max(units[unit].cost, 1)))


def _pool(world: World, owner: str, listed: list[Block]) -> tuple[str, ...]:
    """What the owner could still have, before any hidden block is accounted for."""
    state, names = world.state, {block.name for block in listed}
    pool = list(world.config.opening.pools[owner])
    for block in (*state.blocks.values(), *state.off_map.values()):
        if block.owner != owner or block.conjured or block.status == WAITING:
            continue
        gone = block.status in (ELIMINATED, DISBANDED)
        returned = gone and about(world, "returns_to_pool", True, block)
        if block.name in names and returned:
            pool.append(block.unit)
        elif block.name not in names and not returned and block.unit in pool:
            pool.remove(block.unit)
    return tuple(pool)


def _fits(world: World, unit: str, owner: str, slot: Slot) -> bool:
    hex_, moved, _ = slot
    mobile = world.rules.units[unit].move > 0
    if (
        not mobile
        and (moved or hex_ not in world.board.cities)
        and world.config.seats[owner].armies
    ):
        return False
    return not buying.offer(world, unit, owner, hex_).why_not


def _stand(world: World, block: Block, slot: Slot, rng: Random, steps: int | None = None) -> None:
    hex_, moved, entry = slot
    most = buying.offer(world, block.unit, block.owner, hex_).max_steps
    if steps is None:
        steps = 1 + int(most * max(rng.random(), rng.random(), rng.random()))
    steps = max(1, min(steps, most))
    aside = RESERVE if hex_ == world.state.revealed else None  # Or it would not be hidden.
    if (block.artifact, block.aside, block.entry) != (None, aside, entry or None):
        block = block._replace(artifact=None, aside=aside, entry=entry or None)
    store(world, block.with_steps(steps).standing_at(hex_))
    if moved:
        world.state.this_turn.arrived |= {block.name}
        world.state.this_turn.moved |= {block.name}
    elif block.name in world.state.this_turn.arrived:  # It has left a slot that said so.
        world.state.this_turn.arrived -= {block.name}
        world.state.this_turn.moved -= {block.name}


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
