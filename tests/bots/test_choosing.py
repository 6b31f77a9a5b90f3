"""Small positions in which a spell, a card or an answer is plainly right or wrong."""

import pytest
from random_play import DRILL, loaded

from wkrules.bots import planning
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.search import SearchBot
from wkrules.bots.seating import Bots

ROAD = ". . . . . . . . . . . ."


class Lurker:
    """Attacks what is next to it, and otherwise stands still."""

    def decide(self, situation):
        orders = situation.legal_orders()
        foes = [(block.hex,) for block in situation.view.blocks if block.owner == "red"]
        if attacks := [o for o in orders if o.verb == "move" and o.args[1:] in foes]:
            return attacks[0]
        return min(orders, key=lambda order: order.verb not in ("done", "fire"))


@pytest.fixture
def play(tmp_path):
    """Red's orders as text, and the game. Cities are given as home and value."""

    def play(
        grid, cities, red, blue, *, rule="", packs=(), turns=3, seed=0, bot=GreedyBot, content=()
    ):
        content = dict(content)
        if rule:
            content = {**content, "special_rules": {"house": {"effects": rule}}}
        scenario = {
            "format": 1,
            "packs": ["armies", str(DRILL), *packs],
            "rules": {"turns": turns},
            "map": {
                "grid": grid,
                "cities": {
                    hex_: {"value": value, **({"home": home} if home else {})}
                    for hex_, (home, value) in cities.items()
                },
            },
            "players": {
                name: seat if "blocks" in seat else {"blocks": seat}
                for name, seat in (("red", red), ("blue", blue))
            },
            "content": content,
        }
        game = loaded(scenario, tmp_path).start(seed=seed)
        given = Bots({"red": bot(), "blue": Lurker()}, seed).play(game)
        return [str(order) for player, order in given if player == "red"], game

    return play


def block(unit, hex_, steps=None):
    return {"unit": unit, "at": hex_, **({"steps": steps} if steps else {})}


def starting(orders, *words):
    return [order for order in orders if order.startswith(words)]


@pytest.mark.parametrize("unit", ["shaman", "spellsinger"])
def test_a_lone_caster_far_from_any_battle_casts_nothing(play, unit):
    red, blue = {"mage": block(unit, "A1")}, {"z": block("keep", "L1")}
    orders, _ = play(ROAD, {"L1": ("blue", 3)}, red, blue)
    assert starting(orders, "move mage")
    assert not starting(orders, "cast")


def test_it_blesses_an_attack(play):
    red = {"mage": block("shaman", "A1"), "a": block("levy", "A1"), "b": block("levy", "A1")}
    blue, rule = {"z": block("spearman", "B1")}, "first_player = red\nmove = 0 if block == mage"
    orders, _ = play(". .", {"B1": ("blue", 3)}, red, blue, turns=1, rule=rule)
    assert "cast mage blood_oath" in orders


def test_a_useless_spell_does_not_have_the_move_planned_again(play, monkeypatch):
    plans, plan = [], planning.plan
    monkeypatch.setattr(planning, "plan", lambda *given: plans.append(1) or plan(*given))
    red = {"mage": block("shaman", "A1"), "a": block("levy", "A1")}
    play(ROAD, {"L1": ("blue", 3)}, red, {"z": block("keep", "L1")})
    assert len(plans) == 3


@pytest.mark.parametrize("seed", range(4))
def test_a_wizard_keeps_her_last_step(play, seed):
    red = {"mage": block("adept", "A1", 1), "wall": block("keep", "A1"), "a": block("levy", "A1")}
    blue = {"y": block("levy", "B1"), "z": block("levy", "B1")}
    orders, _ = play(". .", {"A1": ("red", 1)}, red, blue, seed=seed, rule="first_player = blue")
    assert "fire mage" in orders
    assert not starting(orders, "cast")


@pytest.mark.parametrize(("steps", "steals"), [(4, False), (1, True)])
def test_gold_is_stolen_only_if_it_can_be_spent(play, steps, steals):
    spell = {"level": 1, "phase": "move", "effect": "give_gold(here, take_gold(L1, 6))"}
    thief = {"steps": 4, "combat": "C1", "move": 0, "cost": 1, "spells": ["steal"]}
    content = {"spells": {"steal": spell}, "units": {"thief": thief}}
    red = {"mage": block("thief", "A1"), "wall": block("keep", "A1", steps)}
    cities, rule = {"A1": ("red", 1), "L1": ("blue", 1)}, "on game_start { give_gold(L1, 6) }"
    orders, _ = play(ROAD, cities, red, {"z": block("keep", "L1")}, content=content, rule=rule)
    assert bool(starting(orders, "cast")) == steals


