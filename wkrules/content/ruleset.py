"""The one immutable ruleset that a game is played by."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from wkrules.content import model
from wkrules.content.kinds import ARTIFACT, BLOCK, PLAYER
from wkrules.documents import Place, Source, fold
from wkrules.documents.names import joined_ids
from wkrules.effects import Body, Declaration, Modifier, Reach, Run, Trigger
from wkrules.effects.scope import Fact
from wkrules.messages.phrasebook import UNTRANSLATED, Phrasebook

_NOWHERE = Place(Source("the engine", ""), 1, 1)
_STANDARD_PHASES = {
    id_: model.Phase(id_, id_.capitalize(), "", _NOWHERE, sequence)
    for id_, sequence in {
        model.TURN: model.STANDARD_TURN,
        **dict.fromkeys(model.STANDARD_TURN, ()),
    }.items()
}

_BATTLE_HOOKS = frozenset(
    {"on battle_start", "on round_start", "on round_end", "on battle_end"}
    | {"on fire", "on before_hit", "on hit", "on dispel"}
)
"""What a block does in these is seen by all, and an imagined game does not remember it."""


def _named_after(prefix: str, hooks: Iterable[str]) -> frozenset[str]:
    return frozenset(hook.removeprefix(prefix) for hook in hooks if hook.startswith(prefix))


@dataclass(frozen=True, eq=False)
class Ruleset:
    """Each table is keyed by id, in load order."""

    options: Mapping[str, Any]
    option_places: Mapping[str, Place]
    """Where each option got its value."""
    cycles: Mapping[str, model.Cycle]
    phases: Mapping[str, model.Phase]
    variables: Mapping[str, model.Counter]
    functions: Mapping[str, model.NamedFunction]
    events: Mapping[str, model.NamedFunction]
    """Those of packs, each with the function that announces it."""
    terrain: Mapping[str, model.Terrain]
    hexsides: Mapping[str, model.Feature]
    sites: Mapping[str, model.Feature]
    traits: Mapping[str, model.Trait]
    spells: Mapping[str, model.Spell]
    units: Mapping[str, model.Unit]
    artifacts: Mapping[str, model.ArtifactKind]
    cards: Mapping[str, model.Card]
    decks: Mapping[str, model.Deck]
    card_play: model.Holder | None
    """Holds the usual order for playing a card, in a game that needs it."""
    armies: Mapping[str, model.Army]
    sets: Mapping[str, model.BlockSet]
    boosters: Mapping[str, model.Booster]
    tiles: Mapping[str, model.Tile]
    special_rules: Mapping[str, model.Holder]
    objectives: Mapping[str, model.Objective]
    named_hexes: tuple[str, ...]
    """Those that effects and objectives name, alone or in a region."""
    named_blocks: frozenset[str]
    gates: tuple[Run, ...]
    """How each condition leans that asks for several things at once."""
    bodies: Mapping[str, Body]
    granted: Mapping[str, tuple[Declaration, ...]]
    """What each `grant { ... }` gives, by effect name."""
    spellings: Mapping[tuple[str, str], tuple[str, ...]]
    """The ids that a folded `id` or `pack.id` of a kind may mean."""
    patterns: tuple[model.Pattern, ...] = ()
    """For authors to read about. No game has them."""
    phrases: Phrasebook = UNTRANSLATED
    """In a translated copy, for the authors' words that the engine hands over in English."""

    # The engine reads these at every step, and a field is quicker to read than a cached property.
    hooks: frozenset[str] = field(init=False)
    """Those that any effect attaches to. The engine skips the rest."""
    heard_events: frozenset[str] = field(init=False)
    restricted_verbs: frozenset[str] = field(init=False)
    shifting_hooks: frozenset[str] = field(init=False)
    """Of the questions that the state must agree with, those whose answer for a block or city can
    change while its own effects and ground do not."""
    actions: dict[str, list[model.Action]] = field(init=False)
    """Every action of each verb."""
    out_of_turn: dict[str, model.Action] = field(init=False)
    """For each verb that may be given out of turn, one of its actions that may."""
    sudden_objectives: bool = field(init=False)

    def __post_init__(self) -> None:
        hooks = frozenset(declaration.hook for declaration in self.declarations)
        actions: dict[str, list[model.Action]] = {}
        for holder in self.holders:
            for verb, action in holder.actions.items():
                actions.setdefault(verb, []).append(action)
        vars(self).update(hooks=hooks, actions=actions)
        vars(self).update(
            heard_events=self.pausing_events | _named_after("on ", hooks),
            restricted_verbs=_named_after("forbid ", hooks),
            shifting_hooks=self._shifting_hooks(),
            out_of_turn={one.id: one for one in self.all_actions if one.is_out_of_turn},
            sudden_objectives=any(one.check == "at_once" for one in self.objectives.values()),
        )

    def find(self, kind: str, word: str) -> tuple[str, ...]:
        return self.spellings.get((kind, fold(word)), ())

    def phase(self, id_: str) -> model.Phase:
        """The engine's own are there even with a `core` that does not declare them."""
        return self.phases.get(id_) or _STANDARD_PHASES[id_]

    @cached_property
    def has_standard_turn(self) -> bool:
        phases = map(self.phase, model.STANDARD_TURN)
        return self.phase(model.TURN).sequence == model.STANDARD_TURN and not any(
            phase.when or phase.for_each_player or phase.times or phase.until for phase in phases
        )

    def piece(self, piece: str) -> model.Piece:
        return self.units.get(piece) or self.artifacts[piece]

    def pool_of(self, army: str) -> tuple[str, ...]:
        """An army's own blocks, and those of its colour in every set."""
        extra = (piece for one in self.sets.values() for piece in one.blocks.get(army, ()))
        return (*self.armies[army].blocks, *extra)

    def with_included(self, traits: Iterable[str]) -> tuple[str, ...]:
        """The traits and all that they include, in load order."""
        found = list(dict.fromkeys(traits))
        for trait in found:
            found += [other for other in self.traits[trait].includes if other not in found]
        return tuple(trait for trait in self.traits if trait in found)

    @cached_property
    def terrain_values(self) -> dict[str, str]:
        """What effects find in a hex of each terrain: its id, and those that it counts as."""
        return {id_: joined_ids((id_, *kind.counts_as)) for id_, kind in self.terrain.items()}

    @cached_property
    def terrain_holders(self) -> dict[str, tuple[model.Holder, ...]]:
        """Whose effects and actions a hex of each terrain has. Its own come last, and so win."""
        return {
            id_: (*(self.terrain[other] for other in kind.lenders), kind)
            for id_, kind in self.terrain.items()
        }

    @cached_property
    def general_holders(self) -> tuple[model.Holder, ...]:
        """Those whose actions a player or a hex may do."""
        return (*filter(None, [self.card_play]), *self.special_rules.values())

    @cached_property
    def card_hooks(self) -> frozenset[str]:
        return frozenset(effect.hook for card in self.cards.values() for effect in card.effects)

    @cached_property
    def common_holders(self) -> tuple[model.Holder, ...]:
        """Those that belong to no block."""
        tables = (self.terrain, self.hexsides, self.sites, self.cards)
        return (*(holder for table in tables for holder in table.values()), *self.general_holders)

    @cached_property
    def holders(self) -> tuple[model.Holder, ...]:
        tables = (self.traits, self.units, self.artifacts)
        return (*self.common_holders, *(holder for table in tables for holder in table.values()))

    @cached_property
    def declarations(self) -> tuple[Declaration, ...]:
        groups = [*(holder.effects for holder in self.holders), *self.granted.values()]
        return tuple(declaration for group in groups for declaration in group)

    @cached_property
    def common_effects(self) -> tuple[Declaration, ...]:
        return tuple(effect for holder in self.common_holders for effect in holder.effects)

    @cached_property
    def common_hooks(self) -> frozenset[str]:
        return frozenset(effect.hook for effect in self.common_effects)

    @cached_property
    def block_hooks(self) -> frozenset[str]:
        common = set(self.common_effects)
        return frozenset(effect.hook for effect in self.declarations if effect not in common)

    @cached_property
    def unit_hooks(self) -> frozenset[str]:
        """Those that a block may answer with no grant or artifact."""
        holders = (*self.traits.values(), *self.units.values())
        return frozenset(effect.hook for holder in holders for effect in holder.effects)

    @cached_property
    def block_reading_hooks(self) -> frozenset[str]:
        """Those for which some effect reads `self` or `block`."""
        return frozenset(d.hook for d in self.declarations if d.reads.names & {"self", "block"})

    @cached_property
    def far_hooks(self) -> frozenset[str]:
        """Those that one block may answer for another."""
        return frozenset(d.hook for d in self.declarations if d.reach is not Reach.OWN)

    @cached_property
    def triggers(self) -> dict[str, Trigger]:
        played = (card.played for card in self.cards.values())
        return {d.name: d for d in (*self.declarations, *played) if isinstance(d, Trigger)}

    @cached_property
    def all_actions(self) -> tuple[model.Action, ...]:
        return tuple(action for same in self.actions.values() for action in same)

    @cached_property
    def pausing_events(self) -> frozenset[str]:
        return frozenset(moment.event for action in self.all_actions for moment in action.moments)

    @cached_property
    def common_actions(self) -> bool:
        return any(holder.actions for holder in self.common_holders)

    @cached_property
    def action_phases(self) -> frozenset[str]:
        return frozenset(phase for action in self.all_actions for phase in action.phases)

    @cached_property
    def piece_order(self) -> dict[str, int]:
        return {piece: at for at, piece in enumerate((*self.units, *self.artifacts))}

    @cached_property
    def path_restricted_verbs(self) -> frozenset[str]:
        """Those for which one route may be forbidden, and another to the same hex not."""
        hooks = {effect.hook for effect in self.declarations if "path" in effect.reads.names}
        return frozenset(verb for verb in self.restricted_verbs if f"forbid {verb}" in hooks)

    @cached_property
    def least_stacking(self) -> int:
        return min((terrain.stacking for terrain in self.terrain.values()), default=0)

    @cached_property
    def uncacheable_hooks(self) -> frozenset[str]:
        """The common hooks whose answers depend on more than the map."""
        return frozenset(effect.hook for effect in self.common_effects if not effect.reads.stable)

    def _shifting_hooks(self) -> frozenset[str]:
        shifting = {
            effect.hook
            for effect in self.declarations
            if not effect.reads.stable
            or effect.reach is not Reach.OWN
            # A move can change a maximum; whether a block stands is asked before it moves.
            or (
                effect.hook == "max_steps" and (effect.reads.names or effect in self.common_effects)
            )
        }
        shifting |= {"reverts"} & self.block_hooks
        return frozenset(shifting & {"max_steps", "stands", "reverts"})

    def _facts_of(self, body: Body) -> set[Fact]:
        """With those of the triggers that it sets off by announcing packs' events."""
        facts, new = set[Fact](), body.reads.facts
        while new:
            facts |= new
            hooks = {f"on {fact.word}" for fact in new if fact.is_announced}
            heard = (one for one in self.triggers.values() if one.hook in hooks) if hooks else ()
            new = {fact for one in heard for fact in one.effect.reads.facts} - facts
        return facts

    def _sets_secret(self, body: Body, *, in_battle: bool = False) -> bool:
        """A variable of a block, or one that names blocks, is hidden with them, out of battle."""
        written = (self.variables[fact.word] for fact in self._facts_of(body) if fact.is_set)
        return any(
            one.hidden or (not in_battle and (one.names_pieces or one.per in (BLOCK, ARTIFACT)))
            for one in written
        )

    @cached_property
    def secret_triggers(self) -> frozenset[str]:
        """The names of those that set a variable which some player may not see."""
        return frozenset(
            name
            for name, one in self.triggers.items()
            if self._sets_secret(one.effect, in_battle=one.hook in _BATTLE_HOOKS)
        )

    @cached_property
    def secret_events(self) -> frozenset[str]:
        """A pack's own are left out: their values may be secret, so their causes are rehearsed."""
        triggers = (self.triggers[name] for name in self.secret_triggers)
        return frozenset(t.hook.removeprefix("on ") for t in triggers if not t.hears_a_pack)

    @cached_property
    def secret_abilities(self) -> dict[str, model.Ability]:
        """Likewise the spells and actions, by their effects' names."""
        abilities: list[model.Ability] = [*self.spells.values(), *self.all_actions]
        return {
            one.effect.name: one
            for one in abilities
            if self._sets_secret(one.effect, in_battle=set(one.phases) == {"combat"})
        }

    @cached_property
    def secret_inputs(self) -> tuple[model.Counter, ...]:
        """The game's and players' variables that those effects read, and that a player may see."""
        setters = [self.triggers[name] for name in self.secret_triggers]
        bodies = [one.effect for one in setters]
        bodies += [one.effect for one in self.secret_abilities.values()]
        read = {fact.word for body in bodies for fact in self._facts_of(body) if fact.is_variable}
        return tuple(
            one
            for one in self.variables.values()
            if one.id in read and not one.names_pieces
            if one.per == PLAYER or not (one.per or one.hidden)
        )

    @cached_property
    def shows_secrets(self) -> bool:
        """Whether a modifier reads a hidden variable, which a rating or a score may then show."""
        modifiers = (one for one in self.declarations if isinstance(one, Modifier))
        hidden = {one.id for one in self.variables.values() if one.hidden}
        return any(f.is_variable and f.word in hidden for m in modifiers for f in m.reads.facts)
