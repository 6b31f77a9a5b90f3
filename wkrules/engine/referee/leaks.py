"""Looking for hidden facts in what players are given."""

import re
from collections.abc import Iterator
from random import Random
from typing import Any

from wkrules.effects import EffectError, Names, Run
from wkrules.engine.guessing.sampling import sample
from wkrules.engine.model.config import GameConfig, allies_by
from wkrules.engine.model.events import Record
from wkrules.engine.model.state import Block, State
from wkrules.engine.model.world import World
from wkrules.engine.pieces.screen import as_known_to
from wkrules.engine.view import view
from wkrules.engine.vocabulary.runtime import EffectRuntime
from wkrules.engine.vocabulary.secrets import is_hidden

_NAMING = ("block", "into", "subject", "payer", "instead", "holder", "choices", "targets")
_REVEALING = ("battle", "scout", "eliminate")


class StoryWatch(EffectRuntime):
    """A game that notes which blocks' units and steps each line of story depends on."""

    def __init__(self, config: GameConfig, state: State, log: list[Record]) -> None:
        super().__init__(config, state, log)
        self.subjects: dict[str, set[str]] = {}
        self._last: tuple[str, Run, Names] | None = None

    def compose(self, sentence: Run, names: Names) -> str:
        text = super().compose(sentence, names)
        self._last = (text, sentence, dict(names))
        return text

    def emit(self, kind: str, data: dict[str, Any], *audience: Any, **more: Any) -> None:
        if kind == "story" and self._last and self._last[0] == data["text"]:
            as_it_is = self._retold()
            self.subjects[data["text"]] = {
                name
                for name, block in self.state.blocks.items()
                if any(self._retold(other) != as_it_is for other in self._disguises(block))
            }
        super().emit(kind, data, *audience, **more)

    def _disguises(self, block: Block) -> list[Block]:
        other_unit = next((unit for unit in self.rules.units if unit != block.unit), block.unit)
        other_steps = block.steps - 1 or 2
        return [block._replace(unit=other_unit), block._replace(steps=other_steps, artifact=None)]

    def _retold(self, disguised: Block | None = None) -> str | None:
        assert self._last is not None
        twin, (_, sentence, names) = EffectRuntime(self.config, self.state.copy(), []), self._last
        if disguised:
            twin.state.blocks[disguised.name] = disguised
        try:
            return twin.compose(sentence, dict(names))
        except EffectError:
            return None


class NameWatch:
    """Follows a game's events. They may tell a player of a block only once a rule has shown it."""

    def __init__(self, world: StoryWatch) -> None:
        self.world = world
        rules = world.rules
        sources = {body.place.source.text for body in rules.bodies.values()}
        quoted = (quote for text in sources for quote in re.findall(r'"[^"\n]*"', text))
        self.prose = re.sub(r"\{[^}]*\}", "", " ".join(quoted))
        self.read = 0
        self.allies = world.allies
        self.shown: dict[str, set[str]] = {player: set() for player in world.side}
        self.field: str | None = None
        """The battle in which blocks are on show, as far as the events have been read."""

    def leaks(self) -> Iterator[tuple[str, str]]:
        """Among the events since it was last asked: where each leak is, and what it tells whom."""
        world, state = self.world, self.world.state
        records, self.read = world.log[self.read :], len(world.log)
        # Sight that another player's order gave behind the screen is told after their events.
        were_held = any(record.told for record in records)
        for scouting in [record for record in records if were_held and record.kind == "scout"]:
            for player in scouting.audience or ():
                self.shown[player].update(_names(scouting.data))
        for taken in [record.data for record in records if record.kind == "convert"]:
            for player in self.allies[taken["former"]]:
                self.shown[player].add(taken["block"])
        for record in records:
            kind, data = record.event
            self.field = (
                data["hex"] if kind == "battle" else None if kind == "battle_end" else self.field
            )
            if kind == "side_change":
                self.allies = allies_by(data["sides"])
            for player, shown in self.shown.items():
                event = record.seen_by(player)
                if event is None:
                    continue
                allies = self.allies[player]
                if kind in _REVEALING or (self.field and event.data.get("hex") == self.field):
                    shown.update(_names(event.data))
                elif kind == "convert" and data["player"] in allies:
                    shown.add(data["block"])
                for name in _names(event.data) if kind != "story" else self._in_story(data["text"]):
                    block = state.blocks.get(name) or state.off_map.get(name)
                    # It may have changed hands since the event.
                    acts = name in (data.get("block"), data.get("subject"))
                    if block and (block.owner in allies or (acts and data.get("player") in allies)):
                        shown.add(name)
                    elif block and name not in shown:
                        yield f"a `{kind}` event", f"{player} is told of the hidden block {name}"

    def _in_story(self, text: str) -> list[str]:
        """The blocks that it names or describes. A name written out in prose is no secret."""
        words = (word.strip(".,;:!?") for word in text.split())
        named = [w for w in words if not re.search(rf"(?<!\w){re.escape(w)}(?!\w)", self.prose)]
        return [*named, *sorted(self.world.subjects.get(text, ()))]


def _names(data: Any) -> Iterator[str]:
    for key, value in data.items():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict):
                yield from _names(item)
            elif key in _NAMING and isinstance(item, str):
                yield item


def _copy_hidden_variables(known: World, twin: World, player: str) -> None:
    counters = known.rules.variables

    def is_copied(variable: str, holder: str | None) -> bool:
        return counters[variable].hidden and not is_hidden(known, player, holder)

    def without_hidden_pieces(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(filter(None, map(without_hidden_pieces, value)))
        return None if is_hidden(known, player, value) else value

    state = twin.state
    state.variables = {key: v for key, v in state.variables.items() if not is_copied(*key)}
    state.variables |= {
        key: without_hidden_pieces(value) if counters[key[0]].names_pieces else value
        for key, value in known.state.variables.items()
        if is_copied(*key)
    }
    if state.screen:
        state.screen = state.screen._replace(variables=state.variables.copy())


def view_leaks(world: World, player: str, rng: Random) -> Iterator[tuple[str, str]]:
    """A view must be the same in another game that fits it, but for the score, which is public.

    Hidden variables keep their values: a rating that rests on one is meant to show it.
    """
    real = view(world, player)
    try:
        twin = sample(world, player, rng)
        _copy_hidden_variables(as_known_to(world, player), twin, player)
        imagined = view(twin, player)
    except EffectError:
        return  # The rules went wrong in a game that nobody played.
    for field, value in vars(real).items():
        if field != "scores" and value != getattr(imagined, field):
            yield f"a view's `{field}`", f"what {player} is shown depends on hidden blocks"
