"""What import-linter cannot hold, since it knows modules and not names."""

import ast
from pathlib import Path

import wkrules

PACKAGE = Path(wkrules.__file__).parent
ALL_SEEING = {"Audit", "Opening", "Sandbox", "ScriptedGame", "history", "new_game"}


def names_used(path):
    """Not in annotations: a front end may be handed a game that was imagined for one player."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    hints = (getattr(node, key, None) for node in nodes for key in ("annotation", "returns"))
    hinted = {part for hint in hints if hint for part in ast.walk(hint)}
    for node in nodes:
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.Name) and node not in hinted:
            yield node.id
        elif isinstance(node, ast.alias) and node.asname:
            yield node.name


def users(names, paths):
    paths = list(paths)
    assert paths
    return [(path.name, name) for path in paths for name in names_used(path) if name in names]


def test_nothing_outside_the_engine_touches_a_games_insides():
    private = {"_world", "_snapshot", "_restore", "_as_known"}
    inside = set((PACKAGE / "engine").rglob("*.py"))
    assert users(private, inside)
    assert users(private, set(PACKAGE.rglob("*.py")) - inside) == []


def test_no_front_end_uses_what_sees_everything():
    for package in ("terminal", "web", "render"):
        assert users(ALL_SEEING, (PACKAGE / package).rglob("*.py")) == []
