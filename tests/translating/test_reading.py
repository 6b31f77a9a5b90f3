"""What is found to translate, and how it is shown."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from translating.marsh import edit, fen, po, reading

from wkrules import shipped
from wkrules.documents import InvalidFile, Problems
from wkrules.messages import Message, english, speaking
from wkrules.messages.phrasebook import Phrasebook
from wkrules.translating import language_called
from wkrules.translating.phrases import phrases_of

CRY = (
    "traits.crier.text",
    "Cries {cry}, with {dice:die|dice}.",
    "{cry}: {dice:кость|кости|костей}",
)
TURNS = ("name.for_turns", english()["name.for_turns"])


def test_all_that_a_player_reads_is_found_and_nothing_else():
    files = fen().files
    found = {
        name: [one.english[0] for one in phrases_of(Path(name), files)]
        for name in ("fen.yaml", "marsh", "marsh/../base.yaml")
    }
    assert found == {
        "fen.yaml": ["The Fen", "Reedham", "old newt", "eye"],
        "marsh": [
            *("Marsh", "Croak", "ribbit", "Scout", "Mire", "{block} is stuck"),
            *("Turn {turn} at {c}: 100%.", "a foe", "spot", "Who wades on turn {turn}?"),
            *("Looks twice.", "thick fog"),
        ],
        "marsh/../base.yaml": ["Base", CRY[1], "Hello", "Scout", "Looks.", "Weather", "calm"],
    }


READ = "name text effect effects when value win lose moments times until choose from if suit phases"
READ += " values default start"
NOT_READ = """id version needs requires extends unset add remove type phase subject limit limit_per
    rule uses sequence before after returns symbol colour counts_as includes pattern needs_one_of
    combat traits spells lasts replaces stand_ins grid hexsides sites for figures per look played
    each published kind lost check options cycles variables functions events terrain cards decks
    units artifacts armies sets boosters tiles special_rules objectives shared"""


def test_every_key_of_a_pack_that_holds_text_has_been_thought_of():
    def holds_text(shape):
        return '"string"' in json.dumps({k: v for k, v in shape.items() if k != "properties"})

    keys = set()

    def note(table):
        inner = table.get("properties", {}).items()
        keys.update(key for key, one in inner if isinstance(one, dict) and holds_text(one))
        return table

    json.loads((shipped.SCHEMAS / "pack.schema.json").read_bytes(), object_hook=note)
    assert {"name", "effect"} <= keys
    assert keys - {*READ.split(), *NOT_READ.split(), "actions", "parameters", "cities"} == set()


def test_a_text_is_translated_by_the_pack_that_wrote_it_and_has_the_heirs_figures():
    po("base.ru.po", [CRY, ("units.scout.text", "Looks.", "Смотрит.")])
    po(
        "marsh/marsh.ru.po",
        [("a", "ribbit", "ква"), ("patch.units.scout.text", "Looks twice.", "Смотрит дважды.")],
    )
    loaded = fen()
    with reading(loaded) as told:
        assert told.config.rules.traits["croak"].text == "ква: 2 кости"
        assert told.config.rules.units["scout"].text == "Смотрит дважды."
    assert loaded.config.rules.traits["croak"].text == "Cries ribbit, with 2 dice."


def test_two_packs_keep_their_own_translations_of_the_same_english():
    po("base.ru.po", [("units.scout.name", "Scout", "Разведчик")])
    po("marsh/marsh.ru.po", [("units.newt.name", "Scout", "Лазутчик")])
    with reading(fen()) as told:
        units = told.config.rules.units
        assert (units["scout"].name, units["newt"].name) == ("Разведчик", "Лазутчик")


def test_english_that_has_changed_is_shown(languages):
    po("fen.ru.po", [("name", "The Fen", "Топь"), ("map.cities.A1", "Reedham", "Камыши")])
    po(languages / "wkrules.ru.po", [("figure.yes", "aye", "да"), ("figure.no", "no", "нет")])
    edit("fen.yaml", "The Fen", "The Bog")
    with reading(fen()) as told:
        assert (told.name, told.config.rules.phrases.word("Reedham")) == ("The Bog", "Камыши")
        assert (str(Message("figure.yes")), str(Message("figure.no"))) == ("yes", "нет")


def test_a_language_may_have_three_plural_forms(languages):
    po(languages / "wkrules.ru.po", [(*TURNS, ["{count} ход", "{count} хода", "{count} ходов"])])
    with speaking(language_called("RU")):
        said = [str(Message(TURNS[0], count=count)) for count in (1, 3, 5, 11, 21, 1021, 1011)]
    assert said == ["1 ход", "3 хода", "5 ходов", "11 ходов", "21 ход", "1021 ход", "1011 ходов"]


@pytest.mark.parametrize(
    "form", ["{cuont}", "{count", "{count.real}", "{count!r}", "{count:>9999}", "{}", "{count:or}"]
)
def test_a_message_with_a_mistake_is_read_in_english(languages, form):
    po(languages / "wkrules.ru.po", [(*TURNS, ["{count} ход", form, "{count} ходов"])])
    problems = Problems()
    with speaking(language_called("ru", None, problems)):
        assert str(Message(TURNS[0], count=3)) == TURNS[1][1].format(count=3)
    assert {one.place.line for one in problems.errors} == {7}


def test_an_unknown_language_lists_those_that_there_are():
    po("fen.ru.po", [])
    with pytest.raises(InvalidFile, match=r"no language `de`\nhint: there are en.* ru"):
        language_called("de", fen().files)


def test_sentences_are_found_with_their_values_written_in():
    book = Phrasebook()
    book.add("Reedham", "Камыши")
    book.add_sentence("{a} takes {b}", "{b} взят: {a}")
    book.add_sentence("{a} takes {b} by storm", "{a} штурмует {b}")
    assert book.sentence("red takes Reedham", str.upper) == "Камыши взят: RED"
    assert book.sentence("red takes B2 by storm", str) == "red штурмует B2"
    assert book.sentence("{b} takes \\1", str) == "\\1 взят: {b}"
    assert book.sentence("red leaves", str) is None
    assert (book.word("Reedham II"), book.word("Other II")) == ("Камыши II", "Other II")


def test_say_forbid_and_choose_are_told_with_their_values():
    from wkrules.engine import IllegalOrder, start_game
    from wkrules.render.naming import naming_of

    po("fen.ru.po", [("a", "Reedham", "Камыши"), ("a", "eye", "око")])
    sentences = {
        "{block} is stuck": "Увяз: {block}",
        "Turn {turn} at {c}: 100%.": "[b]{c}[/b] <i>%s, ход {turn}",
        "Who wades on turn {turn}?": "Ход {turn}: кто?",
        "ribbit": "ква",
    }
    po("marsh/marsh.ru.po", [("a", *pair) for pair in sentences.items()])
    loaded = fen()
    game, said = start_game(loaded.config, 1), []
    with reading(loaded) as told:
        names = naming_of(told.config, None, [])
        while game.decision_kind(seat := game.waiting_for[0]) != "choose":
            if seat == "blue" and game.decision_kind(seat) == "move":
                with pytest.raises(IllegalOrder) as refused:
                    game.apply(seat, "move eye C1")
                said.append(names.refusal(refused.value))
            game.apply(seat, game.default_order(seat))
        said += [names.say(data["text"]) for kind, data in game.events("red") if kind == "story"]
        said.append(names.say(game.decision(seat).message))
    for words in ("Увяз: око", "[b]Камыши (A1)[/b] <i>%s, ход 1", "ква", "Ход 1: кто?"):
        assert any(words in one for one in said), said


def test_english_does_not_wait_for_babel():
    po("fen.ru.po", [])
    code = "import sys, wkrules; from wkrules.translating import shown; "
    code += "shown(wkrules.load_scenario('fen.yaml')._loaded); sys.exit('babel' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code]) == 0
