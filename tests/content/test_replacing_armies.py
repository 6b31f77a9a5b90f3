"""An army that takes another's place, and blocks that are taken by role."""

from pathlib import Path

import pytest
import yaml

from wkrules import shipped
from wkrules.documents import InvalidFile, Problems
from wkrules.scenario.loading import load, load_content
from wkrules.scenario.notes import notes_on


def unit(combat="C1", steps=4, move=2, cost=1, **keys):
    return {"combat": combat, "steps": steps, "move": move, "cost": cost, **keys}


def bolt(level=1, **keys):
    return {"level": level, "phase": "combat", "effect": "strike(dice=2, firepower=3)", **keys}


OLD = {
    "pack": {"id": "old"},
    "units": {
        "sage": unit("A+1", cost=2, traits=["wizard"], spells=["zap", "call"]),
        "keep": unit("C3", move=0, cost=2, traits=["castle"]),
        "levy": unit(text="Old.", published=["cost"], traits=["nomad"], effects="dice += 1"),
        "hawk": unit("B2", move=3, cost=3, traits=["flyer"]),
        "brute": unit("C4", cost=4),
        "wolf": unit("B1"),
    },
    "spells": {"zap": bolt(), "call": bolt(2, effect="conjure(levy, here, self.owner)")},
    "armies": {
        "north": {
            "colour": "#112233",
            "text": "Old.",
            "blocks": {"sage": 1, "keep": 1, "levy": 2, "hawk": 1, "brute": 1},
        },
        "south": {"blocks": {"wolf": 3}},
    },
    "sets": {"more": {"blocks": {"north": {"levy": 1, "wolf": 1}, "south": {"brute": 1}}}},
    "boosters": {"bag": {"draw": 1, "blocks": {"north": {"hawk": 2}}}},
}
MINE = {
    "giant": unit("C5", steps=2, cost=4),
    "owl": unit("B1", move=3, cost=2, traits=["flyer"]),
    "boat": unit(traits=["aquatic"]),
    "spear": unit("C2"),
    "tower": unit("B3", move=0, cost=3, traits=["castle"]),
    "witch": unit("A+2", cost=3, traits=["wizard"], spells=["hex"]),
}
BLOCKS = {
    "a": {"unit": "sage", "at": "A1"},
    "b": {"unit": "keep", "at": "A1"},
    "c": {"unit": "levy", "at": "A1"},
    "d": {"unit": "hawk", "at": "B1"},
    "e": {"unit": "brute", "at": "B1", "steps": 3},
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("old", OLD)


def write(name, document):
    Path(f"{name}.yaml").write_text(yaml.safe_dump({"format": 1, **document}, sort_keys=False))
    return f"{name}.yaml"


def mine(units=MINE, id_="mine", army_id="north", requires=("./old.yaml",), **army):
    army = {"replaces": "north", "blocks": dict.fromkeys(units, 1), **army}
    document = {
        "pack": {"id": id_, "requires": list(requires)},
        "units": units,
        "spells": {"hex": bolt()},
        "armies": {army_id: {key: value for key, value in army.items() if value}},
    }
    return write(id_, document)


def only(*ids):
    return {id_: MINE[id_] for id_ in ids}


def game(*packs, blocks=BLOCKS, armies=(), red=None, **keys):
    document = {
        "packs": ["./old.yaml"],
        "map": {"grid": ". . m .", "cities": {"A1": {"value": 2, "home": "red"}}},
        "players": {
            "red": {"army": "north", "blocks": blocks, **(red or {})},
            "blue": {"army": "south", "blocks": {"z": {"unit": "wolf", "at": "D1"}}},
        },
        **keys,
    }
    return load(Path(write("game", document)), Problems(), packs, armies=armies)


def units_in(loaded):
    return [block.unit for block in loaded.config.opening.blocks.values()]


def holds(condition, *packs, **keys):
    """Whether it is true as the game opens, written in a rule of the scenario."""
    rule = {"test": {"effects": f"score += 100 if {condition}"}}
    return game(*packs, special_rules=rule, **keys).new_game().scores()["red"] >= 100


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        (MINE, "witch tower spear owl giant"),
        (only("witch", "boat", "tower", "spear"), "witch tower spear spear spear"),
        (only("giant", "spear", "witch"), "witch spear spear spear giant"),
        (only("spear"), "spear spear spear spear spear"),
    ],
)
def test_listed_blocks_are_taken_by_role(units, expected):
    assert units_in(game(mine(units))) == [*expected.split(), "wolf"]


