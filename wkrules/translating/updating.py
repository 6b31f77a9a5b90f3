"""Writing the file that a translator fills in, and keeping what they have written."""

import os
import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from wkrules import shipped
from wkrules.documents import DISK, CopiedFiles, Place
from wkrules.documents.file_sets import stem_of
from wkrules.translating.languages import PROGRAM
from wkrules.translating.notes import notes_on
from wkrules.translating.phrases import Phrase, phrases_in, program_phrases
from wkrules.translating.po import Translation, english_of, forms_of

_GUESSED_FLAGS = {"python-format", "python-brace-format"}
"""Babel sets them on seeing `%` or `{`, and editors would then check the wrong syntax."""


def phrases_of(whole: Path, files: CopiedFiles) -> list[Phrase]:
    """Of a pack, a scenario or the program, each once."""
    if whole == PROGRAM:
        return program_phrases()
    every = phrases_in(files, files.wholes()[whole])
    return list({(one.context, one.english): one for one in every}.values())


def updated(whole: Path, code: str, phrases: Sequence[Phrase], old: Translation | None) -> Catalog:
    """A translation is kept as fuzzy if its English has changed, and as obsolete if it has gone."""
    catalog = _empty(whole, code, old)
    filled = [*old.entries, *old.catalog.obsolete.values()] if old else []
    remarked = [one for one in old.catalog if one.id and one.user_comments] if old else []
    unused = {id(entry): entry for entry in (*filled, *remarked)}
    exact = {(one.context, english_of(one)): one for one in remarked}
    kept = {
        phrase: old and (old.entry_for(phrase) or exact.get((phrase.context, phrase.english)))
        for phrase in phrases
    }
    for entry in kept.values():
        unused.pop(id(entry), None)
    for phrase, entry in kept.items():
        english = phrase.english if phrase.english[1:] else phrase.english[0]
        new = Message(english, context=phrase.context, auto_comments=list(notes_on(phrase)))
        if entry:
            new.flags, new.previous_id = set(entry.flags), entry.previous_id if entry.fuzzy else []
        elif entry := _outdated(phrase, unused.values()):
            del unused[id(entry)]
            new.flags, new.previous_id = {"fuzzy"}, entry.previous_id or list(english_of(entry))
        if entry:
            new.string, new.user_comments = entry.string, entry.user_comments
        if phrase.place and not shipped.has(whole):  # Or any edit would change a shipped file.
            new.locations = [_location(whole, phrase.place)]
        new.flags -= _GUESSED_FLAGS
        catalog[english] = new
    catalog.obsolete = {(str(one.id), str(one.context)): one for one in unused.values()}
    return catalog


def _outdated(phrase: Phrase, unused: Iterable[Message]) -> Message | None:
    alike = [
        one
        for one in unused
        if one.context == phrase.context and len(english_of(one)) == len(phrase.english)
    ]
    return min(alike, key=lambda one: english_of(one) != phrase.english, default=None)


def _location(whole: Path, place: Place) -> tuple[str, int]:
    """From the folder of the .po file. A spreadsheet's line is its row."""
    name = os.path.relpath(place.source.path, whole if DISK.is_folder(whole) else whole.parent)
    return name, place.cell.row if place.cell else place.line


def _empty(whole: Path, code: str, old: Translation | None) -> Catalog:
    now = datetime.now(UTC)
    catalog = Catalog(
        code.replace("-", "_"),
        header_comment="# Keep each {value} as it is. An empty or fuzzy entry is shown in English.",
        project=stem_of(whole),
        version="1",
        creation_date=now,
        revision_date=now,
        fuzzy=False,
    )
    catalog.msgid_bugs_address = catalog.last_translator = catalog.language_team = ""
    if old:
        catalog.mime_headers = old.headers
        catalog.header_comment, catalog.charset = old.catalog.header_comment, "utf-8"
    # Babel writes none for a language that it does not know.
    catalog.mime_headers = [("Plural-Forms", (old.catalog if old else catalog).plural_forms)]
    return catalog


def left_to_do(catalog: Catalog) -> int:
    return sum(entry.fuzzy or not all(forms_of(entry)) for entry in catalog if entry.id)


def as_text(catalog: Catalog) -> str:
    """No line is wrapped, since Babel would break a `#|` line inside its quotation marks."""
    written = BytesIO()
    write_po(written, catalog, width=sys.maxsize, include_previous=True)
    return written.getvalue().decode().lstrip("\n").removesuffix("\n")
