"""Translations for a list, which names many packs and games and has no time to load them."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from wkrules.documents import CopiedFiles, InvalidFile, Problems, Text
from wkrules.documents.translation_names import File
from wkrules.messages import ENGLISH, spoken
from wkrules.messages.phrasebook import Phrasebook
from wkrules.translating.languages import files_of
from wkrules.translating.phrases import Phrase
from wkrules.translating.po import Translation, english_of


def heading(english: str, whole: Path | None = None) -> str:
    """As translated for the pack `whole`, or else beside the scenario's file that wrote it."""
    whole = whole or (Path(english.place.source.name) if isinstance(english, Text) else None)
    return words_of([whole] if whole else []).word(english).strip()


def words_of(wholes: Iterable[Path], copy: CopiedFiles | None = None) -> Phrasebook:
    """The names and texts of these packs and scenarios, with no figures written in."""
    book = Phrasebook()
    for whole in wholes if spoken() is not ENGLISH else ():
        for file in files_of(whole, copy).get(spoken().code, ()):
            for english, translated in _pairs(file):
                book.add(english, translated)
    return book


@lru_cache(maxsize=256)
def _pairs(file: File) -> list[tuple[str, str]]:
    """Mistakes are for `check` to report."""
    with suppress(InvalidFile):
        translation = Translation(file)
        phrases = (Phrase(e.context or "", english_of(e), "text") for e in translation.entries)
        found = translation.of(phrases, Problems())
        return [(phrase.english[0], str(forms[0])) for phrase, forms in found.items()]
    return []
