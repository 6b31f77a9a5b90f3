"""A translator's file: which entry serves which phrase, and each mistake at its line."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from wkrules.documents import Place, Problem, Problems, Text
from wkrules.documents.files import decoded
from wkrules.documents.translation_names import TRANSLATION_NAME, File, stem_of
from wkrules.translating.phrases import Phrase
from wkrules.translating.values import mistakes

if TYPE_CHECKING:
    from babel.messages import Message


class Translation:
    """One file. Raises InvalidFile if it is not a catalogue."""

    def __init__(self, file: File) -> None:
        from wkrules.translating.po_syntax import parsed

        self.source = decoded(*file)
        named = TRANSLATION_NAME.match(self.source.path.name)
        self.catalog, self.plurals = parsed(self.source, named and named["code"])
        self._all = [entry for entry in self.catalog if entry.id]
        self.entries = [entry for entry in self._all if any(forms_of(entry))]
        """Those that have been filled in."""
        self._exact = {(one.context, english_of(one)): one for one in self.entries}
        self._by_english = {english_of(one): one for one in self.entries if not one.fuzzy}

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
                wrong = mistakes(phrase, forms, self.catalog.num_plurals)
                faults = list(wrong) if all(forms) else [_lacking(forms)]
                problems.include(Problem(place, *fault) for fault in faults)
                if not faults:
                    found[phrase] = [Text(form, place) for form in forms]
        return found

    def matched(self, phrases: Sequence[Phrase]) -> "tuple[dict[Phrase, Message], list[Message]]":
        """The work done on each phrase, perhaps when it had other English; and all other work."""
        found = {phrase: entry for phrase in phrases if (entry := self.entry_for(phrase))}
        wanted = {(phrase.context, phrase.english) for phrase in phrases}
        used, obsolete = set(map(id, found.values())), list(self.catalog.obsolete.values())
        for entry in obsolete:
            entry.flags.add("fuzzy")  # Babel does not keep whether it was.
        unused = [
            one
            for one in self._all
            if id(one) not in used and (one.context, english_of(one)) not in wanted
        ]
        unused = [
            one
            for one in unused + obsolete
            if any(forms_of(one)) or one.user_comments or self.is_anothers(one, phrases)
        ]
        for phrase in (one for one in phrases if one not in found):
            alike = [
                at
                for at, one in enumerate(unused)
                if one.context == phrase.context and len(english_of(one)) == len(phrase.english)
            ]
            alike.sort(key=lambda at: english_of(unused[at]) != phrase.english)
            if alike:
                found[phrase] = unused.pop(alike[0])
        return found, unused

    def is_anothers(self, entry: "Message", phrases: Sequence[Phrase]) -> bool:
        """`marsh.yaml` shares its file with `marsh.csv`, or with the pack `marsh` that holds it."""
        folder, stem = self.source.path.parent, stem_of(self.source.path.with_suffix(""))
        own = {phrase.place.source.path.name for phrase in phrases if phrase.place}
        return not self.is_obsolete(entry) and any(
            Path(name).name not in own
            and stem in (Path(name).stem, stem_of(folder))
            and os.path.isfile(folder / name)
            for name, _ in entry.locations
        )

    def is_obsolete(self, entry: "Message") -> bool:
        return self.source.line(entry.lineno or 0).lstrip().startswith("#~")

    def place_of(self, entry: "Message") -> Place:
        """Of its `msgstr`."""
        lines = range(entry.lineno or 1, len(self.source.text))
        starts = (at for at in lines if self.source.line(at).lstrip().startswith("msgstr"))
        number = next(starts, lines.start)
        return Place(self.source, number, 1, (number, len(self.source.line(number)) + 1))


def _lacking(forms: Sequence[str]) -> tuple[str, str]:
    hint = f"the header's `Plural-Forms` asks for {len(forms)}"
    return f"the plural form `msgstr[{forms.index('')}]` is missing or empty", hint


def forms_of(entry: "Message") -> tuple[str, ...]:
    return (entry.string or "",) if isinstance(entry.string, str | None) else tuple(entry.string)


def english_of(entry: "Message") -> tuple[str, ...]:
    return (entry.id,) if isinstance(entry.id, str) else tuple(entry.id)