@pytest.mark.parametrize(("scoring", "heeds"), [("", False), ("points *= 2", True)])
def test_under_an_authors_scoring_it_heeds_the_next_turns_attacks(play, scoring, heeds):
    class Surveyor(GreedyBot):
        def march(self, situation, campaign):
            survey, own = campaign.survey, campaign.game.block("a")
            values.extend(survey.value(hex_, survey.force(own, hex_)) for hex_ in ("A1", "D1"))
            return ()

    values = []
    red, blue = {"a": block("levy", "B1")}, {name: block("berserker", "F1") for name in "yz"}
    rule = f"first_player = blue\n{scoring}"
    play(ROAD, {"L1": ("blue", 1)}, red, blue, rule=rule, bot=Surveyor)
    assert (values[1] < values[0]) == heeds


@pytest.mark.parametrize(("steps", "conjures"), [(4, False), (1, True)])
def test_gold_is_conjured_only_where_it_can_be_spent(play, steps, conjures):
    spell = {"level": 1, "phase": "move", "effect": "give_gold(here, 6)"}
    content = {
        "spells": {"gild": spell},
        "units": {"miser": {"steps": 4, "combat": "C1", "move": 0, "cost": 1, "spells": ["gild"]}},
    }
    red = {"mage": block("miser", "A1"), "wall": block("keep", "A1", steps)}
    cities = {"A1": ("red", 1), "L1": ("blue", 1)}
    orders, _ = play(ROAD, cities, red, {"z": block("keep", "L1")}, content=content)
    assert bool(starting(orders, "cast")) == conjures


def test_a_treasury_goes_where_it_is_wanted(play):
    red = {"sound": block("keep", "A1"), "worn": block("keep", "C1", 1)}
    cities = {"A1": ("red", 3), "C1": ("red", 1), "L1": ("blue", 1)}
    orders, _ = play(ROAD, cities, red, {"z": block("keep", "L1")}, packs=["treasury"])
    assert starting(orders, "fund") == ["fund C1 4", "fund C1 2"]


ACTIVATION = """
on turn_start choose pick from [b.hex for b in red.blocks] or none by red { area = pick }
forbid move as house.idle "it is not activated" if player == red and block.hex != area
"""


def test_it_activates_the_hex_whose_blocks_have_most_to_do(play):
    red = {"far": block("levy", "A1"), "near": block("levy", "F1")}
    content = {"variables": {"area": {"type": "hex"}}}
    blue = {"z": block("keep", "L1")}
    orders, game = play(
        ROAD, {"H1": (None, 2)}, red, blue, rule=ACTIVATION, content=content, turns=1
    )
    assert (orders[0], game.outcome.winner) == ("choose F1", "red")


def test_it_takes_an_action_that_frees_its_blocks_to_move(play):
    muster = {"subject": "player", "phase": "move", "effect": "mustered = true"}
    rule = 'forbid move as house.idle "nobody has mustered" if not mustered'
    content = {
        "variables": {"mustered": {"start": False}},
        "special_rules": {"house": {"effects": rule, "actions": {"muster": muster}}},
    }
    red, blue = {"a": block("levy", "A1")}, {"z": block("keep", "L1")}
    _, game = play(ROAD, {"C1": (None, 2)}, red, blue, content=content, turns=1)
    assert game.outcome.winner == "red"


@pytest.mark.parametrize(("hexes", "is_enough"), [(["C1"], True), (["C1", "G1"], False)])
def test_it_plays_its_lowest_card_if_that_moves_all_that_must_move(play, hexes, is_enough):
    red = {
        "blocks": {"ab"[n]: block("levy", h) for n, h in enumerate(hexes)},
        "hand": ["three", "two", "one"],
    }
    blue = {"blocks": {"z": block("keep", "L1")}, "hand": ["one"]}
    content = {"phases": {"deal": {"when": "false"}}}
    cities = {"B1": (None, 1), "H1": (None, 1)}
    orders, _ = play(ROAD, cities, red, blue, packs=["card-play"], content=content, turns=1)
    assert (orders[0] == "choose one") == is_enough


CARDS = {
    "cards": {
        "dud": {},
        "alms": {"phase": "move", "effect": "give_gold(A1, 1)"},
        "salve": {
            "phase": "move",
            "choose": {"friend": "player.blocks"},
            "effect": "heal(friend, 3)",
        },
        "dart": {"phase": "combat", "effect": "lose_steps(z, 2)"},
    },
    "decks": {"fate": {"cards": {"dud": 2, "alms": 2, "salve": 2, "dart": 2}}},
}


def holding(play, hand, *, at="L1", **more):
    red = {"blocks": {"a": block("keep", "A1"), "b": block("keep", "A1", 1)}, "hand": hand}
    blue = {"z": block("levy", at)}
    return play(ROAD, {"A1": ("red", 1)}, red, blue, content=CARDS, **more)[0]


def test_it_plays_a_card_on_the_block_that_needs_it(play):
    assert holding(play, ["salve"])[:2] == ["play red salve", "choose b"]


def test_it_keeps_a_card_that_would_do_little(play):
    assert not starting(holding(play, ["alms"], turns=9)[:2], "play")


@pytest.mark.parametrize("hand", [["salve", "dud"], ["dud", "salve"]])
def test_it_discards_the_card_that_is_of_least_use(play, hand):
    rule = "once on turn_start choose spare from red.hand by red { discard(spare) }"
    assert holding(play, hand, rule=rule)[0] == "choose dud"


