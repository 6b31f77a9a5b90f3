"""`print`, `map`, `show` and `list` in other languages, with content that is not shipped."""

import json
import re
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pseudo
import pytest

from wkrules.documents import Problems
from wkrules.messages import Language, speaking
from wkrules.render.briefing import briefing
from wkrules.render.kit import scenario_kit
from wkrules.render.library import Library
from wkrules.render.summaries import summary
from wkrules.render.svg.markup import breaks, text_width
from wkrules.scenario.loading import load
from wkrules.translating import language_called, shown

PACK = """\
format: 1
pack: {id: fens, name: The Fens, text: Wet ground.}
options:
  rising_water: {default: false, text: The fens flood.}
cycles:
  tide: {phases: [low_water, high_water]}
terrain:
  bog: {symbol: "%", limit: 1, stacking: 2, text: It sucks., effects: "move_cost = 2"}
traits:
  wader: {text: Wades., effects: "move_cost = 1 if terrain == bog"}
  caller:
    text: Calls.
    actions: {blow_horn: {phase: move, text: Type `blow_horn` to be heard., effect: 'say("Toot")'}}
spells:
  mist: {level: 2, phase: combat, text: Chokes., effect: "strike(dice=2, firepower=2)"}
units:
  fen_witch: {steps: 3, combat: B2, move: 2, cost: 2, traits: [wader, caller], spells: [mist]}
  heron:
    {steps: 2, combat: C1, move: 3, cost: 1, text: Tall.,
     effects: 'move_cost = 4 if block.unit.name == "Heron"'}
artifacts:
  reed_spear: {kind: weapon, steps: 2, combat: B2, cost: 1, text: Sharp.}
cards:
  omen: {text: Nothing comes of it., suit: black_water, figures: {worth: 7}}
decks:
  omens: {cards: {omen: 2}}
armies:
  fenfolk: {text: They wade., blocks: {fen_witch: 1, heron: 2, reed_spear: 1}}
"""
GAME = """\
format: 1
name: Eel Island
text: Hold the island.
packs: [./fens.yaml]
rules: {rising_water: true, turns: 3}
map:
  grid: . % . .
  cities: {A1: {name: Ely, value: 2, home: red, gold: 3}, D1: {name: Wick, value: 1}}
  regions: {far_bank: [C1, D1]}
players:
  red:
    army: fenfolk
    blocks:
      old_meg: {unit: fen_witch, at: A1}
      late: {unit: heron, at: [A1, B1], turn: 2}
  blue: {blocks: {stilts: {unit: heron, at: C1}}}
"""
LANG = ("--lang", pseudo.CODE)


@pytest.fixture
def game(write, languages):
    write("fens.yaml", text=PACK)
    loaded = load(Path(write("eels.yaml", text=GAME)), Problems())
    pseudo.install(languages, loaded)
    return loaded


def words(markup):
    return unescape(re.sub("(?s)<style>.*?</style>|<[^>]*>", " ", markup))


def english(text):
    """Lone letters are players' initials and symbols."""
    return {word for word in pseudo.latin_words(text, ("red", "blue")) if word[1:]}


def written(wkrules, *arguments):
    result = wkrules(*arguments)
    assert (result.exit_code, result.stderr) == (0, ""), result.output
    return Path(arguments[arguments.index("-o") + 1]).read_text("utf-8")


def test_a_kit_has_no_untranslated_word_and_the_same_figures(game, wkrules):
    plain = scenario_kit(game, 20)
    assert "&quot;blow_horn&quot;" in plain
    assert "`" not in plain
    assert "costs 4 moves" in plain  # Which an effect works out from the English name.
    for name in ("fens.yaml", "eels.yaml"):
        page = written(wkrules, "print", name, "-o", "kit.html", *LANG)
        assert f'<html lang="{pseudo.CODE}">' in page
        assert english(words(page)) == set()
    assert re.findall(r"\d+", words(page)) == re.findall(r"\d+", words(plain))


def test_the_briefing_and_players_cards_have_no_untranslated_word(game):
    with speaking(language_called(pseudo.CODE)):
        told = shown(game)
        library = Library(game.catalogue, told.config.rules)
        lines = briefing(told.name, told.text, told.config, 80)
        for id_ in ("bog", "caller", "mist", "fen_witch", "reed_spear", "omen", "omens", "fenfolk"):
            lines += summary(library, library.named(id_)[0][0], 80)
    assert english("\n".join(line.plain for line in lines)) == set()


def test_a_map_follows_the_environment(game, wkrules, monkeypatch):
    monkeypatch.setenv("WKRULES_LANG", pseudo.CODE)
    picture = written(wkrules, "map", "eels.yaml", "--as", "red", "-o", "map.svg")
    assert ElementTree.fromstring(picture).get("lang") == pseudo.CODE
    assert english(words(picture)) == set()
    assert english(wkrules("map", "eels.yaml").output) == set()


def test_show_and_list_give_translated_names_but_not_as_json(game, wkrules):
    name, where = pseudo.pseudo("Fen witch"), ("--scenario", "eels.yaml", *LANG)
    assert wkrules("show", "FEN WITCH", *where).output.startswith(name)
    assert json.loads(wkrules("show", name, *where, "--json").output)[0]["name"] == "Fen witch"
    assert re.search(f"fen_witch +{name}", wkrules("list", "units", *where).output)


def test_a_translation_stays_text(write):
    nasty = "'; }} </style><script>, Kai Ti"
    sentences = {"fonts.sans": [nasty], "fonts.serif": [nasty], "legend.players": ["<b>"]}
    loaded = load(Path(write()), Problems())
    with speaking(Language("qps", sentences | {"kit.forces": [nasty]})):
        page = scenario_kit(loaded, 20)
    assert "'style script', 'Kai Ti', sans-serif;" in page
    assert (page.count("</style>"), page.count("<script")) == (1, 0)
    assert "&lt;b&gt;" in page


def test_punctuation_stays_with_its_word():
    assert breaks("飛行、「龍」Ace 王") == [1, 3, 6, 10]
    assert breaks("飛行、水生", in_wide_words=False) == [3]


def test_a_long_name_without_spaces_is_whole_on_its_label_in_even_lines(write):
    loaded = load(Path(write(old="name: Spearman", new="name: 骷髏重裝長矛兵")), Problems())
    label = scenario_kit(loaded, 20).partition('class="label"')[2].partition("</svg>")[0]
    lines = re.findall(r'font-size="([\d.]+)"[^>]*>([一-鿿]+)<', label)
    assert [line for _, line in lines] == ["骷髏重裝", "長矛兵"]
    assert all(text_width(line, float(size)) <= 68 for size, line in lines)
