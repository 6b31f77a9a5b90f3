"""Ordinary rules work at full size, and all work is charged. Steps are counted, never timed."""

from itertools import product

import pytest
import yaml
from click.testing import CliRunner

from wkrules import EffectError, Order, load_scenario
from wkrules.board import hex_name
from wkrules.cli import main
from wkrules.engine.model.caches import Cache
from wkrules.engine.model.inquiry import Inquiry
from wkrules.engine.pieces import terrain

ZONE = "stops = true if any(blocks where it.owner != player and distance(it.hex, hex) <= 1)"


def scenario(folder, effects, size=20, each=1, levy=(), blue=(), spells=(), **more):
    """Red fills the map from the top, and blue from the bottom. Red moves first."""
    hexes = [hex_name(column, row) for row in range(size) for column in range(size)]

    def army(name, ground):
        return {f"{name}{n}": {"unit": "levy", "at": ground[n]} for n in range(each)}

    unit = {"steps": 4, "combat": "C1", "move": 3, "cost": 1, **dict(levy)}
    data = {
        "format": 1,
        "rules": {"turns": 2},
        "content": {"units": {"levy": unit}, "spells": dict(spells)},
        "map": {"grid": ("." * size + "\n") * size},
        "players": {
            "red": {"blocks": army("r_", hexes)},
            "blue": {"blocks": army("b_", hexes[::-1]), **dict(blue)},
        },
        "special_rules": {"it": {"effects": f"first_player = red\n{effects}"}},
        **more,
    }
    path = folder / "case.yaml"
    path.write_text(yaml.safe_dump(data, sort_keys=False))
    return path


def start(*args, **options):
    return load_scenario(scenario(*args, **options)).start(seed=1)


def test_a_zone_of_control_is_worked_out_once_for_each_hex(tmp_path):
    game = start(tmp_path, ZONE, each=40)
    orders = game.legal_orders("red")
    assert game._world.work < 150_000
    assert [option.order for option in game.decision("red").options] == orders
    game.apply("red", "move r_39 T5")


def test_remembered_answers_are_the_right_ones(tmp_path, monkeypatch):
    orders = start(tmp_path, ZONE, size=5, each=7).legal_orders("red")
    assert orders != start(tmp_path, "", size=5, each=7).legal_orders("red")
    monkeypatch.setattr(Cache, "enabled", False)
    assert orders == start(tmp_path, ZONE, size=5, each=7).legal_orders("red")


def with_picks(folder, picks, **options):
    storm = {"level": 1, "phase": "move", "effect": "set_terrain(p, forest)"}
    spells = {"storm": {**storm, "choose": dict.fromkeys(picks, "map")}}
    return start(folder, levy={"spells": ["storm"]}, spells=spells, **options)


def test_two_choices_from_the_whole_map(tmp_path):
    game = with_picks(tmp_path, "pq", effects="", size=18)
    (cast,) = [option for option in game.decision("red").options if option.choice]
    assert len(cast.targets) == 324
    assert len(game.legal_orders("red", verb="cast")) == 324**2
    game.apply("red", "cast r_0 storm C3 D4")


def test_the_words_of_a_choice_share_one_budget(tmp_path, monkeypatch):
    game = with_picks(tmp_path, "pqr", effects='forbid cast as no "no" if H8 not in places', size=8)
    monkeypatch.setattr(Inquiry.__init__, "__defaults__", (5_000,))
    with pytest.raises(EffectError, match="5,000 steps"):
        _ = game.decision("red").options


@pytest.mark.parametrize(
    "marches",
    [
        "march(r_0, A1, map - A1) + 28",
        "total(map where it.row == 1, by=march(r_0, A1, it)) / 15",
        "total(map where it.row == 1, by=march(r_0, it, A1)) / 15",
    ],
)
def test_march_searches_once_for_many_hexes(tmp_path, marches):
    game = start(tmp_path, f'on turn_start {{ say("{{{marches}}}") }}', size=30)
    assert [e.data["text"] for e in game.events("red") if e.kind == "story"] == ["29"]
    assert game._world.work < 20_000


