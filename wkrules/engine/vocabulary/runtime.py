"""The world as compiled effects see it."""

from typing import Any

from wkrules.content.glossary import FIGURE_PREFIX
from wkrules.content.kinds import ARTIFACT, BLOCK, CARD, HEX, HEXSIDE, TERRAIN
from wkrules.documents import Place
from wkrules.documents.english import either
from wkrules.documents.names import parts_of
from wkrules.effects import IN_SECRET, Body, Modifier, Names, Run, Type
from wkrules.effects.vocabulary import Function
from wkrules.engine.hooks.modifiers import trace, trace_nothing
from wkrules.engine.hooks.triggers import PendingBody, announce
from wkrules.engine.model import dice
from wkrules.engine.model.limits import MAX_GRANTS
from wkrules.engine.model.state import Grant
from wkrules.engine.model.world import World
from wkrules.engine.pieces import screen
from wkrules.engine.pieces.losses import artifact_witnesses
from wkrules.engine.pieces.placing import store, within_maximum
from wkrules.engine.vocabulary import inaction
from wkrules.messages import Message


def audience_of(world: World, names: Names) -> tuple[str, ...] | None:
    """Who sees an effect at work: those who can see its block, if it has one."""
    holder = names.get("self") or ""
    block = world.state.blocks.get(holder) or world.state.off_map.get(holder)
    return world.witnesses(block) if block else None


def variable_audience(world: World, variable: str, holder: str | None) -> tuple[str, ...] | None:
    counter = world.rules.variables[variable]
    if holder and counter.per == BLOCK:
        return () if counter.hidden else world.witnesses(world.block(holder))
    if holder and counter.per == ARTIFACT:
        return () if counter.hidden else artifact_witnesses(world, world.artifact(holder))
    return world.allies.get(holder or "", ()) if counter.hidden else None


def plain(value: Any) -> Any:
    """A value of the language as JSON holds it."""
    return list(value) if isinstance(value, tuple) else value


def shown_value(type_: Type, value: Any) -> Any:
    """As `plain`. A terrain goes by its own id, and a card by its kind."""
    if type_.item in (TERRAIN, CARD):
        return [shown_value(type_.item, item) for item in value]
    return parts_of(value)[0] if type_ in (TERRAIN, CARD) and value else plain(value)


class EffectRuntime(World):
    def throw(self, count: int, sides: int, names: Names) -> int:
        rolled = dice.roll_for_effect(self, names, count, sides)
        self.spent += count // 10
        audience = () if IN_SECRET in names else audience_of(self, names)
        self.emit("roll", {"dice": list(rolled), "sides": sides}, audience)
        return sum(rolled)

    def recall(self, variable: str, holder: str | None) -> Any:
        counter = self.rules.variables.get(variable)
        if counter is None and holder:
            figures = self.rules.cards[parts_of(holder)[0]].figures
            return figures.get(variable.removeprefix(FIGURE_PREFIX), 0)
        if counter is None:
            return self.rules.cycles[variable.removeprefix("cycle ")].on_turn(self.state.turn)
        if self.watch:
            self.watch.recalled(self, variable, holder)
        return self.state.variables.get((variable, holder), counter.start)

    def remember(self, variable: str, holder: str | None, value: Any) -> None:
        if value != self.state.variables.get(
            (variable, holder), self.rules.variables[variable].start
        ):
            self.state.variables[variable, holder] = value
            screen.note(self, "variables", (variable, holder))
            if self.rules.variables[variable].quiet:
                return
            data = {
                "variable": variable,
                "holder": holder,
                "value": shown_value(self.rules.variables[variable].type, value),
            }
            of_blocks = self.rules.variables[variable].names_pieces
            self.emit(
                "variable", data, () if of_blocks else variable_audience(self, variable, holder)
            )

    def trace_call(self, function: Body, call: str, result: str | None) -> None:
        trace(self, function, "call", call, **({} if result is None else {"result": result}))

    def act(self, function: Function, place: Place, names: Names, *arguments: Any) -> Any:
        self.settled_at = ()
        if self.tracing:
            return inaction.watched_call(self, function, place, names, arguments)
        return function.call(self, names, *arguments)

    def lacks(self, statement: str, part: str, place: Place) -> None:
        trace_nothing(self, statement, place, Message("nothing.empty", name=part))

    def later(self, body: str, names: Names) -> None:
        self.spent += 10
        self.cause(PendingBody(body, tuple(names.items())))

    def announce(self, event: str, names: Names) -> None:
        given = dict(names)
        name, hex_, player = (given.pop(key, None) for key in ("block", "hex", "player"))
        block = self.block(name) if name else None
        self.spent += 10
        announce(self, event, block, hex_ or (block and block.hex) or None, player, **given)

    def grant(self, holder: str, what: str, bound: Names, lasts: str) -> None:
        block = self.state.blocks.get(holder)
        grant = Grant(what, tuple(bound.items()), lasts)
        is_trait = what in self.rules.traits
        if block is None:
            trace_nothing(self, "grant", self.place, Message("nothing.off_map", block=holder))
            return
        if is_trait and grant in block.grants:
            trace_nothing(self, "grant", self.place, Message("nothing.granted", block=holder))
            return
        if len(block.grants) >= MAX_GRANTS:
            raise self.runaway(f"a block is past the limit of {MAX_GRANTS} grants at once")
        block = store(self, block._replace(grants=(*block.grants, grant)))
        data = {"player": block.owner, "block": holder, "trait": what if is_trait else None}
        adds = {} if is_trait else self._added_by(what)
        self.emit("grant", {**data, "adds": adds, "lasts": lasts}, self.witnesses(block))
        within_maximum(self, block)

    def _added_by(self, what: str) -> dict[str, int]:
        """The sums that a granted effect adds to its holder's figures, come what may."""
        adds: dict[str, int] = {}
        for effect in self.rules.granted[what]:
            if isinstance(effect, Modifier) and effect.is_fixed_sum:
                total = adds.get(effect.hook, 0)
                adds[effect.hook] = effect.combine(total, effect.amount(self, {}))
        return adds

    def compose(self, sentence: Run, names: Names) -> str:
        return str(sentence(self, names))

    def words_for(self, type_: Type, value: Any) -> str:
        if type_.item:
            return either([self.words_for(type_.item, item) for item in value] or ["none"], "and")
        if value is None or isinstance(value, bool):
            return str(value).lower()
        if self.watch and type_ in (BLOCK, ARTIFACT):
            self.watch.identified(self, value)
        if type_ == HEXSIDE:
            return either(list(parts_of(value)), "and")
        value = shown_value(type_, value)
        if type_ == CARD:
            return self.rules.cards[value].name
        city = self.board.cities.get(value) if type_ == HEX else None
        return f"{city.name} ({value})" if city and city.name else str(value)
