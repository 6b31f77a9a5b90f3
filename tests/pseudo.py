"""A made-up language with no Latin letters, so that any which a player sees are untranslated."""

import re
from functools import cache
from string import ascii_lowercase

from wkrules.documents.translation_names import stem_of
from wkrules.translating.phrases import PROGRAM, phrases_of
from wkrules.translating.updating import as_text, updated

CODE = "qps"
_LETTERS = "абцдефгхийклмнопярстувшжыз"
_TABLE = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper())
_VALUE = re.compile(r"(\{[^{}]+\})")
_KEPT = {
    "message": _VALUE,
    "sentence": _VALUE,
    "text": re.compile(r"(\{[\w.-]+(?::(?:and|lower)\}|=[\w-]+)?)"),
    "word": re.compile(r"(\Z)"),
}


def pseudo(english, kind="word"):
    parts = _KEPT[kind].split(english.replace(":roman}", "}"))
    return "".join(part if at % 2 else part.translate(_TABLE) for at, part in enumerate(parts))


@cache
def _catalogue(whole, phrases):
    catalog = updated(whole, CODE, phrases, None)
    for phrase in phrases:
        forms = tuple(pseudo(one, phrase.kind) for one in phrase.english)
        catalog.get(phrase.english[0], phrase.context).string = forms if forms[1:] else forms[0]
    return as_text(catalog)


def install(folder, *games):
    """Translate the program, and these loaded scenarios' files, into the `languages` fixture."""
    wholes = {PROGRAM: None} | {whole: one.files for one in games for whole in one.files.wholes()}
    for whole, files in wholes.items():
        text = _catalogue(
            whole, tuple(one._replace(place=None) for one in phrases_of(whole, files))
        )
        (folder / f"{stem_of(whole)}.{CODE}.po").write_text(text, encoding="utf-8")


def latin_words(text, allowed=()):
    """All but hexes, ratings and those allowed, such as the seats' own names."""
    words = re.findall(r"[A-Za-z][A-Za-z0-9_+]*", text)
    return {w for w in words if w not in allowed and not re.fullmatch(r"[A-Z]{1,2}\+?\d+", w)}
