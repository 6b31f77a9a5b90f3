"""Writing the file that a translator fills in, and keeping what they have written."""

import os
import sys
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from wkrules import shipped
from wkrules.content.packs import is_scenario, shipped_packs
from wkrules.documents import DISK, CopiedFiles, Place
from wkrules.documents.translation_names import stem_of
from wkrules.translating.languages import shipped_games
from wkrules.translating.notes import notes_on
from wkrules.translating.phrases import Phrase
from wkrules.translating.po import Translation, english_of

_GUESSED_FLAGS = {"python-format", "python-brace-format"}
"""Babel sets them on seeing `%` or `{`, and editors would then check the wrong syntax."""


def shipped_files() -> CopiedFiles:
    """Every pack, game and campaign, read but not loaded."""
    files = CopiedFiles()
    for whole in [*shipped_packs().values(), *shipped_games()]:
        paths = [whole]
        if whole.is_dir():
            paths = [one for one in DISK.yaml_files(whole) if not is_scenario(DISK.read(one))]
            files.folders[whole] = paths
        files.texts.update({path: DISK.read(path).text for path in paths})
    return files


def updated(whole: Path, code: str, phrases: Sequence[Phrase], old: Translation | None) -> Catalog:
    """A translation is kept as fuzzy if its English has changed, and as obsolete if it has gone."""
    catalog = _empty(whole, code, old)
    sources, unused = old.matched(phrases) if old else ({}, [])
    for phrase in phrases:
        english = phrase.english if phrase.english[1:] else phrase.english[0]
        new = Message(english, context=phrase.context, auto_comments=list(notes_on(phrase)))
        if entry := sources.get(phrase):
            new.string, new.flags = entry.string, set(entry.flags)
            new.user_comments = entry.user_comments
            new.previous_id = entry.previous_id if entry.fuzzy else []
            if english_of(entry) != phrase.english:
                new.flags.add("fuzzy")
                new.previous_id = new.previous_id or list(english_of(entry))
        if old and (blank := old.catalog.get(phrase.english[0], phrase.context)):
            new.user_comments = blank.user_comments or new.user_comments
        if phrase.place and not shipped.has(whole):  # Or any edit would change a shipped file.
            new.locations = [_location(whole, phrase.place)]
        new.flags -= _GUESSED_FLAGS
        catalog[english] = new
    for entry in unused:
        first = english_of(entry)[0]
        if catalog.get(first, entry.context):  # Gettext allows no obsolete twin.
            entry.context = f"{entry.context} (before)"
        if old and old.is_anothers(entry, phrases):
            entry.flags -= _GUESSED_FLAGS
            catalog[entry.id] = entry
        else:
            catalog.obsolete.setdefault((first, str(entry.context)), entry)
    return catalog


def _location(whole: Path, place: Place) -> tuple[str, int]:
    """From the folder of the .po file. A spreadsheet's line is its row."""
    path = place.source.path
    name = path.name if path == whole else os.path.relpath(path, whole)
    return name, place.cell.row if place.cell else place.line


class _Catalog(Catalog):
    """Keeps the headers that Babel does not know, such as Poedit's settings."""

    old_headers: Sequence[tuple[str, str]] = ()

    def __iter__(self) -> Iterator[Message]:
        header, *entries = super().__iter__()
        known = {name.lower() for name, _ in self.mime_headers}
        others = (f"{name}: {it}\n" for name, it in self.old_headers if name.lower() not in known)
        header.string = "".join([str(header.string), *others])
        return iter([header, *entries])


def _empty(whole: Path, code: str, old: Translation | None) -> Catalog:
    now = datetime.now(UTC)
    catalog = _Catalog(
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
        catalog.mime_headers = catalog.old_headers = old.catalog.written_headers
        catalog.header_comment, catalog.charset = old.catalog.header_comment, "utf-8"
    # Babel writes none for a language that it does not know.
    catalog.mime_headers = [("Plural-Forms", (old.catalog if old else catalog).plural_forms)]
    return catalog


def as_text(catalog: Catalog) -> str:
    """No line is wrapped, since Babel would break a `#|` line inside its quotation marks."""
    written = BytesIO()
    write_po(written, catalog, width=sys.maxsize, include_previous=True)
    return written.getvalue().decode().lstrip("\n").removesuffix("\n")
