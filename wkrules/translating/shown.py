"""A game's rules as they are shown in a language: a copy to be read, and never played."""

from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from dataclasses import fields, replace
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from wkrules.content import Catalogue, Ruleset
from wkrules.content.card_text import filled
from wkrules.content.model import Content, Holder
from wkrules.documents import CopiedFiles, InvalidFile, Place, Problems, Text
from wkrules.messages import ENGLISH, Language, Message, in_english, spoken
from wkrules.messages.phrasebook import UNTRANSLATED, Phrasebook
from wkrules.scenario.loading import LoadedScenario
from wkrules.translating.languages import files_of
from wkrules.translating.phrases import Phrase, phrases_in
from wkrules.translating.po import Translation

C = TypeVar("C", bound=Content)
_SHOWN: WeakKeyDictionary[LoadedScenario, dict[Language, LoadedScenario]] = WeakKeyDictionary()


def shown(loaded: LoadedScenario, problems: Problems | None = None) -> LoadedScenario:
    """In the language that is being spoken. What has no sound translation stays English."""
    language = spoken()
    if language is ENGLISH or loaded.config.rules.phrases is not UNTRANSLATED:
        return loaded
    known = _SHOWN.setdefault(loaded, {})
    if language not in known or problems is not None:
        config = copy(loaded.config)
        config.rules = shown_rules(config.rules, loaded.catalogue, loaded.files, problems)
        known[language] = replace(loaded, config=config)
    return known[language]


def shown_rules(
    rules: Ruleset, catalogue: Catalogue, files: CopiedFiles, problems: Problems | None = None
) -> Ruleset:
    """As `shown`, for rules that were loaded from these files."""
    if spoken() is ENGLISH:
        return rules
    problems, translated = problems or Problems(), dict[Phrase, list[Text]]()
    for whole, paths in files.wholes().items():
        for file in files_of(whole, files).get(spoken().code, ()):
            try:
                translated |= Translation(file).of(phrases_in(files, paths), problems)
            except InvalidFile as error:
                problems.include(error.problems)
    return rules_with(translated, rules, catalogue, problems)


def rules_with(
    translated: Mapping[Phrase, list[Text]],
    rules: Ruleset,
    catalogue: Catalogue,
    problems: Problems,
) -> Ruleset:
    """A text that writes a figure in a way that does not suit it is reported, and stays English."""
    translator = _Translator(translated, catalogue, problems)
    # The start page writes these into a custom game's file.
    for said in Message("custom.name"), Message("custom.story", gold=rules.options.get("budget")):
        translator.phrases.add(in_english(said), str(said))
    for said in Message("verb.play"), Message("entry_kind.card"):  # The action that plays cards.
        translator.phrases.add(in_english(said), str(said))
    tables: dict[str, Any] = {}
    for field in [field for field in fields(rules) if field.init]:
        table = getattr(rules, field.name)
        if isinstance(table, Content):
            tables[field.name] = translator.entry(table)
        elif isinstance(table, Mapping) and all(isinstance(v, Content) for v in table.values()):
            tables[field.name] = {id_: translator.entry(one) for id_, one in table.items()}
    return replace(rules, **tables, phrases=translator.phrases)


def _where(place: Place) -> tuple[str, int, int]:
    return place.source.name, place.line, place.column


class _Translator:
    """Words are translated by the pack that wrote them, whichever entry has inherited them."""

    def __init__(
        self, translated: Mapping[Phrase, list[Text]], catalogue: Catalogue, problems: Problems
    ) -> None:
        self.catalogue, self.problems = catalogue, problems
        self.phrases = Phrasebook()
        self._by_place: dict[tuple[str, int, int], Text] = {}
        for phrase, (text, *_) in translated.items():
            assert phrase.place
            self._by_place[_where(phrase.place)] = text
            if phrase.kind == "sentence":
                self.phrases.add_sentence(phrase.english[0], str(text))
            else:
                self.phrases.add(phrase.english[0], str(text))

    def _word(self, english: str) -> str:
        own = self._by_place.get(_where(english.place)) if isinstance(english, Text) else None
        return str(own or self.phrases.word(english))

    def entry(self, entry: C) -> C:
        changes: dict[str, Any] = {}
        if isinstance(entry, Holder):
            changes["actions"] = {verb: self.entry(one) for verb, one in entry.actions.items()}
        name, text, figures = entry.written or (entry.name, None, {})
        changes["name"] = self._word(name)
        if text and (translated := self._by_place.get(_where(text.place))):
            mistakes = Problems()
            with suppress(InvalidFile):  # At the limit of errors.
                words = filled(self.catalogue, translated, figures, mistakes, self._word)
            self.problems.include(replace(e, place=translated.place) for e in mistakes.errors)
            if not mistakes.count:
                changes["text"] = words
                self.phrases.add(entry.text, words)
                self.phrases.add(entry.text.rstrip("."), words.rstrip(".。"))  # In a refusal.
        return replace(entry, **changes)
