"""Telling `--trace` when a function that acts did nothing, or passed something over."""

from typing import Any

from wkrules.documents import Place
from wkrules.effects import Names
from wkrules.effects.vocabulary import REQUIRED, Function
from wkrules.engine.model.events import Event, Record
from wkrules.engine.model.world import World
from wkrules.messages import Message


def watched_call(
    world: World, function: Function, place: Place, names: Names, arguments: tuple[Any, ...]
) -> Any:
    """A function may give reasons with `World.pass_over`. One that gives none is still seen."""
    before, outer, reasons = _mark(world), world.reasons, list[Message]()
    logged, world.reasons = len(world.log), reasons
    try:
        result = function.call(world, names, *arguments)
    finally:
        world.reasons = outer
    acted = before != _mark(world) or any(r.event.kind != "trace" for r in world.log[logged:])
    if not (acted or reasons):
        reasons.append(_plain_reason(function, arguments))
    for reason in dict.fromkeys(reasons):
        tell(world, function.name, place, reason, acted=acted)
    return result


def tell(world: World, word: str, place: Place | None, why: Message, *, acted: bool) -> None:
    data = {"effect": word, "place": str(place), "hook": "call", "subject": None}
    told = {**data, "acted": acted, "reason": why.id, "why": str(why)}
    world.log.append(Record(Event("trace", told), ()))


def _mark(world: World) -> tuple[Any, ...]:
    return world.state.copy(), len(world.caused), [victim[0] for victim in world.victims]


def _plain_reason(function: Function, arguments: tuple[Any, ...]) -> Message:
    for parameter, value in zip(function.parameters, arguments, strict=True):
        if value == ():
            return Message("nothing.empty", name=parameter.name)
        if value is None and parameter.default is REQUIRED:
            return Message("nothing.none", name=parameter.name)
        if type(value) is int and value < 1:
            return Message("nothing.number", name=parameter.name, value=value)
    return Message("nothing.unchanged")
