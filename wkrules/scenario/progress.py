"""What a campaign takes from one chapter to the next: survivors, artifacts, variables and cards."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Mapping
from typing import Any, NamedTuple

from wkrules.content.kinds import ARTIFACT, BLOCK, CARD, CONSTANT_TYPES, HEX, PLAYER
from wkrules.effects import Type
from wkrules.engine import ON_MAP, WAITING, Arrival, Artifact, Block, Opening, ScriptedGame, kind_of


class Survivor(NamedTuple):
    name: str
    unit: str
    owner: str
    steps: int
    traits: tuple[str, ...]
    """Those granted for good."""
    artifact: tuple[str, str, int] | None
    """Its name, kind and steps."""


class Progress(NamedTuple):
    """How far a campaign has got."""

    chapters: tuple[str, ...]
    """Those played so far, and then the one being played."""
    story: str = ""
    """The text of the way by which it came to this chapter."""
    survivors: tuple[Survivor, ...] = ()
    lost: tuple[tuple[str, str], ...] = ()
    """The owner and name of each block that fell or was left behind."""
    variables: tuple[tuple[str, str | None, Any], ...] = ()
    """Each with its holder and value."""
    decks: tuple[tuple[str, tuple[Any, ...]], ...] = ()
    """Each with where its cards are."""

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"survivors": [one._asdict() for one in self.survivors]}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Progress:
        fields = _tupled(dict(data))
        fields["survivors"] = tuple(Survivor(**one) for one in fields["survivors"])
        return cls(**fields)


def _tupled(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _tupled(item) for key, item in value.items()}
    return tuple(map(_tupled, value)) if isinstance(value, list) else value


def carried_out(
    game: ScriptedGame,
    before: Progress,
    players: Collection[str],
    goes_on: Callable[[Block], bool],
    variables: Mapping[str, str],
) -> Progress:
    """From a finished game. `variables` gives the game's id for each that the campaign carries.

    What this chapter had no player or variable for is kept for a later one.
    """
    everyone = (*game.blocks.values(), *game.off_map.values())
    blocks = [block for block in everyone if block.true_owner in players]
    going = [
        block
        for block in sorted(blocks, key=lambda block: block.serial)
        if block.status in (ON_MAP, WAITING) and block.conjured in (None, "good") and goes_on(block)
    ]
    survivors = [one for one in before.survivors if one.owner not in game.players]
    survivors += [_survivor(game, block) for block in going]
    lost = {*before.lost, *((block.true_owner, block.name) for block in blocks)}
    lost -= {(one.owner, one.name) for one in survivors}
    values = [one for one in before.variables if one[0] not in variables]
    for word, id_ in variables.items():
        variable = game.rules.variables[id_]
        own: dict[str | None, Any] = {None: variable.start} if variable.per is None else {}
        own |= {holder: value for (key, holder), value in game.variables.items() if key == id_}
        values += [(word, holder, value) for holder, value in own.items()]
    return before._replace(
        survivors=tuple(survivors), lost=tuple(sorted(lost)), variables=tuple(values)
    )


def _survivor(game: ScriptedGame, block: Block) -> Survivor:
    traits = [g.what for g in block.grants if g.lasts == "good" and g.what in game.rules.traits]
    item = game.artifact_of(block)
    artifact = (item.name, item.kind, item.steps) if item else None
    return Survivor(block.name, block.unit, block.true_owner, block.steps, tuple(traits), artifact)


def carry_in(
    game: Opening, progress: Progress, ways: Mapping[str, Arrival], variables: Mapping[str, str]
) -> None:
    """Add it all to a chapter's opening position. `ways` says how each player's survivors come."""
    listed = {**game.blocks, **game.off_map}
    for owner, name in progress.lost:
        if name in listed and listed[name].owner == owner:
            game.leave_out(name)
    for one in progress.survivors:
        if one.owner in game.players and one.unit in game.rules.units:
            is_listed = one.name in listed and listed[one.name].owner == one.owner
            name = one.name if is_listed else _add(game, one, ways[one.owner])
            traits = [trait for trait in one.traits if trait in game.rules.traits]
            game.refit(name, one.unit, one.steps, traits)
            if one.artifact and one.artifact[1] in game.rules.artifacts:
                _arm(game, name, *one.artifact)
    game.settle_control()
    for deck, places in progress.decks:
        for id_ in game.rules.find("deck", deck)[-1:]:
            game.restore_cards(id_, places)
    for word, holder, value in progress.variables:
        variable = game.rules.variables.get(variables.get(word, ""))
        if variable and (variable.per is None or holder in _things(game, variable.per)):
            game.set_variable(variable.id, holder, _known_part(game, variable.type, value))


def _add(game: Opening, one: Survivor, way: Arrival) -> str:
    is_taken = game.piece(one.name) or one.name in game.sides or one.name in game.sides.values()
    block = game.new_block(one.unit, one.owner, one.steps, None if is_taken else one.name)
    starts = way.hexes if way.how == "at" else None
    free = (
        hex_
        for hex_ in starts or ()
        if game.stands(block._replace(name=""), hex_)
        and not game.has_enemy(hex_, one.owner)
        and len(game.blocks_at(hex_)) < game.stacking_limit(hex_, one.owner)
    )
    if hex_ := next(free, None):
        game.add_block(block, hex_)
    else:  # With no room where they start, it comes as a reinforcement does.
        game.add_waiting(block, way._replace(how="appear") if starts else way)
    return block.name


def _arm(game: Opening, block: str, name: str, kind: str, steps: int) -> None:
    owner, taken = game.block(block).owner, game.piece(name)
    if taken and not (isinstance(taken, Artifact) and taken.kind == kind):
        name = game.name_for_new(owner, kind)
    game.arm(block, Artifact(name, kind, owner, "", min(steps, game.rules.artifacts[kind].steps)))


def _things(game: Opening, type_: Type) -> Container[Any]:
    """All the values of a type that this game has, for a type whose values differ by game."""
    if type_ == BLOCK:
        return {*game.blocks, *game.off_map}
    return {HEX: game.board.index, PLAYER: game.sides, ARTIFACT: game.artifacts}[type_]


def _known_part(game: Opening, type_: Type, value: Any) -> Any:
    """A value, less what names a thing that this chapter lacks."""
    if type_.item:
        return tuple(item for item in value if _known_part(game, type_.item, item) is not None)
    if type_ in (BLOCK, HEX, PLAYER, ARTIFACT):
        return value if value in _things(game, type_) else None
    if type_ == CARD and value and kind_of(value) != value:
        return value if any(value in deck.cards for deck in game.rules.decks.values()) else None
    kind = next((kind for kind, of_kind in CONSTANT_TYPES.items() if of_kind == type_), None)
    return None if kind and value and not game.rules.find(kind, value) else value