def test_a_card_in_battle_costs_no_block_its_turn(play):
    orders = holding(play, ["dart"], at="B1", turns=1, rule="first_player = blue")
    assert starting(orders, "play", "fire", "pass")[:2] == ["play red dart", "fire a"]


def test_it_bids_for_the_initiative_when_that_wins_a_race(play):
    rule = """
    on setup_start choose bid from numbers(0, 6) by players {
      for p in players { take_budget(p, p.bid) }
      leader = if red.bid > blue.bid then red else blue
    }
    first_player = leader
    """
    content = {"variables": {"leader": {"type": "player"}}}
    red = {
        "blocks": {"a": block("spearman", "A1")},
        "budget": 6,
        "ground": ["A1"],
        "pool": {"levy": 1},
    }
    blue = {
        "blocks": {"z": block("spearman", "E1")},
        "budget": 6,
        "ground": ["E1"],
        "pool": {"levy": 1},
    }

    def bid(cities):
        orders, _ = play(". . . . .", cities, red, blue, rule=rule, content=content, turns=1)
        return int(orders[0].split()[1])

    assert bid({"C1": (None, 3)}) > 0
    assert bid({}) == 0


def test_it_forages_for_its_largest_camp(play):
    red = {"a": block("keep", "A1"), **{name: block("keep", "C1") for name in "bcd"}}
    orders, _ = play(ROAD, {}, red, {"z": block("keep", "L1")}, packs=["winter"], turns=6)
    assert starting(orders, "forage")[0] == "forage red C1"


def test_a_wizard_vanishes_from_a_lost_battle_and_comes_out_again(play):
    red = {"mage": block("adept", "F1", 1)}
    blue = {name: block("bowman", "G1") for name in "yz"}
    cities = {"A1": ("red", 1), "L1": ("blue", 1)}
    orders, _ = play(ROAD, cities, red, blue, packs=["refuge"], rule="first_player = blue")
    assert starting(orders, "vanish", "reappear") == ["vanish mage A1", "reappear mage"]


def test_it_ships_a_block_over_the_sea(play):
    cog = {"steps": 2, "combat": "C1", "move": 2, "cost": 1, "traits": ["ship"]}
    red, blue = {"a": block("levy", "A1"), "boat": block("cog", "B1")}, {"z": block("keep", "H1")}
    more = {"packs": ["ships"], "content": {"units": {"cog": cog}}, "turns": 4}
    orders, game = play(". ~ ~ ~ . . . .", {"F1": (None, 2)}, red, blue, **more)
    assert starting(orders, "board", "land") == ["board a boat", "land a E1"]
    assert game.outcome.winner == "red"


@pytest.mark.parametrize(("bot", "unit"), [(GreedyBot, "mail"), (SearchBot, "rags")])
def test_search_raises_the_army_that_proves_best(play, bot, unit):
    mail = {"steps": 2, "combat": "A4", "move": 2, "cost": 2}
    content = {"units": {"mail": mail, "rags": {**mail, "combat": "C3", "cost": 1}}}
    red = {"blocks": {}, "budget": 4, "ground": ["A1"], "pool": {"mail": 1, "rags": 2}}
    rule = "on turn_start { lose_steps(blocks where it.unit == mail, 2) }"
    blue = {"z": block("keep", "L1")}
    orders, _ = play(
        ROAD, {"C1": (None, 2)}, red, blue, content=content, rule=rule, turns=1, bot=bot
    )
    assert {order.split()[1] for order in starting(orders, "raise")} == {unit}


@pytest.mark.parametrize(("bot", "builds"), [(GreedyBot, True), (SearchBot, False)])
def test_search_keeps_gold_that_does_more_unspent(play, bot, builds):
    rule = "on turn_start if turn == 2 and A1.gold >= 2 { lose_steps(z, 3) }"
    red, blue = {"wall": block("keep", "A1", 1)}, {"z": block("keep", "L1")}
    orders, _ = play(ROAD, {"A1": ("red", 2)}, red, blue, rule=rule, turns=3, bot=bot)
    assert bool(starting(orders[:3], "build")) == builds


@pytest.mark.parametrize(("bot", "casts"), [(GreedyBot, False), (SearchBot, True)])
def test_search_finds_a_spell_that_tells_only_later_in_the_battle(play, bot, casts):
    content = {
        "variables": {"doomed": {"start": False}},
        "spells": {"doom": {"level": 1, "phase": "combat", "effect": "doomed = true"}},
        "units": {"seer": {"steps": 4, "combat": "A1", "move": 0, "cost": 1, "spells": ["doom"]}},
    }
    rule = "first_player = blue\non round_end if doomed { lose_steps(blue.blocks, 4) }"
    red, blue = {"mage": block("seer", "A1")}, {"z": block("spearman", "B1")}
    orders, _ = play(
        ". .", {"A1": ("red", 2)}, red, blue, content=content, rule=rule, turns=1, bot=bot
    )
    assert ("cast mage doom" in orders) == casts
