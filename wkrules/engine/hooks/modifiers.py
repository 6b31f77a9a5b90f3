"""The engine's general questions, which content answers with modifiers."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, TypeVar, cast

from wkrules.documents import Place
from wkrules.effects import Body, Declaration, Modifier, Names, failure
from wkrules.engine.hooks import listeners
from wkrules.engine.model.block_effects import BlockEffects, Listener
from wkrules.engine.model.caches import Cache
from wkrules.engine.model.events import Record
from wkrules.engine.model.state import Block, Bound
from wkrules.engine.model.world import World
from wkrules.messages import Message, in_english

T = TypeVar("T")
_VARIES, _SILENT = object(), object()
_UNWRITTEN = ("self", "here", "hex", "player")
"""Names that the language's words may read, though the effect does not name them."""
_DEAR = 10
"""Steps that make an answer worth remembering."""
_AS_IT_IS = nullcontext()


def ask(
    world: World,
    question: str,
    base: T,
    block: Block | None = None,
    hex_: str | None = None,
    given: Bound = (),
) -> T:
    """`base`, as every modifier that hears the question leaves it."""
    rules = world.rules
    if question not in rules.hooks:
        return base
    effects = block and world.effects_of(block)
    if effects and question not in effects.hears:
        return base
    ground = world.map_cache_key(hex_, 1 if given else 0) if world.changes_by_hex else ()
    key = (question, ground, effects, hex_, base, given)
    plan = world.config.answers.get(key)
    if plan is None:
        heard = listeners.of_place(world, question, hex_, dict(given).get("hexside"))
        heard += effects.own.get(question, ()) if effects else ()
        last = listeners.of_rules(world, question)
        answer = _VARIES
        if all(listener.effect.reads.stable for listener in heard + last):
            answer = _modify(world, base, heard + last, block, hex_, given)
        plan = world.config.answers.keep(key, (answer, heard, last))
    answer, heard, last = plan
    others: list[Listener] = []
    if world.state.aura_blocks or (block is None and question in rules.block_hooks):
        others = listeners.of_others(world, question, block, hex_, dict(given).get("player"))
    if question in rules.card_hooks:
        others += listeners.of_cards(world, question)
    if answer is _VARIES or others or world.tracing:
        answer = _modify(world, base, heard + others + last, block, hex_, given)
    return answer  # type: ignore[no-any-return]


def about(world: World, question: str, base: T, block: Block) -> T:
    """Ask about a block where it stands."""
    if question in world.rules.hooks and question in world.effects_of(block).hears:
        return ask(world, question, base, block, block.hex or None)
    return base


def is_cacheable(world: World, effects: BlockEffects | None, questions: frozenset[str]) -> bool:
    """Whether the answers for such a block, or for none, depend on the map alone."""
    rules, state = world.rules, world.state
    if effects is None:
        return questions.isdisjoint(rules.uncacheable_hooks) and questions.isdisjoint(
            rules.block_hooks
        )
    for name in () if questions.isdisjoint(rules.far_hooks) else state.aura_blocks:
        if not questions.isdisjoint(world.effects_of(state.blocks[name]).far):
            return False
    return questions.isdisjoint(effects.uncacheable)


def is_cacheable_at(world: World, question: str, hex_: str) -> bool:
    """As `is_cacheable`, for a question about a hex, which the blocks there may answer."""
    rules, state = world.rules, world.state
    if question in rules.block_hooks:
        is_innate = question in rules.unit_hooks
        for name in state.at.get(hex_, ()) + state.aura_blocks:
            block = state.blocks[name]
            if is_innate or block.grants or block.artifact:
                if question in world.effects_of(block).own:
                    return False
    return question not in rules.uncacheable_hooks


def untraced(world: World) -> AbstractContextManager[None]:
    """For searches and views, which ask about much that never happens."""
    return _trace_paused(world) if world.tracing else _AS_IT_IS


