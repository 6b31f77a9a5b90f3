"""A battle set out by itself: one hex, and a ring of the same terrain to come from and fly to."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any, NamedTuple

from wkrules.board import DIRECTIONS, Board, City, beside, hexside
from wkrules.content import Catalogue, Ruleset
from wkrules.content.kinds import SECTIONS
from wkrules.content.model import Holder, Spell
from wkrules.documents import printable, suggest
from wkrules.documents.english import counted, either
from wkrules.engine import ATTACKER, DEFENDER, Artifact, Block, GameConfig, Opening, Seat
from wkrules.errors import WkrulesError

FIELD = "B2"
_RING = [hex_ for way in DIRECTIONS if (hex_ := beside(FIELD, way))]
_FORCE = re.compile(r"(?:([0-9]{1,2})\s*[x*\s]\s*)?([^\s:+]+?)(?::([0-9]))?(?:\+(\S+))?")


class BadField(WkrulesError):
    """A battle that cannot be set out as asked."""

    def __str__(self) -> str:
        return printable(super().__str__())


class Force(NamedTuple):
    """One block."""

    unit: str
    steps: int | None = None
    artifact: str | None = None


class Field(NamedTuple):
    terrain: str
    hexside: str | None = None
    """What the attackers cross."""
    city: int = 0
    """The value of the defenders' city there, if any."""
    turn: int = 1
    rounds: int | None = None
    """In place of the option; 0 for no limit."""
    sites: tuple[str, ...] = ()


def content_id(rules: Ruleset, kind: str, word: str, known: Iterable[str]) -> str:
    found = rules.find(kind, word)
    if len(found) > 1:
        raise BadField(f"`{word}` is ambiguous; write {either(found)}")
    if not found:
        guess = suggest(word, known)
        hint = (
            f"did you mean `{guess}`?"
            if guess
            else "see `wkrules list`, or add its pack with --pack"
        )
        raise BadField(f"no {kind} is called `{word}`; {hint}")
    return found[0]


def off_the_map(rules: Ruleset, catalogue: Catalogue) -> tuple[Ruleset, list[str]]:
    """The rules less all that needs a scenario's map and players; and whose effects those were."""
    tables: dict[str, Any] = {"objectives": {}}
    names = []
    for section, kind in SECTIONS.items():
        for entry, _ in catalogue.of_kind(kind):
            it = getattr(rules, section)[entry.id]
            if entry in catalogue.placed and isinstance(it, Holder | Spell):
                table = tables.setdefault(section, dict(getattr(rules, section)))
                if isinstance(it, Spell):
                    table[entry.id] = replace(it, phases=("move",))
                else:
                    table[entry.id] = replace(it, effects=(), actions={})
                names.append(it.name)
    return replace(rules, **tables), names


def read_forces(rules: Ruleset, texts: Iterable[str]) -> list[Force]:
    """From a list such as `2 goblin, orc:3+magic_sword`."""
    forces = []
    for item in filter(None, (part.strip() for text in texts for part in text.split(","))):
        match = _FORCE.fullmatch(item)
        if not match:
            raise BadField(
                f"cannot read `{item}`; write [COUNT] UNIT[:STEPS][+ARTIFACT], with commas between"
            )
        count, unit, steps, artifact = match.groups()
        carried = artifact and content_id(rules, "artifact", artifact, rules.artifacts)
        force = Force(
            content_id(rules, "unit", unit, rules.units), int(steps) if steps else None, carried
        )
        forces += [force] * int(count or 1)
    return forces


def set_out(
    rules: Ruleset, attackers: Sequence[Force], defenders: Sequence[Force], field: Field
) -> GameConfig:
    """A game with the defenders in the hex, and the attackers around it."""
    if field.rounds is not None:
        rules = replace(rules, options={**rules.options, "rounds": field.rounds or None})
    board = Board(
        terrain=dict.fromkeys([FIELD, *_RING], field.terrain),
        hexsides={hexside(FIELD, hex_): field.hexside for hex_ in _RING if field.hexside},
        cities={FIELD: City("", field.city, DEFENDER)} if field.city else {},
        sites={FIELD: field.sites} if field.sites else {},
        regions={},
    )
    seats = [Seat(camp, camp) for camp in (ATTACKER, DEFENDER)]
    # `met` has them all in the hex, to see whether such a battle can be.
    game = Opening.empty(rules, board, seats)
    met = Opening.empty(rules, board, seats, field.turn, "combat")
    for city in board.cities:
        game.set_control(city, DEFENDER)
        met.set_control(city, DEFENDER)
    # The attackers come across five hexsides, and leave the defenders the sixth to retreat by.
    entries = cycle(_RING[:-1])
    for camp, forces in ((DEFENDER, defenders), (ATTACKER, attackers)):
        if not forces:
            raise BadField(f"the battle needs at least one {camp}")
        for force in forces:
            entry = next(entries) if camp == ATTACKER else None
            block = _checked(met, camp, force, entry)
            met.add_fighter(block, FIELD, entry)
            game.add_block(block, entry or FIELD)
            if force.artifact:
                _arm(met, block.name, force.artifact)
                _arm(game, block.name, force.artifact)
        if met.excess(camp):
            limit = counted(met.stacking_limit(FIELD, camp), "block")
            raise BadField(f"the {field.terrain} keeps only {limit} of a side (move.stacking)")
    return game.config


def _checked(game: Opening, camp: str, force: Force, entry: str | None) -> Block:
    trial = game.trial_block(force.unit, camp, FIELD)
    most, terrain = (
        game.max_steps(trial),
        game.rules.terrain[game.board.terrain[FIELD]].name.lower(),
    )
    steps = most if force.steps is None else force.steps
    if not 1 <= steps <= most:
        raise BadField(f"a {force.unit} has from 1 to {counted(most, 'step')}, not {steps}")
    closed = entry and game.exits(trial, entry)[FIELD].closed
    if closed or not game.stands(trial, FIELD):
        feature = game.board.feature(FIELD, _RING[0])
        crossed = game.rules.hexsides[feature].name.lower() if feature else terrain
        cannot = {"hex": f"enter the {terrain}", "hexside": f"cross the {crossed} hexside"}
        what = cannot.get(closed or "", f"stand on the {terrain}")
        raise BadField(f"{force.unit} cannot {what}; try another --terrain or --hexside")
    return game.new_block(force.unit, camp, steps)


def _arm(game: Opening, carrier: str, kind: str) -> None:
    block, steps = game.block(carrier), game.rules.artifacts[kind].steps
    name = game.name_for_new(block.owner, kind)
    game.add_artifact(Artifact(name, kind, block.owner, block.hex, steps, carrier))
