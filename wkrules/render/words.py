"""The game's own single words, in the language that is being spoken."""

import re

from wkrules.messages import Message, english
from wkrules.messages.phrasebook import UNTRANSLATED, Phrasebook
from wkrules.render.lines import spaced


def _said(message: Message, otherwise: str) -> str:
    return str(message) if message.id in english() else otherwise


def keyword(word: str) -> str:
    """A verb, a command or another word that is typed. It stays one word."""
    return "-".join(_said(Message(f"keyword.{word}"), "").split()) or word


def beside(word: str, translated: str | None = None) -> str:
    """A keyword with its translation, if it has one."""
    translated = translated or keyword(word)
    return word if translated == word else str(Message("name.beside", english=word, own=translated))


def shape(usage: str, phrases: Phrasebook = UNTRANSLATED) -> str:
    """With the slots in capitals translated, as in `sail BLOCK HEX`, and the names of choices."""

    def translated(found: re.Match[str]) -> str:
        if found[0].islower():
            return keyword(found[0])
        name = spaced(found[0].lower().replace("-", "_"))
        if (own := phrases.word(name)) != name:
            return "-".join(own.upper().split())
        return _said(Message(f"slot.{name}"), found[0])

    return re.sub(r"\b(?:[A-Z][A-Z0-9_-]*|attacker|defender)\b", translated, usage)


def phase_word(id_: str) -> str:
    return _said(Message(f"phase_word.{id_}"), id_)


def stat_word(id_: str) -> str:
    return _said(Message(f"stat.{id_}"), spaced(id_))


def kind_word(kind: str) -> str:
    """A kind of entry, or of artifact."""
    return _said(Message(f"entry_kind.{kind.replace(' ', '_')}"), kind)


def played_by(name: str) -> str:
    """A person, or a bot."""
    return _said(Message(f"played_by.{name}"), name)
