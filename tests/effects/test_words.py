"""Every value, property and function does what its line in the reference says."""

from functools import cache

import pytest
from effects.stage import ATTACK, events, play, run, staged, story, turn

from wkrules.engine import VOCABULARY


def table(text):
    return dict(line.strip().split(": ", 1) for line in text.strip().splitlines())


# Each is said by ann as the first round at B1 begins, and must read as on the right.
VALUES = table("""
    turn: 1
    phase: combat
    current_phases: combat
    active_player: none
    face_up: none
    round: 1
    battle: B1
    players: red and blue
    blocks: ann, mage, tar, tom, gob and hag
    artifacts: blade
    map: Oakhall (A1), B1, C1, D1, E1, A2, B2, C2, D2, E2, A3, B3, C3, D3 and E3
    cities: Oakhall (A1), E1, A3 and D3
    here: B1
    friends: ann and mage
    enemies: gob and hag
    game_over: false
    ending == '': true
""")
PROPERTIES = {
    "block": table("""
        ann.name: ann
        ann.unit: pike
        ann.arrived: true
        gob.arrived: false
        ann.entered_from: Oakhall (A1)
        gob.entered_from: none
        ann.fighting: true
        tom.fighting: false
        ann.in_reserve: false
        ann.sheltering: false
        ann.carrier: none
        ann.passengers: none
        ann.partial_hits: 0
        ann.traits: woodfolk
        gob.owner: blue
        gob.true_owner: blue
        tar.hex: A3
        ann.steps: 3
        ann.max_steps: 4
        ann.firepower: 2
        ann.dice: 3
        mage.rank: 1
        ann.move: 2
        ann.step_cost: 2
        mage.spells: spark and mend
        ann.artifact: blade
        ann.wielding: false
        gob.camp: defender
        tar.camp: neither
        gob.friends: gob and hag
        gob.enemies: ann and mage
        ann.moved: true
        tar.moved: false
        ann.on_map: true
        late.waiting: true
        late.eliminated: false
        ann.conjured: false
    """),
    "hex": table("""
        C1.terrain: forest
        A2.sites: henge
        B1.attackers: red
        B1.defenders: blue
        B1.main_entry: Oakhall (A1)
        B2.hexsides: river
        A1.neighbours: B1 and A2
        D2.column: 4
        D2.row: 2
        A1.city: true
        E1.controller: blue
        A1.gold: 5
        A3.blocks: tar and tom
        B1.players: blue and red
        B1.artifacts: blade
        B1.contested: true
        A1.name: Oakhall
        E1.value: 3
        A3.port: true
        E1.home: blue
    """),
    "player": table("""
        red.name: red
        blue.blocks: gob and hag
        red.waiting: late
        red.fallen: none
        red.cities: Oakhall (A1), A3 and D3
        red.score: 4
        red.allies: red
        red.enemies: blue
        blue.armies: host
        red.pool: levy
        red.budget: 0
        red.neutral: false
        red.out: false
    """),
    "artifact": table("""
        blade.kind: sword
        blade.steps: 2
        blade.hex: B1
        blade.carrier: ann
        blade.owner: red
        blade.destroyed: false
    """),
    "unit": table("""
        pike.name: Pike
        pike.steps: 4
        pike.cost: 2
        pike.move: 2
        pike.firepower: 2
        seer.traits: wizard
        seer.spells: spark and mend
        pike.army: host
        seer.army: none
    """),
    "spell": {"mend.level": "2", "mend.name": "Mend"},
    "army": {"host.units": "levy and pike"},
}
READERS = table("""
    count(blocks): 6
    any(C1.blocks): false
    first(enemies): gob
    item(blocks, 3): tar
    item(blocks, 0): none
    item(blocks, 7): none
    take(blocks, 2): ann and mage
    highest(blocks, by=it.steps): mage
    lowest(blocks, by=it.move): ann
    total(friends, by=it.steps): 7
    random(enemies) in enemies: true
    min(2, 3): 2
    max(2, 3): 3
    numbers(2, 4): 2, 3 and 4
    hexes(0): B1
    hexes(1, of=[E1, E3]): D1, E1, D2, E2, D3 and E3
    distance(A1, [E1, C1]): 2
    distance(none, A1): 999
    march(tar, A2, B2): 2
    march(tar, A2, B3): 999
    spread(E1, [D1, C1, A3]): C1, D1 and E1
    spread(E1, [D1, C1, A3], 1): D1 and E1
    in_pool(levy, red): 1
    in_pool(pike, red): 0
    in_army(levy, host): 2
    hexside_between(B2, A2): river
    opposed(ann, gob): true
    friendly(D3, red): true
    friendly(B1, red): false
    hostile(A3, blue): true
    sees(red, tar): true
    sees(blue, tar): false
    can_stand(levy, D2): false
    can_stand(levy, C1): true
    roll(3, 1): 3
""")
SAID = VALUES | READERS | {k: v for cases in PROPERTIES.values() for k, v in cases.items()}

