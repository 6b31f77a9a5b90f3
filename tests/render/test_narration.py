import pytest
import yaml
from random_play import drill_scenario, play_out

from wkrules import load_scenario
from wkrules.engine import Event, opening_view
from wkrules.engine.model.events import KINDS
from wkrules.engine.pieces.durations import DURATIONS
from wkrules.messages import Message, Named, english
from wkrules.render.briefing import briefing, endings
from wkrules.render.narration import Narrator
from wkrules.render.phrases import PHRASES
from wkrules.render.position import position
from wkrules.render.values import Block, Dice, Die, Piece, Place, Player, Span, spans
from wkrules.scenario.runner import play_script
from wkrules.web.journal import Journal

RED, BLUE = Player("red"), Player("blue")
ASH, B1, C1 = Place("A1", "Ash"), Place("B1"), Place("C1")
PIKE = Block("red", Piece("pike", Named("units", "spearman", "Spearman")))
ARCHER = Block("blue", Piece("archer", Named("units", "bowman", "Bowman")))
LEVY, FLYER = Named("units", "levy", "Levy"), Named("traits", "flyer", "Flyer")


def plain(lines):
    return "\n".join(line.plain for line in lines)


def played(loaded, player=None, tracing=False):
    game = loaded.new_game(trace=tracing)
    narrator = Narrator(loaded.config.rules, opening_view(loaded.config, player))
    play_script(game, loaded.script)
    return narrator, game.events(player)


def told(loaded, player=None, tracing=False):
    narrator, events = played(loaded, player, tracing)
    return [line for event in events for line in narrator.lines(event)]


def printed(loaded):
    narrator, events = played(loaded)
    return plain(narrator.tell(events))


def said(lines, id_):
    """The values of each line with this message."""
    return [line.message.values for line in lines if line.message.id == id_]


def test_every_kind_of_event_and_duration_has_words():
    assert set(PHRASES) == set(KINDS)
    assert {f"duration.{duration}" for duration in DURATIONS} <= english().keys()


@pytest.mark.parametrize("seed", range(3))
def test_random_games_are_told_to_every_reader(tmp_path, seed):
    path = tmp_path / "random.yaml"
    path.write_text(yaml.safe_dump(drill_scenario(seed, players=2 + seed, turns=2)))
    scenario = load_scenario(path)
    game, loaded = play_out(scenario.start(), seed), scenario._loaded
    for player in (None, *game.players):
        events = game.events(player)
        opening = opening_view(loaded.config, player)
        narrator = Narrator(loaded.config.rules, opening)
        lines = [line for event in events for line in narrator.lines(event)]
        assert len(said(lines, "combat.fire")) == sum(event.kind == "fire" for event in events)
        assert said(lines, "ending.game_over")
        assert "None" not in plain(Narrator(loaded.config.rules, opening).tell(events))


BATTLE = {"at": "C1", "round 1": ["fire archer roll 1 3 6", "fire pike roll 1 2 2"]}
ATTACK = {"turn": 1, "first": "red", "move": ["move pike B1 C1"], "combat": [BATTLE]}


def test_a_battle_marks_the_dice_that_hit_and_its_lines_know_its_hex(scenario):
    lines = told(scenario(script=[ATTACK]))
    assert said(lines, "travel.attack_via") == [
        {"block": PIKE, "origin": ASH, "via": ["B1"], "place": C1}
    ]
    assert said(lines, "combat.fire")[0] == {
        "block": ARCHER._replace(brief=True),
        "needed": Message("name.or_less", number=2),
        "dice": Dice([Die(1, hit=True), Die(3), Die(6)]),
        "hits": Message("name.hits", count=1),
    }
    assert {line.hexes for line in lines if line.depth > 2} == {("C1",)}
    assert said(lines, "ending.game_over") == [{"ending": Message("won.last_side", side="red")}]


def test_a_terminal_gets_indents_and_a_line_up_in_columns(scenario):
    expected = """
    Battle at C1
      Attacking  red   pike    Spearman  B2  4 steps
      Defending  blue  archer  Bowman    A2  3 steps
      Round 1
        archer fires, needing 2 or less: [1] 3 6 (1 hit).
          pike is hit: 3 steps left.
"""
    assert expected in printed(scenario(script=[ATTACK]))


def test_empty_phases_are_passed_over(scenario):
    def phases(turn):
        return {line.message.id for line in told(scenario(script=[turn])) if line.role == "phase"}

    assert phases(ATTACK) - phases({"turn": 1}) == {"phase.move", "phase.combat"}


