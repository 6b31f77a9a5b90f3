"""Reading a gettext catalogue, with each mistake at its line."""

import re
from collections.abc import Iterable
from gettext import c2py
from typing import TYPE_CHECKING, NamedTuple

from wkrules.documents import Place, Problems, Source, Text, refusal
from wkrules.documents.files import decoded
from wkrules.translating.phrases import Phrase
from wkrules.translating.values import mistakes

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

_STRING = r'"(?:\\.|[^"\\])*"'
_LINE = re.compile(r'(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s+)?"(\\.|[^"\\])*")?')
"""Babel would read a line that lacks a quotation mark, and drop a character."""


class File(NamedTuple):
    name: str
    data: bytes


class Translation:
    """One file. Raises InvalidFile if it is not a catalogue."""

    def __init__(self, file: File) -> None:
        self.source = decoded(*file)
        self.catalog = _parsed(self.source)
        self.entries = [entry for entry in self.catalog if entry.id and any(forms_of(entry))]
        """Those that have been filled in."""
        self._exact = {(one.context, english_of(one)): one for one in self.entries}
        self._by_english = {english_of(one): one for one in self.entries if not one.fuzzy}

    @property
    def headers(self) -> list[tuple[str, str]]:
        """Those that the file has. Babel makes up the others."""
        text = self.source.text.lower()
        return [one for one in self.catalog.mime_headers if f'"{one[0].lower()}:' in text]

    def entry_for(self, phrase: Phrase) -> "Message | None":
        """An entry that has been renamed or moved keeps its translation."""
        exact = self._exact.get((phrase.context, phrase.english))
        return exact or (None if phrase.kind == "message" else self._by_english.get(phrase.english))

    def of(self, phrases: Iterable[Phrase], problems: Problems) -> dict[Phrase, list[Text]]:
        """Those that are translated. One with a mistake is reported, and left in English."""
        found = {}
        for phrase in phrases:
            entry = self.entry_for(phrase)
            if entry and not entry.fuzzy:
                place, forms = self.place_of(entry), forms_of(entry)
                faults = [("a plural form is empty", "")] if not all(forms) else []
                faults = faults or list(mistakes(phrase, forms))
                for message, hint in faults:
                    problems.error(place, message, hint)
                if not faults:
                    found[phrase] = [Text(form, place) for form in forms]
        return found

    def place_of(self, entry: "Message") -> Place:
        """Of its `msgstr`."""
        lines = range(entry.lineno or 1, self.source.text.count("\n") + 2)
        starts = (at for at in lines if self.source.line(at).lstrip().startswith("msgstr"))
        return _whole_line(self.source, next(starts, lines[0]))

    def plurals(self) -> list[int]:
        try:
            forms = list(map(c2py(self.catalog.plural_expr), range(200)))
        except (ValueError, ArithmeticError):
            forms = [-1]
        if not all(0 <= form < self.catalog.num_plurals for form in forms):
            place = self.source.place(max(0, self.source.text.find("Plural-Forms")))
            raise refusal(place, "this `Plural-Forms` does not give a form for every number")
        return forms


def forms_of(entry: "Message") -> tuple[str, ...]:
    return (entry.string or "",) if isinstance(entry.string, str | None) else tuple(entry.string)


def english_of(entry: "Message") -> tuple[str, ...]:
    return (entry.id,) if isinstance(entry.id, str) else tuple(entry.id)


def _whole_line(source: Source, number: int) -> Place:
    return Place(source, number, 1, (number, len(source.line(number)) + 1))


def _parsed(source: Source) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po, unescape

    lines = source.text.split("\n")
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line.strip()):
            hint = 'write `msgstr "words"` with straight quotation marks, and `\\"` for one inside'
            raise refusal(_whole_line(source, number), "this is not a line of a .po file", hint)
    try:
        catalog = read_po(lines, abort_invalid=True)
    except PoFileError as error:
        reason = str(error).rpartition(" on ")[0].lower()
        raise refusal(_whole_line(source, error.lineno + 1), reason) from None
    except (ValueError, LookupError) as error:
        raise refusal(source.place(0), f"its header cannot be read: {error}") from None
    for entry in catalog:  # Babel takes `#|`, the English as it was, for a translator's comment.
        before = " ".join(one for one in entry.user_comments if one.startswith("|"))
        entry.user_comments = [one for one in entry.user_comments if not one.startswith("|")]
        entry.previous_id = [
            "".join(map(unescape, re.findall(_STRING, found[0])))
            for found in re.finditer(rf"msgid(_plural)?([\s|]*{_STRING})+", before)
        ]
    return catalog
