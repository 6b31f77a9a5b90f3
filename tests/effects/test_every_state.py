"""Every word of the registry, with every state of its arguments.

A function acts, or else the reference says that it does not and the trace says so as it happens.
A new function is covered by itself. If it has a new reason to do nothing, it gives it with
`World.pass_over`, and lists it in `wkrules/engine/vocabulary/inaction.py`.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from wkrules import Game, load_scenario
from wkrules.effects import FLAG, NUMBER, TEXT
from wkrules.effects.types import ANY, NOTHING
from wkrules.effects.vocabulary import REQUIRED
from wkrules.engine import VOCABULARY, WAITING, Arrival, Artifact, kernel
from wkrules.engine.model.frames import Frame
from wkrules.engine.referee.invariants import broken_invariants
from wkrules.engine.rules.magic import MAGIC
from wkrules.engine.rules.travel import Journey
from wkrules.render.narration import Narrator

STATES = {
    "block": "gob ann home runt statue hider far moby diver boat rider third red-levy-1 "
    "late heir away dead gone",
    "hex": "A2 B2 B1 A1 E1 B3 D2 E3 C2",
    "player": "red blue green grey",
    "artifact": "blade lying heirloom broken",
    "unit": "levy pike whale",
    "artifact kind": "sword",
    "army": "host",
    "spell": "spark",
    "trait": "flyer aquatic",
    "terrain": "forest clear sea",
    "site": "henge",
    "hexside": "river road",
    "deck": "fate spent",
    "card": "coin oath trap flag scrap ash spare",
}
"""The first of each is the ordinary one, which is used while another argument varies."""
ORDINARY = {
    ("place", "block"): "late",
    ("turn_up", "cards"): "trap",
    ("disarm", "block"): "ann",
    ("emerge", "block"): "hider",
    ("embark", "carrier"): "moby",
    **{(f"{verb}_hexside", "b"): "B2" for verb in ("set", "add", "remove")},
}
"""Where the first of `STATES` would leave a function nothing to do."""
MOMENTS = ("move", "battle", "spell")
ACTING = [f for f in VOCABULARY.functions.values() if f.acts]
ON_BLOCKS = [f for f in ACTING if f.parameters and str(f.parameters[0].type) == "set of block"]
READING = [f for f in VOCABULARY.functions.values() if not f.acts]


@cache
def position(moment):
    game = load_scenario(Path(__file__).with_name("every_state.yaml")).start(seed=1)
    world = game._world
    world.state.order = ("red", "blue", "green")
    # As a campaign arms a survivor who has yet to come on.
    world.state.artifacts["heirloom"] = Artifact("heirloom", "sword", "red", "", 2)
    world.config.arrivals["heir"] = Arrival("waiting", None, artifact="heirloom")
    if moment != "move":
        game.apply("red", "move ann B1")
        while not world.state.round:
            game.apply(game.waiting_for[0], "done")
    return world


def names_at(moment):
    return {"self": "ann", "player": "red", **({MAGIC: True} if moment == "spell" else {})}


def states_of(type_):
    if type_.item:
        items = [item for item in states_of(type_.item) if item is not None]
        return [*((item,) for item in items), (), tuple(items)]
    plain = {NUMBER: [1, 0, -1, 9], ANY: [1, 2], TEXT: ["Ho", ""], FLAG: [True, False]}
    if type_.words or type_ in plain:
        return list(type_.words[::-1] or plain[type_])
    assert type_.name in STATES, f"give every_state.yaml and STATES each state of {type_.phrase}"
    copies = position("move").rules.decks["fate"].cards if type_.name == "card" else ()
    return [*STATES[type_.name].split(), *copies, None]


def calls_of(function):
    """The ordinary arguments, and then each in every state while the others stay ordinary."""
    ordinary = []
    for parameter in function.parameters:
        value = states_of(parameter.type)[0] if parameter.default is REQUIRED else parameter.default
        if special := ORDINARY.get((function.name, parameter.name)):
            value = (special,) if parameter.type.item else special
        ordinary.append(value)
    varied = (
        (*ordinary[:at], value, *ordinary[at + 1 :])
        for at, parameter in enumerate(function.parameters)
        for value in states_of(parameter.type)
    )
    return dict.fromkeys([tuple(ordinary), *varied])


@dataclass
class Call(Frame):
    """In place of a trigger's body."""

    run: Any

    def step(self, world):
        self.leave(world)
        self.run(world)
        return ()


def played(moment, run):
    """The position after a body, and all that it causes up to the next decision."""
    world = position(moment).fork()
    world.tracing, world.state.waiting = True, ()
    world.state.stack.append(Call(run))
    kernel.run(world)
    return world


def told(world):
    return [record.event for record in world.log if record.event.kind != "trace"]


@cache
def untouched(moment):
    return played(moment, lambda world: None)


@cache
def view_before(moment, reader):
    return Game(position(moment)).view(reader)


