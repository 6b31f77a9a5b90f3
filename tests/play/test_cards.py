"""Cards: their places, the fog over them, and playing them."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest
from invariants import check_game

from wkrules import IllegalOrder, InvalidFile, load_scenario
from wkrules.documents import Problems
from wkrules.engine import history
from wkrules.engine.guessing.sampling import sample
from wkrules.engine.referee.leaks import view_leaks
from wkrules.scenario.complaints import ScriptFailure
from wkrules.scenario.loading import load
from wkrules.scenario.runner import play_script
from wkrules.scenario.saves import SavedGame

ROOT = Path(__file__).parents[2]
GAME = """\
format: 1
packs: [{drill}]
rules: {{turns: 3}}
map:
  grid: . . . . .
  cities: {{A1: {{value: 2, home: red}}, E1: {{value: 2, home: blue}}}}
players:
  red: {{blocks: {{r: {{unit: levy, at: A1, steps: 1}}}}, hand: [{red}]}}
  blue: {{blocks: {{b: {{unit: levy, at: E1}}}}, hand: [{blue}]}}
cards:
  coin: {{figures: {{worth: 2}}}}
  gem: {{figures: {{worth: 5}}, suit: rare}}
  rally:
    phase: move
    choose: {{friend: player.blocks where it.steps < 2}}
    effect: heal(friend, 1d2)
  haste: {{phase: move, effects: move += 1 if player == holder}}
  oath: {{phase: move, lasts: turns(2), when: turn == 1}}
decks:
  fate: {{cards: {{coin: 4, gem: 2, rally: 2, haste: 2, oath: 1}}{deck}}}
