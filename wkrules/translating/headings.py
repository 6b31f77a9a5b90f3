"""A pack's or a scenario's own name and story, for lists that load neither."""

from contextlib import suppress
from pathlib import Path

from wkrules.documents import InvalidFile, Text
from wkrules.messages import ENGLISH, spoken
from wkrules.translating.languages import files_of
from wkrules.translating.po import Translation, english_of, forms_of


def heading(english: str, whole: Path | None = None) -> str:
    """As translated for the pack `whole`, or else beside the scenario's file that wrote it."""
    said = str(english).strip()
    whole = whole or (Path(english.place.source.name) if isinstance(english, Text) else None)
    if spoken() is ENGLISH or whole is None:
        return said
    for file in reversed(files_of(whole).get(spoken().code, [])):
        with suppress(InvalidFile):  # Whoever loads it is told.
            for entry in Translation(file).entries:
                if english_of(entry) == (said,) and not entry.fuzzy:
                    return forms_of(entry)[0]
    return said
