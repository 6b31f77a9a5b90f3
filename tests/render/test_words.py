"""Whole games, read as people read them: nothing in them may look like a program."""

import re
from pathlib import Path
from random import Random

import pseudo
import pytest
from click.testing import CliRunner
from random_play import random_order

from wkrules import load_scenario
from wkrules.cli import main
from wkrules.engine import SHAPES, Event, Order, opening_view
from wkrules.messages import speaking
from wkrules.render.naming import Naming
from wkrules.render.narration import Narrator
from wkrules.render.presenter import Presenter
from wkrules.render.words import keyword
from wkrules.scenario.saves import SavedGame
from wkrules.terminal import shorthand
from wkrules.terminal.order_words import shown_order
from wkrules.terminal.table import TerminalGame
from wkrules.translating import language_called
from wkrules.web.table import Refused, Table

ODD = Path(__file__).parents[1] / "play" / "odd"
BAZAAR, CIRCUS = str(ODD / "bazaar.yaml"), str(ODD / "circus.yaml")
PROGRAM = re.compile(
    r"""\S*(?:
        `                         # a backtick
        | [^\W_]_[^\W_]           # war_cart
        | [a-z]-[0-9]             # red-levy-1, guard-2
        | [a-z]{2}\.[a-z]{2}      # green.relics
        | s's\b                   # raiders's
        | \b(?:None|True|False)\b(?!$)
    )\S*""",
    re.VERBOSE | re.MULTILINE,
)
CITED_RULE = re.compile(r"\([\w-]+\.[\w.-]+\)$", re.MULTILINE)
# What the page works with, and does not show.
UNREAD = {"id", "key", "order", "begun", "probe", "piece", "block", "carrier", "unit", "held"}
UNREAD |= {"kind", "card", "cards", "seen", "discards", "phase", "looks", "cities", "ground"}
UNREAD |= {"token", "stamp"}


def faults(text):
    return sorted(set(PROGRAM.findall(text)))


def texts(sent):
    if isinstance(sent, dict):
        sent = [value for key, value in sent.items() if key not in UNREAD]
    if isinstance(sent, list | tuple):
        return [text for one in sent for text in texts(one)]
    return [sent] if isinstance(sent, str) else []


def new_game(scenario, seed):
    loaded = load_scenario(scenario)._loaded
    return SavedGame.new(
        loaded, None, seed=seed, seats=dict.fromkeys(loaded.config.played, "person")
    )


def wrong_order(game, player, rng):
    """One that names the player's own blocks, and is most likely refused."""
    view = game.view(player)
    own = [block.name for block in view.blocks if block.owner == player] or ["無名"]
    verb, hex_ = rng.choice(["move", "retreat", "fire", "hit"]), rng.choice([*view.terrain])
    order = Order(verb, (rng.choice(own), hex_)[: 1 + (verb in ("move", "retreat"))])
    return order if game.check(player, order) else None


@pytest.mark.parametrize(
    "text", ["red-levy-1", "a war_cart", "green.relics: 1", "the raiders's turn", "may `dig`"]
)
def test_a_fault_is_found(text):
    assert faults(text)


