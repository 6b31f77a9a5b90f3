"""Parsing a .po file. Babel passes over some mistakes, and a translator's words would be lost."""

import re
from email import message_from_string
from gettext import c2py

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser, unescape

from wkrules.documents import InvalidFile, Place, Problem, Source, refusal

_STRING = r'"(?:\\.|[^"\\])*"'
_LINE = re.compile(rf"(#~\s*)?(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s*)?({_STRING})")
_FOLLOWERS = {
    "msgctxt": ["msgid"],
    "msgid": ["msgstr", "msgid_plural"],
    "msgid_plural": ["msgstr[0]"],
    **{f"msgstr[{form}]": ["msgid", "msgctxt", f"msgstr[{form + 1}]"] for form in range(10)},
    "msgstr": ["msgid", "msgctxt"],
}
_PREVIOUS = re.compile(rf"msgid(?:_plural)?(?:[\s|]*{_STRING})+")


def _whole_line(source: Source, number: int) -> Place:
    return Place(source, number, 1, (number, len(source.line(number)) + 1))


class ReadCatalog(Catalog):
    def __init__(self, source: Source, code: str | None) -> None:
        super().__init__(header_comment="")
        self._source = source
        self.written_headers: list[tuple[str, str]] = []
        """As the file has them. Babel drops some, and makes up others."""
        self.locale = code and re.split("[-_]", code)[0]  # All that plurals depend on.

    def __setitem__(self, id: str | tuple[str, ...] | list[str], message: Message) -> None:
        if first := self.get(id, message.context):
            here, there = (_whole_line(self._source, one.lineno or 1) for one in (message, first))
            notes = ((there, "the first is here"),)
            raise InvalidFile([Problem(here, "this entry is here twice", "keep one", notes=notes)])
        # Babel takes `#|`, the English as it was, for a translator's comment.
        before = " ".join(one for one in message.user_comments if one.startswith("|"))
        message.user_comments = [one for one in message.user_comments if not one.startswith("|")]
        message.previous_id = [
            "".join(map(unescape, re.findall(_STRING, one))) for one in _PREVIOUS.findall(before)
        ]
        super().__setitem__(id, message)
        if not id:
            self.written_headers = message_from_string(str(message.string)).items()
            _plurals(self._source, self)  # Before any entry is given that many forms.


def parsed(source: Source, code: str | None) -> tuple[ReadCatalog, list[int]]:
    """And the plural form of each count up to 199. The header outranks the language `code`."""
    lines = _plain_lines(source)
    try:
        catalog = ReadCatalog(source, code)
        parser = PoFileParser(catalog, abort_invalid=True)
        parser.parse(lines)
    except PoFileError as error:
        message, hint = str(error).rpartition(" on ")[0].lower(), ""
        if "num_plurals" in message:
            message = f"this has more plural forms than the {catalog.num_plurals} of the header"
            hint = "delete those that are too many, or mend `Plural-Forms`"
        raise refusal(_whole_line(source, error.lineno + 1), message, hint) from None
    except (ValueError, LookupError) as error:
        hint = "mend that line of the header, or delete it"
        raise refusal(source.place(0), f"its header cannot be read: {error}", hint) from None
    return catalog, _plurals(source, catalog)


def _plain_lines(source: Source) -> list[str]:
    """As Babel expects them. It would read a line that lacks a quotation mark, less a letter."""
    lines, last, at = [], "msgstr", 1
    for number, line in enumerate(map(str.strip, source.text.split("\n")), 1):
        if line.startswith("#~|") or line == "#~":
            line = ""
        elif found := _LINE.fullmatch(line):
            obsolete, keyword, string = found.groups("")
            if keyword and keyword not in _FOLLOWERS[last]:
                hint = f"`{_FOLLOWERS[last][0]}` comes after `{last}`"
                raise refusal(_whole_line(source, number), f"`{keyword}` is out of place", hint)
            line, last, at = f"{obsolete}{keyword} {string}", keyword or last, number
        elif line and (line.startswith("#~") or not line.startswith("#")):
            hint = 'write `msgstr "words"` with straight quotation marks, and `\\"` for one inside'
            raise refusal(_whole_line(source, number), "this is not a line of a .po file", hint)
        lines.append(line)
    if not last.startswith("msgstr"):
        raise refusal(_whole_line(source, at), "this entry has no `msgstr`")
    return lines


def _plurals(source: Source, catalog: Catalog) -> list[int]:
    try:
        forms = list(map(c2py(catalog.plural_expr), range(200)))
    except (ValueError, ArithmeticError, SyntaxError):
        forms = [-1]
    if not all(0 <= form < catalog.num_plurals <= 10 for form in forms):
        place = source.place(max(0, source.text.find("Plural-Forms")))
        hint = "English has `Plural-Forms: nplurals=2; plural=(n != 1);`"
        raise refusal(place, "this `Plural-Forms` does not give a form for every number", hint)
    return forms
