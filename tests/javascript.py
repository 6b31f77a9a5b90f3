"""The pages' scripts and HTML, read for the messages that they use."""

import re
from functools import cache
from pathlib import Path

import tree_sitter_javascript
from tree_sitter import Language, Parser

import wkrules
from wkrules.messages import english

STATIC = Path(wkrules.__file__).parent / "web" / "static"
_PARSER = Parser(Language(tree_sitter_javascript.language()))


def walk(node):
    yield node
    for child in node.named_children:
        yield from walk(child)


@cache
def nodes(code):
    return list(walk(_PARSER.parse(code.encode()).root_node))


def pages(suffix):
    """By file name. The workshop is for authors, and is in English."""
    paths = sorted(STATIC.glob(f"*.{suffix}"))
    return {p.name: p.read_text("utf-8") for p in paths if not p.name.startswith("workshop")}


def _ids_in(node):
    """The ids that an expression may give. A template gives every id that it fits."""
    text = node.text.decode()
    if node.type == "string":
        return [text[1:-1]]
    if node.type == "template_string":
        pattern = r"\w+".join(map(re.escape, re.split(r"\$\{.*?\}", text[1:-1])))
        return [id_ for id_ in english() if re.fullmatch(pattern, id_)] or [text]
    if node.type == "ternary_expression":
        return [id_ for branch in node.named_children[1:] for id_ in _ids_in(branch)]
    return []


def calls(code):
    """Each id given to `t` or `rich`, its line, and its values' names; None for unknown ones."""
    for node in nodes(code):
        if node.type == "call_expression" and node.children[0].text in (b"t", b"rich"):
            first, *rest = node.child_by_field_name("arguments").named_children
            given = {None} if rest and rest[0].type != "object" else set()
            for entry in rest[0].named_children if rest and not given else ():
                key = entry.child_by_field_name("key") or entry
                given.add(None if entry.type == "spread_element" else key.text.decode())
            for id_ in _ids_in(first):
                yield id_, node.start_point.row + 1, given


def html_calls(html):
    for found in re.finditer(r'data-(?:words|title|label)="(.*?)"', html):
        yield found[1], html.count("\n", 0, found.start()) + 1, set()


def strings(code):
    return {node.text.decode() for node in nodes(code) if node.type == "string_fragment"}
