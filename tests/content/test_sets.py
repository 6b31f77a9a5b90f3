"""Heroes & Treasures: the catalogue, the ready sets, and a set that an author writes."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest
import yaml
from invariants import check_game
from random_play import DRILL, loaded

from wkrules import InvalidFile, load_scenario, shipped
from wkrules.content.booster import draw
from wkrules.documents import Problems
from wkrules.scenario.loading import load
from wkrules.scenario.runner import play_script

ARMIES = ["amazons", "barbarians", "dwarves", "elves", "feudals", "orcs", "undead"]
SETS = sorted(path.stem for path in (shipped.CONTENT / "heroes-and-treasures").glob("*.yaml"))
PUBLISHED = {"creature": 14, "chaos": 4, "werebeast": 1, "artifact": 1, "treasure": 1}


def table(folder, packs, armies=None, **keys):
    """A scenario with nothing on the map. By default each army has a player, named for it."""
    armies = armies or {f"{army}_player": army for army in ARMIES}
    players = {name: {"army": army} for name, army in armies.items()}
    keys = {"format": 1, "packs": packs, "map": {"grid": ". ."}, "players": players, **keys}
    return loaded(keys, folder)


def pools(scenario):
    return {name: Counter(pool) for name, pool in scenario._loaded.config.opening.pools.items()}


def sort_of(rules, piece):
    """By what the block is, not by the lot that lists it."""
    if piece in rules.artifacts:
        return "treasure" if rules.artifacts[piece].kind == "treasure" else "artifact"
    traits = rules.with_included(rules.units[piece].traits)
    return next((trait for trait in ("werebeast", "chaos") if trait in traits), "creature")


def assert_published_proportions(rules, blocks):
    assert sorted(blocks) == ARMIES
    for own in blocks.values():
        assert len(own) == 3
        assert [sort_of(rules, piece) for piece in own].count("creature") == 2
    assert Counter(sort_of(rules, piece) for own in blocks.values() for piece in own) == PUBLISHED


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    return table(tmp_path_factory.mktemp("sets"), SETS)._loaded


@pytest.fixture(scope="module")
def rules(everything):
    return everything.config.rules


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return pools(table(tmp_path_factory.mktemp("plain"), ["armies"]))


def test_there_are_three_ready_sets(rules):
    assert sorted(rules.sets) == SETS
    assert len(SETS) == 3


@pytest.mark.parametrize("name", SETS)
def test_a_ready_set_has_the_published_proportions(rules, name):
    blocks, lots = rules.sets[name].blocks, rules.boosters["standard"].armies
    assert_published_proportions(rules, blocks)
    for army, own in blocks.items():
        assert all(p in lots[army].blocks for p in own if sort_of(rules, p) == "creature")


def test_boosters_have_the_published_proportions_and_reach_every_block(everything, rules):
    seen, dealt = set(), set()
    for seed in range(150):
        hands = draw(rules.boosters["standard"], seed)
        blocks = {army: [drawn.piece for drawn in hand] for army, hand in hands.items()}
        assert_published_proportions(rules, blocks)
        assert len({piece for own in blocks.values() for piece in own}) == 21
        seen.update(*blocks.values())
        dealt.update((army, sort_of(rules, p)) for army, own in blocks.items() for p in own)
    entries = [e for e in everything.catalogue.entries if e.pack.id == "catalogue"]
    assert seen == {entry.id for entry in entries if entry.kind in ("unit", "artifact")}
    assert len(dealt) == len(ARMIES) * len(PUBLISHED)


def test_the_catalogue_explains_itself_and_shares_no_id(everything, rules):
    tables = {"unit": rules.units, "artifact": rules.artifacts, "spell": rules.spells}
    entries = [e for e in everything.catalogue.entries if e.pack.id == "catalogue"]
    assert {entry.kind for entry in entries} >= set(tables)
    for entry in entries:
        if entry.kind in tables:
            made = tables[entry.kind][entry.id]
            assert entry.id == entry.key
            for part in (made, *getattr(made, "actions", {}).values()):
                assert part.text and "{" not in part.text, entry.id


def is_simply_worse(rules, piece, other):
    """It has no figure, trait or ability over the other, and no drawback of the other's to miss."""

    def figures(it):
        fights = (it.rating.firepower, -it.rating.rank) if it.rating else (0, -8)
        return (it.steps, -it.cost, getattr(it, "move", 0), getattr(it, "captured", 0), *fights)

    own, theirs = (set(rules.with_included(it.traits)) for it in (piece, other))
    return (
        type(piece) is type(other)
        and all(a <= b for a, b in zip(figures(piece), figures(other), strict=True))
        and not (piece.effects or piece.actions)
        and set(piece.spells) <= set(other.spells)
        and own <= theirs
        and (theirs - own).isdisjoint({"aquatic", "castle", "wizard", "werebeast"})
    )


