"""Counts and lists in English, for diagnostics and reports."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """As in "1 block" and "2 hexes"."""
    return f"{number} {noun}" + ("" if number == 1 else "es" if noun.endswith("x") else "s")


def either(names: Iterable[str], word: str = "or") -> str:
    *most, last = names
    return f"{', '.join(most)} {word} {last}" if most else last
