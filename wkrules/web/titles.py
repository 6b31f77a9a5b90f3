"""Games' names and stories in the reader's language, quickly enough for a list of them."""

import re
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path

from wkrules.documents import DISK, CopiedFiles, Problems
from wkrules.messages import ENGLISH, Message, in_english, speaking, spoken
from wkrules.messages.phrasebook import UNTRANSLATED, Phrasebook
from wkrules.render.listings import scenario_files
from wkrules.scenario.document import read_chapter, read_scenario
from wkrules.scenario.loading import LoadedScenario
from wkrules.translating import language_called
from wkrules.translating.headings import words_of
from wkrules.translating.languages import usual_code
from wkrules.web.picture import Json

_TITLE = "title"
_TITLES = "titles"
"""The note with a game's name in each language that its author has translated it into."""
_CHAPTER = re.compile(r"(?P<campaign>.+?) (?P<number>\d+): (?P<chapter>.+)")


@cache
def games() -> dict[str, Path]:
    return {path.stem: path for path in scenario_files()[0]}


@cache
def _files_of_games() -> list[Path]:
    """With their chapters, and the scenarios that they extend."""
    files = CopiedFiles()
    for path in games().values():
        table = read_scenario(path, Problems(), DISK, files).table
        for chapter in table.get("chapters", {}).values():
            read_chapter(chapter, Problems(), DISK, files, False)
    return list(files.wholes())


def shipped_words() -> Phrasebook:
    if spoken() is ENGLISH:
        return UNTRANSLATED
    words, custom = words_of(_files_of_games()), Message("custom.name")
    words.add(in_english(custom), str(custom))
    return words


def headed(loaded: LoadedScenario) -> LoadedScenario:
    """Less than `shown`: only its name, its story and its `phrases` are translated."""
    config = copy(loaded.config)
    config.rules = replace(config.rules, phrases=words_of(loaded.files.wholes(), loaded.files))
    return replace(loaded, config=config)


def notes_on(loaded: LoadedScenario) -> Json:
    """What a list needs to name a save. It is the same whoever starts the game."""
    titles = {}
    for code in sorted({usual_code(c) for one in loaded.files.translated.values() for c in one}):
        with speaking(language_called(code, loaded.files)):
            titles[code] = headed(loaded).name
    return {_TITLE: loaded.name, _TITLES: titles}


def title_in(notes: Json, shipped: Phrasebook) -> str:
    """Of a save, whose notes may have been edited."""
    english, titles = str(notes.get(_TITLE, "")), notes.get(_TITLES)
    if isinstance(titles, dict) and (own := titles.get(spoken().code, english)) != english:
        return str(own)
    if shipped.word(english) == english and (parts := _CHAPTER.fullmatch(english[:300])):
        values = {name: shipped.word(part) for name, part in parts.groupdict().items()}
        return str(Message("name.chapter", **values))
    return shipped.word(english)
