"""The pages' own files hold no words for players: those come from the messages."""

import re

import javascript
import pytest

READ = {"title", "aria-label", "placeholder", "alt", "label", "note", "textContent", "ariaLabel"}
FIRST_CHILD = {b"h": 2, b"s": 2, b"fill": 1}
SENTENCE = re.compile(r"(?<![\w-])[A-Z][a-z]+(?![\w-])|[a-z] [a-z]+[.…?]$")
NOT_ENGLISH = {"Escape", "wkrules"}


def is_shown(node):
    """Whether a string is a child of an element, or the value of something that is read."""
    parent = node.parent
    while parent.type in ("array", "parenthesized_expression") or (
        parent.type in ("ternary_expression", "binary_expression")
        and parent.children[1].type in ("?", "&&", "||", "??", "+")
    ):
        node, parent = parent, parent.parent
    if parent.type == "pair":
        return parent.children[0] != node and parent.children[0].text.decode().strip('"') in READ
    first = parent.type == "arguments" and FIRST_CHILD.get(parent.parent.children[0].text)
    return first and node in parent.named_children[first:]


def english_in(code):
    for node in javascript.nodes(code):
        words = node.text.decode() if node.type == "string_fragment" else ""
        if SENTENCE.search(words) or (re.search("[a-z]|[,:;(]", words) and is_shown(node.parent)):
            yield words


@pytest.mark.parametrize(
    "code",
    [
        'say("Pick a hex")',
        'h("p", {}, n > 0 && `${n} gold`)',
        'h("b", { title: a ? "" : "face down" })',
        'fill(node, [name, ": ", value])',
    ],
)
def test_english_in_a_script_is_found(code):
    assert list(english_in(code))


def test_the_scripts_hold_no_english():
    found = {words for code in javascript.pages("js").values() for words in english_in(code)}
    assert found <= NOT_ENGLISH


def test_the_html_and_the_styles_hold_no_english():
    read = rf""">([^<]+)<|\s(?:{"|".join(READ)}|content:)[= ]"([^"]*)\""""
    files = [*javascript.pages("html").values(), *javascript.pages("css").values()]
    between = (" ".join(found) for text in files for found in re.findall(read, text))
    assert set(re.findall("[A-Za-z]+", " ".join(between))) == {"wkrules"}