def test_a_block_is_simply_worse_only_with_nothing_to_show_for_it(rules):
    orc, goblin, yeti, ship = (rules.units[id_] for id_ in ("orc", "goblin", "yeti", "carrack"))
    assert is_simply_worse(rules, orc, replace(yeti, cost=orc.cost))
    assert not is_simply_worse(rules, orc, replace(yeti, cost=orc.cost + 1))
    assert not is_simply_worse(rules, goblin, replace(orc, cost=goblin.cost))
    assert not is_simply_worse(rules, orc, replace(ship, cost=orc.cost))


@pytest.mark.parametrize("army", ARMIES)
def test_no_block_that_an_army_can_be_dealt_is_simply_worse_than_another(rules, army):
    (booster,) = rules.boosters.values()
    lots = [booster.armies[army], *booster.shared.values()]
    ids = {*rules.pool_of(army), *(id_ for lot in lots for id_ in lot.blocks)}
    pairs = permutations(map(rules.piece, sorted(ids)), 2)
    assert not [(one.id, other.id) for one, other in pairs if is_simply_worse(rules, one, other)]


def test_only_the_magic_sword_claims_a_published_figure(everything, rules):
    own = [e for e in everything.catalogue.entries if e.pack.id == "catalogue"]
    assert {e.id: e.table["published"] for e in own if "published" in e.table} == {
        "magic_sword": ["combat"]
    }
    assert str(rules.artifacts["magic_sword"].rating) == "B3"


def test_the_catalogue_alone_adds_to_no_pool(tmp_path, plain):
    assert pools(table(tmp_path, ["catalogue"])) == plain


@pytest.mark.parametrize("name", SETS)
def test_a_sets_blocks_reach_their_armys_pool(tmp_path, rules, plain, name):
    blocks = rules.sets[name].blocks
    expected = {f"{a}_player": plain[f"{a}_player"] + Counter(blocks[a]) for a in ARMIES}
    assert pools(table(tmp_path, [name])) == expected


def test_a_set_joins_from_outside_the_scenario(tmp_path):
    assert not pools(table(tmp_path, ["armies"]))["elves_player"]["deadeye"]
    scenario = load_scenario(tmp_path / "scenario.yaml", packs=["champions"])
    assert pools(scenario)["elves_player"]["deadeye"] == 1


def test_a_creature_in_two_sets_is_in_the_pool_twice(tmp_path):
    found = pools(table(tmp_path, ["champions", "old_rites"]))
    assert found["elves_player"]["stag_riders"] == 2
    assert found["orcs_player"]["minotaur"] == found["barbarians_player"]["minotaur"] == 1


def test_two_players_with_one_army_each_get_its_blocks(tmp_path):
    armies = {"red": "elves", "blue": "elves", "grey": "dwarves", "both": ["elves", "dwarves"]}
    found = pools(table(tmp_path, ["champions"], armies))
    assert [found[name]["deadeye"] for name in armies] == [1, 1, 0, 1]
    assert found["both"] == found["red"] + found["grey"]


def test_a_set_may_define_a_block_with_a_catalogue_blocks_id(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "format: 1\npack: {id: own, requires: [armies]}\n"
        "units: {deadeye: {steps: 2, combat: D1, move: 1, cost: 1}}\n"
        "sets: {own: {blocks: {orcs: {deadeye: 3}}}}\n"
    )
    found = pools(table(tmp_path, ["champions", "own.yaml"]))
    assert found["orcs_player"]["own.deadeye"] == 3
    assert found["elves_player"]["catalogue.deadeye"] == 1
    assert not found["orcs_player"]["catalogue.deadeye"]


def test_a_removed_block_must_leave_its_lot(tmp_path):
    content = {"remove": {"units": "kraken"}}
    with pytest.raises(InvalidFile, match="`standard` refers to the unit `kraken`"):
        table(tmp_path, ["catalogue"], content=content)
    content["patch"] = {"boosters": {"standard": {"shared": {"chaos": {"blocks": {"kraken": 0}}}}}}
    assert (
        "kraken" not in table(tmp_path, ["catalogue"], content=content)._loaded.config.rules.units
    )


def melee(folder, rules):
    """Every catalogue block on a crowded map, so that the abilities meet each other in battle."""
    lots = rules.boosters["standard"]
    pieces = [p for lot in (*lots.armies.values(), *lots.shared.values()) for p in lot.blocks]
    units = [piece for piece in pieces if piece in rules.units]
    artifacts = [piece for piece in pieces if piece in rules.artifacts]
    players, cities = {}, {}
    for at, name in enumerate(["red", "blue", "green", "grey"]):
        homes = [f"A{at + 1}", f"B{at + 1}"]
        blocks = {f"{u}_1": {"unit": u, "at": homes[n % 2]} for n, u in enumerate(units[at::4])}
        carried = zip(artifacts[at::4], blocks, strict=False)
        players[name] = {
            "blocks": blocks,
            "artifacts": {f"{a}_1": {"artifact": a, "carrier": block} for a, block in carried},
        }
        cities |= {hex_: {"value": 2, "home": name, "port": True, "gold": 5} for hex_ in homes}
    board = {"grid": "c c c\n" * 4, "cities": cities}
    return table(folder, ["catalogue"], players=players, map=board, rules={"turns": 3})


