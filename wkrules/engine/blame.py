"""Naming the author's rule in a refusal that a modifier caused.

The order is checked again while the modifiers are watched. Those that turned the refusal's own
question against the player are named, unless they are `core`'s or belong to a hidden block.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from wkrules.board import distance
from wkrules.content.kinds import SECTIONS
from wkrules.content.model import Content
from wkrules.effects import Declaration
from wkrules.engine.hooks.modifiers import ask
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.messages import Message, Named

_TABLES = {kind: table for table, kind in SECTIONS.items()}
_HIGHER_HINDERS = frozenset(
    {"stops", "move_cost", "pins", "retreat_round", "spell_cost", "step_cost", "price"}
    | {"blocks_voyages", "dispel_cost"}
)
"""Of any other question, it is a lower answer that hinders, or false, or a smaller set."""
_OF_A_STEP = frozenset({"enters", "crosses", "stops", "stands"})
_QUESTIONS = {
    "terrain.cannot_enter": ("enters",),
    "terrain.cannot_cross": ("crosses",),
    "terrain.cannot_stand": ("stands",),
    "move.immobile": ("move",),
    "move.too_long": ("move",),
    "move.too_far": ("move",),
    "move.too_costly": ("move", "move_cost"),
    "move.no_route": ("move", "move_cost", "enters", "crosses"),
    "move.stopped_by_terrain": ("stops",),
    "move.stopped_by_enemies": ("passes_enemies",),
    "move.hexside_full": ("hexside_limit",),
    "move.pinned": ("pins", "pinnable"),
    "stacking.not_counted": ("stacks",),
    "sea.does_not_sail": ("sails",),
    "sea.dry_port": ("navigable",),
    "sea.no_voyage": ("navigable",),
    "sea.blockaded": ("blocks_voyages",),
    "sea.port_full": ("capacity",),
    "combat.not_strongest": ("exposure", "hittable"),
    "combat.must_retreat": ("battle_rounds",),
    "combat.out_of_order": ("rank", "plus"),
    "retreat.too_early": ("retreat_round",),
    "retreat.immobile": ("move",),
    "retreat.too_long": ("retreat_range",),
    "retreat.stopped": ("stops", "passes_enemies"),
    "retreat.hexside_full": ("hexside_limit",),
    "magic.unknown": ("spells",),
    "magic.too_costly": ("spell_cost",),
    "magic.dispel_too_costly": ("dispel_cost",),
    "magic.cannot_dispel": ("dispels",),
    "build.too_costly": ("step_cost",),
    "build.too_strong": ("max_steps",),
    "setup.too_many_steps": ("max_steps",),
    "setup.over_budget": ("price", "step_cost"),
}
"""For each refusal, the questions whose answers can bring it about."""
_EITHER_WAY = frozenset({"exposure", "rank", "plus"})
"""These compare blocks, so a change to any of them counts."""
_WITHOUT_TERRAIN = {
    "terrain.cannot_enter": "ruled.cannot_enter",
    "terrain.cannot_cross": "ruled.cannot_cross",
    "terrain.cannot_stand": "ruled.cannot_stand",
    "move.no_route": "ruled.no_route",
    "move.stopped_by_terrain": "ruled.stopped",
    "move.hexside_full": "ruled.attack_limit",
    "retreat.hexside_full": "ruled.retreat_limit",
}


class _Cause(NamedTuple):
    kind: str
    entry: Content


def with_cause(
    world: World, player: str | None, why: Message, check: Callable[[World], object]
) -> Message:
    """`why`, with the rules that caused it, if any did. `check` asks again what was refused."""
    if isinstance(inner := why.values.get("why"), Message):
        return Message(why.id, **{**why.values, "why": with_cause(world, player, inner, check)})
    questions = _QUESTIONS.get(why.id, ())
    if not any(_cause(world, d) for d in world.rules.declarations if d.hook in questions):
        return why
    watched = world.fork()
    watched.tracing, watched.modified = True, []
    check(watched)
    _probe(watched, why)
    causes = list(dict.fromkeys(_causes(watched, player, why, questions)))
    if not causes:
        return why
    plain = Message(_WITHOUT_TERRAIN.get(why.id, why.id), **why.values)
    rules = [
        Message("ruled.rule", kind=kind, name=Named(kind, entry.id, entry.name))
        for kind, entry in causes
    ]
    if len(causes) == 1 and (text := causes[0].entry.text.strip().rstrip(".")):
        return Message("ruled.because_saying", why=plain, rules=rules, text=text)
    return Message("ruled.because", why=plain, rules=rules)


def _causes(
    world: World, player: str | None, why: Message, questions: tuple[str, ...]
) -> Iterator[_Cause]:
    named = {(v.kind, v.id) for v in why.values.values() if isinstance(v, Named)}
    for modifier, names, before, after in world.modified or ():
        if modifier.hook not in questions or not _hinders(modifier.hook, before, after, why.values):
            continue
        if modifier.hook in _OF_A_STEP and why.id != "move.no_route":
            if names["hex"] != why.values["hex"]:
                continue
        blocks = (world.state.blocks.get(names[role]) for role in ("self", "block"))
        if player and not all(world.sees(player, block) for block in blocks if block):
            continue
        cause = _cause(world, modifier)
        # A refusal that names the author's own terrain or hexside has said it all.
        if cause and (cause.kind, cause.entry.id) not in named:
            yield cause


def _hinders(question: str, before: Any, after: Any, values: Mapping[str, Any]) -> bool:
    if isinstance(before, tuple):
        return values["spell"] in before and values["spell"] not in after
    return question in _EITHER_WAY or (after > before) == (question in _HIGHER_HINDERS)


def _cause(world: World, modifier: Declaration) -> _Cause | None:
    """The entry that has the modifier, unless that line is `core`'s own."""
    owner = modifier.name.partition("#")[0]
    for kind, table in _TABLES.items():
        if owner.startswith(f"{kind} "):
            full_id = owner.removeprefix(f"{kind} ").split()[0]
            for id_ in world.rules.find(kind, full_id):
                entry = getattr(world.rules, table)[id_]
                is_cores = full_id.startswith("core.")
                if not (is_cores and entry.place.source is modifier.place.source):
                    return _Cause(kind, entry)
    return None


def _probe(world: World, why: Message) -> None:
    """Ask what a check only looks up: the order of fire, the rounds, and the steps of a search."""
    values, board = why.values, world.board
    block = world.state.blocks.get(values.get("block", ""))
    if why.id == "combat.out_of_order":
        for name in (*values["blocks"], values["block"]):
            stats.rank(world, world.block(name))
    if why.id == "combat.must_retreat":
        rounds = world.rules.options.get("rounds") or 0
        ask(world, "battle_rounds", rounds, None, world.state.battle)
    if why.id == "move.no_route" and block:
        origin, limit = block.hex, stats.move(world, block)
    elif why.id == "sea.no_voyage":
        origin, limit = values["origin"], values["count"]
    else:
        return
    for a in board.within(origin, limit):
        for b in board.neighbours[a]:
            if distance(origin, a) + 1 + distance(b, values["hex"]) <= limit:
                world.spent = 0
                if block:
                    terrain.step(world, block, a, b)
                else:
                    terrain.is_navigable(world, a, b)