special_rules:
  test:
    effects: |
      first_player = red
      {effects}
    actions:
      do: {{phase: [move, build], subject: player, limit: 3, choose: {{{choose}}}, effect: "{do}"}}
{more}
"""


@pytest.fixture
def write(tmp_path):
    def written(do="let x = 1", **parts):
        blank = dict.fromkeys(("red", "blue", "deck", "effects", "choose", "more"), "")
        path = tmp_path / "game.yaml"
        drill = ROOT / "scenarios/rules/drill.yaml"
        path.write_text(GAME.format(drill=drill, do=do, **blank | parts))
        return path

    return written


@pytest.fixture
def start(write):
    return lambda *do, seed=1, **parts: load_scenario(write(*do, **parts)).start(seed=seed)


def hand(game, holder, reader=None):
    return [card.kind for card in game.view(reader).hands[holder]]


def told(game, reader):
    return [event.data for event in game.events(reader) if event.kind == "cards"]


def scripted(path):
    loaded = load(path, Problems())
    play_script(loaded.new_game(), loaded.script)


def test_a_deck_is_shuffled_by_the_seed_unless_it_says_not(start):
    piles = [start(seed=seed).view(None).decks["fate"].pile for seed in (1, 1, 2)]
    assert piles[0] == piles[1] != piles[2]
    listed = start(deck=", shuffled: false").view(None).decks["fate"].pile
    assert listed[:7] == ("coin",) * 4 + ("gem", "gem", "rally")
    assert Counter(listed) == Counter(piles[0])


def test_others_learn_only_how_many_were_drawn(start):
    game = start("draw(player, fate, 3)")
    next_three = list(game.view(None).decks["fate"].pile[:3])
    game.apply("red", "do red")
    assert hand(game, "red", "red") == told(game, "red")[0]["cards"] == next_three
    assert hand(game, "red", "blue") == [None] * 3
    assert told(game, "blue") == [
        {"how": "draw", "player": "red", "former": None, "deck": "fate", "count": 3}
    ]
    assert game.view("red").decks["fate"].pile == (None,) * 8


@pytest.mark.parametrize(("deck", "held"), [("", 11), (", reshuffle: false", 9)])
def test_a_short_pile_is_made_up_from_the_discards(start, deck, held):
    game = start("discard(player.hand); draw(player, fate, 20)", red="gem, gem", deck=deck)
    game.apply("red", "do red")
    assert len(hand(game, "red")) == held


@pytest.mark.parametrize(
    ("do", "holds"),
    [
        ("let x = 1", "total(red.hand, by=it.worth) == 9 and count(red.hand - coin) == 1"),
        ("let x = 1", "first(red.hand) != item(red.hand, 2) and item(red.hand, 3).suit == rare"),
        ("let x = 1", "first(ranked(red.hand, by=it.worth)) == gem and not any(red.playable)"),
        ("let x = 1", 'gem.name == "Gem" and count([c.kind for c in red.hand]) == 2'),
        ("let x = 1", "first(red.hand).deck == fate"),
        ("discard(coin)", "count(red.hand where it == coin) == 1 and coin in fate.discards"),
        ("pay(player, [coin, gem], 2)", "count(red.hand) == 1 and gem in red.hand"),
        ("if not pay(player, coin, 3) { deal(gem, blue) }", "count(red.hand + blue.hand) == 4"),
        ("put_back(red.hand - coin + first(red.hand))", "first(fate.pile) == gem"),
        ("put_back(gem, bottom=true)", "item(fate.pile, 9) == gem"),
        ("remove_cards(gem); shuffle(fate, fate.cards)", "count(fate.pile) == 10"),
        ("lay(gem, face_down=true)", "gem in red.table and not any(face_up)"),
        ("lay(gem, blue, true); turn_up(blue.table)", "first(face_up).holder == blue"),
    ],
)
def test_a_word(write, do, holds):
    script = f"script: [{{turn: 1, move: [do red], expect: '{holds}'}}]"
    scripted(write(do, red="coin, coin, gem", more=script))


def test_like_cards_are_picked_by_one_word_as_often_as_they_are_held(start):
    game = start("discard(paid)", choose="paid: player.hand exactly 2", red="coin, gem, coin")
    ways = {order.args[1:] for order in game.legal_orders("red", verb="do")}
    assert ways == {("coin", "coin"), ("coin", "gem")}
    assert game.check("red", "do red gem gem")
    game.apply("red", "do red coin coin")
    assert hand(game, "red") == ["gem"]


def test_a_hidden_card_is_picked_blind_and_its_name_is_refused_like_any_other(start):
    parts = {"choose": "card: blue.hand", "blue": "gem, coin"}
    game = start("deal(card, player)", **parts)
    words = [order.args[1] for order in game.legal_orders("red", verb="do")]
    assert words == ["blue/hand/1", "blue/hand/2"]
    held, lacking = (game.check("red", f"do red {kind}").reason for kind in ("gem", "oath"))
    assert held.replace("gem", "oath") == lacking
    taken = set()
    for seed in range(8):
        game = start("deal(card, player)", seed=seed, **parts)
        game.apply("red", "do red blue/hand/1")
        taken |= {*hand(game, "red")}
        assert [e.data["choices"] for e in game.public_events() if e.kind == "action"] == [
            ["a card"]
        ]
    assert taken == {"gem", "coin"}


def test_a_script_may_name_a_hidden_card(write):
    script = "script: [{turn: 1, move: [do red gem], expect: {red: {hand: [gem]}}}]"
    scripted(write("deal(card, player)", choose="card: blue.hand", blue="coin, gem", more=script))


def test_a_shown_hand_is_seen_until_a_card_leaves_it(start):
    game = start(
        "if player == red { show_cards(blue.hand, to=red) } else { lay(gem, face_down=true) }",
        blue="gem, coin",
    )
    game.apply("red", "do red")
    assert hand(game, "blue", "red") == ["gem", "coin"]
    game.apply("red", "done")
    game.apply("blue", "do blue")
    assert hand(game, "blue", "red") == [None]
    assert [card.kind for card in game.view("red").table] == [None]


def test_what_is_done_with_cards_behind_the_screen_shows_only_when_it_comes_down(start):
    game = start("discard(gem); draw(player, fate, 2)", red="gem")
    game.apply("red", "done")
    game.apply("blue", "done")
    before = game.view("blue")
    game.apply("red", "do red")
    assert (game.view("blue"), told(game, "blue")) == (before, [])
    assert len(hand(game, "red", "red")) == 2
    game.apply("red", "done")
    game.apply("blue", "done")
    assert game.view("blue").decks["fate"].discards == ("gem",)


@pytest.mark.parametrize(
    ("do", "why"),
    [
        ("draw(player, fate)", "undo.cards"),
        ("if gem in blue.hand { heal(r, 1) }", "undo.secret"),
        ("if gem in top(fate) { heal(r, 1) }", "undo.secret"),
        ("if pay(blue, gem) { heal(r, 1) }", "undo.secret"),
        ("if gem in red.hand { heal(r, 1) }", None),
    ],
)
def test_an_order_that_moves_a_card_or_reads_a_hidden_one_is_final(write, do, why):
    saved = SavedGame.new(load(write(do, red="gem"), Problems()), None, seed=1, seats={})
    saved.apply("red", "do red")
    assert getattr(saved.why_no_undo("red"), "id", None) == why


def test_an_imagined_game_does_not_depend_on_the_hidden_cards(start):
    games = [
        start(red="gem", blue=held, seed=seed)
        for seed, held in enumerate(["gem, oath", "coin, coin"])
    ]
    one, other = (sample(game._world, "red", Random(3)).state for game in games)
    assert one.piles == other.piles
    assert not list(view_leaks(games[0]._world, "red", Random(3)))
    dealt = {
        sample(games[0]._world, "red", Random(n)).state.piles["hand", "blue"] for n in range(5)
    }
    assert len(dealt) > 1


def test_an_imagined_secret_does_not_come_from_a_hidden_card(start):
    parts = {
        "effects": "on turn_start { draw(blue, fate) }; on draw { luck += card.worth }",
        "more": "variables: {luck: {hidden: true}}",
    }
    games = [start(seed=seed, **parts) for seed in range(4)]
    assert len({game.view(None).variables["luck"] for game in games}) > 1
    imagined = [sample(game._world, "red", Random(3)).state.variables for game in games]
    assert imagined == imagined[:1] * 4


def test_a_played_card_asks_for_its_choices_and_is_then_discarded(start):
    game = start(red="rally, rally, coin")
    assert [str(order) for order in game.legal_orders("red", verb="play")] == ["play red rally"]
    with pytest.raises(IllegalOrder, match="not played from hand"):
        game.apply("red", "play red coin")
    game.apply("red", "play red rally")
    assert [card.kind for card in game.view("blue").table] == ["rally"]
    state = history.encoded_state(game)
    game = history.decoded_game(game._world.config, state, history.encoded_events(game, 0))
    game.apply("red", "choose r")
    assert game.view("blue").decks["fate"].discards == ("rally",)
    assert "nothing to work on" in game.check("red", "play red rally").reason


def test_effects_hold_for_each_copy_while_it_lies_face_up(write):
    script = """script:
  - turn: 1
    move:
      - refuse: move r D1
      - play red haste
      - play red haste
      - play red oath
      - expect: r.move == 4 and b.move == 2
      - move r D1
    expect: [r.move == 2, red: {table: [oath]}]
  - {turn: 2, expect: {red: {table: []}}}"""
    scripted(write(red="haste, haste, oath", more=script))


def test_a_trigger_can_stop_a_card_and_a_restriction_can_forbid_it(write):
    effects = (
        "on play { if pay(blue, gem) { discard(card) } }"
        '; forbid act as no.oath "no" if action == play and oath in cards'
    )
    script = """script:
  - turn: 1
    move: [{refuse: play red oath, because: no.oath}, play red rally]
    expect: [r.steps == 1, rally in fate.discards and gem in fate.discards]"""
    scripted(write(red="rally, oath", blue="gem", effects=effects, more=script))


def test_a_stack_holds_through_a_shuffle_and_a_missing_card_fails_the_script(write):
    script = "script: [{turn: 1, move: [stack: {fate: [oath, gem]}, do red], expect: %s}]"
    script %= "{red: {hand: [gem, oath]}}"
    scripted(write("shuffle(fate, fate.cards); draw(player, fate, 2)", blue="oath", more=script))
    with pytest.raises(ScriptFailure, match="`oath` is stacked"):
        scripted(write("draw(player, fate, 2)", blue="oath", more=script))


def test_a_wrong_hand_fails_the_script(write):
    with pytest.raises(ScriptFailure, match="hand of red to be gem, but found gem, gem"):
        scripted(write(red="gem, gem", more="script: [{turn: 1, expect: {red: {hand: [gem]}}}]"))


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"red": "gme"}, "no card is called `gme`"),
        ({"red": "oath", "blue": "oath"}, "no deck has a `oath` left"),
        ({"do": "let x = first(player.hand).wroth"}, "did you mean `worth`"),
        ({"do": "first(player.hand).worth = 1"}, "cannot be set"),
        ({"effects": "move += count(draw(player, fate))"}, "cannot use it"),
        ({"more": "content: {remove: {cards: gem}}"}, "`fate` refers to the card `gem`"),
        (
            {"more": "content: {patch: {decks: {fate: {cards: {gme: 1}}}}}"},
            "no card is called `gme`",
        ),
        ({"more": "content: {patch: {cards: {gem: {phase: mvoe}}}}"}, "is not a phase"),
        ({"more": "script: [{turn: 1, move: [play red gme]}]"}, "no card is called `gme`"),
        ({"more": "setup: [stack: {fate: [oath, oath]}]"}, "has 1 card called `oath`"),
    ],
)
def test_a_mistake_is_found_at_load(write, parts, message):
    with pytest.raises(InvalidFile, match=message):
        load_scenario(write(**parts))


def test_a_campaign_carries_a_deck(write, tmp_path):
    write("discard(coin); remove_cards(gem); lay(oath)", red="coin, coin, gem, oath")
    path = tmp_path / "campaign.yaml"
    path.write_text(
        "format: 1\ncarry: {decks: fate}\nchapters:\n"
        "  one: {scenario: game.yaml, next: two, script: [{turn: 1, move: [do red]}, {turn: 3}]}\n"
        "  two: {scenario: game.yaml}\n"
    )
    loaded = load(path, Problems())
    game = loaded.new_game()
    play_script(game, loaded.script)
    progress = loaded.sequel(game).progress
    view = loaded.next_chapter(type(progress).from_json(progress.as_json())).new_game().view(None)
    assert [card.kind for card in (*view.hands["red"], *view.table)] == ["coin", "oath"]
    assert (view.decks["fate"].discards, view.decks["fate"].removed) == (("coin",), ("gem",))


@pytest.mark.parametrize("seed", range(2))
def test_random_play_keeps_the_invariants(start, seed):
    game = start(
        "deal(card, player); draw(player, fate, 3)",
        choose="card: fate.cards or none",
        effects="on turn_start { draw(players, fate, 2) }",
        seed=seed,
    )
    assert check_game(game, seed)["event", "cards"]