def tell_everyone(moment, world):
    """Whatever a call does can be put into words, for the referee and for each side."""
    for reader in (None, "red", "blue"):
        narrator = Narrator(world.rules, view_before(moment, reader))
        for event in filter(None, (record.seen_by(reader) for record in world.log)):
            for line in narrator.lines(event):
                assert "None" not in str(line.message), event


def approaching(block, hex_):
    names = (("block", block.name), ("player", block.owner), ("origin", block.hex))
    return Journey("move", names, (hex_,), reached=1)


def outcome(function, moment, arguments):
    """Whether anything came of a call, and what the trace said of it."""
    victim, results = ["runt"], []

    def run(world):
        names = names_at(moment)
        if function.immediate:
            world.victims = (victim,)
            names |= {} if moment == "move" else {"magic": False}
        depth = len(world.state.stack)
        if function.name == "halt":
            world.state.stack += [approaching(world.block(n), "A2") for n in ("gob", "moby")]
        results.append(world.act(function, world.rules.units["levy"].place, names, *arguments))
        world.victims = ()
        del world.state.stack[depth:]

    world, before = played(moment, run), untouched(moment)
    assert not list(broken_invariants(world)), (moment, arguments)
    tell_everyone(moment, world)
    traces = [r.event.data for r in world.log if r.event.data.get("effect") == function.name]
    changed = (world.state, told(world), victim) != (before.state, told(before), ["runt"])
    return changed or (any(results) and not traces), traces


@cache
def outcomes(name):
    function = VOCABULARY.functions[name]
    return {
        (moment, arguments): outcome(function, moment, arguments)
        for moment in MOMENTS
        for arguments in calls_of(function)
    }


def reasons(traces):
    return {trace["reason"] for trace in traces}


each_acting = pytest.mark.parametrize("function", ACTING, ids=lambda function: function.name)


@each_acting
def test_it_acts_or_the_trace_says_why_not(function):
    for call, (changed, traces) in outcomes(function.name).items():
        assert changed or traces, call
        assert not changed or all(trace["acted"] for trace in traces), call


@each_acting
def test_the_reference_lists_what_it_passes_over(function):
    seen = {why for _, traces in outcomes(function.name).values() for why in reasons(traces)}
    general = {why for case in VOCABULARY.omissions if not case.functions for why in case.reasons}
    own = [case for case in VOCABULARY.omissions if function.name in case.functions]
    assert seen - general - {why for case in own for why in case.reasons} == set()
    assert [case.what for case in own if seen.isdisjoint(case.reasons)] == []


@each_acting
def test_what_is_passed_over_in_a_set_is_told_too(function):
    found = outcomes(function.name)
    for (moment, arguments), (_, traces) in found.items():
        said = " ".join(trace["why"] for trace in traces)
        for at, items in enumerate(arguments):
            for item in items if isinstance(items, tuple) and len(items) > 1 else ():
                alone = found[moment, (*arguments[:at], (item,), *arguments[at + 1 :])][1]
                if any(str(item) in trace["why"] and not trace["acted"] for trace in alone):
                    assert item in said, (moment, item)


@pytest.mark.parametrize("function", ON_BLOCKS, ids=lambda function: function.name)
def test_it_acts_on_a_waiting_block_just_if_its_line_says_so(function):
    off_map = position("move").state.off_map
    waiting = {(name,) for name, block in off_map.items() if block.status == WAITING}
    found = outcomes(function.name).items()
    said = [reasons(traces) for (_, given), (_, traces) in found if waiting & {*given[:1]}]
    passes_over = any("nothing.off_map" in one for one in said)
    assert passes_over != ("waiting" in function.doc.lower())


def is_of_type(world, type_, value):
    if type_.item:
        items = isinstance(value, tuple) and None not in value
        return items and all(is_of_type(world, type_.item, item) for item in value)
    state = world.state
    known = {
        "block": {*state.blocks, *state.off_map},
        "hex": world.board.hexes,
        "player": world.side,
        "artifact": state.artifacts,
    }
    if type_.name in known:
        return value is None or value in known[type_.name]
    exact = {NUMBER: int, FLAG: bool, TEXT: str}.get(type_)
    return type(value) is exact if exact else type_ in (ANY, NOTHING) or value != ""


@pytest.mark.parametrize("moment", MOMENTS[:2])
def test_what_only_reads_gives_its_type_and_changes_nothing(moment):
    world = position(moment).fork()
    for function in READING:
        if not any(parameter.each for parameter in function.parameters):
            for arguments in calls_of(function):
                world.spent = 0
                value = function.call(world, names_at(moment), *arguments)
                assert is_of_type(world, function.returns, value), (function.name, arguments)
    for (owner, name), word in VOCABULARY.properties.items():
        for thing in filter(None, states_of(owner)):
            assert is_of_type(world, word.type, word.get(world, thing)), (thing, name)
    assert world.state == position(moment).state and not world.log