def untranslated(text, loaded, *, typed=False):
    """The Latin words of a game in the made-up language, but for seats and what is typed."""
    chapters = [one.config for one in (loaded, *loaded.other_chapters)]
    seats = {name for config in chapters for pair in config.side.items() for name in pair}
    text = re.sub(r"[a-z_/-]+/(?=[а-я])|\[as |\{list\}", "", text)  # Keywords.
    map_marks = r"\b([a-z])\1*\b|\d[A-Z]\b|\b(?!II)[A-Z]{1,2}\b|\| +[A-Z]+ "
    text = re.sub(map_marks, " ", text)
    for seat in sorted(seats, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(seat)}('s?)?(?![A-Za-z])", " ", text)
    verbs = {verb for config in chapters for verb in config.rules.actions} | SHAPES.keys()
    return pseudo.latin_words(text, {*verbs, "orders"} if typed else ())


def with_pseudo(languages, scenario, packs=()):
    loaded = load_scenario(scenario, packs=packs)._loaded
    pseudo.install(languages, loaded, *loaded.other_chapters)
    return loaded


def run(scenario, *options):
    told = CliRunner().invoke(main, ["run", scenario, "--seed", "3", *options])
    assert told.exit_code == 0, told.output
    return told.stdout


@pytest.mark.parametrize("reader", [(), ("--as", "elves")])
def test_run_reads_as_words(reader):
    told = run(BAZAAR, "--bot", "random", *reader)
    assert "The game is over" in told and faults(told) == []


@pytest.mark.parametrize(
    ("scenario", "bot"),
    [(BAZAAR, "greedy"), ("treasure-hunt", "random"), ("island-of-the-dead", "random")],
)
def test_run_leaves_no_word_untranslated(scenario, bot, languages):
    loaded = with_pseudo(languages, scenario)
    told = run(scenario, "--bot", bot, "--explain", "--lang", pseudo.CODE)
    assert pseudo.pseudo("The game is over") in told
    assert untranslated(told, loaded) == set() and faults(told) == []
    assert untranslated("red's Levy fires", loaded) >= {"Levy", "fires"}


def play_by_shown_names(saved, seed, monkeypatch, curiosity=0.1):
    """Random orders, typed as the terminal shows them, with commands and mistakes between."""
    rng, meant = Random(seed), []

    def typing(presenter):
        game, player = saved.game, presenter.player
        if rng.random() < curiosity and presenter.pieces:
            piece = presenter.names.called(rng.choice(presenter.pieces))
            command = rng.choice(["orders", "help", "map", "hand", "standing", "orders ", "show "])
            yield keyword(command.strip()) + f" {piece}" * command.endswith(" ")
            if wrong := wrong_order(game, player, rng):
                yield shown_order(presenter, wrong)
        order = random_order(game, player, rng)
        meant.append(order)
        yield shown_order(presenter, order)
        assert presenter.decision.narrow(order), f"{order} was not understood"
        yield keyword("none")  # It is asked for more picks.

    asked = {}
    monkeypatch.setattr(
        TerminalGame, "_read", lambda _, one: next(asked.setdefault(one, typing(one)))
    )
    TerminalGame(saved).play([])
    assert [order for _, order in saved.orders if order.verb != "done"] == [
        order for order in meant if order.verb != "done"
    ]


def test_the_terminal_reads_as_words_that_can_be_typed(monkeypatch, capsys):
    play_by_shown_names(new_game(BAZAAR, 1), 1, monkeypatch)
    assert faults(CITED_RULE.sub("", capsys.readouterr().out)) == []


@pytest.mark.parametrize(
    ("scenario", "packs"),
    [(CIRCUS, ()), ("duel", ("bidding", "battle-cards", "event-deck", "supply"))],
)
def test_the_terminal_leaves_no_word_untranslated(scenario, packs, languages, monkeypatch, capsys):
    loaded = with_pseudo(languages, scenario, packs)
    seats = dict.fromkeys(loaded.config.played, "person")
    with speaking(language_called(pseudo.CODE)):
        play_by_shown_names(SavedGame.new(loaded, None, seed=1, seats=seats), 1, monkeypatch)
    assert untranslated(capsys.readouterr().out, loaded, typed=True) == set()


@pytest.mark.parametrize(("scenario", "seed"), [(BAZAAR, 4), (CIRCUS, 2), ("treasure-hunt", 1)])
def test_the_browser_is_sent_words(scenario, seed):
    table, rng = Table(new_game(scenario, seed)), Random(seed)
    game, about = table.saved.game, table.about([])
    read = texts([about, *about["cards"].values()])
    while game.waiting_for:
        player = game.waiting_for[0]
        if rng.random() < (0.3 if scenario == BAZAAR else 0.06):
            table._states.clear()
            state = table.state(player)
            read += texts(state)
            if wrong := wrong_order(game, player, rng):
                with pytest.raises(Refused) as refused:
                    table.answer(player, str(wrong), state["token"])
                read += [str(refused.value), table.why(player, str(wrong))]
        table.saved.apply(player, random_order(game, player, rng))
    read += texts([table.replay(None), *map(table.log, (None, *table.people))])
    assert faults("\n".join(read)) == []


def recruit(number, player="red"):
    data = {"block": f"{player}-levy-{number}", "unit": "levy", "steps": 1, "cost": 1}
    return Event("recruit", data | {"player": player, "hex": "A1"})


def test_blocks_are_numbered_as_their_reader_meets_them_and_keep_their_numbers(scenario):
    config = scenario().config
    names = Naming(config.rules, opening_view(config, "blue"))
    for event in (recruit(7), recruit(2), recruit(1, "blue")):
        names.learn(event)
    assert [*map(names.called, ("red-levy-7", "red-levy-2", "blue-levy-1"))] == [
        "red's Levy",
        "Levy #2",
        "Levy",
    ]
    names.learn(Event("eliminate", {"player": "red", "block": "red-levy-7", "hex": "A1"}))
    names.battle = "A1"
    for event in (recruit(8), Event("battle_end", {"hex": "A1"}), recruit(9)):
        names.learn(event)
    assert [names.label(f"red-levy-{n}") for n in (2, 8, 9)] == ["Levy #2", "Levy #3", "Levy"]


def test_a_number_is_typed_as_it_is_shown_and_is_never_taken_for_steps():
    game = load_scenario(BAZAAR).start(seed=1)
    for _ in range(2):
        game.apply("raiders", "raise war_cart A1 1")
    presenter = Presenter(game.decision("raiders"), game._world.rules)
    first, second = "raiders-war_cart-1", "raiders-war_cart-2"
    for typed, args in {
        "build War Chariot 2": (first, "2"),
        "build war chariot #2": (second,),
        "move War Chariot 2 Far Tower": (second, "A1"),
        "move char2 B1": (second, "B1"),
        "move sir kay B1": ("sir_kay", "B1"),
        f"move {second} B1": (second, "B1"),
    }.items():
        assert shorthand.in_full(presenter, Order.parse(typed)).args == args


def test_buying_an_artifact_tells_the_buyer_and_the_price():
    saved = new_game(BAZAAR, 1)
    saved.apply("elves", "raise big_axe C1 2")
    config = saved.loaded.config
    told = Narrator(config.rules, opening_view(config, "elves")).tell(saved.game.events("elves"))
    assert told[-1].plain.strip() == "elves buys Axe of Ages at Elm (C1), with 2 steps, for 2 gold."