# Each is done by ann at the same moment. The condition holds afterwards, and not without it.
DEEDS = table("""
    n = strike(3, 6, gob): n == 3 and gob.eliminated and hag.steps == 3
    deal_hits(1): hag.steps == 2 and gob.steps == 2
    swap_camps(): ann.camp == defender and gob.camp == attacker
    hold_back(hag): hag.in_reserve
    reinforce(tom): tom.fighting
    shelter(hag): hag.sheltering and not hag.fighting and hag not in enemies
    embark(tom, mage): tom.carrier == mage and mage.passengers == [tom] and tom.hex == B1
    shelter(tom); emerge(tom, C1): tom.hex == C1 and not tom.sheltering
    give_artifact(blade, tom): tom.artifact == blade and blade.hex == A3
    rout(gob): gob.on_map and gob.hex != B1
    n = heal([ann, tar], 2): n == 3 and ann.steps == 4 and tar.steps == 3
    n = lose_steps(enemies, 2): n == 4 and blue.fallen == [gob] and hag.steps == 1
    n = drain(hag, 2): n == 2 and ann.steps == 4 and hag.steps == 1
    eliminate(tom): tom.eliminated and tom.hex == A3
    teleport([tar, tom], C1); teleport(tom, D2): C1.blocks == [tar, tom] and not tar.moved
    summon(levy, C1, red, 2); summon(levy, C1, red): [b.steps for b in C1.blocks] == [2]
    conjure(seer, A3, blue): A3.contested and count(A3.blocks where it.conjured) == 1
    place(late, B3); place(late, C1): late.hex == C1
    withdraw(ann): ann.waiting and ann.steps == 3 and ann not in B1.blocks and blade.carrier == none
    withdraw(tom); place(tom, C1): tom.hex == C1 and tom.steps == 2 and tom.on_map
    disband(tom): tom.eliminated and not any(red.fallen)
    disband(late): late.eliminated and in_pool(levy, red) == 2
    convert(tom, blue): tom.owner == blue and A3.contested
    transform(tom, pike): tom.unit == pike and tom.steps == 2
    grant hero to tom for good; grant nomad to tom for good; revoke(tom, hero): tom.traits==[nomad]
    add_to_pool(seer, red); add_to_pool(levy, red, -5): red.pool == [seer]
    create_artifact(sword, A3, tom, 9); create_artifact(sword, A3, tar, 0): count(artifacts) == 2
    charge(blade, 5): blade.steps == 3
    charge(blade, -2): blade.destroyed
    destroy(blade): blade.destroyed and ann.artifact == none
    disarm(ann): blade.carrier == none and blade.hex == B1
    set_terrain(A3, sea): A3.terrain == sea and A3.city and tar.eliminated
    set_hexside(A1, [A2, E1], road): hexside_between(A1, A2) == road and not any(E1.hexsides)
    add_site(C1, henge): henge in C1.sites
    remove_site(A2, henge): not any(A2.sites)
    raze(A1): not A1.city and A1.gold == 0
    set_city(C1, 9, "Elm"): C1.value == 3 and C1.name == "Elm"
    set_home(D3, blue): D3.home == blue and D3.controller == blue
    give_gold([A1, C1], 2): A1.gold == 7 and C1.gold == 0
    n = take_gold(cities, 9): n == 5 and A1.gold == 0
""")
WITH_OWN_TESTS = {"adjourn", "clear_hits", "say", "scout", "cancel", "redirect", "turns"}
WITH_OWN_TESTS |= {"add_hexside", "remove_hexside", "halt"}
WITH_OWN_TESTS |= {"join_side", "leave_side", "give_budget", "take_budget"}
# These need a deck, and are in play/test_cards.py.
WITH_OWN_TESTS |= {"draw", "top", "shuffle", "deal", "discard", "pay", "play", "lay", "turn_up"}
WITH_OWN_TESTS |= {"show_cards", "put_back", "remove_cards", "ranked"}
OF_CARDS = {("player", name) for name in ("hand", "table", "playable")}
OF_CARDS |= {("deck", name) for name in ("cards", "pile", "discards")}
OF_CARDS |= {("card", name) for name in ("name", "suit", "kind", "deck", "holder")}