@pytest.mark.parametrize(
    "body",
    [
        f'let a = "{"x" * 5000}"; let s = "{"{a}" * 30}"; say("{"{s}" * 200}")',
        f'for n in numbers(1, 1000) {{ say("{"x" * 10_000}") }}',
    ],
    ids=["built", "repeated"],
)
def test_text_is_charged_as_it_is_made(tmp_path, monkeypatch, body):
    charges = []
    monkeypatch.setattr(
        "wkrules.engine.model.world.World.runaway",
        lambda world, message: charges.append(world.spent) or EffectError([]),
    )
    with pytest.raises(EffectError):
        start(tmp_path, f"on turn_start {{ {body} }}", size=3)
    assert charges[0] < 400_000


def test_the_preferences_for_one_order_share_a_budget(tmp_path, monkeypatch):
    monkeypatch.setattr("wkrules.engine.automatic.MAX_PREFERENCE_STEPS", 100_000)
    dear = "prefer move by total(map, by=count(map where it.row > 0))"
    game = start(tmp_path, dear, size=17, each=10, blue={"seat": "automatic"})
    with pytest.raises(EffectError, match="100,000 steps") as error:
        game.apply("red", "done")
    assert error.value.problems[0].place and game.waiting_for == ("red",)


def test_all_orders_of_an_automatic_side_share_a_budget(tmp_path, monkeypatch):
    monkeypatch.setattr("wkrules.engine.automatic.MAX_AUTOMATIC_STEPS", 5_000)
    effects = "prefer move by 1 + count(hex.blocks)"
    game = start(tmp_path, effects, each=20, blue={"seat": "automatic"})
    with pytest.raises(EffectError, match="5,000 steps"):
        game.apply("red", "done")


def after_blues_move(folder, effects, **options):
    game = start(folder, effects, blue={"seat": "automatic"}, **options)
    game.apply("red", "done")
    return game


@pytest.mark.parametrize(
    "effects",
    [
        "prefer move by 30 - hex.row",
        "prefer move by 30 - count(hex.blocks) + distance(hex, block.hex)",
        'prefer move by 1; on move { n += 1; say("Onward!") }',
    ],
)
def test_a_plain_preference_is_not_scored_again_after_each_move(tmp_path, effects):
    game = after_blues_move(tmp_path, effects, each=100, levy={"move": 1}, variables={"n": {}})
    assert sum(event.kind == "move" for event in game.events(None)) == 100
    assert game._world.work < 30_000


@pytest.mark.parametrize(
    "score",
    [
        "9 - hex.row",
        "if hostile(hex, player) then 9 else 1",
        "5 - count(hex.blocks)",
        "1 + count(hex.blocks) - count(hex.players)",
        "9 - total(hex.neighbours, by=count(it.players))",
        "9 - total([count(hex.blocks) for hex in hex.neighbours], by=it)",
        "9 - distance(hex, b_0.hex)",
        "if hex.column == n then 9 else 1; on move { n = (n + 1) % 4 }",
        "9 - hex.n2 + hex.row; on move { hex.n2 += 3 }",
        "9 - hex.row; on move { teleport(b_6, D4) }",
        "if terrain == forest then 9 else 1; on move { set_terrain(origin, forest) }",
        "9 - hex.row; on move { grant { move = 1 } to player.blocks for turn }",
    ],
)
@pytest.mark.thorough
def test_a_kept_ranking_gives_the_same_moves(tmp_path, monkeypatch, score):
    def events():
        options = {"size": 4, "each": 7, "variables": {"n": {}, "n2": {"per": "hex"}}}
        return after_blues_move(tmp_path, f"prefer move by {score}", **options).events(None)

    kept = events()
    monkeypatch.setattr(Cache, "enabled", False)
    assert kept == events()


