"""Undoing what word processors, web pages and input methods do to typed characters."""

import re
import unicodedata

from wkrules.documents.values import Text

INVISIBLE = "\xad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069"
QUOTED = re.compile(r"[“„”][^“„”\n]*[”“]|‘[^‘’\n]*’")

_SIGNS = {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
_SIGNS |= dict.fromkeys("‐‑–—−", "-") | dict.fromkeys("、،", ",") | {"×": "*", "÷": "/"}
_FOREIGN = re.compile(r"[^\x00-\x7f]")
_COMPARISONS = {"≥": ">=", "≤": "<=", "≠": "!="}
_PART = re.compile(
    r"""(?P<comment>\#[^\n]*)"""
    rf"""|(?P<string>"[^"\n]*"|'[^'\n]*'|{QUOTED.pattern})"""
    r"|(?P<comparison>[ ][≥≤≠]|[≥≤≠][ ])"
    r"|(?P<trailing>[,，](?=\s*[])）］]))"
    r"|[^\x00-\x7f]"
)
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


def plain(text: str) -> str:
    """`text` at the same length, with ASCII for wide forms, dashes and the digits of any script."""
    return text if text.isascii() else _FOREIGN.sub(lambda match: _character(match[0]), text)


def plain_code(text: Text) -> Text:
    """An effect or an order in the signs of its language, with every position and sentence kept."""
    return text if text.isascii() and "," not in text else text.retyped(_PART.sub(_part, text))


def _character(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    return _SIGNS.get(character, character)


def _part(match: re.Match[str]) -> str:
    found = match[0]
    if match.lastgroup == "comment":
        return found
    if match.lastgroup == "string":
        words = _PLACEHOLDER.sub(lambda inner: plain(inner[0]), found[1:-1])
        quote = found[0] if found[0].isascii() else "'" if '"' in words else '"'
        return quote + words + quote
    if match.lastgroup == "comparison":
        return _COMPARISONS[found.strip()]
    return " " if match.lastgroup == "trailing" or found in INVISIBLE else _character(found)
