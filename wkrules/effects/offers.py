"""Compiles what a choice offers: a set, how many to take from it, and whether to take none."""

from lark import Tree

from wkrules.effects.expressions import check, each_of
from wkrules.effects.forms import Choice
from wkrules.effects.parser import Node
from wkrules.effects.scope import Scope, own_key
from wkrules.effects.types import NONE, NUMBER
from wkrules.effects.vocabulary import Run

_LIMITS = {"least": ("least",), "most": ("most",), "exactly": ("least", "most")}


def compile_choice(scope: Scope, name: str, offer: Node) -> Choice:
    written, *limits = offer.children
    source = _without_or_none(written)
    is_optional = source is not written or any(one.data == "or_none" for one in limits)
    options, item = each_of(scope, source, weight=0)  # Whoever lists them pays.
    counts: dict[str, Run] = {}
    for limit in (one for one in limits if one.data == "limit"):
        word, count = limit.children
        ends = _LIMITS[word.casefold().split()[-1]]
        if counts.keys() & ends:
            hint = "write `exactly 2`, `at most 2`, or `at least 1 at most 2`"
            raise scope.mistake(limit, "this says again how many to choose", hint)
        counts |= dict.fromkeys(ends, check(scope, count, NUMBER).run)
    if is_optional and not counts and not item.accepts(NONE):
        hint = "write `at most 1` instead, which gives a set that may be empty"
        raise scope.mistake(written, f"{item.phrase} cannot be `none`", hint)
    least, most = counts.get("least"), counts.get("most")
    return Choice(own_key(name), name, item, options, is_optional, least, most)


def _without_or_none(node: Node) -> Node:
    """The parser takes a last `or none` for part of the set, or of its `where` or `else`."""
    if node.data not in ("logic", "filter", "conditional"):
        return node
    *before, last = node.children
    if node.data == "logic":
        return before[0] if before[1].type == "OR" and last.data == "none" else node
    inner = _without_or_none(last)
    return node if inner is last else Tree(node.data, [*before, inner], node.meta)