def test_ground_is_asked_about_once_unless_a_rule_reads_where_it_is(tmp_path, monkeypatch):
    asked, step = [], terrain._step
    monkeypatch.setattr(terrain, "_step", lambda *given: asked.append(1) or step(*given))
    tell = 'on turn_start { say("{march(r_0, A1, T1)}") }'
    for rule, hexes, is_alike in [
        ("", "19", True),
        ("move_cost = 2 if hex.column > 10", "29", False),
        ("move_cost = 2 if origin.column > 10", "28", False),
    ]:
        asked.clear()
        events = start(tmp_path, f"{rule}\n{tell}").events("red")
        assert [e.data["text"] for e in events if e.kind == "story"] == [hexes]
        assert (len(asked) < 10) == is_alike


def test_a_hex_that_routes_must_pass_rules_most_of_them_out_at_once(tmp_path):
    game = start(tmp_path, 'forbid move as gate "no" if C2 not in path', each=10, levy={"move": 6})
    moves = game.legal_orders("red", verb="move")
    assert moves and all("C2" in order.args for order in moves)
    assert game._world.work < 200_000


def test_check_says_when_it_gives_up_its_search(tmp_path, monkeypatch):
    monkeypatch.setattr("wkrules.engine.referee.scripted.MAX_WARNING_STEPS", 100)
    board = {"grid": "..........\n" * 10, "cities": {"E5": {"value": 1}}}
    result = CliRunner().invoke(main, ["check", str(scenario(tmp_path, "", size=10, map=board))])
    assert result.exit_code == 0 and "given up" in result.output


BARS = [
    "B1 in path",
    "B2 in path and hex != B2",
    "B2 not in path",
    "count(path) < 3",
    "count(path) > 2 or first(path) == B1",
    "any(path where it.row == 2) and origin == A1",
    "count(path where it.column == 1) == 1",
    "hex == B1",
    "hex.row > 1 and (B1 not in path or not any(path where it.row == 3))",
    "not (A1 in path and B1 in path)",
    "not (count(path) > 2)",
    "not (B1 not in path)",
]


def assert_listed_if_accepted(game, verb, block):
    world = game._world
    origin, near = world.block(block).hex, world.board.neighbours
    accepted = {
        route[-1]
        for length in (1, 2, 3)
        for route in product(world.board.hexes, repeat=length)
        if all(b in near[a] for a, b in zip((origin, *route), route, strict=False))
        and game.check("red", Order(verb, (block, *route))) is None
    } - {origin}
    listed = game.legal_orders("red", verb=verb, block=block)
    assert {order.args[-1] for order in listed} == accepted
    assert not any(game.check("red", order) for order in listed)
    alone = {h for h in world.board.hexes if not game.check("red", Order(verb, (block, h)))}
    assert alone == accepted
    return accepted


@pytest.mark.parametrize("bar", BARS)
def test_a_move_is_listed_exactly_when_some_route_is_accepted(tmp_path, bar):
    board = {"grid": "..f.\n....\n.~..\n....\n"}
    game = start(tmp_path, f'forbid move as toll "no" if {bar}', size=3, map=board)
    assert assert_listed_if_accepted(game, "move", "r_0")


@pytest.mark.parametrize("bar", BARS)
def test_so_is_a_retreat(tmp_path, bar):
    spots = {"r_0": "A1", "r_1": "C2", "r_2": "B3", "r_3": "B1", "r_4": "C1"}
    players = {
        "red": {"blocks": {name: {"unit": "levy", "at": at} for name, at in spots.items()}},
        "blue": {"blocks": {"b_0": {"unit": "levy", "at": "A2"}}},
    }
    effects = f'retreat_range = 3; retreat_round = 1; forbid retreat as toll "no" if {bar}'
    game = start(tmp_path, effects, size=4, players=players)
    for player, order in (("red", "done"), ("blue", "move b_0 A1"), ("blue", "done")):
        game.apply(player, order)
    assert_listed_if_accepted(game, "retreat", "r_0")


def test_a_move_back_to_its_own_hex_is_accepted_and_not_listed(tmp_path):
    game = start(tmp_path, "", size=4)
    assert game.check("red", "move r_0 B1 A1") is None
    assert all(order.args[-1] != "A1" for order in game.legal_orders("red", verb="move"))
