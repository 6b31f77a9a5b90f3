"""Nothing that compiles may crash: awkward arguments, awkward moments, and caching."""

from functools import cache
from itertools import product
from random import Random

import pytest
from effects.stage import ATTACK, play, run, staged, story, turn

from wkrules.effects import EffectError
from wkrules.engine import VOCABULARY

# By the time these are used tar is eliminated, late is waiting and blade may be destroyed.
AWKWARD = {
    "number": ["0", "-1000000000", "1000000000", "2"],
    "text": ['""'],
    "flag": ["true", "false"],
    "block": ["none", "tar", "late", "ann", "gob"],
    "hex": ["none", "B3", "B1", "A1"],
    "player": ["none", "red", "blue"],
    "artifact": ["none", "blade"],
    "artifact kind": ["none", "sword"],
    "unit": ["none", "levy"],
    "trait": ["none", "flyer"],
    "terrain": ["none", "sea"],
    "hexside": ["none", "river"],
    "site": ["none", "henge"],
    "spell": ["none", "spark"],
    "army": ["none", "host"],
    "duration": ["round", "good"],
    "deck": ["none", "fate"],
    "card": ["none", "first(fate.pile)", "first(red.hand)"],
    "anything": ["none", "late", "1"],
}
# The only calls that may stop the game.
PAST_A_LIMIT = ("strike(1000000000", "roll(1000000000", "add_to_pool(levy, red, 1000000000")
WHOLE = {"block": "blocks", "hex": "map", "player": "players", "card": "fate.cards"}
CARDS = {"cards": {"coin": {}}, "decks": {"fate": {"cards": {"coin": 3}}}}


def arguments(type_):
    if not type_.item:
        return AWKWARD[type_.name]
    return ["[]", WHOLE.get(type_.item.name, "[]"), *AWKWARD[type_.item.name]]


def calls(function, most):
    every = list(product(*(arguments(p.type) for p in function.parameters)))
    for values in Random(0).sample(every, min(most, len(every))):
        call = f"{function.name}({', '.join(values)})"
        yield call if function.returns.name == "nothing" else f"let x = {call}"


def try_calls(function, event, most):
    cases = list(calls(function, most))
    body = "\n".join(
        f'if case == "{at}" {{ say("reached"); {call} }}' for at, call in enumerate(cases)
    )
    loaded = staged(
        "on turn_start { eliminate(tar); draw(red, fate) }",
        turn(move=ATTACK),
        pike=f"anywhere once on {event} {{\n{body}\n}}",
        unscripted="fire",
        content=CARDS,
    )
    for at, call in enumerate(cases):
        print(call)
        by_nobody = function.name == "strike" and call.endswith("none)")
        if call.removeprefix("let x = ").startswith(PAST_A_LIMIT) and not by_nobody:
            with pytest.raises(EffectError, match="past the limit"):
                run(loaded, str(at))
        else:
            world = run(loaded, str(at))
            assert "reached" in story(world)
            assert all(0 < block.steps <= 4 for block in world.state.blocks.values())


@pytest.mark.parametrize("name", VOCABULARY.functions)
@pytest.mark.thorough
def test_awkward_arguments(name):
    try_calls(VOCABULARY.functions[name], "before_hit", 12)


def test_every_property_of_awkward_things():
    lines = [
        f'for x in [{thing}] {{ say("{{x.{name}}}") }}'
        for owner, name in VOCABULARY.properties
        for thing in AWKWARD[owner.name][1:]
    ]
    body = "\n".join(
        ["on turn_start {", "eliminate(tar); destroy(blade); draw(red, fate)", *lines, "}"]
    )
    assert len(story(play(body, content=CARDS))) == len(lines)


def stable_readings():
    """Each stable word, read of what a cached question is given."""
    subjects = {"block": "block", "hex": "hex", "unit": "block.unit", "spell": "spark"}
    readings = [value.name for value in VOCABULARY.values.values() if value.stable]
    for (owner, name), found in VOCABULARY.properties.items():
        if found.stable:
            readings.append(f"{subjects.get(owner.name, 'host')}.{name}")
    return [*readings, "hexside_between(hex, A2)", "distance(hex, cities)"]


UPHEAVAL = """set_terrain(A1, forest); add_site(A1, henge); set_hexside(A1, A2, road); raze(A3)
set_city(A1, 3, "Elm"); set_home(A1, blue); transform(ann, seer); grant flyer to tom for good
convert(tar, blue); lose_steps(mage, 1); teleport(gob, C1)"""


@cache
def snapshots():
    """The stable readings as text, for each block, before and after everything has changed."""
    says = "; ".join(f'say("{{{reading}}}")' for reading in stable_readings())
    return f"for block in [ann, tar, tom, gob] {{ let hex = block.hex; {says} }}"


def test_cached_answers_follow_every_change():
    readings = stable_readings()
    before = story(play(f"on turn_start {{ {snapshots()} }}"))
    # A block's move counts the readings that differ from ann's first ones. Only the second
    # modifier of each pair reads a variable, and so is never cached.
    lines = []
    for reading, text in zip(readings, before, strict=False):
        lines.append(f'move += 1 if "{{{reading}}}" != "{text}"')
        lines.append(f'step_cost += 1 if "{{{reading}}}" != "{text}" and n == 0')
    compare = 'for b in blocks { say("{b.move - b.unit.move} {b.step_cost - b.unit.cost}") }'
    steps = f"; {compare}\n".join(["", *UPHEAVAL.replace("\n", "; ").split("; "), ""])
    pairs = [t.split() for t in story(play("\n".join([*lines, f"on turn_start {{ {steps} }}"])))]
    assert all(cached == fresh for cached, fresh in pairs)
    assert len({cached for cached, _ in pairs}) > 5
