"""What spells, actions and triggers let a player pick, and the words for those picks."""

from collections.abc import Iterator, Sequence
from hashlib import blake2s
from typing import Any

from wkrules.content.kinds import BLOCK, HEX
from wkrules.content.model import Ability
from wkrules.documents import fold
from wkrules.effects import NUMBER, Choice, Names, Trigger
from wkrules.engine.model.orders import as_one_word
from wkrules.engine.model.state import ELIMINATED, ON_MAP, Block
from wkrules.engine.model.world import World

Asker = Ability | Trigger
_SHOWN = 8
_ANSWERS = {"yes": "true", "no": "false"}
_PICK_COST = 2


def word_for(world: World, player: str, choice: Choice, value: Any) -> str:
    """A hidden block is `B2/1`: where it is, and a number that says nothing about it."""
    if choice.type == BLOCK and _is_hidden(world, player, block := world.block(value)):
        return f"{_whereabouts(block)}/{_hidden_beside(world, player, block).index(value) + 1}"
    return str(value).lower() if isinstance(value, bool) else as_one_word(str(value))


def options(world: World, player: str, choice: Choice, names: Names) -> dict[str, Any]:
    """Each value on offer, by its word."""
    values = choice.options(world, names)
    if choice.type == HEX:
        return dict(zip(values, values, strict=True))
    found = {word_for(world, player, choice, value): value for value in values}
    hidden = sorted([word for word in found if "/" in word])
    for word in hidden:  # Last, and in an order that says nothing.
        found[word] = found.pop(word)
    return found


def picks(
    world: World, player: str, asker: Asker, names: Names, done: int = 0
) -> Iterator[tuple[str, ...]]:
    """The words of every answer that `bind` accepts."""
    if done == len(asker.choices):
        if not _objection(world, asker, names):
            yield ()
        return
    choice = asker.choices[done]
    for word, value in options(world, player, choice, names).items():
        world.spend(_PICK_COST, asker.place)  # Choices multiply, so a few lines can offer millions.
        for rest in picks(world, player, asker, {**names, choice.key: value}, done + 1):
            yield (word, *rest)


def bind(
    world: World, player: str, asker: Asker, names: Names, words: Sequence[str]
) -> Names | str:
    """The names with the picks bound, or why they cannot be picked."""
    choices = asker.choices
    if len(words) != len(choices):
        wanted = " ".join(choice.name.upper() for choice in choices)
        if len(words) > len(choices) > 0:
            return f"it takes only {wanted}, and this gives {len(words)} words"
        return f"it needs {wanted} after it" if choices else "it takes no choice"
    names = dict(names)
    for choice, word in zip(choices, words, strict=True):
        offered = options(world, player, choice, names)
        value = offered[word] if word in offered else _loosely(world, offered, word)
        if value is None:
            listing = ", ".join([*offered][:_SHOWN]) + (", ..." if len(offered) > _SHOWN else "")
            return (
                f"{word} cannot be its {choice.name}; that may be {listing or 'nothing just now'}"
            )
        names[choice.key] = value
    return _objection(world, asker, names) or names


def picked(asker: Asker, names: Names | str) -> dict[str, Any]:
    """The blocks, hexes and number that were picked, as restrictions and preferences name them."""
    assert not isinstance(names, str)
    blocks, hexes, numbers = (
        tuple(names[choice.key] for choice in asker.choices if choice.type == type_)
        for type_ in (BLOCK, HEX, NUMBER)
    )
    return {"targets": blocks, "places": hexes, "amount": sum(numbers)}


def told(world: World, asker: Asker, names: Names, audience: tuple[str, ...] | None) -> list[str]:
    """The picks as an event may name them: a block that any of its audience cannot see is not."""
    words = []
    for choice in asker.choices:
        value = names[choice.key]
        block = world.block(value) if choice.type == BLOCK else None
        if block and any(_is_hidden(world, player, block) for player in audience or world.side):
            is_off = block.status != ON_MAP
            value = f"a block of {block.owner} off the map" if is_off else f"a block at {block.hex}"
        words.append(str(value))
    return words


def _objection(world: World, asker: Asker, names: Names) -> str | None:
    for objection in asker.effect.objections:
        if reason := objection(world, names):
            return str(reason)
    return None


def _loosely(world: World, offered: dict[str, Any], word: str) -> Any:
    wanted = fold(word)
    if wanted in _ANSWERS and _ANSWERS[wanted] in offered:
        return offered[_ANSWERS[wanted]]
    for option, value in offered.items():
        if wanted in (fold(option), fold(option).rpartition(".")[2]):
            return value
        if world.scripted and wanted == fold(str(value)):
            return value
    return None


def _is_hidden(world: World, player: str, block: Block) -> bool:
    return block.status != ELIMINATED and not world.sees(player, block)


def _whereabouts(block: Block) -> str:
    return block.hex if block.status == ON_MAP else f"{block.owner}/{block.status}"


def _hidden_beside(world: World, player: str, block: Block) -> list[str]:
    state, where = world.state, _whereabouts(block)
    near = world.blocks_at(where) if block.status == ON_MAP else state.off_map.values()
    hidden = [b.name for b in near if _whereabouts(b) == where and not world.sees(player, b)]
    salt = f"{state.seed} {state.turn} {where} "
    return sorted(hidden, key=lambda name: blake2s((salt + name).encode()).digest())