def test_random_play_with_every_catalogue_block(tmp_path, rules):
    scenario, seen = melee(tmp_path, rules), Counter()
    for seed in range(3):
        seen += check_game(scenario.start(seed=seed), seed, every=20)
    assert [verb for verb in ("fire", "cast", "berserk", "load") if not seen["order", verb]] == []


NEW_SET = """
format: 1
pack: {id: fairy_tales, requires: [armies]}
spells:
  toad_curse:
    level: 2
    phase: combat
    choose: {foe: enemies}
    effect: transform(foe, toad)
traits:
  thorny:
    effects: |
      on hit if not magic and striker != none { lose_steps(striker, 1) }
artifacts:
  phoenix_feather:
    kind: item
    steps: 1
    cost: 3
    effects: |
      on before_elimination {
        cancel()
        destroy(self.artifact)
        then { heal(self, 4) }
      }
  pot_of_gold: {kind: treasure, steps: 1, cost: 4, effects: income += 1}
units:
  toad: {steps: 2, combat: D1, move: 1, cost: 1}
  crone: {steps: 3, combat: B1, move: 2, cost: 2, traits: [cleric], spells: [toad_curse]}
  briar: {steps: 4, combat: C1, move: 1, cost: 2, traits: [thorny]}
  bogle: {steps: 3, combat: B2, move: 2, cost: 3, traits: [chaos]}
  werehare: {steps: 2, combat: A1, move: 4, cost: 2, traits: [werebeast]}
sets:
  fairy_tales:
    blocks:
      amazons: {toad: 2, bogle: 1}
      barbarians: {crone: 1, toad: 1, bogle: 1}
      dwarves: {briar: 2, pot_of_gold: 1}
      elves: {crone: 1, briar: 1, phoenix_feather: 1}
      feudals: {crone: 2, werehare: 1}
      orcs: {toad: 1, briar: 1, bogle: 1}
      undead: {crone: 1, briar: 1, bogle: 1}
"""
NEW_GAME = """
format: 1
map:
  grid: . . .
  cities: {A1: {value: 3, home: green, gold: 10}}
players:
  green: {army: elves}
  red:
    blocks:
      lancer: {unit: rider, at: C1}
      archer: {unit: bowman, at: C1}
unscripted: pass
script:
  - turn: 1
    build:
      - recruit crone A1 as witch
      - build witch 2
      - recruit briar A1 as hedge
      - recruit phoenix_feather A1 as feather
  - turn: 2
    first: green
    move: [give feather hedge, move lancer A1, move archer A1]
    combat:
      - at: A1
        round 1:
          - cast witch toad_curse lancer
        round 2:
          - fire archer roll 1 6 6
          - hit hedge
"""


def test_a_new_set_with_new_behaviour_is_played_without_python(tmp_path):
    (tmp_path / "fairy-tales.yaml").write_text(NEW_SET)
    game = {"packs": ["fairy-tales.yaml", str(DRILL)], **yaml.safe_load(NEW_GAME)}
    (tmp_path / "game.yaml").write_text(yaml.safe_dump(game, sort_keys=False))
    scenario = load(tmp_path / "game.yaml", Problems())
    rules, game = scenario.config.rules, scenario.new_game()
    assert_published_proportions(rules, rules.sets["fairy_tales"].blocks)

    play_script(game, scenario.script)
    lancer, archer, hedge = (game.blocks[name] for name in ("lancer", "archer", "hedge"))
    assert (lancer.unit, lancer.steps) == ("toad", 2), "the spell makes a toad of it"
    assert archer.steps == 2, "the thorns take a step from whoever hits them"
    assert (hedge.steps, hedge.artifact) == (4, None), "the feather is spent to restore its carrier"


def test_reading_the_bones_shows_one_hex_until_the_next_turn_ends():
    game = load_scenario("spell-read-the-bones").start()

    def known_after(turns):
        while game.view("red").turn <= turns or game.waiting_for != ("red",):
            game.apply(game.waiting_for[0], "done")
        return [block.hex for block in game.view("red").blocks if block.unit == "levy"]

    assert known_after(0) == []
    game.apply("red", "cast monk read_the_bones D1")
    assert [known_after(turns) for turns in range(3)] == [["D1"], ["D1"], []]