def test_the_user_is_told_and_steps_are_cut_to_fit():
    loaded = game(mine())
    assert loaded.config.opening.blocks["e"].steps == 2
    assert notes_on(loaded) == [
        "The blocks of red are taken by role: witch for sage, tower for keep, spear for levy,"
        " owl for hawk, giant for brute."
    ]


def test_a_namesake_stands_in_and_inherits_nothing():
    loaded = game(mine({**MINE, "levy": unit("B2", cost=2)}))
    rules = loaded.config.rules
    levy = rules.units[loaded.config.opening.blocks["c"].unit]
    assert (levy.id, str(levy.rating)) == ("levy", "B2")
    assert (levy.traits, levy.effects, levy.text) == ((), (), "")
    (table,) = (table for entry, table in loaded.catalogue.of_kind("unit") if entry.id == "levy")
    assert "published" not in table
    assert set(rules.units) == {*MINE, "levy", "wolf"}
    assert (rules.armies["north"].text, rules.armies["north"].colour) == ("", "#112233")


def test_a_namesake_in_another_army_takes_nothing_from_it():
    pack = mine({**MINE, "wolf": unit("D1", cost=9)})
    assert units_in(game(pack))[-1] == "old.wolf"
    assert holds("z.unit == wolf", pack)
    assert units_in(game(pack, blocks={"a": {"unit": "wolf", "at": "A1"}}))[0] == "mine.wolf"


def test_sets_boosters_and_spells_follow():
    pack = mine(army_id="hill_folk")
    rules = load_content([pack], Problems())[1]
    assert list(rules.armies) == ["south", "hill_folk"]
    assert rules.sets["more"].blocks == {"hill_folk": ("spear", "wolf"), "south": ("giant",)}
    assert rules.boosters["bag"].armies["hill_folk"].blocks == ("owl", "owl")
    assert rules.find("army", "north") == ("hill_folk",)
    assert holds("c.unit == levy and d.unit == old.hawk and north in red.armies", pack)
    assert holds("zap in a.spells", pack)
    assert not holds("c.unit == brute", pack)


def test_the_matching_can_be_overridden():
    assert units_in(game(mine(stand_ins={"levy": "giant", "old.hawk": "Spear"})))[2:4] == [
        "giant",
        "spear",
    ]


def test_a_unit_that_the_army_keeps_stands_for_itself():
    pack = mine(blocks={**dict.fromkeys(MINE, 1), "hawk": 1})
    assert units_in(game(pack))[3] == "hawk"


def test_a_stand_in_must_be_able_to_stand_there():
    peak = {"d": {"unit": "hawk", "at": "C1"}}
    units = {"spear": unit("B2", move=3, cost=3), "goat": unit("D1", traits=["mountainfolk"])}
    assert units_in(game(mine(units), blocks=peak))[0] == "goat"
    with pytest.raises(InvalidFile, match="nothing in red's army can stand in for `hawk` there"):
        game(mine(only("spear")), blocks=peak)


def test_stand_ins_may_pass_a_budget_and_the_pool():
    blocks = {"c": {"unit": "levy", "at": "A1", "count": 3}}
    cities = {"A1": {"value": 2, "home": "red"}, "D1": {"value": 2, "home": "blue"}}
    towns = {"grid": ". . . .", "cities": cities}
    dear = mine({"spear": unit(cost=5)})
    assert units_in(game(dear, blocks=blocks, rules={"budget": 12}, map=towns))[0] == "spear"


