"""The pack that a sheet makes, as plain data that remembers its cells; and that data as YAML."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from wkrules.documents import printable
from wkrules.documents.places import FROM_A_SHEET, CellAddress

KeyPath = tuple[str, ...]

_ORDER = ("format", "pack", "armies", "sets", "units", "artifacts", "traits", "spells")
_BARE = re.compile(r"(?!(?i:null)$)[A-Za-z]\w*(?:[+.]\w+)?", re.ASCII)


@dataclass
class Draft:
    data: dict[str, Any] = field(default_factory=lambda: {"format": 1})
    """As a pack's YAML file would have it."""
    cells: dict[KeyPath, CellAddress] = field(default_factory=dict)
    """Where each value came from. One that is not here came from where its parent did."""

    def put(self, path: KeyPath, value: Any, cell: CellAddress) -> None:
        """A mapping is merged with the one that is there."""
        table = self.data
        for key in path[:-1]:
            if not isinstance(table.get(key), dict):
                table[key] = {}
            table = table[key]
        self.cells.setdefault(path, cell)
        if isinstance(value, dict) and isinstance(table.get(path[-1]), dict):
            for key, inner in value.items():
                self.put((*path, key), inner, cell)
        else:
            table[path[-1]] = value

    def with_cells(self) -> str:
        """YAML for the pack checker, with each value on one line that names its cell."""
        top = self.cells[("pack",)]
        return "\n".join([FROM_A_SHEET, *self._lines(self._in_order(), (), top)]) + "\n"

    def readable(self) -> str:
        """YAML for people."""
        return "\n".join(as_yaml({key: value}) for key, value in self._in_order().items())

    def _in_order(self) -> dict[str, Any]:
        return {key: self.data[key] for key in _ORDER if key in self.data} | self.data

    def _lines(self, table: dict[str, Any], path: KeyPath, outer: CellAddress) -> Iterator[str]:
        for key, value in table.items():
            here = (*path, key)
            cell, start = self.cells.get(here, outer), f"{'  ' * len(path)}{_flow(key)}:"
            if isinstance(value, dict) and value:
                yield cell.after(start)
                yield from self._lines(value, here, cell)
            elif isinstance(value, list) and any((*here, str(x)) in self.cells for x in value):
                yield cell.after(start)
                for item in value:
                    line = f"{'  ' * len(here)}- {_flow(item)}"
                    yield self.cells.get((*here, str(item)), cell).after(line)
            else:
                yield cell.after(f"{start} {_flow(value)}")


def _flow(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if value is None or (isinstance(value, str) and _BARE.fullmatch(value)):
        return value or ""
    text = printable(json.dumps(value, ensure_ascii=False))
    return text.replace("\ufffe", r"\ufffe").replace("\uffff", r"\uffff")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    is_odd = printable(line := text.replace("\n", "")) != line
    style = '"' if is_odd else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    is_short = all(isinstance(item, str) and " " not in item for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, is_short)


def _mapping(dumper: _Dumper, table: dict[str, Any]) -> yaml.Node:
    is_short = (
        len(table) < 6 and "format" not in table and all(type(one) is int for one in table.values())
    )
    return dumper.represent_mapping("tag:yaml.org,2002:map", table, is_short)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(dict, _mapping)


def as_yaml(keys: dict[str, Any]) -> str:
    return yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96)
