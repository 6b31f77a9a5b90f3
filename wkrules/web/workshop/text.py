"""The text pane's routes. The page counts UTF-16 units, and everything here counts characters."""

import re
from bisect import bisect_left
from dataclasses import asdict
from typing import Any

from wkrules import assist
from wkrules.web.guards import text_in
from wkrules.web.picture import Json
from wkrules.web.table import Refused
from wkrules.web.workshop.changes import problem_spans
from wkrules.web.workshop.draft import Draft
from wkrules.web.workshop.merging import merged, moved
from wkrules.web.workshop.session import Workshop


class _Offsets:
    def __init__(self, text: str) -> None:
        self._length = len(text)
        self._astral = [found.start() for found in re.finditer("[\U00010000-\U0010ffff]", text)]

    def sent(self, offset: int) -> int:
        return offset + bisect_left(self._astral, offset)

    def received(self, units: Any) -> int:
        if not isinstance(units, int):
            raise Refused(400, "a place in the text must be a whole number")
        return bisect_left(range(self._length), units, key=self.sent)

    def span(self, thing: Any) -> Json:
        return {"start": self.sent(thing.start), "end": self.sent(thing.end)}


def typed(workshop: Workshop, body: Json) -> Json:
    """Takes the difference between `was` and `text`, and gives the file's text as it then is."""
    was, text, selection = text_in(body, "was"), text_in(body, "text"), body.get("selection", [])
    if not isinstance(selection, list):
        raise Refused(400, "`selection` must be a list of places")
    ends = [*map(_Offsets(text).received, selection)]
    with workshop.lock:
        if body.get("identity") != workshop.identity:
            raise Refused(409, "another page has opened a different file, so nothing was done")
        file = workshop.file
        if was != text:
            file.type(merged(was, text, file.text))
        draft = workshop.draft
    now = draft.text
    offsets = _Offsets(now)
    selection = [offsets.sent(moved(end, text, now)) for end in ends]
    return {"text": now, "selection": selection, "marks": _marks(draft, offsets)}


def _marks(draft: Draft, offsets: _Offsets) -> list[Json]:
    """The problems are the draft's own, which saves checking the text a second time."""
    highlights = assist.highlights(draft.path, draft.text)
    marks = [offsets.span(one) | {"kind": one.kind} for one in highlights]
    for problem, ends in reversed([*problem_spans(draft)]):  # So that an error covers a warning.
        start, end = map(offsets.sent, ends)
        words = {"message": problem.message, "hint": problem.hint}
        marks.append({"start": start, "end": end, "kind": problem.severity, **words})
    return marks


def complete(workshop: Workshop, body: Json) -> Json:
    text = text_in(body, "text")
    offsets = _Offsets(text)
    found = assist.completions(workshop.file.path, text, offsets.received(body.get("at")))
    return offsets.span(found) | {"items": [asdict(item) for item in found.items]}


def explain(workshop: Workshop, body: Json) -> Json:
    """The word at a place, or else the call that it is in."""
    path, text = workshop.file.path, text_in(body, "text")
    at = _Offsets(text).received(body.get("at"))
    if word := assist.hover(path, text, at):
        return {"title": word.title, "doc": word.doc}
    call = assist.signature(path, text, at)
    return {"title": call.label, "doc": call.doc} if call else {}