def test_every_word_has_a_case():
    assert {text.split()[0] for text in VALUES} == set(VOCABULARY.values)
    assert OF_CARDS | {
        (owner, text.split(".")[1]) for owner, cases in PROPERTIES.items() for text in cases
    } == {(owner.name, name) for owner, name in VOCABULARY.properties}
    called = {
        part.split("(")[0].split()[-1]
        for text in (*READERS, *DEEDS)
        for part in text.split(";")
        if "(" in part
    }
    assert called | WITH_OWN_TESTS == set(VOCABULARY.functions)


@cache
def said():
    lines = "\n".join(f'say("{{{text}}}")' for text in SAID)
    world = play(
        "",
        turn(move=ATTACK),
        pike=f"once on round_start {{\n{lines}\n}}",
        players={"blue": {"army": "host"}},
    )
    return dict(zip(SAID, story(world), strict=True))


@pytest.mark.parametrize("text", SAID)
def test_reading(text):
    assert said()[text] == SAID[text]


@cache
def deeds():
    does = [f'if case == "{at}" {{ {deed} }}' for at, deed in enumerate(DEEDS)]
    says = [f"say('{{{condition}}}')" for condition in DEEDS.values()]
    body = "\n".join(["once on round_start {", *does, "then {", *says, "}", "}"])
    return staged("", turn(move=ATTACK), pike=body)


@pytest.mark.parametrize("deed", DEEDS)
def test_doing(deed):
    at = list(DEEDS).index(deed)
    assert story(run(deeds(), str(at)))[-len(DEEDS) :][at] == "true"


def test_no_deed_has_its_result_for_free():
    assert set(story(run(deeds()))) == {"false"}


def test_say_tells_those_who_can_see_self_unless_told_whom():
    world = play('on turn_start { say("c") }', pike='on turn_start { say("a"); say("b", blue) }')
    told = {r.event.data["text"]: r.audience for r in world.log if r.event.kind == "story"}
    assert told == {"a": ("red",), "b": ("blue",), "c": None}


def test_scout_shows_a_block_for_a_time():
    world = play(
        "once on turn_start { scout(gob, red, next_turn); scout(hag, red); scout(ann, red) }"
    )
    assert [world.sees("red", world.block(name)) for name in ("gob", "hag")] == [True, False]
    assert len(events(world, "scout")[0]["blocks"]) == 1


@pytest.mark.parametrize(
    ("rule", "expect"),
    [
        ("on before_hit { cancel() }", "hag.steps == 3 and gob.steps == 2"),
        ("on before_hit { redirect(mage) }", "hag.steps == 3 and mage.steps == 1"),
        ("on before_hit { redirect(none) }", "hag.steps + gob.steps == 2"),
        ("on before_elimination { cancel() }\nexposure = 9 if block == gob", "gob.steps == 1"),
        (
            "on before_elimination if tom.on_map { redirect(tom) }\nexposure = 9 if block == gob",
            "tom.eliminated and gob.eliminated",
        ),
    ],
)
def test_cancel_and_redirect(rule, expect):
    play(rule, turn(r1=["fire ann roll 1 1 1", {"expect": expect}]))


def test_the_ending_is_named():
    ends = {"quick": {"text": "Be red.", "win": "player == red"}}
    play("", turn(expect='game_over and ending == "quick"'), objectives=ends)


def test_a_withdrawn_reinforcement_does_not_arrive_again():
    due = {"red": {"blocks": {"extra": {"unit": "levy", "turn": 1, "at": "C1"}}}}
    script = turn(expect="extra.waiting"), turn(2, expect="extra.waiting and extra.hex == C1")
    play("once on turn_end { withdraw(extra) }", *script, players=due)


def test_a_function_on_sets_passes_on_the_words_that_are_wanted():
    sky = {"sky": {"values": ["fair", "foul", "fog"]}}
    script = turn(start=["roll 2"], expect="sky == fog")
    play("on turn_start { sky = random([foul, fog]) }", script, variables=sky)