def test_fog_hides_the_block_and_its_path(scenario):
    lines = told(scenario(script=[{"turn": 1, "move": ["move pike B1"]}]), "blue")
    hidden = Block("red", None)
    assert said(lines, "travel.move") == [{"block": hidden, "origin": ASH, "via": [], "place": B1}]
    assert "pike" not in repr(lines) and "Spearman" not in repr(lines)


OMENS, FOR_GOOD = Named("variables", "omens", "Omens"), Message("duration.good")
EFFECTS = {
    "omens = 2": Message("effect.variable", variable=OMENS, value="2"),
    "omens = 2d1": Message("effect.roll_with_total", count=2, sides=1, dice="1 1", total=2),
    'say("The wind rises.")': Message("effect.story", text="The wind rises."),
    "convert(pike, blue)": Message(
        "effect.converted", piece=PIKE.piece, place=ASH, former=RED, player=BLUE
    ),
    "transform(pike, levy)": Message(
        "effect.transformed", block=Block("red", Piece("pike", LEVY), True), unit=LEVY, count=4
    ),
    "grant flyer to pike for good": Message(
        "effect.gains_trait", block=PIKE, trait=FLYER, duration=FOR_GOOD
    ),
    "grant flyer to pike for turn; revoke(pike, flyer)": Message(
        "effect.loses_trait", block=PIKE, trait=FLYER
    ),
    "add_to_pool(levy, red, 2)": Message("forces.pool_gains", player=RED, unit=LEVY, count=2),
    "give_gold(A1, 3)": Message("gold.gained", place=ASH, count=3, gold=3),
    "scout(archer, red)": Message("effect.scouted", block=ARCHER, place=C1, count=3),
}


@pytest.mark.parametrize(("effect", "message"), EFFECTS.items())
def test_effects_are_told(scenario, effect, message):
    rule = {"omen": {"effects": f"on turn_start {{ {effect} }}"}}
    loaded = scenario(variables={"omens": {"start": 0}}, special_rules=rule, script=[{"turn": 1}])
    assert message in [line.message for line in told(loaded)]
    assert said(told(loaded, "blue"), "heading.turn_with_cycles")[0]["turn"] == 1


SWORD = {"artifact": "edge", "kind": "sword", "hex": "B1"}
EDGE = {"artifact": Piece("edge", Named("artifacts", "sword", "Sword")), "place": B1}
MAP = {"where": "B1", "lasts": "good"}
RARE = [
    (
        Event("spared", {"player": "red", "block": "pike", "what": "hit", "instead": "archer"}),
        Message("diverted.hit", block=PIKE, other=ARCHER),
    ),
    (
        Event("choose", {"player": "red", "choices": ["A1"]}),
        Message("effect.chosen", player=RED, choices=[ASH]),
    ),
    (
        Event("raise", {"player": "red", "hex": "A1"}),
        Message("purchase_hidden.raise", player=RED, place=ASH),
    ),
    (
        Event("artifact", SWORD | {"steps": 2, "change": 2}),
        Message("item.appears", **EDGE, count=2),
    ),
    (
        Event("artifact", SWORD | {"steps": 1, "change": -1}),
        Message("item.loses", **EDGE, count=1, steps=1),
    ),
    (
        Event("map", MAP | {"what": "site", "value": ["henge"]}),
        Message("site.new", place=B1, site=Named("sites", "henge", "Henge")),
    ),
    (
        Event("map", MAP | {"what": "site", "value": []}),
        Message("site.gone", place=B1, site=Named("sites", "henge", "Henge")),
    ),
    (
        Event("map", MAP | {"what": "city", "value": None}),
        Message("map_changed.no_city", place=B1, value=None),
    ),
    (
        Event("map", MAP | {"what": "city", "value": None, "lasts": "3 turns"}),
        Message(
            "map_changed_for.no_city",
            place=B1,
            value=None,
            duration=Message("name.for_turns", count=3),
        ),
    ),
    (
        Event("control", {"hex": "A1", "player": "red", "former": "blue"}),
        Message("control.returned_from", place=ASH, player=RED, former=BLUE),
    ),
]


def test_rare_events_are_told(scenario):
    loaded = scenario()
    narrator = Narrator(loaded.config.rules, opening_view(loaded.config, None))
    for event, message in RARE:
        assert [line.message for line in narrator.lines(event)] == [message]


