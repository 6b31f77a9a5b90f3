"""Writing the file that a translator fills in, and keeping what they have written."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from wkrules.documents import CopiedFiles
from wkrules.documents.file_sets import stem_of
from wkrules.translating.languages import PROGRAM
from wkrules.translating.phrases import Phrase, phrases_in, program_phrases
from wkrules.translating.po import Translation, english_of, forms_of

_GUESSED_FLAGS = {"python-format", "python-brace-format"}
"""Babel sets them on seeing `%` or `{`, and editors would then check the wrong syntax."""


def phrases_of(whole: Path, files: CopiedFiles) -> list[Phrase]:
    """Of a pack, a scenario or the program, each once."""
    if whole == PROGRAM:
        return program_phrases()
    every = (one for path in files.wholes()[whole] for one in phrases_in(files.read(path)))
    return list({(one.context, one.english): one for one in every}.values())


def updated(whole: Path, code: str, phrases: Sequence[Phrase], old: Translation | None) -> Catalog:
    """A translation is kept as fuzzy if its English has changed, and as obsolete if it has gone."""
    catalog = _empty(whole, code)
    unused = {id(entry): entry for entry in old.entries} if old else {}
    if old:
        catalog.mime_headers = old.catalog.mime_headers
        catalog.header_comment, catalog.charset = old.catalog.header_comment, "utf-8"
        catalog.obsolete = dict(old.catalog.obsolete)
    kept = {phrase: old and old.entry_for(phrase) for phrase in phrases}
    for entry in kept.values():
        unused.pop(id(entry), None)
    for phrase, entry in kept.items():
        english = phrase.english if phrase.english[1:] else phrase.english[0]
        new = Message(english, context=phrase.context)
        if entry:
            new.flags, new.previous_id = set(entry.flags), entry.previous_id
        elif entry := _outdated(phrase, unused.values()):
            del unused[id(entry)]
            new.flags, new.previous_id = {"fuzzy"}, list(english_of(entry))
        if entry:
            new.string, new.user_comments = entry.string, entry.user_comments
        new.flags -= _GUESSED_FLAGS
        catalog[english] = new
    catalog.obsolete |= {(entry.id, entry.context): entry for entry in unused.values()}  # type: ignore[misc]
    return catalog


def _outdated(phrase: Phrase, unused: Iterable[Message]) -> Message | None:
    alike = (one for one in unused if len(english_of(one)) == len(phrase.english))
    return next((one for one in alike if one.context == phrase.context), None)


def _empty(whole: Path, code: str) -> Catalog:
    try:
        locale: Locale | str = Locale.parse(code, sep="-")
    except (ValueError, UnknownLocaleError):
        locale = code.replace("-", "_")
    return Catalog(
        locale,
        header_comment="# Keep each {value} as it is. An empty or fuzzy entry is shown in English.",
        project=stem_of(whole),
        version="1",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def left_to_do(catalog: Catalog) -> int:
    return sum(entry.fuzzy or not all(forms_of(entry)) for entry in catalog if entry.id)


def as_text(catalog: Catalog) -> str:
    written = BytesIO()
    write_po(written, catalog, width=100, include_previous=True)
    return written.getvalue().decode()
