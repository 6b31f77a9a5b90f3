"""Every message and shipped text has a sound translation in each shipped language."""

import re

import pseudo
import pytest
from shipped_translations import LANGUAGES, catalogues, left_to_do

from wkrules import shipped
from wkrules.content.packs import house_rules, shipped_packs, standard_packs
from wkrules.documents import CopiedFiles, InvalidFile, Problems
from wkrules.messages import speaking
from wkrules.scenario.document import shipped_scenarios
from wkrules.scenario.loading import load, load_content
from wkrules.translating import language_called, shown, shown_rules
from wkrules.translating.languages import shipped_games
from wkrules.translating.updating import as_text

RUN = "run `python3 dev.py translations`, and fill in what is left"


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_shipped_files_are_whole_and_up_to_date(code):
    problems = Problems()
    wanted = dict(catalogues(code, problems))
    assert not problems.errors, str(InvalidFile(problems.errors))
    assert {path.name: n for path, one in wanted.items() if (n := left_to_do(one))} == {}, RUN
    folders = (shipped.CONTENT, shipped.SCENARIOS, next(iter(wanted)).parent)
    there = {path: path.read_text("utf-8") for one in folders for path in one.rglob(f"*.{code}.po")}
    assert there.keys() == wanted.keys(), RUN
    stale = [
        path.name for path, one in wanted.items() if as_text(one) != there[path] or one.obsolete
    ]
    assert stale == [], f"{RUN}; delete the entries after `#~`"


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_translated_text_suits_its_figures(code):
    """Only a text that gives a figure a form can misuse it, and loading the rest would be slow."""
    problems = Problems()

    def gives_a_form(path):
        return any(
            ":" in part.partition("}")[0]
            for one in (path if path.is_dir() else path.parent).glob(f"{path.stem}.{code}.po")
            for line in one.read_text("utf-8").splitlines()
            if line.startswith(("msgstr", '"'))
            for part in line.split("{")[1:]
        )

    rules = [[id_] for id_, path in house_rules().items() if gives_a_form(path)]
    with speaking(language_called(code)):
        for packs in [standard_packs(), *rules]:
            files = CopiedFiles()
            catalogue, ruleset = load_content(packs, Problems(), copy=files)
            shown_rules(ruleset, catalogue, files, problems)
        for path in filter(gives_a_form, shipped_games()):
            shown(load(path, Problems()), problems)
    assert not problems.errors, str(InvalidFile(problems.errors))


def test_a_duel_in_chinese_has_no_latin_but_hexes_seats_and_ratings(wkrules):
    told = wkrules("run duel --bot greedy --lang zh-TW")
    assert "山潭2號（F8）" in told and not re.search("。 [^ ]", told)
    # The map is drawn with a letter for each terrain and seat, which its key explains.
    words, maps = re.subn(r"(?s)\n最終局面\n\n.+?\n\n地形.+?\n\n", "", told)
    assert maps == 1 and pseudo.latin_words(words, {"red", "blue"}) == set()


def test_no_shipped_pack_would_share_its_file_with_a_scenario():
    assert shipped_packs().keys().isdisjoint(shipped_scenarios())