def test_a_trace_names_the_effect_the_change_and_the_line(scenario, tmp_path):
    rules = {"mud": {"effects": "move -= 1"}}
    loaded = scenario(special_rules=rules, script=[{"turn": 1, "move": ["move pike B1"]}])
    lines = (tmp_path / "case.yaml").read_text().splitlines()
    number = next(at for at, line in enumerate(lines, 1) if "move -= 1" in line)
    traces = said(told(loaded, tracing=True), "trace.modifier_for")
    (trace,) = (trace for trace in traces if trace["subject"].startswith("pike"))
    assert [trace[key] for key in ("hook", "before", "after")] == ["move", "2", "1"]
    assert "mud" in trace["effect"] and f"case.yaml:{number}:" in trace["place"]


def test_the_briefing_and_the_ending_use_an_objectives_own_text(scenario):
    loaded = scenario(
        rules={"turns": 4, "victory_points": 7},
        special_rules={"mud": {"text": "Blocks are slow.", "effects": "move -= 1"}},
        objectives={"ford": {"text": "Reach the ford", "win": "pike.hex == B1", "for": "red"}},
        script=[{"turn": 1, "move": ["move pike B1"]}],
    )
    assert list(endings(loaded.config)) == [
        Message("victory_for.turn_end", sides=("red",), objective="Reach the ford."),
        Message("briefing.target", count=7),
        Message("briefing.last_side"),
        Message("briefing.highest_score", turn=4),
    ]
    text = plain(briefing(loaded.name, "Once upon a time.", loaded.config, 80))
    assert all(words in text for words in ("Once upon", "Blocks are slow.", "Reach the ford."))
    (over,) = said(told(loaded), "ending.game_over")
    assert over["ending"].values == {
        "verdict": Message("won.objective", side="red"),
        "reasons": [Message("ending.objective", objective="Reach the ford.")],
    }


def test_only_a_sentences_own_stars_are_bold():
    message = Message("effect.used", user=Player("*red*"), action="a*b")
    user, _, action, stop = spans(message)
    assert (user, action) == (Span("*red*", player="*red*"), Span("a*b", bold=True))
    assert not stop.bold


def test_authors_text_stays_text(scenario):
    nasty = "[red]\x1b[2J\u202e"
    unit = {"name": nasty, "steps": 2, "combat": "B2", "move": 2, "cost": 1}
    loaded = scenario(
        map={"grid": ". . f", "cities": {"A1": {"name": nasty, "value": 1, "home": "red"}}},
        content={"units": {"spearman": unit}},
        packs=["core"],
        players={"red": {"blocks": {"pike": {"unit": "spearman", "at": "A1"}}}},
        special_rules={"mud": {"name": nasty, "text": nasty, "effects": "move += 1"}},
        script=[{"turn": 1, "move": ["move pike B1"]}],
    )
    for text in (
        printed(loaded),
        plain(briefing(nasty, nasty, loaded.config, 80)),
        plain(position(opening_view(loaded.config, None), loaded.config.rules, 80)),
    ):
        assert "[red]\\x1b[2J\\u202e" in text
        assert "\x1b" not in text and "\u202e" not in text


def test_the_browser_takes_only_a_phases_heading_for_one(scenario):
    loaded = scenario()
    journal = Journal(loaded.config.rules, opening_view(loaded.config, None))
    lost = Event("eliminate", {"player": "red", "block": "pike", "hex": "A1", "cause": "stranded"})
    journal.follow([lost, Event("phase", {"phase": "move"}), lost])
    assert [(line["kind"], line["hexes"]) for line in journal.lines] == [
        ("eliminate", ["A1"]),
        ("phase", []),
        ("eliminate", ["A1"]),
    ]


@pytest.mark.parametrize(
    ("dice", "steps", "quoted"), [("1 1 1", 1, True), ("6 6 6", 1, False), ("1 6 6", 2, False)]
)
def test_a_spells_hits_do_not_vanish_without_a_word(scenario, dice, steps, quoted):
    loaded = scenario(
        packs=["feudals", "undead"],
        content={"units": {"ghost": {"extends": "peasant", "traits": ["fearless"]}}},
        players={
            "red": {"blocks": {"mage": {"unit": "court_mage", "at": "A1"}}},
            "blue": {"blocks": {"shade": {"unit": "ghost", "at": "B1", "steps": steps}}},
        },
        unscripted="pass",
        script=[
            {
                "turn": 1,
                "first": "red",
                "move": ["move mage B1"],
                "combat": [{"at": "B1", "round 1": [f"cast mage fireball roll {dice}"]}],
            }
        ],
    )
    said = [str(line.message) for line in told(loaded, "red")]
    after = said[1 + next(at for at, line in enumerate(said) if "strikes" in line)]
    assert after.startswith("Fearless may protect") == quoted
    assert ("last step does nothing" in after) == quoted
