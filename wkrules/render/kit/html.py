"""Writing HTML. Whatever is not already `Html` is escaped, so authors' words stay text."""

from collections.abc import Iterable

from wkrules.messages import Message
from wkrules.render.lines import one_line, quoted
from wkrules.render.svg.markup import escaped
from wkrules.render.svg.paint import INK, LABEL, ink_on, mixed
from wkrules.render.values import spans


class Html(str):
    """Markup, which is not escaped again."""


def joined(*parts: object) -> Html:
    return Html("".join(map(_markup, parts)))


def element(name: str, /, *children: object, class_: str = "", style: str = "") -> Html:
    attributes = {"class": class_, "style": style}
    written = "".join(f' {key}="{escaped(value)}"' for key, value in attributes.items() if value)
    return Html(f"<{name}{written}>{joined(*children)}</{name}>")


def prose(text: str, class_: str = "") -> Html:
    """A paragraph for each of an author's lines."""
    written = filter(None, map(one_line, quoted(text).splitlines()))
    return joined(*(element("p", line, class_=class_) for line in written))


def table(heads: Iterable[object], rows: Iterable[Iterable[object]], class_: str) -> Html:
    body = (element("tr", *(element("td", cell) for cell in row)) for row in rows)
    head = element("tr", *(element("th", cell) for cell in heads))
    return element("table", element("thead", head), element("tbody", *body), class_=class_)


def painted(colour: str) -> str:
    """The style of a part in someone's colour. Its edge shows even if that is white."""
    edge, wash = mixed(colour, INK, 0.4), mixed(colour, LABEL, 0.88)
    return f"--own: {colour}; --on: {ink_on(colour)}; --edge: {edge}; --wash: {wash}"


def _markup(part: object) -> str:
    if isinstance(part, Html):
        return part
    if isinstance(part, Message):
        runs = ((escaped(span.text), span.bold) for span in spans(part))
        return "".join(f"<b>{text}</b>" if bold else text for text, bold in runs)
    return escaped(str(part))
