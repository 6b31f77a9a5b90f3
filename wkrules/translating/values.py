"""Whether a translation has the same `{values}` as its English."""

import re
from collections.abc import Iterable, Iterator, Sequence
from string import Formatter

from wkrules.content.card_text import figures_in
from wkrules.documents.english import either
from wkrules.messages import LIST_FORMS, WORD_FORMS
from wkrules.messages.phrasebook import VALUE
from wkrules.translating.phrases import Phrase

Mistake = tuple[str, str]
"""A message and a hint."""
_STRAY_BRACE = "a `{` or `}` here has no partner"
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e]")
_NOUNS = re.compile(r"\{[\w.-]+:(?!\s)[^{}]*\|[^{}]*\}")
_WIDE = re.compile(r"｛[^｛｝]*[｝}]|\{[^{}]*｝|\{[\w.=-]+[：？]|\{[^{}]*｜")


def mistakes(phrase: Phrase, translated: Sequence[str], plurals: int) -> Iterator[Mistake]:
    for text in translated:
        if control := _CONTROL.search(text):
            yield f"this translation has the control character `{control[0]}`", "delete it"
        elif phrase.kind != "word" and "{" in phrase.english[-1] and (wide := _WIDE.search(text)):
            yield (
                f"`{wide[0]}` has a full-width sign",
                "in a value, type { } : ? and | as in English",
            )
        elif phrase.kind == "message":
            yield from _in_message(phrase.english, text)
        elif text.isspace():
            yield "this translation is only spaces", "leave it empty to show the English"
        elif phrase.kind != "word":
            found = figures_in if phrase.kind == "text" else _sentence_values
            english = phrase.english[0]
            if text.count("{") - text.count("}") != english.count("{") - english.count("}"):
                yield _STRAY_BRACE, "keep the braces as they are in the English"
            else:
                yield from _differences(found(text), found(english), found(english))
            for nouns in _NOUNS.findall(text) if phrase.kind == "text" else ():
                if nouns.count("|") + 1 < plurals:
                    hint = f"the header's `Plural-Forms` asks for {plurals}, with `|` between"
                    yield f"`{nouns}` lacks a plural form", hint


def _sentence_values(text: str) -> set[str]:
    return {found[0] for found in VALUE.finditer(text)}


def _differences(used: set[str], allowed: set[str], needed: set[str]) -> Iterator[Mistake]:
    hint = f"the English has {_listed(allowed)}" if allowed else "the English has no values"
    if unknown := used - allowed:
        yield f"the English has no {_listed(unknown, 'or')}", hint
    elif missing := needed - used:
        yield f"this translation leaves out {_listed(missing)}", "keep each value, untranslated"


def _listed(marks: Iterable[str], word: str = "and") -> str:
    return either([f"`{mark}`" for mark in sorted(marks)], word)


def _fields(text: str) -> list[tuple[str, str]]:
    """Each value's mark and form. A conversion, as in `{x!r}`, makes a mark that nothing has."""
    return [
        (f"{{{name}{f'!{how}' if how else ''}}}", form or "")
        for _, name, form, how in Formatter().parse(text)
        if name is not None
    ]


def _in_message(english: Sequence[str], text: str) -> Iterator[Mistake]:
    """A plural form may say its count in a word, as the English may."""
    try:
        fields = _fields(text)
    except ValueError:
        yield _STRAY_BRACE, "write `{{` or `}}` for the brace itself"
        return
    if "*" in english[-1] and text.count("*") % 2:
        yield "a `*` here has no partner", "what is between two stars is bold"
    forms = {mark: form for one in english for mark, form in _fields(one)}
    forms |= {"{count}": ""} if english[1:] else {}
    needed = set.intersection(*({mark for mark, _ in _fields(one)} for one in english))
    yield from _differences({mark for mark, _ in fields}, set(forms), needed)
    for mark, form in fields:
        if mark in forms and form not in (fitting := _forms_like(forms[mark])):
            ways = [f"{mark[:-1]}:{one}}}" if one else mark for one in fitting]
            yield f"`{mark}` cannot be written in that way", f"write {_listed(ways, 'or')}"


def _forms_like(form: str) -> list[str]:
    """All that suit a value which the English writes in this one."""
    if form in (lists := [*LIST_FORMS, "sentences"]):
        return lists
    return ["", form] if form == "roman" else ["", *WORD_FORMS]