@contextmanager
def _trace_paused(world: World) -> Iterator[None]:
    world.tracing = False
    try:
        yield
    finally:
        world.tracing = True


def trace_body(world: World, body: Body, hook: str, subject: str | None) -> None:
    if world.tracing:
        trace(world, body, hook, subject)


def trace(
    world: World, effect: Declaration | Body, hook: str, subject: str | None, **change: Any
) -> None:
    """Tell the referee what an effect did; a modifier's change, only once for each order."""
    data = {
        "effect": effect.name,
        "place": str(effect.place),
        "hook": hook,
        "subject": subject,
        **change,
    }
    mark = tuple(data.values())
    if not change or mark not in world.traced:
        world.traced |= {mark}
        world.log.append(Record("trace", data, ()))


def trace_nothing(
    world: World, word: str, place: Place | None, why: Message, *, acted: bool = False
) -> None:
    """Tell the referee why a function, statement or trigger did nothing, or only part."""
    if world.tracing:
        data = {"effect": word, "place": str(place), "hook": "call", "subject": None}
        told = {**data, "acted": acted, "reason": why.id, "why": in_english(why)}
        world.log.append(Record("trace", told, ()))


def _modify(
    world: World,
    value: Any,
    heard: list[Listener],
    block: Block | None,
    hex_: str | None,
    given: Bound,
) -> Any:
    names = listeners.names_for(world, block, hex_, None)
    names["self"] = names["block"]
    names.update(given)
    subject = names["block"] or hex_ or names["player"]
    modifiers = cast("list[tuple[Modifier, dict[str, Any]]]", heard)
    outer, changes = world.asking, []
    if len(heard) >= _DEAR:
        world.charge(len(heard) // 2)
    try:
        for modifier, bound in sorted(modifiers, key=lambda listener: listener[0].stage):
            link = (modifier.hook, subject, hex_, given)
            if outer:
                _refuse_circle(world, outer, link, modifier)
            world.asking = (*outer, (link, modifier.place))
            scope = {**names, **bound} if bound else names
            if (amount := _amount(world, modifier, scope)) is not _SILENT:
                before, value = value, modifier.combine(value, amount)
                if world.tracing and value != before:
                    where = f"{subject} at {hex_}" if block and hex_ else subject
                    trace(world, modifier, modifier.hook, where, before=before, after=value)
                    changes.append((modifier, scope, before, value))
    finally:
        world.asking = outer
    if world.modified is not None:  # A flag is as the last change left it.
        world.modified += changes[-1:] if isinstance(value, bool) else changes
    return value


def _amount(world: World, modifier: Modifier, names: Names) -> Any:
    """Or _SILENT, if its condition does not hold."""
    memo, reads, key, spent = world.memo, modifier.reads, None, world.spent
    if not reads.stable:
        if memo is not None and Cache.enabled:
            key = (modifier, world.trial_block, *map(names.get, (*_UNWRITTEN, *reads.names)))
            if key in memo:
                world.spend(1, modifier.place)
                return memo[key]
        world.spend(reads.weight, modifier.place)
    holds = modifier.condition is None or modifier.condition(world, names)
    amount = modifier.amount(world, names) if holds else _SILENT
    if memo is not None and key and world.spent - spent >= _DEAR:
        memo[key] = amount
    return amount


def _refuse_circle(world: World, outer: tuple[Any, ...], link: Any, modifier: Modifier) -> None:
    world.spend(1, modifier.place)
    links = [asked for asked, _ in outer]
    if link in links or len(links) > 30:
        circle = outer[links.index(link) if link in links else 0 :]
        chain = " needs ".join(
            f"`{asked[0]}` of {asked[1]}" for asked, _ in (*circle[:6], (link, None))
        )
        raise failure(
            circle[0][1],
            f"circular modifiers: {chain}",
            "read the printed figure instead, as in `self.unit.firepower`",
            tuple((place, f"this modifies `{asked[0]}`") for asked, place in circle[1:6]),
        )
