"""Writes docs/effect-reference.md from the registry: `python -m wkrules.render.reference`."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from wkrules.effects import Hook, Vocabulary
from wkrules.engine import VOCABULARY
from wkrules.render.language import call_of, result_of

PAGE = Path(__file__).parents[2] / "docs" / "effect-reference.md"
_OPENING = """\
# Effect reference

Every word of the [effect language](effects.md). `python -m wkrules.render.reference` writes this
page from the registry in `wkrules/engine/vocabulary/`; change the words there.
`wkrules list events`, and so on, prints the same tables."""


def reference(vocabulary: Vocabulary = VOCABULARY) -> str:
    """The page, as Markdown."""
    parts = [_OPENING, *_names(vocabulary), *_functions(vocabulary), *_hooks(vocabulary)]
    return "\n\n".join(parts) + "\n"


def _names(vocabulary: Vocabulary) -> Iterable[str]:
    yield "## Values"
    yield _table(
        ("Name", "Type", "Meaning"),
        ((f"`{v.name}`", v.type, v.doc) for v in vocabulary.values.values()),
    )
    yield "## Properties"
    properties = vocabulary.properties.values()
    for owner in dict.fromkeys(p.owner for p in properties):
        yield f"### Of {owner.phrase}"
        yield _table(
            ("Property", "Type", "Meaning"),
            ((f"`.{p.name}`", p.type, p.doc) for p in properties if p.owner == owner),
        )


def _functions(vocabulary: Vocabulary) -> Iterable[str]:
    yield "## Functions"
    yield (
        "`dice: number` is an argument's type: write `strike(3, 2)` or `strike(dice=3, ...)`.\n"
        "Those in square brackets may be left out. One thing will do where a set is wanted."
    )
    for acts, title in ((False, "### That only read"), (True, "### That act or roll dice")):
        yield title
        yield _table(
            ("Function", "Gives", "Meaning"),
            (
                (f"`{call_of(f)}`", result_of(f), f.doc)
                for f in vocabulary.functions.values()
                if f.acts == acts
            ),
        )
    yield "### What they pass over"
    yield (
        "None of these is an error. The function does the rest of its work, and\n"
        "`wkrules run --trace` says what it left undone. A `grant` reaches only blocks on the map."
    )
    yield _table(
        ("Passed over", "By"),
        (
            (case.what, ", ".join(f"`{name}`" for name in case.functions) or "All")
            for case in vocabulary.omissions
        ),
    )


def _hooks(vocabulary: Vocabulary) -> Iterable[str]:
    questions, orders, events = vocabulary.questions, vocabulary.orders, vocabulary.events
    yield "## Questions"
    yield "What modifiers change, as in `firepower += 1`."
    yield _table(
        ("Question", "Type", "Names", "Meaning"),
        ((f"`{h.name}`", h.type, _given(h), h.doc) for h in questions.values()),
    )
    yield "## Orders"
    yield "What `forbid` and `prefer` name."
    yield _table(
        ("Order", "Names", "Meaning"),
        (
            (f"`{h.name}`", _given(h), h.doc + " It cannot be forbidden." * h.forced)
            for h in orders.values()
        ),
    )
    yield "## Events"
    yield "What `on` names."
    yield _table(
        ("Event", "Names", "Meaning"), ((f"`{h.name}`", _given(h), h.doc) for h in events.values())
    )
    hooks = [*questions.values(), *orders.values(), *events.values()]
    given = {name: type_ for hook in hooks for name, type_ in hook.given.items()}
    yield "## Names that these give"
    yield _table(("Name", "Type"), ((f"`{name}`", given[name]) for name in sorted(given)))
    types = [vocabulary.duration, *(v.type for v in vocabulary.values.values()), *given.values()]
    types += [hook.type for hook in vocabulary.questions.values() if hook.type]
    yield "## Fixed words"
    yield _table(
        ("Type", "Words"),
        ((t, _listed(t.words)) for t in dict.fromkeys(types) if t.words),
    )


def _given(hook: Hook) -> str:
    return _listed(hook.given)


def _listed(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


if __name__ == "__main__":
    if PAGE.parent.is_dir():
        PAGE.write_text(reference(), encoding="utf-8")
        print(f"wrote {PAGE}")
    else:  # An installed copy has no docs folder.
        sys.stdout.write(reference())