def test_a_replacement_can_be_replaced():
    later = mine({"pike": unit()}, "later", requires=[f"./{mine(army_id='hill_folk')}"])
    assert set(units_in(game(later))) == {"pike", "wolf"}


@pytest.mark.parametrize(
    ("army", "message"),
    [
        ({"replaces": "nort"}, "did you mean `north`"),
        ({"replaces": "hill", "army_id": "hill"}, "would replace itself"),
        ({"blocks": {"spear": 0}}, "has no unit to stand in"),
        ({"stand_ins": {"levi": "spear"}}, "did you mean `levy`"),
        ({"stand_ins": {"spear": "levy"}}, "write `levy: spear`"),
        ({"stand_ins": {"levy": "wolf"}}, "has no unit `wolf`"),
        ({"stand_ins": {"zap": "spear"}}, "has no spell `spear`"),
    ],
)
def test_mistakes(army, message):
    with pytest.raises(InvalidFile, match=message) as error:
        game(mine(**army))
    assert [problem.place.source.name for problem in error.value.problems] == ["mine.yaml"]


def test_two_packs_cannot_replace_one_army():
    with pytest.raises(InvalidFile, match="both replace the army `north`"):
        game(mine(), mine(id_="yours"))


def test_a_patch_to_what_is_replaced_is_warned_of():
    patch = {"units": {"levy": {"cost": 3}}}
    tuning = write("tuning", {"pack": {"id": "tuning", "requires": ["old"]}, "patch": patch})
    problems = Problems()
    load_content([mine(), tuning], problems)
    assert [w.hint for w in problems.warnings] == ["patch `mine.spear`, which stands in for it"]


def test_another_army_in_one_seat():
    pack, armies = mine(army_id="hill", replaces=None), (("red", ("hill",)),)
    loaded = game(pack, armies=armies, red={"pool": {"brute": 2}})
    assert units_in(loaded) == ["witch", "tower", "spear", "owl", "giant", "wolf"]
    assert loaded.config.opening.pools["red"].count("giant") == 2
    assert holds("c.unit == levy and zap in a.spells", pack, armies=armies)
    assert units_in(game(pack, other_armies={"RED": "hill"})) == units_in(loaded)
    with pytest.raises(InvalidFile, match="did you mean `red`"):
        game(pack, other_armies={"rad": "hill"})


def test_rules_follow_each_seat_when_armies_change_places():
    swapped = (("red", ("south",)), ("blue", ("north",)))
    assert holds("c.unit == levy and z.unit == wolf and c.unit != z.unit", armies=swapped)


@pytest.mark.parametrize(
    "path", sorted(shipped.SCENARIOS.glob("games/*.yaml")), ids=lambda p: p.stem
)
def test_every_shipped_game_opens_with_every_army_replaced(path):
    """Each army has the names of others' blocks and of the games' own words, and no castle."""
    names = iter(["knight", "goblin", "skeleton", "hydra", "garrison", "relic", "raiders"])
    units, armies = {"witch": MINE["witch"]}, {}
    for army in ("amazons", "barbarians", "dwarves", "elves", "feudals", "orcs", "undead"):
        units[name := next(names)] = unit(steps=2)
        armies[army] = {"replaces": army, "blocks": {name: 2, "witch": 1}}
    header = {"id": "mine", "requires": ["armies"]}
    pack = {"pack": header, "units": units, "spells": {"hex": bolt()}, "armies": armies}
    loaded = load(path, Problems(), [write("mine", pack)])
    state, rules = loaded.config.opening, loaded.config.rules
    fielded = {block.unit for block in (*state.blocks.values(), *state.off_map.values())}
    fielded |= {piece for pool in state.pools.values() for piece in pool}
    files = {Path(rules.piece(piece).place.source.name) for piece in fielded}
    assert Path("mine.yaml") in files
    assert not any(file.parent.name == "armies" for file in files)
